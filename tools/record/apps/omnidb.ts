import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

async function start(site: Site): Promise<void> {
  const flags = [`--homedir=${site.data}`, '--host=127.0.0.1', `--port=${site.port}`];
  site.serve('/usr/bin/python3', ['/usr/bin/omnidb-server', '--configfile=/usr/share/omnidb/config.py', ...flags]);
  await site.answers('/omnidb_login/');
}

const CONNECTIONS = ['Orders', 'Payroll', 'Stock', 'Recipes', 'Deliveries', 'Loyalty'];
const GROUPS = ['Shop', 'Office', 'Bakehouse', 'Archive', 'Trials'];
const SNIPPETS = ['Daily takings', 'Open orders', 'Low shelves', 'Late vans', 'Best sellers', 'Idle cards'];
const FOLDERS = ['Reports', 'Repairs'];

/** No connection is opened. None is to PostgreSQL, since Debian's build fails to put such a one in the session. */
async function seed(_client: Client, site: Site): Promise<void> {
  const program = `
import sqlite3, sys
db = sqlite3.connect(sys.argv[1])
def add(table, **row):
    db.execute(f'insert into OmniDB_app_{table} ({",".join(row)}) values ({",".join("?" * len(row))})', list(row.values()))
kinds = dict(db.execute('select name, id from OmniDB_app_technology'))
unused = dict.fromkeys('password ssh_server ssh_port ssh_user ssh_password ssh_key conn_string'.split(), '')
dates = dict(create_date='2024-03-01 09:00:00', modify_date='2024-03-01 09:00:00')
for name in ${JSON.stringify(GROUPS)}: add('group', user_id=1, name=name)
for at, name in enumerate(${JSON.stringify(CONNECTIONS)}):
    add('connection', user_id=1, technology_id=kinds[['mysql', 'mariadb'][at % 2]], alias=name, server='127.0.0.1', port=str(3310 + at),
        database=name.lower(), username=['clerk', 'owner', 'baker'][at % 3], use_tunnel=0, public=0, **unused)
    add('groupconnection', group_id=1 + at % 3, connection_id=1 + at)
for name in ${JSON.stringify(FOLDERS)}: add('snippetfolder', user_id=1, name=name, **dates)
for at, name in enumerate(${JSON.stringify(SNIPPETS)}):
    add('snippetfile', user_id=1, parent_id=1 + at % 2, name=name, text='select * from ' + name.lower().replace(' ', '_'), **dates)
db.commit()`;
  execFileSync('/usr/bin/python3', ['-c', program, join(site.data, 'omnidb.db')]);
}

async function enter(user: User): Promise<void> {
  await user.open('/');
  await user.fill('#txt_user', 'admin');
  await user.fill('#txt_pwd', 'admin');
  await user.choose('button', 'Sign in');
  await user.arriveAt(/workspace/);
}

const card = (title: string): string => `#modal_connections .card:has(h5:text-is("${title}"))`;
const confirm = (user: User): Promise<void> => user.click('#modal_message_ok');

async function answer(user: User, text: string): Promise<void> {
  await user.fill('#modal_message input', text);
  await confirm(user);
}

async function saveConnection(user: User, fields: Record<string, string>): Promise<void> {
  for (const [name, text] of Object.entries(fields)) await user.page.fill(`#conn_form_${name}`, text);
  await user.click('#conn_form_button_save_connection');
}

async function actOnGroup(user: User, group: string, action: string): Promise<void> {
  await user.select('#group_selector', group);
  await user.click('#button_group_actions');
  await user.choose('button', action);
}

const node = (user: User, name: string): Locator => user.page.locator('.aimara_tree').getByText(name, { exact: true });

async function actOnNode(user: User, name: string, action: string): Promise<void> {
  await node(user, name).click({ button: 'right' });
  await user.click(`.aimara_menu li:has(a:text-is("${action}"))`);
}

interface Choices {
  connections: [edited: string, removed: string];
  added: { title: string; port: string; database: string; user: string };
  edit: Record<string, string>;
  groups: [added: string, renamed: string, name: string, removed: string];
  members: string[];
  folder: string;
  snippets: [read: string, renamed: string, name: string, removed: string, added: string];
}

async function manageConnections(user: User, { connections, added, edit, groups, members }: Choices): Promise<void> {
  await user.click('text="Connections"');
  await user.click('#button_new_connection');
  await user.select('#conn_form_type', 'mysql');
  await saveConnection(user, { server: '127.0.0.1', ...added });
  await user.click(`${card(connections[0])} [title=Edit]`);
  await saveConnection(user, edit);
  await user.click(`${card(connections[1])} [title=Delete]`);
  await confirm(user);

  await user.click('#button_new_group');
  await answer(user, groups[0]);
  await actOnGroup(user, groups[0], 'Manage Connections');
  for (const member of members) await user.click(`${card(member)} .connection-card-cover`);
  await user.choose('button', 'Save changes');
  await actOnGroup(user, groups[1], 'Rename');
  await answer(user, groups[2]);
  await actOnGroup(user, groups[3], 'Delete');
  await confirm(user);
}

async function manageSnippets(user: User, { folder, snippets }: Choices): Promise<void> {
  const [read, renamed, name, removed, added] = snippets;
  await user.open('/workspace/');
  await user.click('text="Snippets"');
  await actOnNode(user, 'Snippets', 'Refresh');
  await actOnNode(user, folder, 'Refresh');
  await actOnNode(user, read, 'Edit');
  await actOnNode(user, renamed, 'Rename');
  await answer(user, name);
  await actOnNode(user, removed, 'Delete');
  await confirm(user);
  await actOnNode(user, folder, 'New Snippet');
  await answer(user, added);
  await actOnNode(user, name, 'Edit');
}

async function visit(user: User, choices: Choices): Promise<void> {
  await manageConnections(user, choices);
  await manageSnippets(user, choices);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    connections: ['Payroll', 'Recipes'],
    added: { title: 'Suppliers', port: '3320', database: 'suppliers', user: 'buyer' },
    edit: { title: 'Wages', port: '3321' },
    groups: ['Buying', 'Office', 'Head office', 'Archive'],
    members: ['Suppliers', 'Stock'],
    folder: 'Reports',
    snippets: ['Daily takings', 'Low shelves', 'Empty shelves', 'Best sellers', 'Weekly waste'],
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    connections: ['Stock', 'Loyalty'],
    added: { title: 'Bookings', port: '3330', database: 'tables', user: 'host' },
    edit: { title: 'Larder', user: 'porter' },
    groups: ['Cafe', 'Shop', 'Front counter', 'Trials'],
    members: ['Orders', 'Bookings', 'Deliveries'],
    folder: 'Repairs',
    snippets: ['Late vans', 'Idle cards', 'Lapsed cards', 'Open orders', 'Double charges'],
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'OmniDB',
    version: '3.0.3b',
    api_style: 'A POST for each action, with JSON inside a form field, and answers in one envelope.',
  },
  port: 19614,
  scored: /\/\w*(connection|group|snippet|node_children|database_list)\w*\/$/,
  isRead: ({ url }) => url.includes('/get_'),
  start,
  seed,
  enter,
  learn,
  probe,
};
