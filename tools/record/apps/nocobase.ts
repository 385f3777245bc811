import { execFileSync } from 'node:child_process';
import { existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import { postgresPort, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const ADMIN = { account: 'edith@example.com', password: 'for-recordings-only' };
/** What its own command does before it hands the server to a process manager. */
const SERVER = `require('@nocobase/cli-v1/src/util').initEnv(); require('@nocobase/app');`;

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  const node = join(site.installed, 'runtime/bin/node');
  const env = {
    APP_ENV: 'production',
    APP_PORT: String(site.port),
    APP_KEY: 'for-recordings-only',
    APP_PACKAGE_ROOT: 'node_modules/@nocobase/app',
    DB_DIALECT: 'postgres',
    DB_HOST: '127.0.0.1',
    DB_PORT: String(postgresPort(site)),
    DB_DATABASE: 'postgres',
    DB_USER: 'postgres',
    INIT_ROOT_EMAIL: ADMIN.account,
    INIT_ROOT_PASSWORD: ADMIN.password,
  };
  if (!existsSync(join(site.data, 'server.cjs'))) {
    symlinkSync(join(site.installed, 'node_modules'), join(site.data, 'node_modules'));
    writeFileSync(join(site.data, 'package.json'), '{}');
    writeFileSync(join(site.data, 'server.cjs'), SERVER);
    execFileSync(node, ['server.cjs', 'install'], {
      cwd: site.data,
      env: { ...env, PATH: process.env.PATH, HOME: site.data },
      stdio: 'pipe',
    });
  }
  site.serve(node, [ON_LOOPBACK, 'server.cjs', 'start'], { env });
  await site.answers('/api/app:getLang');
}

const ROLES = ['Baker', 'Packer', 'Driver', 'Auditor'];
const FIRST_NAMES = ['Ada', 'Bruno', 'Chen', 'Dara', 'Emil', 'Farah', 'Greta', 'Hugo'];
const SURNAMES = ['Marsh', 'Silva', 'Khan'];
const WORKFLOWS = ['Reorder flour', 'Close tills', 'Send rota', 'Count stock', 'Chase invoices', 'Check ovens'];

const usernameOf = (name: string): string => name.toLowerCase().replace(' ', '_');

async function seed(client: Client): Promise<void> {
  const { data } = await client.send<{ data: { token: string } }>('POST', '/api/auth:signIn', ADMIN);
  client.headers = { authorization: `Bearer ${data.token}` };
  for (const title of ROLES) await client.send('POST', '/api/roles:create', { title, name: title.toLowerCase() });
  const people = SURNAMES.flatMap((surname) => FIRST_NAMES.map((first) => `${first} ${surname}`));
  for (const [index, nickname] of people.entries()) {
    const username = usernameOf(nickname);
    const roles = [{ name: ROLES[index % 3]?.toLowerCase() }];
    await client.send('POST', '/api/users:create', { nickname, username, email: `${username}@example.com`, roles });
  }
  for (const title of WORKFLOWS)
    await client.send('POST', '/api/workflows:create', { title, type: 'schedule', current: true, sync: false });
}

const field = (label: string): string => `[role=dialog] [aria-label$="-${label}"]`;
const act = (user: User, name: string, action: string): Promise<void> =>
  user.click(`tr:has-text("${name}") a:has-text("${action}")`);

async function submit(user: User, texts: Record<string, string>, options: Record<string, string> = {}): Promise<void> {
  for (const [label, option] of Object.entries(options)) {
    await user.click(`${field(label)} .ant-select`);
    await user.click(`.ant-select-item-option:has-text("${option}")`);
  }
  for (const [label, text] of Object.entries(texts)) await user.fill(`${field(label)} :is(input, textarea)`, text);
  await user.click('[role=dialog] button:has-text("Submit")');
}

async function remove(user: User, name: string): Promise<void> {
  await act(user, name, 'Delete');
  await user.choose('button', 'OK');
}

async function filter(user: User, label: string, text: string): Promise<void> {
  await user.choose('button', /Filter\.Action/);
  await user.click('.ant-popover :text-is("Add condition")');
  await user.click('.ant-popover .ant-cascader');
  await user.choose('menuitemcheckbox', label);
  await user.fill('.ant-popover input.ant-input', text);
  await user.choose('button', 'Submit');
}

async function actOnRole(user: User, title: string, action: string): Promise<void> {
  await user.click(`[role=menuitem]:has-text("${title}") [aria-label=more]`);
  await user.choose('menuitem', action);
}

interface Choices {
  /** Each names a new one, one to change and one to delete. */
  people: [string, string, string];
  roles: [string, string, string];
  workflows: [string, string, string];
  searched: [person: string, workflow: string];
  phone: string;
}

async function visit(user: User, { people, roles, workflows, searched, phone }: Choices): Promise<void> {
  await user.choose('menuitem', /Roles & Permissions/);
  await user.click('text=New role');
  await submit(user, { 'Role display name': roles[0], 'Role UID': roles[0].toLowerCase() });
  await actOnRole(user, roles[1], 'Edit');
  await submit(user, { 'Role display name': `Senior ${roles[1]}` });
  await actOnRole(user, roles[2], 'Delete');
  await user.choose('button', 'OK');
  await user.click(`[role=menuitem]:has-text("${roles[1]}")`);
  await user.choose('tab', 'Users');

  await user.choose('menuitem', 'user Users');
  await user.click('text=Add new');
  await submit(
    user,
    { Nickname: people[0], Username: usernameOf(people[0]), Password: ADMIN.password },
    { Roles: roles[0] },
  );
  await act(user, people[1], 'Edit profile');
  await submit(user, { Phone: phone });
  await remove(user, people[2]);
  await user.click('.ant-pagination-item-2');
  await filter(user, 'Nickname', searched[0]);

  await user.choose('menuitem', /Workflow/);
  await user.click('text=Add new');
  await submit(user, { Name: workflows[0] }, { 'Trigger type': 'Schedule event' });
  await act(user, workflows[1], 'Edit');
  await submit(user, { Description: `Ask ${people[1]} first` });
  await remove(user, workflows[2]);
  await filter(user, 'Name', searched[1]);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    people: ['Ines Berg', 'Chen Marsh', 'Emil Silva'],
    roles: ['Cleaner', 'Packer', 'Auditor'],
    workflows: ['Log refunds', 'Send rota', 'Close tills'],
    searched: ['Silva', 'Ch'],
    phone: '5550101',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    people: ['Zoe Marsh', 'Greta Silva', 'Bruno Marsh'],
    roles: ['Taster', 'Driver', 'Baker'],
    workflows: ['Flag late orders', 'Count stock', 'Check ovens'],
    searched: ['Marsh', 'order'],
    phone: '5550177',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'NocoBase',
    version: '2.2.15',
    api_style:
      'Actions named after a colon, keys and JSON filters in the query, numbered pages, and relations appended by name.',
  },
  port: 18807,
  scored: /\/api\/(?:users|roles|workflows)(?!:check)[:/]/,
  start,
  seed,
  async enter(user) {
    await user.open('/signin');
    await user.fill('input[placeholder*=Email]', ADMIN.account);
    await user.fill('input[type=password]', ADMIN.password);
    await user.press('Enter');
    await user.arriveAt(/\/admin/);
    await user.open('/admin/settings/users-permissions/users');
    await user.page.getByText('Add new').waitFor();
    await user.look();
  },
  learn,
  probe,
};
