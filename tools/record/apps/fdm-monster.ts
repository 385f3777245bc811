import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const ADMIN = { username: 'admin', password: 'Recording-password-1' };
const MOONRAKER = 1;
const PORT = 19821;
/** There are no devices: each address is a path of the server itself, and each printer is disabled. */
const deviceUrl = (name: string): string => `http://127.0.0.1:${PORT}/devices/${name.toLowerCase()}`;

async function start(site: Site): Promise<void> {
  const packages = join(site.installed, 'node_modules/@fdm-monster');
  // It looks for its front end here, where it would otherwise download one.
  cpSync(join(packages, 'client-next/dist'), join(site.data, 'media/client-dist/dist'), { recursive: true });
  const env = {
    NODE_ENV: 'production',
    SERVER_PORT: String(site.port),
    DATABASE_PATH: site.data,
    MEDIA_PATH: join(site.data, 'media'),
    ENABLE_CLIENT_DIST_AUTO_UPDATE: 'false',
  };
  site.serve(join(site.installed, 'runtime/bin/node'), [ON_LOOPBACK, join(packages, 'server/dist/index.js')], { env });
  await site.answers('/');
}

const PRINTERS = ['Alder', 'Birch', 'Cedar', 'Elm', 'Hazel', 'Larch', 'Maple', 'Rowan'];
const FLOORS = ['Workshop', 'Basement', 'Loft', 'Annex'];
const TAGS = { Resin: '#aa3355', Nylon: '#3355aa', Large: '#33aa55', Quiet: '#888888', Spare: '#cc8800' };
const CAMERAS = ['Door', 'Bench', 'Shelf', 'Window', 'Stairs'];
const ACCOUNTS = ['dayshift', 'nightshift', 'weekend', 'visitor', 'trainee'];
const FAULTS = ['Blocked nozzle', 'Loose belt', 'Warped bed', 'Noisy fan', 'Worn gear'];

async function seed(client: Client): Promise<void> {
  const post = <Answer = { id: number }>(path: string, body: object): Promise<Answer> =>
    client.send('POST', `/api/v2/${path}`, body);
  const root = { rootUsername: ADMIN.username, rootPassword: ADMIN.password };
  await post('first-time-setup/complete', { loginRequired: true, registration: false, ...root });
  client.headers.authorization = `Bearer ${(await post<{ token: string }>('auth/login', ADMIN)).token}`;
  for (const [index, name] of FLOORS.entries()) await post('floor', { name, order: index + 2 });
  for (const [name, color] of Object.entries(TAGS)) await post('printer-tag', { name, color });
  for (const [index, name] of PRINTERS.entries()) {
    const printer = { name, printerType: MOONRAKER, printerURL: deviceUrl(name), apiKey: '', enabled: false };
    const { id: printerId } = await post('printer?forceSave=true', printer);
    await post(`printer-tag/${(index % 4) + 1}/printer`, { printerId });
    await post(`floor/${(index % 3) + 1}/printer`, { printerId, x: index % 2, y: Math.floor(index / 6) });
    const cause = FAULTS[index];
    if (cause) await post('printer-maintenance-log', { printerId, metadata: { cause } });
  }
  for (const name of CAMERAS) await post('camera-stream', { name, streamURL: deviceUrl(name) });
  for (const username of ACCOUNTS) await post('user', { ...ADMIN, username, roles: ['OPERATOR'] });
}

type Names = [added: string, edited: string, removed: string];

interface Choices {
  tags: Names;
  printers: [tagged: string, untagged: string];
  cameras: Names;
  faults: Names;
  floors: Names;
  accounts: [edited: string, removed: string];
  search: string;
  status: string;
}

const TO_LEARN: Choices = {
  tags: ['Metal', 'Large', 'Spare'],
  printers: ['Larch', 'Alder'],
  cameras: ['Ceiling', 'Door', 'Stairs'],
  faults: ['Bent rod', 'Blocked nozzle', 'Noisy fan'],
  floors: ['Garage', 'Basement', 'Annex'],
  accounts: ['dayshift', 'visitor'],
  search: 'ar',
  status: 'Active',
};
const TO_PROBE: Choices = {
  tags: ['Flexible', 'Resin', 'Quiet'],
  printers: ['Maple', 'Birch'],
  cameras: ['Corner', 'Shelf', 'Bench'],
  faults: ['Cold hot end', 'Warped bed', 'Worn gear'],
  floors: ['Studio', 'Workshop', 'Loft'],
  accounts: ['weekend', 'trainee'],
  search: 'le',
  status: 'Completed',
};

