import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { postgresPort, runSql, startPostgres } from '../harness/postgres.ts';
import { SUPPLIERS } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const USER = { name: 'edith', password: 'for-recordings-only' };
const PEOPLE =
  'Ada Byrne,Bruno Costa,Chen Wei,Dara Novak,Emil Brandt,Farah Aziz,Greta Lind,Hugo Brandt,Ines Costa,Jonas Berg,Kira Sato,Leo Marsh';
const CONTACTS = `/SOGo/so/${USER.name}/Contacts`;
const ACCOUNTS = `create table accounts as select '${USER.name}' c_uid, '${USER.name}' c_name, '${USER.password}' c_password, 'Edith' c_cn, 'edith@example.com' mail`;

/** SOGo expects a web server in front of it, to serve its files and to tell it its address. */
const frontServer = (site: Site): string => `
  const http = require('node:http');
  const types = { js: 'text/javascript', css: 'text/css', svg: 'image/svg+xml' };
  http.createServer((request, response) => {
    const file = /WebServerResources([^?]*)/.exec(new URL(request.url, '${site.origin}').pathname)?.[1];
    if (file) return require('node:fs').readFile('/usr/lib/GNUstep/SOGo/WebServerResources' + file, (error, body) =>
      response.writeHead(error ? 404 : 200, { 'content-type': types[file.split('.').pop()] ?? 'application/octet-stream' }).end(body));
    const headers = { ...request.headers, 'x-webobjects-server-url': '${site.origin}' };
    request.pipe(http.request({ host: '127.0.0.1', port: ${site.port + 3000}, path: request.url, method: request.method, headers, agent: false },
      (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers))).on('error', () => response.writeHead(502).end()));
  }).listen(${site.port}, '127.0.0.1');`;

async function start(site: Site): Promise<void> {
  const home = join(site.data, 'home');
  const isNew = !existsSync(home);
  await startPostgres(site);
  if (isNew) {
    runSql(site, ACCOUNTS);
    execFileSync('install', ['-d', '-o', 'sogo', home]);
  }
  const table = (name: string): string =>
    `"postgresql://postgres:none@127.0.0.1:${postgresPort(site)}/postgres/${name}"`;
  // The constraint, which no account meets, turns the mail module off.
  const source = `type = sql; id = accounts; viewURL = ${table('accounts')}; canAuthenticate = YES; userPasswordAlgorithm = none; ModulesConstraints = { Mail = { c_cn = nobody; }; };`;
  const settings = {
    WOPort: `"127.0.0.1:${site.port + 3000}"`,
    WONoDetach: 'YES',
    WOUseWatchDog: 'NO',
    WOLogFile: `"${home}/sogo.log"`,
    WOPidFile: `"${home}/sogo.pid"`,
    SOGoMemcachedHost: `"${home}/cache.sock"`,
    SOGoProfileURL: table('profiles'),
    OCSFolderInfoURL: table('folders'),
    OCSSessionsFolderURL: table('sessions'),
    OCSEMailAlarmsFolderURL: table('alarms'),
    SOGoAppointmentSendEMailNotifications: 'NO',
    SOGoUserSources: `({ ${source} })`,
    SOGoLoginModule: 'Contacts',
    SOGoXSRFValidationEnabled: 'NO',
  };
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'sogo'], { encoding: 'utf8' }));
  const account = { uid: id('-u'), gid: id('-g'), env: { HOME: home } };
  site.serve('memcached', ['-s', `${home}/cache.sock`], account);
  site.serve(
    '/usr/sbin/sogod',
    Object.entries(settings).flatMap(([name, value]) => [`-${name}`, value]),
    account,
    'SIGKILL',
  );
  site.serve(process.execPath, ['--eval', frontServer(site)]);
  await site.answers('/SOGo/');
}

