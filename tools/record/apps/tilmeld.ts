import type { BrowserApplication } from '../harness/application.ts';
import { postgresPort, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const PASSWORD = 'Recording-password-1';
const GROUPS = ['Kitchen', 'Counter', 'Office', 'Garden', 'Transport', 'Night shift', 'Day shift'];
const ROLES = ['baker', 'barista', 'cashier', 'driver', 'buyer', 'gardener', 'porter', 'cleaner', 'clerk'];

/** It is published as middleware. The first user to register becomes the administrator. */
const SERVER = `
  const { PostgreSQLDriver } = require('@nymphjs/driver-postgresql');
  const { Nymph } = require('@nymphjs/nymph');
  const { createServer } = require('@nymphjs/server');
  const { Tilmeld } = require('@nymphjs/tilmeld');
  const { setup } = require('@nymphjs/tilmeld-setup');
  const { ORIGIN: appUrl, DATABASE_PORT } = process.env;
  const database = { host: '127.0.0.1', port: Number(DATABASE_PORT), user: 'postgres', database: 'postgres' };
  const accounts = { emailUsernames: false, verifyEmail: false, generatePrimary: false, sendEmail: async () => true };
  const sessions = { cookieDomain: '127.0.0.1', jwtSecret: 'recording' };
  const tilmeld = new Tilmeld({ appUrl, setupPath: '/user', ...sessions, ...accounts });
  const nymph = new Nymph({}, new PostgreSQLDriver(database), tilmeld);
  const create = async (Kind, fields) => Object.assign(await Kind.factory(), fields);
  const contact = (key) => ({ email: key + '@example.com' });
  const createUser = (username, nameFirst, nameLast) =>
    create(tilmeld.User, { username, nameFirst, nameLast, ...contact(username) });

  async function seed() {
    // A first query makes the table, which fails inside the transaction that registers.
    await nymph.getEntity({ class: tilmeld.Group, skipAc: true });
    const admin = await createUser('admin', 'Site', 'Admin');
    await admin.$register({ password: '${PASSWORD}' });
    const groups = [];
    for (const name of ${JSON.stringify(GROUPS)}) {
      const groupname = name.toLowerCase().replace(' ', '-');
      groups.push(await create(tilmeld.Group, { groupname, name, ...contact(groupname) }));
      await groups.at(-1).$saveSkipAC();
    }
    for (const [index, username] of ${JSON.stringify(ROLES)}.entries()) {
      const member = await createUser(username, 'Head', username);
      Object.assign(member, { group: groups[index % 5], groups: [groups[5 + (index % 2)]] });
      member.$password('${PASSWORD}');
      await member.$saveSkipAC();
    }
    tilmeld.clearSession();
  }

  (async () => {
    await nymph.connect();
    if (!(await nymph.getEntity({ class: tilmeld.User, skipAc: true }))) await seed();
    const app = require('express')().use('/rest', createServer(nymph));
    app.use('/user', setup({ restUrl: appUrl + '/rest' }, nymph)).listen(new URL(appUrl).port, '127.0.0.1');
  })();`;

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  const env = { ORIGIN: site.origin, DATABASE_PORT: String(postgresPort(site)) };
  site.serve(process.execPath, ['--eval', SERVER], { cwd: site.installed, env });
  await site.answers('/user/');
}

interface Picks {
  search: string;
  added: string;
  /** The group that the new record is put under. */
  within: string;
  edited: string;
  renamed: string;
  ability: string;
  removed: string;
}
type Choices = Record<'group' | 'user', Picks> & { secondary: string };

