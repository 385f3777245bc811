import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { startQbittorrent } from '../harness/qbittorrent.ts';
import type { Site } from '../harness/site.ts';
import { TORRENT_NAMES, torrentOf } from '../harness/torrents.ts';
import type { User } from '../harness/user.ts';

const PORT = 19881;
const CLIENT_PORT = 19882;
const ADMIN = { username: 'admin', password: 'Recording-password-1' };
const CONNECTION = {
  client: 'qBittorrent',
  type: 'web',
  version: 1,
  url: `http://127.0.0.1:${CLIENT_PORT}`,
  username: 'admin',
  password: 'adminadmin',
};

async function start(site: Site): Promise<void> {
  await startQbittorrent(site, CLIENT_PORT);
  const program = join(site.installed, 'node_modules/flood/dist/index.js');
  site.serve(join(site.installed, 'runtime/bin/node'), [program, `--port=${PORT}`, `--rundir=${site.data}/flood`]);
  await site.answers('/');
}

/** A folder of the runs' copy, so that an added torrent cannot write into the seeded data. */
const downloads = (site: Site): string => join(site.data, '../run/downloads');

const TAGS = ['keep', 'shared', 'old'];
const FEEDS = ['Lectures', 'Surveys', 'Charts', 'Concerts'];
const ACCOUNTS = ['library', 'archive', 'visitor', 'office'];
/** There are no feeds to read: each address is a path of the server itself. */
const feedUrl = (label: string): string => `http://127.0.0.1:${PORT}/feeds/${label.toLowerCase()}`;

async function seed(client: Client, site: Site): Promise<void> {
  await client.send('POST', '/api/auth/register', { ...ADMIN, client: CONNECTION, level: 10 });
  client.keepCookies();
  for (const username of ACCOUNTS)
    await client.send('POST', '/api/auth/register?cookie=false', { ...ADMIN, username, client: CONNECTION, level: 5 });
  const destination = downloads(site);
  for (const [index, name] of TORRENT_NAMES.entries()) {
    const files = [torrentOf(name).toString('base64')];
    await client.send('POST', '/api/torrents/add-files', { files, destination, tags: [TAGS[index % 3]], start: false });
  }
  for (const label of FEEDS) {
    const feed = { label, url: feedUrl(label), interval: 600 };
    const { _id } = await client.send<{ _id: string }>('PUT', '/api/feed-monitor/feeds', feed);
    const rule = { label: `New ${label}`, feedIDs: [_id], match: '2024', exclude: '', destination, tags: ['keep'] };
    await client.send('PUT', '/api/feed-monitor/rules', { ...rule, startOnLoad: false });
  }
}

type Names = [added: string, edited: string, removed: string];

interface Choices {
  torrents: Names;
  tag: string;
  feeds: Names;
  rules: Names;
  accounts: [added: string, removed: string];
  uploads: string;
}

const TO_LEARN: Choices = {
  torrents: ['stars.csv', 'atlas.pdf', 'maps.zip'],
  tag: 'reading',
  feeds: ['Talks', 'Surveys', 'Concerts'],
  rules: ['Short talks', 'New Charts', 'New Concerts'],
  accounts: ['studio', 'visitor'],
  uploads: '12',
};
const TO_PROBE: Choices = {
  torrents: ['rivers.zip', 'organ.flac', 'census.csv'],
  tag: 'listening',
  feeds: ['Plays', 'Charts', 'Lectures'],
  rules: ['Radio plays', 'New Surveys', 'New Lectures'],
  accounts: ['workshop', 'office'],
  uploads: '7',
};

const field = (name: string): string => `.modal input[name=${name}]`;
const item = (label: string): string => `.interactive-list__item:has(:text-is("${label}"))`;
const edit = (user: User, label: string): Promise<void> => user.click(`${item(label)} > button`);
const remove = (user: User, label: string): Promise<void> => user.click(`${item(label)} > button:last-child`);

async function fillForm(user: User, fields: Record<string, string>): Promise<void> {
  for (const [name, text] of Object.entries(fields)) await user.fill(field(name), text);
}

