import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import { postgresPort, runSql, startPostgres } from '../harness/postgres.ts';
import { type Choices, nameOf, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  const env = {
    PORT: String(site.port),
    SKIP_ALL_AUTH: '1',
    // No setting turns its cloud off, but these keep the calls on loopback.
    LOCAL_DBGATE_CLOUD: '1',
    LOCAL_DBGATE_IDENTITY: '1',
    CONNECTIONS: 'shop',
    SINGLE_CONNECTION: 'shop',
    SINGLE_DATABASE: 'postgres',
    ENGINE_shop: 'postgres@dbgate-plugin-postgres',
    SERVER_shop: '127.0.0.1',
    PORT_shop: String(postgresPort(site)),
    USER_shop: 'postgres',
  };
  site.serve(process.execPath, [ON_LOOPBACK, join(site.installed, 'node_modules/dbgate-serve/bin/dbgate-serve.js')], {
    env,
  });
  await site.answers('/');
}

async function seed(_: Client, site: Site): Promise<void> {
  const values = (rows: object[]): string => rows.map((row) => `('${Object.values(row).join("', '")}')`).join();
  runSql(
    site,
    `create table suppliers (id serial primary key, name text not null, city text);
     create table products (id serial primary key, name text not null, price integer, status text, supplier_id integer references suppliers);
     insert into suppliers (name, city) values ${values(SUPPLIERS)};
     insert into products (name, price, status, supplier_id) values ${values(PRODUCTS)};`,
  );
}

const press = (user: User, id: string): Promise<void> => user.click(`[data-testid=${id}]`);
const cell = (user: User, name: string): Locator => user.page.locator(`td:visible:has(:text-is("${name}"))`);

async function filter(user: User, column: string, text: string): Promise<void> {
  await user.fill(`[data-testid=DataFilterControl_input_${column}]`, text);
  await user.press('Enter');
  await press(user, 'DataGridCore_button_clearFilters');
}

/** Fills a row's cells, from the one after its id. */
async function type(user: User, row: Locator, texts: string[]): Promise<void> {
  const number = await row.getAttribute('data-row');
  for (const [index, text] of texts.entries()) {
    await user.click(`td[data-row="${number}"][data-col="${index + 1}"]`);
    await user.press('0');
    await user.fill('.inplaceeditor-container input', text);
    await user.press('Enter');
  }
}

async function save(user: User): Promise<void> {
  await press(user, 'TableDataTab_save');
  await press(user, 'ConfirmSqlModal_okButton');
}

async function add(user: User, texts: string[]): Promise<void> {
  // The button shows only while the grid has the focus.
  await user.click('td[data-col="1"]');
  await press(user, 'TableDataTab_insertNewRow');
  await user.press('Escape');
  await type(user, user.page.locator('td[data-col="1"]:visible').last(), texts);
  await save(user);
}

async function visit(user: User, choices: Choices): Promise<void> {
  await user.click('text=suppliers');
  await filter(user, 'city', choices.city);
  await add(user, [choices.newSupplier, choices.city]);
  await user.click('text=products');
  await filter(user, 'name', choices.word);
  await filter(user, 'price', `>${choices.price}`);
  await filter(user, 'supplier_id', String(choices.supplier));
  for (const name of choices.newProducts)
    await add(user, [name, String(choices.price), choices.status, String(choices.supplier)]);
  await type(user, cell(user, nameOf(PRODUCTS, choices.edited)), [`Organic ${choices.word}`, '21']);
  await save(user);
  await user.click(cell(user, nameOf(PRODUCTS, choices.removed)));
  await press(user, 'TableDataTab_deleteSelectedRows');
  await save(user);
  await press(user, `ColumnHeaderControl_dropdown_${choices.sort}`);
  await user.click('text=Sort descending');
  await filter(user, 'status', choices.status);
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'DbGate',
    version: '7.2.2',
    api_style: 'Every call a POST, with reads as the syntax tree of a SELECT and changes as SQL text.',
  },
  port: 18811,
  scored: /\/database-connections\/(?:sql-select|run-script)/,
  isRead: ({ url }) => url.endsWith('/sql-select'),
  start,
  seed,
  async enter(user) {
    await user.open('/');
    await user.page.getByText('suppliers').waitFor();
    await user.look();
  },
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
