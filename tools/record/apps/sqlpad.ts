import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const ADMIN = { email: 'edith@example.com', password: 'for-recordings-only' };
const TABLES = ['orders', 'products', 'customers', 'deliveries'];

async function start(site: Site): Promise<void> {
  const env = { SQLPAD_IP: '127.0.0.1', SQLPAD_PORT: String(site.port), SQLPAD_DB_PATH: join(site.data, 'db') };
  site.serve(process.execPath, [join(site.installed, 'node_modules/sqlpad/server.js')], { env });
  await site.answers('/');
}

/** No query is run, so the connections lead nowhere. */
async function seed(client: Client): Promise<void> {
  await client.send('POST', '/api/signup', { ...ADMIN, passwordConfirmation: ADMIN.password });
  client.keepCookies();
  const connectionIds: string[] = [];
  for (const name of ['Shop', 'Warehouse', 'Archive']) {
    const connection = { name, driver: 'postgres', host: '127.0.0.1', port: '1', database: name.toLowerCase() };
    connectionIds.push(
      (await client.send<{ connection: { _id: string } }>('POST', '/api/connections', connection)).connection._id,
    );
  }
  for (const [index, period] of ['Daily', 'Weekly', 'Yearly'].entries()) {
    for (const table of TABLES) {
      await client.send('POST', '/api/queries', {
        name: `${period} ${table}`,
        tags: [table],
        connectionId: connectionIds[index],
        queryText: `select * from ${table}`,
      });
    }
  }
  for (const name of ['ada', 'bruno', 'chen'])
    await client.send('POST', '/api/users', { email: `${name}@example.com`, role: 'editor' });
}

async function manage(user: User, section: 'Users' | 'Connections'): Promise<void> {
  await user.open('/queries/new');
  await user.click('[data-reach-menu-button]');
  await user.choose('menuitem', section);
}

/** The rows have no role, so this takes the first such button after the name. */
const buttonAfter = (user: User, name: string, label: string): Promise<void> =>
  user.click(
    `xpath=//*[@data-reach-dialog-content]//text()[starts-with(., "${name}")]/following::button[. = "${label}"][1]`,
  );

async function saveQuery(user: User, name: string, connection: string, text: string): Promise<void> {
  await user.select('select', connection);
  await user.page.getByPlaceholder('Query name').fill(name);
  await user.click('.ace_content');
  await user.press('Control+a');
  await user.page.keyboard.insertText(text);
  await user.press('Control+s');
}

async function listQueries(user: User): Promise<void> {
  await user.open('/queries/new');
  await user.choose('button', 'Queries');
}

interface Choices {
  /** Each names a new one, one to change and one to delete. */
  queries: [string, string, string];
  connections: [string, string, string];
  people: [string, string, string];
  table: string;
}

async function visit(user: User, { queries, connections, people, table }: Choices): Promise<void> {
  const dialog = user.page.locator('[data-reach-dialog-content]').last();
  await user.open('/queries/new');
  await saveQuery(user, queries[0], 'Shop', `select count(*) from ${table}`);
  await listQueries(user);
  await user.choose('link', new RegExp(`^${queries[1]}`));
  await saveQuery(user, `${queries[1]} by shop`, connections[1], `select shop from ${table}`);
  await listQueries(user);
  await buttonAfter(user, queries[2], '');
  await user.choose('button', 'Delete');
  await listQueries(user);

  await manage(user, 'Connections');
  await user.choose('button', 'Add connection');
  await user.fill(dialog.locator('input').first(), connections[0]);
  await user.select(dialog.locator('select'), 'Postgres');
  await user.fill(dialog.locator('[name=database]'), table);
  await user.choose('button', 'Save');
  await manage(user, 'Connections');
  await buttonAfter(user, connections[1], 'edit');
  await user.fill(dialog.locator('[name=database]'), `${table}_copy`);
  await user.choose('button', 'Save');
  await manage(user, 'Connections');
  await buttonAfter(user, connections[2], 'Delete');
  await user.choose('button', 'Delete');

  await manage(user, 'Users');
  await user.choose('button', 'Add user');
  await user.fill(dialog.locator('input'), `${people[0]}@example.com`);
  await user.select(dialog.locator('select'), 'Editor');
  await user.choose('button', 'Add user');
  await buttonAfter(user, people[1], 'edit');
  await user.select(dialog.locator('select'), 'Admin');
  await manage(user, 'Users');
  await buttonAfter(user, people[2], 'Delete');
  await user.choose('button', 'Delete');
  await manage(user, 'Users');
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    queries: ['Refund count', 'Weekly orders', 'Daily customers'],
    connections: ['Tills', 'Shop', 'Archive'],
    people: ['dara', 'ada', 'chen'],
    table: 'refunds',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    queries: ['Oven faults', 'Daily products', 'Yearly deliveries'],
    connections: ['Sensors', 'Archive', 'Warehouse'],
    people: ['zoe', 'chen', 'bruno'],
    table: 'faults',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'SQLPad',
    version: '3.1.0',
    api_style:
      'Envelopes named for the entity, random ids, whole records sent back on each save, and empty answers to deletes.',
  },
  port: 18616,
  scored: /\/api\/(?:queries|connections|users|tags)/,
  start,
  seed,
  async enter(user) {
    await user.open('/signin');
    await user.fill('input[name=email]', ADMIN.email);
    await user.fill('input[name=password]', ADMIN.password);
    await user.press('Enter');
  },
  learn,
  probe,
};
