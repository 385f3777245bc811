import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import { postgresUrl, startPostgres } from '../harness/postgres.ts';
import { createShopTables } from '../harness/shop-tables.ts';
import { type Choices, nameOf, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  // It does not run the schema engine, but would download it if none were named.
  const env = { CHECKPOINT_DISABLE: '1', PRISMA_SCHEMA_ENGINE_BINARY: '/bin/true' };
  const program = join(site.installed, 'node_modules/.bin/prisma');
  const flags = ['--browser=none', `--port=${site.port}`, `--url=${postgresUrl(site)}`];
  site.serve(process.execPath, [ON_LOOPBACK, program, 'studio', ...flags], { env });
  await site.answers('/');
}

/** Columns by their place in a row. */
const SUPPLIER = { city: 3, name: 4 };
const PRODUCT = { name: 3, price: 4, status: 5, supplier: 6 };

type Cells = [column: number, value: string | number][];

const rowOf = (name: string): string => `tbody tr:has-text("${name}")`;

/** The query makes the page load afresh, without its last filter. */
const show = (user: User, table: string): Promise<void> =>
  user.open(`/?at=${Date.now()}#table=${table}&schema=public&view=table`);

async function sortBy(user: User, column: string): Promise<void> {
  const heading = `th:has-text("${column}")`;
  await user.page.locator(heading).hover();
  await user.click(`${heading} [aria-label^=Sort]`);
}

async function save(user: User, row: string, cells: Cells): Promise<void> {
  for (const [column, value] of cells) {
    await user.page.locator(`${row} td:nth-child(${column})`).dblclick({ position: { x: 100, y: 15 } });
    await user.fill('[role=dialog] :is(input, textarea)', String(value));
    await user.press('Enter');
    // Saving one cell opens the next.
    if (await user.page.getByRole('dialog').isVisible()) await user.press('Escape');
  }
  await user.choose('button', /^Save/);
  await user.choose('button', 'yes, write to db');
}

async function add(user: User, cells: Cells): Promise<void> {
  await user.choose('button', 'Insert row');
  await save(user, 'tbody tr:first-child', cells);
}

async function remove(user: User, name: string): Promise<void> {
  await user.click(`${rowOf(name)} td:first-child`);
  await user.choose('button', 'Delete 1 row');
  await user.choose('button', 'delete');
}

async function filter(user: User, column: string, operator: string, value: string | number): Promise<void> {
  await user.choose('button', 'Add filter');
  await user.choose('button', new RegExp(`^${column} (?:text|int4)`));
  await user.choose('button', operator);
  await user.fillIn({ [`Filter value for ${column}`]: String(value) });
  await user.press('Enter');
}

async function keepSuppliers(user: User, { supplier, newSupplier, city }: Choices): Promise<void> {
  const edited = nameOf(SUPPLIERS, supplier);
  await show(user, 'supplier');
  await add(user, [
    [SUPPLIER.city, city],
    [SUPPLIER.name, newSupplier],
  ]);
  await save(user, rowOf(edited), [[SUPPLIER.name, `${edited} Ltd`]]);
  // The last seeded supplier has no products.
  await remove(user, nameOf(SUPPLIERS, SUPPLIERS.length));
  await sortBy(user, 'name');
  await filter(user, 'city', 'Equal =', city);
}

async function keepProducts(user: User, choices: Choices): Promise<void> {
  const { newProducts, price, status, supplier, product, edited, removed } = choices;
  await show(user, 'product');
  for (const [index, name] of newProducts.entries())
    await add(user, [
      [PRODUCT.name, name],
      [PRODUCT.price, price + 3 * index],
      [PRODUCT.supplier, supplier - index],
    ]);
  await save(user, rowOf(nameOf(PRODUCTS, edited)), [[PRODUCT.price, price + 1]]);
  await save(user, rowOf(nameOf(PRODUCTS, product)), [[PRODUCT.status, `was ${status}`]]);
  await remove(user, nameOf(PRODUCTS, removed));
}

async function browseProducts(user: User, { sort, word, price, status, supplier }: Choices): Promise<void> {
  await sortBy(user, sort);
  await filter(user, 'price', 'Greater than >', price);
  await filter(user, 'status', 'Equal =', status);
  await show(user, 'product');
  await user.choose('button', 'Global search');
  await user.fillIn({ 'Global search': word });
  await show(user, 'supplier');
  await user.click(`${rowOf(nameOf(SUPPLIERS, supplier))} a`);
}

async function visit(user: User, choices: Choices): Promise<void> {
  await keepSuppliers(user, choices);
  await keepProducts(user, choices);
  await browseProducts(user, choices);
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Prisma Studio',
    version: '7.10.1',
    api_style: 'SQL statements with their parameters, sent as JSON to one URL.',
  },
  port: 19911,
  scored: /\/bff$/,
  isRead: ({ postData }) => !/"sql":"(?:insert|update|delete)/.test(postData?.text ?? ''),
  start,
  seed: async (_client, site) => createShopTables(site),
  enter: (user) => user.open('/'),
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
