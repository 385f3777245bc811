import { execFile } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { BrowserApplication } from '../harness/application.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const ADMIN = { username: 'admin', password: 'Recording-password-1' };
const PORT = 19891;
const RTMP_PORT = 19892;

const streamUrl = (path: string): string => `rtmp://127.0.0.1:${RTMP_PORT}/${path}`;

async function start(site: Site): Promise<void> {
  const file = join(site.data, 'config.json');
  const jwt = { secret: '', expiresIn: '24h', algorithm: 'HS256', users: [{ ...ADMIN, role: 'admin' }] };
  const bin = join(site.installed, 'node_modules/node-media-server/bin');
  // Its settings form cannot be saved without the TLS ports, so they get the package's sample keys.
  const keys = { key: join(bin, 'key.pem'), cert: join(bin, 'cert.pem') };
  const config = {
    bind: '127.0.0.1',
    notify: { url: '' },
    store: { path: './data', maxHistory: 10_000 },
    auth: { play: false, publish: false, secret: '', jwt },
    rtmp: { port: RTMP_PORT },
    http: { port: PORT },
    rtmps: { port: PORT + 2, ...keys },
    https: { port: PORT + 3, ...keys },
    webadmin: { enable: true },
    // It notes each recording's whole path, and this one stays true in every copy of the data.
    record: { auto: false, path: '/proc/self/cwd/record' },
  };
  const isNew = !existsSync(file);
  if (isNew) writeFileSync(file, JSON.stringify(config));
  // Only the seeded broadcasts are recorded: a relay's recording would grow during the visit.
  site.serve(process.execPath, [join(bin, 'app.js'), '--config', file, ...(isNew ? ['--record-auto'] : [])]);
  await site.answers('/admin/');
}

const STREAMS = ['live/harbour', 'live/market', 'class/pottery', 'class/violin', 'yard/gate', 'yard/pond'];
/** A broadcast only counts as over when its sender has stayed away for half a minute. */
const GRACE_MS = 35_000;

/** Sends a test picture, which leaves a recording and a line of history. */
async function broadcast(path: string, seconds: number): Promise<void> {
  const picture = ['-f', 'lavfi', '-i', `testsrc=size=160x120:rate=10:duration=${seconds}`];
  await promisify(execFile)('ffmpeg', [...picture, '-c:v', 'libx264', '-f', 'flv', streamUrl(path)]);
}

async function seed(): Promise<void> {
  for (const take of [1, 2, 3, 4, 5]) for (const path of STREAMS) await broadcast(`${path}-${take}`, take);
  await sleep(GRACE_MS);
}

interface Choices {
  /** Words to search for, each with a stream among its results to delete. */
  recordings: Record<string, string>;
  history: Record<string, string>;
  relays: [removed: string, ...kept: string[]];
  historyCap: string;
}

const TO_LEARN: Choices = {
  recordings: { harbour: 'harbour-2', class: 'violin-4' },
  history: { pond: 'pond-1', live: 'market-3' },
  relays: ['north', 'south', 'east'],
  historyCap: '5000',
};
const TO_PROBE: Choices = {
  recordings: { gate: 'gate-5', live: 'market-1', pottery: 'pottery-3' },
  history: { violin: 'violin-2', yard: 'gate-4' },
  relays: ['roof', 'cellar', 'porch'],
  historyCap: '750',
};

const removeRow = (user: User, text: string): Promise<void> =>
  user.click(user.page.locator(`tbody tr:has-text("${text}")`).getByRole('button', { name: /^Delete/ }));

async function prune(user: User, screen: string, searches: Record<string, string>): Promise<void> {
  const search = 'main input[placeholder^=Search]';
  await user.choose('link', screen);
  await user.choose('button', /^Next/);
  for (const [word, removed] of Object.entries(searches)) {
    await user.fill(search, word);
    await user.press('Enter');
    await removeRow(user, removed);
  }
  await user.fill(search, '');
  await user.press('Enter');
  await user.choose('button', 'Today');
}

/** There are no cameras: each relay pulls a silent stream of the server itself. */
async function keepRelays(user: User, { relays }: Choices): Promise<void> {
  await user.choose('link', 'Relay');
  for (const name of relays) {
    await user.choose('button', 'Pull');
    await user.fillIn({ 'RTSP / RTMP source URL': streamUrl(`camera/${name}`), 'Local stream path': `/copy/${name}` });
    await user.choose('button', 'Add task');
  }
  await removeRow(user, relays[0]);
}

async function keepSettings(user: User, { historyCap }: Choices): Promise<void> {
  await user.choose('link', 'Settings');
  await user.choose('button', 'Storage');
  await user.fill(user.page.getByRole('spinbutton', { name: /^History cap/ }), historyCap);
  await user.choose('button', 'Save changes');
  await user.page.reload();
  await user.look();
}

async function visit(user: User, choices: Choices): Promise<void> {
  await prune(user, 'Records', choices.recordings);
  await prune(user, 'History', choices.history);
  await keepRelays(user, choices);
  await keepSettings(user, choices);
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Node-Media-Server (console)',
    version: '4.4.3',
    api_style: 'REST in an envelope, with paged and searched lists.',
  },
  port: PORT,
  scored: /\/api\/v1\/(?:records|history|relay|config)/,
  start,
  seed,
  async enter(user) {
    await user.open('/admin/');
    await user.fill('input', ADMIN.username);
    await user.fill('input[type=password]', ADMIN.password);
    await user.press('Enter');
  },
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