async function pick(user: User, list: string, option: string): Promise<void> {
  await user.click(`.modal .select__button:has-text("${list}")`);
  await user.click(`.context-menu__items :text-is("${option}")`);
}

/** The list of suggestions covers the buttons until a click elsewhere. */
async function setTag(user: User, tag: string): Promise<void> {
  await user.fill(field('tags'), tag);
  await user.click('.modal__header');
}

async function onTorrent(user: User, name: string, command: string): Promise<void> {
  await user.page.locator(`[data-torrent-name="${name}"]`).click({ button: 'right' });
  await user.choose('button', command);
}

async function showFiles(user: User, name: string): Promise<void> {
  await onTorrent(user, name, 'Torrent Details');
  await user.choose('button', 'Files');
}

async function keepTorrents(user: User, { torrents: [added, edited, removed], tag }: Choices): Promise<void> {
  await user.choose('button', 'Add Torrent');
  await user.choose('button', 'By File');
  const file = { name: `${added}.torrent`, mimeType: 'application/x-bittorrent', buffer: torrentOf(added) };
  await user.page.locator('.modal input[type=file]').setInputFiles(file);
  await user.look();
  await user.choose('button', 'Add Torrent');
  await onTorrent(user, edited, 'Set Tags');
  await setTag(user, tag);
  await user.choose('button', 'Set Tags');
  await onTorrent(user, added, 'Stop');
  await showFiles(user, added);
  await user.press('Escape');
  await showFiles(user, edited);
  await user.click('.file__detail--priority button');
  await user.press('Escape');
  await showFiles(user, edited);
  await user.press('Escape');
  await onTorrent(user, removed, 'Remove');
  await user.choose('button', 'Yes');
}

async function keepFeeds(user: User, { feeds: [added, edited, removed] }: Choices): Promise<void> {
  await user.choose('button', 'Feeds');
  await user.choose('button', 'New');
  await fillForm(user, { label: added, interval: '90', url: feedUrl(added) });
  await user.choose('button', 'Save');
  await edit(user, edited);
  await fillForm(user, { label: `Weekly ${edited}` });
  await user.choose('button', 'Save');
  await remove(user, removed);
}

async function keepRules(user: User, { rules: [added, edited, removed], feeds, tag }: Choices): Promise<void> {
  await user.choose('button', 'Download Rules');
  await user.choose('button', 'New');
  await pick(user, 'Select Feed', feeds[0]);
  await fillForm(user, { label: added, match: tag });
  await setTag(user, tag);
  await user.choose('button', 'Save');
  await edit(user, edited);
  await fillForm(user, { exclude: tag });
  await user.choose('button', 'Save');
  await remove(user, removed);
  await user.press('Escape');
}

async function keepSettings(user: User, { accounts: [added, removed], uploads }: Choices): Promise<void> {
  await user.choose('button', 'Settings');
  await fillForm(user, { throttleMaxUploads: uploads });
  await user.choose('button', 'Save Settings');
  await user.open('/overview');
  await user.choose('button', 'Settings');
  await user.choose('button', 'Authentication');
  await fillForm(user, { username: added, password: ADMIN.password });
  await pick(user, 'rTorrent', 'qBittorrent');
  await user.fill(field('url'), CONNECTION.url);
  await user.choose('button', 'Add');
  await remove(user, removed);
}

async function visit(user: User, choices: Choices): Promise<void> {
  for (const keep of [keepTorrents, keepFeeds, keepRules, keepSettings]) await keep(user, choices);
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Flood',
    version: '4.16.2',
    api_style: 'REST and named actions, with the list of torrents in an event stream.',
  },
  port: PORT,
  scored: /\/api\/(?:torrents|feed-monitor|auth\/(?:users|register)|(?:client\/)?settings)/,
  start,
  seed,
  async enter(user) {
    await user.open('/login');
    await user.fill('input[name=username]', ADMIN.username);
    await user.fill('input[type=password]', ADMIN.password);
    await user.press('Enter');
  },
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
