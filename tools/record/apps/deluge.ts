import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import { requireIsolation, torrentOf } from '../harness/torrents.ts';
import type { User } from '../harness/user.ts';

const TORRENTS: [name: string, label: string][] = [
  ['almanac.pdf', 'books'],
  ['bells.ogg', 'sound'],
  ['harvest.csv', 'data'],
  ['keynote.webm', 'talks'],
  ['diary.txt', 'books'],
  ['charts.zip', 'data'],
  ['choir.flac', 'sound'],
  ['rainfall.csv', 'spare'],
];

async function start(site: Site): Promise<void> {
  requireIsolation();
  const write = (name: string, settings: object): void =>
    writeFileSync(join(site.data, name), `{"file":1,"format":1}${JSON.stringify(settings)}`);
  const port = site.port + 1000;
  if (!existsSync(join(site.data, 'core.conf'))) {
    const off = { dht: false, lsd: false, upnp: false, natpmp: false, utpex: false, new_release_check: false };
    // A real folder would put the disk's free space in each answer.
    write('core.conf', {
      ...off,
      daemon_port: port,
      listen_interface: '127.0.0.1',
      download_location: '/nonexistent/downloads',
      add_paused: true,
      enabled_plugins: ['Label'],
    });
    writeFileSync(join(site.data, 'auth'), 'localclient:recording:10\n');
    write('hostlist.conf', { hosts: [['local', '127.0.0.1', port, 'localclient', 'recording']] });
    write('web.conf', { default_daemon: 'local', first_login: false });
  }
  site.serve('deluged', ['--do-not-daemonize', '--config', site.data]);
  await site.waitUntil(() => execFileSync('ss', ['-Hltn', `sport = ${port}`]).length);
  site.serve('deluge-web', [
    '--do-not-daemonize',
    '--config',
    site.data,
    '--interface',
    '127.0.0.1',
    '--port',
    String(site.port),
  ]);
  await site.answers('/');
}

async function seed(client: Client): Promise<void> {
  async function call<Result>(method: string, ...params: unknown[]): Promise<Result> {
    const { result, error } = await client.send<{ result: Result; error: unknown }>('POST', '/json', {
      id: 1,
      method,
      params,
    });
    if (error) throw new Error(`${method} gave ${JSON.stringify(error)}`);
    return result;
  }
  await call('auth.login', 'deluge');
  client.keepCookies();
  await call('web.connect', 'local');
  await sleep(2000);
  for (const label of new Set(TORRENTS.map(([, each]) => each))) await call('label.add', label);
  for (const [name, label] of TORRENTS)
    await call(
      'label.set_torrent',
      await call('core.add_torrent_file', `${name}.torrent`, torrentOf(name).toString('base64'), {}),
      label,
    );
}

async function enter(user: User): Promise<void> {
  await user.open('/');
  await user.fill('input[type=password]', 'deluge');
  await user.press('Enter');
  await user.click('.x-panel-header:has-text("Labels")');
}

const rowOf = (name: string): string => `.x-grid3-row:has-text("${name}")`;
const filterOf = (label: string): string => `.x-list-body dl:has-text("${label}")`;

/** The list is read again every two seconds. */
const watch = (): Promise<void> => sleep(2500);

async function menu(user: User, target: string, ...items: string[]): Promise<void> {
  await user.page.locator(target).filter({ visible: true }).first().click({ button: 'right' });
  for (const item of items) {
    await user.page.locator(`.x-menu-item:has(:text-is("${item}"))`).filter({ visible: true }).last().hover();
    await user.look();
  }
  await user.click(`.x-menu-item :text-is("${items.at(-1)}")`);
}

interface Choices {
  torrents: [shown: string, labelled: string, limited: string, removed: string];
  labels: [shown: string, added: string, removed: string];
  speed: string;
}

async function visit(user: User, { torrents, labels, speed }: Choices): Promise<void> {
  for (const name of torrents.slice(0, 2)) {
    await user.click(rowOf(name));
    for (const tab of ['Details', 'Files', 'Status']) await user.choose('link', tab);
  }
  await user.click(filterOf(labels[0]));
  await watch();
  await menu(user, filterOf(labels[0]), 'Add Label');
  await user.fill('.x-window input[name=name]', labels[1]);
  await user.click('.x-window button:text-is("Ok")');
  await user.click(filterOf('All'));
  await watch();
  await menu(user, rowOf(torrents[1]), 'Label', labels[1]);
  await watch();
  await menu(user, rowOf(torrents[2]), 'Options', 'D/L Speed Limit', speed);
  await watch();
  await menu(user, rowOf(torrents[2]), 'Queue', 'Top');
  await watch();
  await menu(user, rowOf(torrents[3]), 'Remove Torrent');
  await user.choose('button', 'Remove Torrent');
  await watch();
  await menu(user, filterOf(labels[2]), 'Remove Label');
  await watch();
  await user.click(filterOf(labels[1]));
  await watch();
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    torrents: ['almanac', 'bells', 'charts', 'diary'],
    labels: ['data', 'evening', 'spare'],
    speed: '30 KiB/s',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    torrents: ['choir', 'harvest', 'diary', 'bells'],
    labels: ['books', 'farming', 'talks'],
    speed: '80 KiB/s',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Deluge',
    version: '2.0.3',
    api_style:
      'JSON-RPC at one URL, a polled map of records by hash with the fields that the caller names, and counts for each filter.',
  },
  port: 18907,
  scored: /\/json$/,
  scoredBody: /"method":"(?:web\.(?:update_ui|get_torrent)|core\.(?:set|remove|queue)|label\.)/,
  isRead: ({ postData }) => /"method":"\w+\.(?:get_|update_ui)/.test(postData?.text ?? ''),
  start,
  seed,
  enter,
  learn,
  probe,
};
