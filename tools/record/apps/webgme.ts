import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { mongoUrl, startMongo } from '../harness/mongo.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const PASSWORD = 'for-recordings-only';
const TEAMS = {
  bakery: ['baker', 'miller', 'driver'],
  dairy: ['milker', 'driver', 'clerk'],
  orchard: ['porter', 'baker'],
  office: ['clerk', 'cashier'],
};

const SERVER = `
const config = require('webgme/config/config.default');
Object.assign(config.authentication, { enable: true, allowGuests: false, adminAccount: 'admin:${PASSWORD}', salts: 4 });
Object.assign(config.server, { port: Number(process.env.PORT), handle: { host: '127.0.0.1', port: Number(process.env.PORT) } });
config.mongo.uri = process.env.DATABASE;
const webgme = require('webgme');
webgme.addToRequireJsPaths(config);
webgme.standaloneServer(config).start((error) => { if (error) throw error; });
`;

async function start(site: Site): Promise<void> {
  await startMongo(site);
  const modules = join(site.installed, 'node_modules');
  const env = { NODE_PATH: modules, DATABASE: `${mongoUrl(site)}/webgme`, PORT: String(site.port) };
  // Its workers inherit Node's options, so with --eval each would start another server.
  writeFileSync(join(site.data, 'server.cjs'), SERVER);
  site.serve(process.execPath, ['server.cjs'], { env });
  await site.answers('/profile/login');
}

async function seed(client: Client): Promise<void> {
  client.headers.authorization = `Basic ${btoa(`admin:${PASSWORD}`)}`;
  for (const name of new Set(Object.values(TEAMS).flat()))
    await client.send('PUT', `/api/users/${name}`, {
      email: `${name}@example.com`,
      password: PASSWORD,
      canCreate: true,
    });
  for (const [team, members] of Object.entries(TEAMS)) {
    await client.send('PUT', `/api/orgs/${team}`, { info: {} });
    for (const name of members) await client.send('PUT', `/api/orgs/${team}/users/${name}`);
  }
}

async function enter(user: User): Promise<void> {
  // The editor, where a login leads otherwise, works over a WebSocket.
  await user.open('/profile/login?redirect=%2Fprofile%2Fhome');
  await user.fill('[name=username]', 'admin');
  await user.fill('[name=password]', PASSWORD);
  await user.choose('button', 'Sign In');
  await user.arriveAt(/profile\/home$/);
}

interface Choices {
  newUser: string;
  editedUser: string;
  removedUser: string;
  newTeam: string;
  joiners: string[];
  left: [team: string, member: string];
  removedTeam: string;
}

const list = (user: User, kind: 'users' | 'organizations'): Promise<void> =>
  user.click(`.sidebar-menu a[href$="/${kind}"]`);

async function openItem(user: User, kind: 'users' | 'organizations', name: string): Promise<void> {
  await list(user, kind);
  await user.click(`td a[href$="/${name}"]`);
}

async function keepUsers(user: User, { newUser, editedUser, removedUser }: Choices): Promise<void> {
  await list(user, 'users');
  await user.choose('button', 'Add +');
  const form = {
    'User ID': newUser,
    Email: `${newUser}@example.com`,
    Password: PASSWORD,
    'Confirm password': PASSWORD,
  };
  for (const [hint, text] of Object.entries(form)) await user.fill(`[placeholder="${hint}"]`, text);
  await user.press('Tab');
  await user.choose('button', 'Submit');
  await openItem(user, 'users', editedUser);
  await user.fill('[placeholder=Email]', `${editedUser}@example.org`);
  await user.press('Tab');
  await user.choose('button', 'Update');
  await openItem(user, 'users', removedUser);
  await user.choose('button', /Delete|Disable/);
  await user.choose('button', 'OK');
  await list(user, 'users');
}

async function keepTeams(user: User, { newTeam, joiners, left, removedTeam }: Choices): Promise<void> {
  await list(user, 'organizations');
  await user.click('.box-header button.pull-right');
  await user.fill('[name=organization]', newTeam);
  await user.choose('button', 'Create');
  await openItem(user, 'organizations', newTeam);
  for (const name of joiners) {
    await user.click('.Select-control');
    await user.page.keyboard.type(name);
    await user.press('Enter');
    await user.choose('button', 'Submit');
  }
  await openItem(user, 'organizations', left[0]);
  await user.click(`tr:has-text("${left[1]}") .fa-remove`);
  await user.choose('button', 'OK');
  await openItem(user, 'organizations', removedTeam);
  await user.choose('button', /Delete|Disable/);
  await user.choose('button', 'OK');
  await list(user, 'organizations');
}

async function visit(user: User, choices: Choices): Promise<void> {
  await keepUsers(user, choices);
  await keepTeams(user, choices);
  await user.open('/profile/users');
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    newUser: 'packer',
    editedUser: 'miller',
    removedUser: 'porter',
    newTeam: 'warehouse',
    joiners: ['packer', 'driver'],
    left: ['dairy', 'clerk'],
    removedTeam: 'office',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    newUser: 'taster',
    editedUser: 'cashier',
    removedUser: 'milker',
    newTeam: 'kitchen',
    joiners: ['baker', 'taster'],
    left: ['bakery', 'driver'],
    removedTeam: 'orchard',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'WebGME',
    version: '2.49.0',
    api_style:
      'Users and organizations under names that the client picks, members set by PUT, and deletes that disable.',
  },
  port: 18973,
  scored: /\/api\/(?:user|orgs|register)/,
  start,
  seed,
  enter,
  learn,
  probe,
};
