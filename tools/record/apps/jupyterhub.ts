import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const TOKEN = 'seeding-token-for-the-hub';
const CLASSES = {
  algebra: ['amara', 'bo', 'chiara'],
  botany: ['dev', 'elif', 'bo'],
  chemistry: ['farah', 'gosta', 'hana'],
};

async function start(site: Site): Promise<void> {
  const settings = `
c.JupyterHub.bind_url = '${site.origin}'
c.JupyterHub.hub_bind_url = 'http://127.0.0.1:${site.port + 1000}'
c.ConfigurableHTTPProxy.api_url = 'http://127.0.0.1:${site.port + 2000}'
c.ConfigurableHTTPProxy.should_start = False
c.JupyterHub.authenticator_class = 'dummy'
c.JupyterHub.spawner_class = 'simple'
c.Authenticator.admin_users = {'teacher'}
c.JupyterHub.api_tokens = {'${TOKEN}': 'teacher'}
`;
  writeFileSync(join(site.data, 'jupyterhub_config.py'), settings);
  const env = { PATH: `${join(site.installed, 'bin')}:${process.env.PATH}`, CONFIGPROXY_AUTH_TOKEN: TOKEN };
  // A proxy that the hub starts can outlive it.
  const addresses = ['--ip=127.0.0.1', `--port=${site.port}`, '--api-ip=127.0.0.1', `--api-port=${site.port + 2000}`];
  site.serve('configurable-http-proxy', addresses, { env });
  site.serve('jupyterhub', [], { env });
  await site.answers('/hub/health');
}

async function seed(client: Client): Promise<void> {
  client.headers = { authorization: `token ${TOKEN}` };
  for (const name of new Set(Object.values(CLASSES).flat())) await client.send('POST', `/hub/api/users/${name}`);
  for (const [name, users] of Object.entries(CLASSES)) {
    await client.send('POST', `/hub/api/groups/${name}`);
    await client.send('POST', `/hub/api/groups/${name}/users`, { users });
  }
}

const marked = (id: string): string => `[data-testid=${id}]`;
const openUsers = (user: User): Promise<void> => user.open('/hub/admin');

async function search(user: User, ...texts: string[]): Promise<void> {
  await openUsers(user);
  for (const text of texts) await user.fill('input[name=user_search]', text);
}

async function addUsers(user: User, names: string[], admin = false): Promise<void> {
  await openUsers(user);
  await user.click('text=Add Users');
  await user.fill('textarea', names.join('\n'));
  if (admin) await user.click('input[type=checkbox]');
  await user.click(marked('submit'));
}

async function openUser(user: User, name: string): Promise<void> {
  await openUsers(user);
  await user.click(`tr:has(${marked(`user-name-div-${name}`)}) >> text=Edit User`);
}

async function renameUser(user: User, name: string, newName: string): Promise<void> {
  await openUser(user, name);
  await user.fill(marked('edit-username-input'), newName);
  await user.click(marked('submit'));
}

async function deleteUser(user: User, name: string): Promise<void> {
  await openUser(user, name);
  await user.click(marked('delete-user'));
}

async function inGroups(user: User, text: string): Promise<void> {
  await openUsers(user);
  await user.click('text=Manage Groups');
  await user.click(`text="${text}"`);
}

async function addGroup(user: User, name: string): Promise<void> {
  await inGroups(user, 'New Group');
  await user.fill(marked('group-input'), name);
  await user.click(marked('submit'));
}

async function enrol(user: User, group: string, name: string): Promise<void> {
  await inGroups(user, group);
  await user.fill(marked('username-input'), name);
  await user.click(marked('validate-user'));
  await user.click(marked('submit'));
}

async function deleteGroup(user: User, name: string): Promise<void> {
  await inGroups(user, name);
  await user.click(marked('delete-group'));
}

async function learn(user: User): Promise<void> {
  await search(user, 'ar', 'bo');
  await addUsers(user, ['ivo']);
  await addUsers(user, ['jun', 'kofi'], true);
  await renameUser(user, 'dev', 'devika');
  await deleteUser(user, 'gosta');
  await addGroup(user, 'drama');
  await enrol(user, 'drama', 'ivo');
  await enrol(user, 'algebra', 'hana');
  await deleteGroup(user, 'botany');
  await openUsers(user);
}

async function probe(user: User): Promise<void> {
  await search(user, 'h', 'el');
  await addUsers(user, ['zoe', 'helge']);
  await renameUser(user, 'chiara', 'clara');
  await search(user, 'el');
  await addGroup(user, 'geology');
  await enrol(user, 'geology', 'zoe');
  await enrol(user, 'botany', 'amara');
  await deleteUser(user, 'bo');
  await deleteGroup(user, 'chemistry');
  await search(user, 'ara');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'JupyterHub (admin page)',
    version: '5.4.6',
    api_style:
      'Users and groups keyed by name, bulk creates, renames that change the key, membership shown from both sides, and a paging envelope.',
  },
  port: 18407,
  scored: /\/hub\/api\/(?:users|groups)/,
  start,
  seed,
  async enter(user) {
    await openUsers(user);
    await user.fill('input[name=username]', 'teacher');
    await user.fill('input[name=password]', 'anything');
    await user.press('Enter');
  },
  learn,
  probe,
};
