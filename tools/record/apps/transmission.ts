import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import { requireIsolation, TORRENT_NAMES, torrentOf } from '../harness/torrents.ts';
import type { User } from '../harness/user.ts';

const RPC = '/transmission/rpc';
const SESSION_HEADER = 'x-transmission-session-id';

async function start(site: Site): Promise<void> {
  requireIsolation();
  const downloads = join(site.data, 'downloads');
  mkdirSync(downloads, { recursive: true });
  const settings = {
    'download-dir': downloads,
    'rpc-bind-address': '127.0.0.1',
    'rpc-port': site.port,
    'dht-enabled': false,
    'lpd-enabled': false,
    'pex-enabled': false,
    'utp-enabled': false,
    'port-forwarding-enabled': false,
    // No setting closes the peer port, but it stays closed on addresses that the machine lacks.
    'bind-address-ipv4': '240.0.0.1',
    'bind-address-ipv6': 'fe80::',
  };
  writeFileSync(join(site.data, 'settings.json'), JSON.stringify(settings));
  const env = {
    LD_LIBRARY_PATH: join(site.installed, 'usr/lib/x86_64-linux-gnu'),
    TRANSMISSION_WEB_HOME: join(site.installed, 'usr/share/transmission/web'),
  };
  site.serve(join(site.installed, 'usr/bin/transmission-daemon'), ['--foreground', '--config-dir', site.data], { env });
  await site.answers('/transmission/web/');
}

async function seed(client: Client): Promise<void> {
  await client.look(RPC);
  const offered = client.log.entries.at(-1)?.response.headers.find(({ name }) => name === SESSION_HEADER);
  client.headers = { [SESSION_HEADER]: offered?.value ?? '' };
  for (const name of TORRENT_NAMES) {
    const metainfo = torrentOf(name).toString('base64');
    await client.send('POST', RPC, { method: 'torrent-add', arguments: { metainfo, paused: true } });
  }
}

const row = (name: string): string => `li.torrent:has-text("${name}")`;
const reopen = (user: User): Promise<void> => user.open('/transmission/web/');

async function onRow(user: User, name: string, command: string): Promise<void> {
  await user.page.locator(row(name)).click({ button: 'right' });
  await user.click(`#torrent_context_menu [data-command=${command}]`);
}

async function inspect(user: User, name: string): Promise<void> {
  await user.click(row(name));
  await user.click('#toolbar-inspector');
  await user.click('#inspector-tab-files');
  await user.click('#toolbar-inspector');
}

async function add(user: User, name: string): Promise<void> {
  await user.click('#toolbar-open');
  const file = { name: `${name}.torrent`, mimeType: 'application/x-bittorrent', buffer: torrentOf(name) };
  await user.page.locator('#torrent_upload_file').setInputFiles(file);
  await user.page.locator('#torrent_auto_start').uncheck();
  await user.click('#upload_confirm_button');
}

interface Choices {
  word: string;
  opened: string;
  added: string;
  renamed: string;
  removed: string;
}

async function visit(user: User, { word, opened, added, renamed, removed }: Choices): Promise<void> {
  await user.fill('#torrent_search', word);
  await inspect(user, opened);
  await reopen(user);
  await add(user, added);
  await inspect(user, added);
  await onRow(user, renamed, 'rename');
  await user.fill('#torrent_rename_name', `old-${renamed}`);
  await user.click('#rename_confirm_button');
  await onRow(user, opened, 'resume_selected');
  await onRow(user, added, 'move_top');
  await reopen(user);
  await onRow(user, opened, 'pause_selected');
  await onRow(user, removed, 'remove');
  await user.click('#dialog_confirm_button');
  await reopen(user);
  await inspect(user, renamed);
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Transmission',
    version: '3.00',
    api_style:
      'One URL with the method in the body, reads that list the fields they want, polls for recent changes, and actions on lists of ids that answer with nothing.',
  },
  port: 18534,
  scored: /\/transmission\/rpc/,
  scoredBody: /"(?:torrent|queue)-/,
  isRead: ({ postData }) => postData?.text.includes('"torrent-get"') ?? false,
  start,
  seed,
  enter: reopen,
  learn: (user) =>
    visit(user, { word: 'csv', opened: 'census.csv', added: 'harbour.png', renamed: 'maps.zip', removed: 'atlas.pdf' }),
  probe: (user) =>
    visit(user, {
      word: 'le',
      opened: 'lecture.webm',
      added: 'almanac.epub',
      renamed: 'tides.csv',
      removed: 'organ.flac',
    }),
};