async function seed(client: Client): Promise<void> {
  await client.send('POST', '/SOGo/connect', { userName: USER.name, password: USER.password });
  client.keepCookies();
  for (const name of ['Suppliers', 'Former staff', 'Press'])
    await client.send('POST', `${CONTACTS}/createFolder`, { name });
  for (const [index, c_cn] of PEOPLE.split(',').entries()) {
    const { id } = await client.send<{ id: string }>('GET', `${CONTACTS}/personal/newguid`);
    const [c_givenname = '', c_sn] = c_cn.split(' ');
    const emails = [{ type: 'work', value: `${c_givenname.toLowerCase()}@example.com` }];
    await client.send('POST', `${CONTACTS}/personal/${id}/saveAsContact`, {
      c_cn,
      c_givenname,
      c_sn,
      emails,
      org: SUPPLIERS[index % 5]?.name,
    });
  }
}

const home = (user: User): Promise<void> => user.open(`${CONTACTS}/view`);
const pick = (user: User, item: string): Promise<void> =>
  user.click(`.md-open-menu-container.md-active button:has-text("${item}")`);
const confirm = (user: User): Promise<void> => user.click(user.page.locator('md-dialog-actions button').last());

async function save(user: User, fields: Record<string, string>): Promise<void> {
  for (const [name, text] of Object.entries(fields))
    await user.page.getByRole('textbox', { name, exact: true }).fill(text);
  await user.choose('button', 'Save');
}

interface Choices {
  searches: string[];
  order: string;
  read: string[];
  added: Record<string, string>;
  edited: string;
  removed: string;
  books: [added: string, removed: string];
}

async function visit(user: User, { searches, order, read, added, edited, removed, books }: Choices): Promise<void> {
  for (const name of read) await user.choose('button', name);
  await user.choose('button', 'Search');
  for (const text of searches) await user.fill(user.page.getByRole('searchbox'), text);
  await home(user);
  await user.choose('button', 'Sort');
  await pick(user, order);
  await user.click('md-fab-trigger button');
  await user.click('md-fab-actions button[ng-click*=card]');
  await save(user, added);
  await home(user);
  await user.choose('button', edited);
  await user.click('#detailView [aria-label=Edit]');
  await save(user, { Organization: books[0], Title: `Head of ${books[1]}` });
  await user.choose('button', removed);
  await user.click('#detailView [aria-label=Delete]');
  await confirm(user);
  await home(user);
  for (const name of [edited, added.Display ?? '']) await user.choose('button', name);
  await user.choose('button', 'New Addressbook...');
  await user.fill('md-dialog input', books[0]);
  await confirm(user);
  for (const book of books) await user.choose('link', book);
  await user.choose('button', 'Options');
  await pick(user, 'Delete');
  await confirm(user);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    searches: ['Costa', 'Alpine'],
    order: 'Lastname',
    read: ['Chen Wei', 'Ada Byrne', 'Hugo Brandt'],
    added: { Display: 'Mona Reid', Firstname: 'Mona', Lastname: 'Reid', Organization: 'River Orchard' },
    edited: 'Dara Novak',
    removed: 'Emil Brandt',
    books: ['Schools', 'Press'],
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    searches: ['Brandt', 'Verde', 'greta'],
    order: 'Organization',
    read: ['Farah Aziz', 'Ines Costa', 'Jonas Berg'],
    added: { Display: 'Zoë Hart', Firstname: 'Zoë', Lastname: 'Hart', Organization: 'Corner Deli' },
    edited: 'Bruno Costa',
    removed: 'Greta Lind',
    books: ['Cafés', 'Former staff'],
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'SOGo (address books)',
    version: '5.8.0',
    api_style:
      'Verbs at the end of the path, ids fetched before a create, one save for creates and updates, and lists as rows under a header.',
  },
  port: 18620,
  scored: /\/Contacts\/(?:.*\/view|.*(?:headers|save\w*|newguid|delete|batchDelete|createFolder|renameFolder))(?:\?|$)/,
  isRead: ({ url }) => /\/(?:view|headers)$/.test(url),
  start,
  seed,
  async enter(user) {
    await user.open('/SOGo/');
    await user.fill('input[type=text]', USER.name);
    await user.fill('input[type=password]', USER.password);
    await user.press('Enter');
    await user.arriveAt(/Contacts/);
  },
  learn,
  probe,
};
