import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const CAMERAS = { Gate: 'Outside', Yard: 'Outside', Counter: 'Shop', Shelves: 'Shop', Ramp: 'Depot' };

/** The cameras have no pictures: only what they reported is recorded. */
async function start(site: Site): Promise<void> {
  const file = join(site.data, 'config.json');
  const cameras = Object.keys(CAMERAS).map((name) => ({ name, videoConfig: { source: '-i /dev/null' } }));
  if (!existsSync(file))
    writeFileSync(file, JSON.stringify({ port: site.port, options: { videoProcessor: 'true' }, cameras }));
  const program = join(site.installed, 'node_modules/camera.ui/bin/camera.ui.js');
  site.serve(process.execPath, [ON_LOOPBACK, program, '--no-sudo', '-S', site.data]);
  await site.answers('/');
}

const ACCOUNT = { username: 'master', password: 'recording-password' };
const LABELS = ['Human', 'Car', 'Dog', 'Human'];
const ACCOUNTS = ['guard', 'cashier', 'driver', 'cleaner', 'auditor'];

interface Settings {
  cameras: { name: keyof typeof CAMERAS }[];
}

async function seed(client: Client): Promise<void> {
  const logIn = async (password: string): Promise<void> => {
    const { access_token } = await client.send<{ access_token: string }>('POST', '/api/auth/login', {
      ...ACCOUNT,
      password,
    });
    client.headers = { authorization: `Bearer ${access_token}` };
  };
  await logIn('master');
  await client.send('PATCH', '/api/users/master', ACCOUNT);
  await logIn(ACCOUNT.password);
  const { cameras } = await client.send<Settings>('GET', '/api/settings');
  await client.send('PATCH', '/api/settings/general', { rooms: ['Standard', ...new Set(Object.values(CAMERAS))] });
  await client.send(
    'PATCH',
    '/api/settings/cameras',
    cameras.map((each) => ({ ...each, room: CAMERAS[each.name] })),
  );
  await client.send('PATCH', '/api/settings/notifications', { active: true, removeAfter: 0 });
  await client.send('PATCH', '/api/settings/firstStart?all=true', { firstStart: false });
  for (const [index, username] of ACCOUNTS.entries()) {
    const permissionLevel = ['users:access', index % 2 ? 'cameras:access' : 'notifications:access'];
    await client.send('POST', '/api/users', { username, password: ACCOUNT.password, permissionLevel });
  }
  for (let index = 0; index < 40; index++)
    await client.send('POST', '/api/notifications', {
      camera: Object.keys(CAMERAS)[index % 5],
      trigger: index % 6 ? 'motion' : 'doorbell',
      type: index % 3 ? 'Snapshot' : 'Video',
      label: LABELS[index % 4],
      timestamp: Date.UTC(2025, 4, 1) / 1000 + index * 9700,
    });
}

const FILTERS = ['Cameras', 'Rooms', 'Labels', 'Types'] as const;
type Filter = [name: (typeof FILTERS)[number], value: string];

async function pick(user: User, list: number, option: string): Promise<void> {
  await user.click(`main .v-select >> nth=${list}`);
  await user.choose('option', option);
  await user.press('Escape');
}

async function openSettings(user: User, name: string): Promise<void> {
  await user.click('a[href="/notifications"]');
  await user.click('a[href="/settings/account"]');
  await user.click(`a[href="/settings/${name}"]`);
}

async function addAccount(user: User, Username: string, permission: string): Promise<void> {
  await user.fillIn({ Username, '******': ACCOUNT.password });
  await pick(user, 0, permission);
  await user.choose('button', 'Add');
}

interface Choices {
  filters: Filter[][];
  accounts: [added: string, taken: string, removed: string];
  permission: string;
  room: string;
}

async function browse(user: User, filters: Filter[]): Promise<void> {
  await user.choose('button', 'Reset');
  for (const [name, value] of filters) await pick(user, FILTERS.indexOf(name), value);
}

async function keepAccounts(user: User, { accounts: [added, taken, removed], permission }: Choices): Promise<void> {
  await openSettings(user, 'user');
  await addAccount(user, added, permission);
  await openSettings(user, 'user');
  // The button that deletes an account takes no clicks, only keys.
  await user.page.locator('main .v-input__append-outer button').nth(ACCOUNTS.indexOf(removed)).focus();
  await user.press('Enter');
  await addAccount(user, taken, 'Base');
  await openSettings(user, 'user');
}

async function addRoom(user: User, name: string): Promise<void> {
  await openSettings(user, 'interface');
  await user.fillIn({ 'Room Name': name });
  // Settings are saved a few seconds after they change.
  const saved = user.page.waitForResponse((answer) => answer.request().method() === 'PATCH');
  await user.click('main .v-input__append-outer button');
  await saved;
  await user.look();
}

async function visit(user: User, choices: Choices): Promise<void> {
  await keepAccounts(user, choices);
  await addRoom(user, choices.room);
  await user.click('a[href="/notifications"]');
  for (const filters of choices.filters) await browse(user, filters);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    filters: [
      [
        ['Cameras', 'Gate'],
        ['Cameras', 'Ramp'],
        ['Types', 'Video'],
      ],
      [
        ['Rooms', 'Shop'],
        ['Labels', 'Dog'],
      ],
    ],
    accounts: ['courier', 'guard', 'driver'],
    permission: 'Cameras',
    room: 'Cellar',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    filters: [
      [
        ['Labels', 'Car'],
        ['Rooms', 'Outside'],
        ['Rooms', 'Depot'],
      ],
      [
        ['Cameras', 'Shelves'],
        ['Types', 'Snapshot'],
        ['Labels', 'Human'],
      ],
      [
        ['Rooms', 'Shop'],
        ['Types', 'Video'],
      ],
    ],
    accounts: ['porter', 'auditor', 'cashier'],
    permission: 'Recordings',
    room: 'Attic',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'camera.ui',
    version: '1.1.17',
    api_style: 'REST with numbered pages, filters that take lists, accounts by name, and settings changed by PATCH.',
  },
  port: 19706,
  scored: /\/api\/(?:notifications|users|settings)/,
  start,
  seed,
  async enter(user) {
    // Calls that pass through its service worker may be recorded without their answers.
    await user.page.addInitScript('delete Navigator.prototype.serviceWorker');
    await user.open('/');
    await user.fill('input[type=text]', ACCOUNT.username);
    await user.fill('[type=password]', ACCOUNT.password);
    await user.press('Enter');
    await user.arriveAt(/dashboard/);
  },
  learn,
  probe,
};
