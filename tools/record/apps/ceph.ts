import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const ADMIN = { username: 'edith', password: 'for-recordings-only' };
const CLUSTER = '5f0c7a52-1b0e-4c57-9d53-0d6f1a3e8b11';

const configuration = (site: Site): string => `
[global]
fsid = ${CLUSTER}
mon_host = [v2:127.0.0.1:${site.port + 1000}]
public_addr = 127.0.0.1
auth_cluster_required = none
auth_service_required = none
auth_client_required = none
run_dir = ${site.data}
crash_dir = ${site.data}
log_to_file = false
mon_cluster_log_to_file = false
mon_data = ${site.data}/mon
mgr_data = ${site.data}/mgr
mgr_initial_modules = dashboard
`;

/** A monitor and a manager, with no disks. */
async function start(site: Site): Promise<void> {
  const file = join(site.data, 'ceph.conf');
  writeFileSync(file, configuration(site));
  const run = (program: string, args: string[], input?: string): Buffer =>
    execFileSync(program, ['-c', file, ...args], { input, stdio: 'pipe', timeout: 60_000 });
  const isNew = !existsSync(join(site.data, 'mon'));
  if (isNew) {
    mkdirSync(join(site.data, 'mgr'));
    const map = join(site.data, 'monmap');
    run('monmaptool', ['--create', '--fsid', CLUSTER, '--addv', 'a', `[v2:127.0.0.1:${site.port + 1000}]`, map]);
    run('ceph-mon', ['--mkfs', '-i', 'a', '--monmap', map]);
  }
  site.serve('ceph-mon', ['-c', file, '-f', '-i', 'a']);
  const settings = { ssl: 'false', server_addr: '127.0.0.1', server_port: String(site.port) };
  if (isNew)
    for (const [name, value] of Object.entries(settings))
      run('ceph', ['config', 'set', 'mgr', `mgr/dashboard/${name}`, value, '--force']);
  site.serve('ceph-mgr', ['-c', file, '-f', '-i', 'a']);
  await site.answers('/');
  if (isNew)
    await site.waitUntil(() =>
      run('ceph', ['dashboard', 'ac-user-create', ADMIN.username, 'administrator', '-i', '-'], ADMIN.password),
    );
}

const ROLES = ['backup', 'billing', 'helpdesk', 'night-shift'];
const PEOPLE = ['Ada Marsh', 'Bruno Silva', 'Chen Wei', 'Dara Marsh', 'Emil Novak', 'Farah Khan', 'Greta Silva'];

const usernameOf = (name: string): string => name.toLowerCase().replace(/ .*/, '');

async function seed(client: Client): Promise<void> {
  client.headers = { accept: 'application/vnd.ceph.api.v1.0+json' };
  const { token } = await client.send<{ token: string }>('POST', '/api/auth', ADMIN);
  client.headers.authorization = `Bearer ${token}`;
  for (const [index, name] of ROLES.entries())
    await client.send('POST', '/api/role', {
      name,
      description: `The ${name} team`,
      scopes_permissions: { [index % 2 ? 'pool' : 'log']: ['read'] },
    });
  for (const [index, name] of PEOPLE.entries()) {
    const username = usernameOf(name);
    await client.send('POST', '/api/user', {
      username,
      name,
      email: `${username}@example.com`,
      password: ADMIN.password,
      roles: [index % 2 ? 'read-only' : 'helpdesk'],
    });
  }
}

const pick = (user: User, name: string): Promise<void> => user.click(`datatable-body-cell :text-is("${name}")`);

async function submit(user: User, fields: Record<string, string>): Promise<void> {
  for (const [id, text] of Object.entries(fields)) await user.fill(`#${id}`, text);
  await user.click('cd-submit-button button');
}

async function act(user: User, action: 'create' | 'edit' | 'delete' | 'clone'): Promise<void> {
  await user.click('cd-table-actions .dropdown-toggle-split');
  await user.click(`cd-table-actions .dropdown-menu button.${action}`);
}

async function remove(user: User, name: string): Promise<void> {
  await pick(user, name);
  await act(user, 'delete');
  await user.click('label[for=confirmation]');
  await submit(user, {});
}

async function grant(user: User, role: string): Promise<void> {
  await user.click('cd-select-badges .select-menu-edit');
  await user.click(`.select-menu-item-content:has-text("${role}")`);
  await user.click('#email');
}

const allow = (user: User, scope: string): Promise<void> => user.click(`label[for="scope_${scope}"]`);

interface Choices {
  /** Each names a new one, one to change and one to delete. */
  roles: [string, string, string];
  people: [string, string, string];
  scopes: [string, string];
  copied: string;
}

async function visit(user: User, { roles, people, scopes, copied }: Choices): Promise<void> {
  await user.choose('tab', 'Roles');
  await act(user, 'create');
  await allow(user, scopes[0]);
  await submit(user, { name: roles[0], description: `The ${roles[0]} team` });
  await pick(user, roles[1]);
  await act(user, 'edit');
  await allow(user, scopes[1]);
  await submit(user, { description: `Also looks after ${scopes[1]}` });
  await pick(user, copied);
  await act(user, 'clone');
  await submit(user, { newName: `${copied}-trainee` });
  await remove(user, roles[2]);

  await user.choose('tab', 'Users');
  const username = usernameOf(people[0]);
  await act(user, 'create');
  await grant(user, roles[0]);
  const password = ADMIN.password;
  await submit(user, {
    username,
    password,
    confirmpassword: password,
    name: people[0],
    email: `${username}@example.com`,
  });
  await pick(user, people[1]);
  await act(user, 'edit');
  await grant(user, roles[1]);
  await submit(user, { email: `${people[1]}@example.org` });
  await pick(user, username);
  await act(user, 'edit');
  await user.click('label[for=enabled]');
  await submit(user, {});
  await remove(user, people[2]);
  await user.choose('tab', 'Roles');
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    roles: ['auditors', 'backup', 'billing'],
    people: ['Hugo Blanc', 'bruno', 'emil'],
    scopes: ['monitor', 'hosts'],
    copied: 'helpdesk',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    roles: ['fitters', 'night-shift', 'backup'],
    people: ['Cleo Byrne', 'greta', 'dara'],
    scopes: ['osd', 'cephfs'],
    copied: 'billing',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Ceph Dashboard',
    version: '16.2.15',
    api_style:
      'Bare arrays in order of creation, names as keys, permissions as a map, and built-in rows among those that users make.',
  },
  port: 18808,
  scored: /\/api\/(?:user(?!\/validate_password)|role)/,
  start,
  seed,
  async enter(user) {
    await user.open('/#/login');
    await user.fill('#username', ADMIN.username);
    await user.fill('#password', ADMIN.password);
    await user.press('Enter');
    await user.open('/#/user-management/users');
  },
  learn,
  probe,
};