const TO_LEARN: Choices = {
  group: {
    search: '%shift%',
    added: 'pastry',
    within: 'kitchen',
    edited: 'office',
    renamed: 'Back office',
    ability: 'invoices/send',
    removed: 'garden',
  },
  user: {
    search: 'ba%',
    added: 'packer',
    within: 'transport',
    edited: 'driver',
    renamed: 'courier',
    ability: 'vans/book',
    removed: 'porter',
  },
  secondary: 'day-shift',
};
const TO_PROBE: Choices = {
  group: {
    search: '%en',
    added: 'terrace',
    within: 'counter',
    edited: 'transport',
    renamed: 'Deliveries',
    ability: 'routes/plan',
    removed: 'day-shift',
  },
  user: {
    search: 'cl%',
    added: 'taster',
    within: 'kitchen',
    edited: 'buyer',
    renamed: 'purchaser',
    ability: 'orders/place',
    removed: 'gardener',
  },
  secondary: 'night-shift',
};

type Kind = 'User' | 'Group';

const field = (label: string): string => `label:has(:text-is("${label}")) input`;
const listOf = (kind: Kind): string => `/user/#/${kind.toLowerCase()}s/`;

async function searchBy(user: User, box: string, query: string): Promise<void> {
  await user.fill(`[placeholder="${box} Search"]`, query);
  await user.press('Enter');
}

async function search(user: User, kind: Kind, query: string): Promise<void> {
  await user.open(listOf(kind));
  await searchBy(user, kind, query);
}

async function openRecord(user: User, kind: Kind, name: string): Promise<void> {
  await search(user, kind, name);
  await user.click('tbody a');
}

async function begin(user: User, kind: Kind, fields: Record<string, string>): Promise<void> {
  await user.click(`[title="New ${kind}"]`);
  for (const [label, text] of Object.entries(fields)) await user.fill(field(label), text);
}

async function pickGroup(user: User, box: string, name: string): Promise<void> {
  await searchBy(user, box, name);
  await user.click(`table[aria-label="${box.replace('Group', 'group')} list"] tbody tr`);
}

async function editAndRemove(user: User, kind: Kind, label: string, picks: Picks): Promise<void> {
  await openRecord(user, kind, picks.edited);
  await user.fill(field(label), picks.renamed);
  await user.choose('tab', 'Abilities');
  await user.fill(field('Ability'), picks.ability);
  await user.press('Enter');
  await user.choose('button', `Save ${kind}`);
  await openRecord(user, kind, picks.removed);
  await user.choose('button', 'Delete');
  await search(user, kind, '%');
}

async function visit(user: User, { group, user: member, secondary }: Choices): Promise<void> {
  await search(user, 'Group', group.search);
  await begin(user, 'Group', {
    Groupname: group.added,
    Email: `${group.added}@example.com`,
    'Display Name': `The ${group.added}`,
  });
  await user.choose('tab', 'Parent');
  await pickGroup(user, 'Parent', group.within);
  await user.choose('button', 'Save Group');
  await editAndRemove(user, 'Group', 'Display Name', group);

  await search(user, 'User', member.search);
  const names = { Username: member.added, 'First Name': 'New', 'Last Name': member.added };
  await begin(user, 'User', {
    ...names,
    Email: `${member.added}@example.com`,
    Password: PASSWORD,
    'Repeat Password': PASSWORD,
  });
  await user.choose('tab', 'Groups');
  await pickGroup(user, 'Primary Group', member.within);
  await pickGroup(user, 'Secondary Group', secondary);
  await user.choose('button', 'Save User');
  await editAndRemove(user, 'User', 'Last Name', member);
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Tilmeld (setup app)',
    version: '1.0.0-beta.81',
    api_style: 'One URL for every entity, with the action and its query as JSON.',
  },
  port: 19841,
  scored: /\/rest/,
  scoredBody: /^(?!.*"method":"(?:current|getClientConfig|\$gatekeeper|\$getAvatar)")/,
  isRead: ({ postData }) => postData?.text.startsWith('{"action":"method"') ?? false,
  start,
  async enter(user) {
    await user.open('/user/');
    await user.fill('input[type=text]', 'admin');
    await user.fill('input[type=password]', PASSWORD);
    await user.press('Enter');
  },
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
