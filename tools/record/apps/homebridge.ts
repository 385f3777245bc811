import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const ADMIN = { username: 'admin', password: 'Recording-password-1' };

/** Only the interface runs. The bridge would announce itself on the network, and has no devices to serve. */
async function start(site: Site): Promise<void> {
  const file = join(site.data, 'config.json');
  const config = {
    bridge: { name: 'Cottage', username: '0E:11:22:33:44:55', port: 51826, pin: '031-45-154' },
    accessories: [],
    platforms: [{ name: 'Config', platform: 'config', host: '127.0.0.1', port: site.port }],
  };
  if (!existsSync(file)) writeFileSync(file, JSON.stringify(config));
  const packages = join(site.installed, 'node_modules');
  const program = join(packages, 'homebridge-config-ui-x/dist/bin/standalone.js');
  site.serve(join(site.installed, 'runtime/bin/node'), [program, '-U', site.data, '-P', packages]);
  await site.answers('/');
}

const ACCOUNTS = ['kitchen', 'hallway', 'garage', 'visitor', 'gardener', 'cleaner', 'attic'];

async function seed(client: Client): Promise<void> {
  const post = <Answer>(path: string, body: object): Promise<Answer> => client.send('POST', `/api/${path}`, body);
  await post('setup-wizard/create-first-user', { ...ADMIN, name: 'Administrator', admin: true });
  client.headers.authorization = `Bearer ${(await post<{ access_token: string }>('auth/login', ADMIN)).access_token}`;
  for (const [index, username] of ACCOUNTS.entries())
    await post('users', { ...ADMIN, username, name: `The ${username}`, admin: index % 3 === 0 });
}

type Names = [added: string, edited: string, removed: string];

interface Choices {
  accounts: Names[];
  bridge: string;
  theme: string;
  fontSize: string;
  port: string;
  schedule: string;
}

const TO_LEARN: Choices = {
  accounts: [
    ['porch', 'hallway', 'visitor'],
    ['cellar', 'porch', 'garage'],
  ],
  bridge: 'Barn',
  theme: 'Teal',
  fontSize: '15',
  port: '51830',
  schedule: '0 4 * * 1',
};
const TO_PROBE: Choices = {
  accounts: [
    ['study', 'gardener', 'attic'],
    ['shed', 'kitchen', 'study'],
    ['pantry', 'shed', 'cleaner'],
  ],
  bridge: 'Farmhouse',
  theme: 'Indigo',
  fontSize: '11',
  port: '51844',
  schedule: '30 3 * * 6',
};

const edit = (user: User, name: string): Promise<void> =>
  user.click(user.page.locator(`.card:has(h5:text-is("${name}"))`).getByRole('button', { name: 'Edit' }));

async function keepAccounts(user: User, [added, edited, removed]: Names, admin: boolean): Promise<void> {
  const { password } = ADMIN;
  await user.open('/users');
  await user.choose('button', 'Add User');
  await user.fillIn({ Username: added, 'Full Name': `The ${added}`, Password: password, 'Confirm Password': password });
  if (!admin) await user.click('.modal input[type=checkbox] + label');
  await user.choose('button', 'Save');
  await edit(user, edited);
  await user.fillIn({ 'Full Name': `Tablet for the ${edited}` });
  await user.choose('button', 'Save');
  await edit(user, removed);
  await user.choose('button', 'users.button_delete_user');
  await user.choose('button', /^(?:Delete|Save)/);
}

/** A setting is saved a moment after its last change. */
async function saved(user: User, change: Promise<void>): Promise<void> {
  await change;
  await user.page.waitForTimeout(2000);
  await user.look();
}

async function keepSettings(user: User, { bridge, theme, fontSize, port, schedule }: Choices): Promise<void> {
  await user.open('/settings');
  await saved(user, user.fillIn({ 'Homebridge Name': bridge }));
  await saved(user, user.select(`select:has(option:text-is("${theme}"))`, theme));
  await saved(user, user.select('[aria-label="Font Size"]', fontSize));
  await user.open('/settings');
  await saved(user, user.fill('[aria-label="Homebridge Port"]', port));
  await saved(user, user.fillIn({ 'Scheduled Restart Cron': schedule }));
  await user.open('/settings');
  await user.choose('button', 'Config File Backup & Restore');
  await user.choose('button', 'Delete');
}

async function visit(user: User, choices: Choices): Promise<void> {
  for (const [index, names] of choices.accounts.entries()) await keepAccounts(user, names, index % 2 === 1);
  await keepSettings(user, choices);
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Homebridge UI',
    version: '5.28.0',
    api_style: 'REST with integer ids and bare lists, and routes for parts of one settings file.',
  },
  port: 19861,
  scored: /\/api\/(?:users|config-editor|server\/(?:name|port))/,
  start,
  seed,
  async enter(user) {
    await user.open('/login');
    await user.fill('input[type=text]', ADMIN.username);
    await user.fill('input[type=password]', ADMIN.password);
    await user.press('Enter');
  },
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