const OVERLAY = '.v-overlay--active';
const row = (text: string): string => `tbody tr:has-text("${text}")`;
const iconButton = (icon: string): string => `button:has(i:text-is("${icon}"))`;
const pick = (user: User, item: string): Promise<void> => user.click(`${OVERLAY} .v-list-item:has-text("${item}")`);

async function keepTags(user: User, { tags: [added, edited, removed], printers, search }: Choices): Promise<void> {
  await user.open('/printer-list');
  await user.choose('button', 'Manage Tags');
  await user.fillIn({ 'Tag Name': added });
  await user.choose('button', 'Create Tag');
  await user.click(`${OVERLAY} .v-chip:has-text("${removed}") button`);
  await user.choose('button', 'Close');
  for (const tag of [added, edited]) {
    await user.click(`${row(printers[0])} ${iconButton('add')}`);
    await pick(user, tag);
  }
  await user.click(`${row(printers[1])} td:nth-child(5) .v-chip button`);
  await user.fillIn({ Search: search });
}

async function keepCameras(user: User, { cameras: [added, edited, removed], printers }: Choices): Promise<void> {
  const card = (name: string): string => `.v-card:has(:text-is("${name}"))`;
  await user.open('/cameras');
  await user.choose('button', 'Add Camera');
  await user.fillIn({ 'Camera Name': added, 'Stream URL (MJPEG)': deviceUrl(added) });
  await user.click(`${OVERLAY} .v-field:has-text("Associate with Printer")`);
  await pick(user, printers[0]);
  await user.choose('button', 'Add Camera');
  await user.click(`${card(edited)} button:has-text("Edit")`);
  await user.fillIn({ 'Camera Name': `${edited} close-up` });
  await user.choose('button', /^(?:Save|Update)/);
  await user.click(`${card(removed)} button:has-text("Delete")`);
  await user.open('/cameras');
}

async function keepFaults(user: User, { faults: [added, mended, removed], printers, status }: Choices): Promise<void> {
  await user.open('/printer-list');
  await user.click(`${row(printers[0])} ${iconButton('build')}`);
  await user.fill(`${OVERLAY} textarea`, added);
  await user.choose('button', /^(?:Save|Create)/);
  await user.open('/maintenance-logs');
  await user.click(`${row(mended)} button`);
  await pick(user, 'Mark as Completed');
  await user.click(`${row(removed)} button`);
  await pick(user, 'Delete Log');
  await user.click('.v-field:has-text("Filter by status")');
  await pick(user, status);
  await user.open('/maintenance-logs');
  await user.click('.v-field:has-text("Filter by printer")');
  await pick(user, printers[0]);
}

async function keepFloors(user: User, { floors: [added, edited, removed] }: Choices): Promise<void> {
  await user.open('/settings/floors');
  await user.choose('button', 'Create New Floor');
  await user.fillIn({ 'Floor name*': added });
  await user.choose('button', 'Create');
  await user.choose('button', new RegExp(`^${edited}`));
  await user.fillIn({ 'Floor Name': `${edited} east` });
  await user.press('Enter');
  await user.click('.v-expansion-panel--active .v-chip button');
  await user.choose('button', new RegExp(`^${removed}`));
  await user.choose('button', 'Delete Floor');
}

/** No account is added, since the form for one cannot name a role. */
async function keepAccounts(user: User, { accounts: [edited, removed] }: Choices): Promise<void> {
  await user.open('/settings/user-management');
  await user.click(`${row(edited)} ${iconButton('shield_off')}`);
  await user.click(`${row(removed)} ${iconButton('delete')}`);
}

async function visit(user: User, choices: Choices): Promise<void> {
  for (const keep of [keepTags, keepCameras, keepFaults, keepFloors, keepAccounts]) await keep(user, choices);
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'FDM Monster',
    version: '2.1.1',
    api_style: 'REST with integer ids, bare lists, and a route for each field that can change.',
  },
  port: PORT,
  scored: /\/api\/v2\/(?:printer|floor|camera-stream|user)/,
  start,
  seed,
  async enter(user) {
    await user.open('/login');
    await user.fill('input[type=text]', ADMIN.username);
    await user.fill('input[type=password]', ADMIN.password);
    await user.choose('button', /Login/i);
  },
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
