import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const ADMIN = { accessKey: 'edith', secretKey: 'for-recordings-only' };
const PEOPLE = 'ada bruno chen dara emil farah greta hugo ines jonas kira leo'.split(' ');

async function start(site: Site): Promise<void> {
  const env = {
    MINIO_ROOT_USER: ADMIN.accessKey,
    MINIO_ROOT_PASSWORD: ADMIN.secretKey,
    MINIO_UPDATE: 'off',
    MINIO_CALLHOME_ENABLE: 'off',
    MINIO_BROWSER_LOGIN_ANIMATION: 'off',
    MINIO_CI_CD: 'on',
  };
  const addresses = [`--address=127.0.0.1:${site.port + 1000}`, `--console-address=127.0.0.1:${site.port}`];
  site.serve(join(site.installed, 'bin/minio'), ['server', ...addresses, 'objects'], { env });
  await site.answers('/api/v1/login');
}

async function seed(client: Client): Promise<void> {
  const post = (path: string, body: object): Promise<unknown> => client.send('POST', `/api/v1/${path}`, body);
  await post('login', ADMIN);
  client.keepCookies();
  for (const [index, name] of PEOPLE.entries()) {
    await post('users', {
      accessKey: name,
      secretKey: ADMIN.secretKey,
      groups: [],
      policies: [index % 2 ? 'readonly' : 'readwrite'],
    });
  }
  for (const [index, group] of ['bakers', 'drivers', 'office', 'weekend'].entries())
    await post('groups', { group, members: PEOPLE.slice(index * 2, index * 2 + 3) });
  for (const group of ['interns', 'summer']) await post('groups', { group, members: [] });
  for (const name of ['invoices', 'photos', 'recipes', 'backups']) await post('buckets', { name });
}

const tick = (user: User, name: string): Promise<void> =>
  user.click(user.page.locator(`label:has(input[value="${name}"]) .checkbox`).last());
const confirm = (user: User): Promise<void> => user.click('#confirm-ok');

async function addUser(user: User, name: string, policy: string, group: string): Promise<void> {
  await user.open('/identity/users/add-user');
  await user.fill('#accesskey-input', name);
  await user.fill('#standard-multiline-static', ADMIN.secretKey);
  for (const each of [policy, group]) await tick(user, each);
  await user.click('#save-user');
}

async function addGroup(user: User, name: string, members: string[]): Promise<void> {
  await user.open('/identity/groups/create-group');
  await user.fill('#group-name', name);
  for (const member of members) await tick(user, member);
  await user.click('#save-group');
}

interface Choices {
  newUser: [name: string, policy: string, group: string];
  disabled: string;
  removed: string;
  newGroup: string;
  members: string[];
  removedGroup: string;
  buckets: [added: string, removed: string];
}

async function visit(
  user: User,
  { newUser, disabled, removed, newGroup, members, removedGroup, buckets }: Choices,
): Promise<void> {
  await user.open('/identity/users');
  await addUser(user, ...newUser);
  await user.open(`/identity/groups/${newUser[2]}`);
  await user.open(`/identity/users/${disabled}`);
  await user.click('label:has(#group-status)');
  await user.open(`/identity/users/${removed}`);
  await user.click('#delete-user');
  await confirm(user);
  await addGroup(user, newGroup, members);
  await user.open(`/identity/users/${members[0]}`);
  await user.open(`/identity/groups/${newGroup}`);
  await user.click('label:has(#group-status)');
  await user.open(`/identity/groups/${removedGroup}`);
  await user.click('#delete-user-group');
  await confirm(user);
  await user.open('/buckets/add-bucket');
  await user.fill('#bucket-name', buckets[0]);
  await user.click('#create-bucket');
  await user.open(`/buckets/${buckets[1]}/admin/summary`);
  await user.click('#delete-bucket-button');
  await confirm(user);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    newUser: ['mona', 'readonly', 'bakers'],
    disabled: 'chen',
    removed: 'kira',
    newGroup: 'tasters',
    members: ['ada', 'dara'],
    removedGroup: 'interns',
    buckets: ['labels', 'backups'],
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    newUser: ['zoe', 'writeonly', 'office'],
    disabled: 'farah',
    removed: 'jonas',
    newGroup: 'cleaners',
    members: ['bruno', 'emil'],
    removedGroup: 'summer',
    buckets: ['menus', 'photos'],
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'MinIO (console)',
    version: '2025-01-20',
    api_style:
      'Users, groups and buckets keyed by name, lists under a plural path and records under a singular one, and membership seen from both sides.',
  },
  port: 18615,
  scored: /\/api\/v1\/(?:users?|groups?|buckets)\b/,
  start,
  seed,
  async enter(user) {
    await user.open('/login');
    await user.fill('#accessKey', ADMIN.accessKey);
    await user.fill('#secretKey', ADMIN.secretKey);
    await user.click('#do-login');
  },
  learn,
  probe,
};
