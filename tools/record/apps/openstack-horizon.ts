import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import { Client } from '../harness/client.ts';
import { PASSWORD, startKeystone } from '../harness/keystone.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const PEOPLE = ['ada', 'bruno', 'chen', 'dara', 'emil', 'farah', 'greta'];
const GROUPS = ['bakers', 'drivers', 'packers', 'office', 'nights'];
const ROLES = ['auditor', 'billing', 'helpdesk', 'operator'];

const keystonePort = (site: Site): number => site.port + 1000;
const keystoneOrigin = (site: Site): string => `http://127.0.0.1:${keystonePort(site)}`;

/** By default the server draws the panels of users and groups. */
const settings = (site: Site): string => `
from openstack_dashboard.settings import *
ALLOWED_HOSTS = ['127.0.0.1']
OPENSTACK_KEYSTONE_URL = '${keystoneOrigin(site)}/v3'
ANGULAR_FEATURES.update(users_panel=True, groups_panel=True)
STATICFILES_DIRS = [STATIC_ROOT, *STATICFILES_DIRS]
STATIC_ROOT = '${site.data}/static'
COMPRESS_ROOT = STATICFILES_DIRS[0]
`;

async function start(site: Site): Promise<void> {
  const catalog = ['public', 'internal', 'admin'].map((kind) => `--bootstrap-${kind}-url=${keystoneOrigin(site)}/v3`);
  await startKeystone(site, keystonePort(site), [...catalog, '--bootstrap-region-id=one']);
  writeFileSync(join(site.data, 'recording.py'), settings(site));
  const server = ['runserver', '--settings=recording', '--insecure', '--noreload', `127.0.0.1:${site.port}`];
  site.serve('/usr/bin/python3', ['-m', 'django', ...server]);
  await site.answers('/auth/login/');
}

async function seed(_: Client, site: Site): Promise<void> {
  const client = new Client(keystoneOrigin(site));
  const admin = { name: 'admin', domain: { id: 'default' } };
  const identity = { methods: ['password'], password: { user: { ...admin, password: PASSWORD } } };
  await client.send('POST', '/v3/auth/tokens', { auth: { identity, scope: { project: admin } } });
  const token = client.log.entries.at(-1)?.response.headers.find(({ name }) => name === 'x-subject-token');
  client.headers = { 'x-auth-token': token?.value ?? '' };
  for (const name of PEOPLE) await client.send('POST', '/v3/users', { user: { name, email: `${name}@example.com` } });
  for (const name of GROUPS) await client.send('POST', '/v3/groups', { group: { name, description: `The ${name}` } });
  for (const name of ROLES) await client.send('POST', '/v3/roles', { role: { name } });
}

const row = (name: string): string => `tbody tr:has(:text-is("${name}"))`;

async function submit(user: User, texts: Record<string, string>, options: Record<string, string> = {}): Promise<void> {
  for (const [name, text] of Object.entries(texts)) await user.fill(`.modal-content [name=${name}]`, text);
  for (const [name, option] of Object.entries(options)) await user.select(`.modal-content [name=${name}]`, option);
  await user.click('.modal-footer button:has-text("Submit")');
}

async function edit(
  user: User,
  name: string,
  texts: Record<string, string>,
  options?: Record<string, string>,
): Promise<void> {
  await user.click(`${row(name)} button:has-text("Edit")`);
  await submit(user, texts, options);
}

async function fromMenu(user: User, name: string, action: string): Promise<void> {
  await user.click(`${row(name)} .dropdown-toggle`);
  await user.click(`${row(name)} a:has-text("${action}")`);
}

async function remove(user: User, name: string): Promise<void> {
  await fromMenu(user, name, 'Delete');
  await user.click('.modal-footer :is(button, a):has-text("Delete")');
}

interface Choices {
  /** Each names a new one, one to change and one to delete. */
  roles: [string, string, string];
  groups: [string, string, string];
  people: [string, string, string];
  disabled: string;
  description: string;
}

async function visit(user: User, { roles, groups, people, disabled, description }: Choices): Promise<void> {
  await user.choose('button', /Create Role/);
  await submit(user, { name: roles[0] });
  await edit(user, roles[1], { name: `senior-${roles[1]}` });
  await remove(user, roles[2]);

  await user.choose('link', 'Groups');
  await user.choose('button', /Create Group/);
  await submit(user, { name: groups[0], description: `The ${groups[0]}` });
  await edit(user, groups[1], { description });
  await remove(user, groups[2]);

  await user.choose('link', 'Users');
  await user.choose('button', /Create User/);
  const fields = { name: people[0], email: `${people[0]}@example.com`, password: PASSWORD, confirm: PASSWORD };
  await submit(user, fields, { project: 'admin', role: roles[0] });
  await edit(user, people[1], { description }, { project: 'admin' });
  await fromMenu(user, disabled, 'Disable');
  await remove(user, people[2]);
  for (const name of people.slice(0, 2)) {
    await user.open('/identity/users');
    await user.choose('link', name);
  }
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    roles: ['planner', 'billing', 'operator'],
    groups: ['cleaners', 'drivers', 'nights'],
    people: ['hugo', 'bruno', 'emil'],
    disabled: 'chen',
    description: 'Based at the depot',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    roles: ['buyer', 'helpdesk', 'auditor'],
    groups: ['fitters', 'office', 'bakers'],
    people: ['cleo', 'greta', 'ada'],
    disabled: 'farah',
    description: 'Moves in spring',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'OpenStack Horizon',
    version: '23.0.0',
    api_style:
      'Lists under "items", random ids, and edits by PATCH that have empty answers, in front of another service.',
  },
  port: 18814,
  scored: /\/api\/keystone\/(?:users|groups|roles|projects)/,
  start,
  seed,
  async enter(user) {
    await user.open('/auth/login/?next=/identity/roles');
    await user.fill('#id_username', 'admin');
    await user.fill('#id_password', PASSWORD);
    await user.press('Enter');
    await user.page.getByText('helpdesk').first().waitFor();
    await user.look();
  },
  learn,
  probe,
};
