import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

/** The account that the package's database begins with. */
const ADMIN = { username: 'admin', password: 'password' };
const SHARED = '/usr/share/glewlwyd';
const SCOPES = ['orders', 'stock', 'payroll', 'reports', 'rota', 'invoices'];
const PEOPLE =
  'Ada Marsh,Bruno Silva,Chen Wei,Dara Marsh,Emil Novak,Farah Khan,Greta Silva,Hugo Blanc,Ines Khan,Jonas Berg,Kira Novak,Liam Byrne,Mona Berg';
const CLIENTS = ['till-north', 'till-south', 'web-shop', 'web-office', 'scanner', 'kiosk'];

async function start(site: Site): Promise<void> {
  const database = join(site.data, 'glewlwyd.db');
  const pages = join(site.data, 'webapp');
  if (!existsSync(database)) {
    execFileSync('sqlite3', [database], {
      input: readFileSync('/usr/share/dbconfig-common/data/glewlwyd/install/sqlite3'),
    });
    execFileSync('cp', ['-rL', `${SHARED}/webapp`, pages]);
    const front = JSON.parse(readFileSync(`${SHARED}/templates/config.json`, 'utf8'));
    execFileSync('rm', ['-rf', join(pages, 'config.json')]);
    writeFileSync(join(pages, 'config.json'), JSON.stringify({ ...front, GlewlwydUrl: `${site.origin}/` }));
  }
  const settings = readFileSync('/etc/glewlwyd/glewlwyd.conf', 'utf8')
    .replace(/^port=.*/m, `port=${site.port}\nbind_address="127.0.0.1"\nstatic_files_path="${pages}/"`)
    .replace(/^external_url=.*/m, `external_url="${site.origin}"`)
    .replace(/^log_mode=.*/m, 'log_mode="console"')
    .replace(/^@include.*/m, `database={type="sqlite3";path="${database}";};`);
  writeFileSync(join(site.data, 'glewlwyd.conf'), settings);
  site.serve('glewlwyd', ['--config-file=glewlwyd.conf']);
  await site.answers('/config');
}

async function seed(client: Client): Promise<void> {
  await client.send('POST', '/api/auth/', ADMIN);
  client.keepCookies();
  for (const name of SCOPES)
    await client.send('POST', '/api/scope/', {
      name,
      display_name: `Shop ${name}`,
      description: `Work with ${name}`,
      password_required: true,
      scheme: {},
    });
  for (const [index, name] of PEOPLE.split(',').entries()) {
    const username = name.toLowerCase().split(' ')[0];
    await client.send('POST', '/api/user/', {
      username,
      name,
      email: `${username}@example.com`,
      enabled: index % 5 !== 4,
      scope: ['g_profile', SCOPES[index % 4]],
    });
  }
  for (const [index, id] of CLIENTS.entries())
    await client.send('POST', '/api/client/', {
      client_id: id,
      name: id.replace('-', ' '),
      enabled: true,
      confidential: false,
      scope: [],
      redirect_uri: [`https://${id}.example.com/back`],
      authorization_type: [index % 2 ? 'code' : 'token'],
    });
}

const confirm = (user: User): Promise<void> => user.click('.modal.show button:text-is("OK")');
const add = (user: User): Promise<void> => user.click('thead button:has(.fa-plus)');
const act = (user: User, key: string, title: 'Edit' | 'Delete'): Promise<void> =>
  user.click(`tr:has(td:text-is("${key}")) button[title="${title}"]`);

async function search(user: User, pattern: string): Promise<void> {
  await user.fill('input[type=search]', pattern);
  await user.press('Enter');
}

async function submit(user: User, fields: Record<string, string>, scope?: string): Promise<void> {
  for (const [id, text] of Object.entries(fields)) await user.fill(`.modal.show #${id}`, text);
  if (scope) {
    await user.click('.modal.show #modal-edit-scope');
    await user.click(`.modal.show .dropdown-menu.show a:text-is("${scope}")`);
  }
  await confirm(user);
}

async function remove(user: User, key: string): Promise<void> {
  await act(user, key, 'Delete');
  await confirm(user);
}

interface Choices {
  /** Each names a new one, one to change, one to delete and a word to search for. */
  scopes: [string, string, string, string];
  people: [string, string, string, string];
  clients: [string, string, string, string];
}

async function visit(user: User, { scopes, people, clients }: Choices): Promise<void> {
  await user.choose('link', 'Scopes');
  await add(user);
  await submit(user, { 'scope-name': scopes[0], 'scope-display-name': `Shop ${scopes[0]}` });
  await act(user, scopes[1], 'Edit');
  await submit(user, { 'scope-description': `Read and change ${scopes[1]}` });
  await remove(user, scopes[2]);
  await search(user, scopes[3]);

  await user.open('/index.html');
  const username = people[0].toLowerCase().split(' ')[0] ?? '';
  await add(user);
  await submit(
    user,
    {
      'modal-edit-username': username,
      'modal-edit-name': people[0],
      'modal-edit-email': `${username}@example.com`,
      'modal-edit-password': 'for-recordings-only',
      'modal-edit-confirmpassword': 'for-recordings-only',
    },
    scopes[0],
  );
  await act(user, people[1], 'Edit');
  await submit(user, { 'modal-edit-email': `${people[1]}@example.org` }, 'reports');
  await remove(user, people[2]);
  await user.click('#btnGroupNavPerPage');
  await user.click('.dropdown-menu.show a:text-is("10")');
  await user.click('button[title=Next]');
  await user.click('button[title=Previous]');
  await search(user, people[3]);

  await user.choose('link', 'Clients');
  await add(user);
  await submit(user, { 'modal-edit-client_id': clients[0], 'modal-edit-name': clients[0].replace('-', ' ') });
  await act(user, clients[1], 'Edit');
  await submit(user, { 'modal-edit-name': `Old ${clients[1]}` }, scopes[1]);
  await remove(user, clients[2]);
  await search(user, clients[3]);
  await user.open('/index.html');
}

const TO_LEARN: Choices = {
  scopes: ['refunds', 'stock', 'rota', 're'],
  people: ['Nora Marsh', 'bruno', 'hugo', 'marsh'],
  clients: ['till-east', 'scanner', 'web-office', 'till'],
};
const TO_PROBE: Choices = {
  scopes: ['ovens', 'orders', 'invoices', 'ro'],
  people: ['Cleo Khan', 'greta', 'dara', 'khan'],
  clients: ['web-partners', 'till-south', 'kiosk', 'web'],
};

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Glewlwyd',
    version: '2.7.5',
    api_style:
      'Bare arrays paged by offset and searched by a pattern, keys chosen by the user, and writes with empty answers.',
  },
  port: 18801,
  scored: /\/api\/(?:user|client|scope)\b/,
  start,
  seed,
  async enter(user) {
    await user.open('/login.html?scope=g_admin&callback_url=/index.html');
    await user.fill('#username', ADMIN.username);
    await user.fill('#password', ADMIN.password);
    await user.press('Enter');
    await user.open('/index.html');
  },
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
