import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { type Choices, nameOf, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { User } from '../harness/user.ts';

const server = (port: number): string => `
  const { describeEntity, Fields, Relations, Validators } = require('remult');
  const { remultApi } = require('remult/remult-express');
  class Supplier {}
  class Product {}
  describeEntity(Supplier, 'suppliers', {
    id: Fields.autoIncrement(),
    name: Fields.string({ validate: [Validators.required, Validators.unique] }),
    city: Fields.string(),
    products: Relations.toMany(() => Product, 'supplier'),
  }, { allowApiCrud: true });
  describeEntity(Product, 'products', {
    id: Fields.uuid(),
    name: Fields.string({ validate: Validators.required }),
    price: Fields.number(),
    status: Fields.string({ defaultValue: () => 'listed' }),
    supplier: Relations.toOne(() => Supplier),
    createdAt: Fields.createdAt(),
  }, { allowApiCrud: true, defaultOrderBy: { createdAt: 'asc' } });
  require('express')().use(remultApi({ entities: [Supplier, Product], admin: { allow: true, disableLiveQuery: true } })).listen(${port}, '127.0.0.1');`;

async function seed(client: Client): Promise<void> {
  for (const supplier of SUPPLIERS) await client.send('POST', '/api/suppliers', supplier);
  for (const size of ['', ', large']) {
    for (const product of PRODUCTS)
      await client.send('POST', '/api/products', { ...product, name: product.name + size });
  }
}

const rowOf = (user: User, name: string): Locator =>
  user.page.getByRole('row').filter({ has: user.page.getByRole('cell', { name, exact: true }) });
const sortBy = (user: User, column: string): Promise<void> => user.click(`th:has-text("${column}")`);
const turnPage = (user: User): Promise<void> =>
  user.click(user.page.locator('button:not(table *, [role=dialog] *)').last());

async function list(user: User, table: string): Promise<void> {
  await user.choose('link', table);
}

async function filter(user: User, field: string, text: string, operator?: string): Promise<void> {
  await user.choose('button', /Filter/);
  await user.select('[role=dialog] select', field);
  if (operator) await user.select(user.page.locator('[role=dialog] select').nth(1), operator);
  await user.fill('[role=dialog] input', text);
  await user.choose('button', 'Apply');
}

async function save(user: User, row: Locator, values: string[], supplier?: string): Promise<void> {
  for (const [index, text] of values.entries()) await user.fill(row.locator('input:enabled').nth(index), text);
  if (supplier) {
    await user.click('tr.change button:has-text("🔎")');
    await user.click(`[role=dialog] >> text=${supplier}`);
  }
  await user.click('.save-button');
}

async function add(user: User, values: string[], supplier?: string): Promise<void> {
  await user.choose('button', '+');
  await save(user, user.page.locator('tbody tr').first(), values, supplier);
}

async function edit(user: User, name: string, values: string[], supplier?: string): Promise<void> {
  const place = await rowOf(user, name).evaluate((row) => [...(row.parentElement?.children ?? [])].indexOf(row));
  await save(user, user.page.locator('tbody tr').nth(place), values, supplier);
}

async function remove(user: User, name: string): Promise<void> {
  await user.click(rowOf(user, name).getByRole('button', { name: 'Delete' }));
  await user.choose('button', 'Confirm delete');
}

async function visit(user: User, choices: Choices): Promise<void> {
  const [first, second] = choices.newProducts;
  await list(user, 'Products');
  await turnPage(user);
  await list(user, 'Suppliers');
  await filter(user, 'City', choices.city);
  await list(user, 'Products');
  await sortBy(user, choices.sort);
  await sortBy(user, choices.sort);
  await filter(user, 'Name', choices.word);
  await filter(user, 'Status', choices.status);
  await filter(user, 'Price', String(choices.price), '$gt');
  await list(user, 'Suppliers');
  await add(user, [choices.newSupplier, choices.city]);
  await sortBy(user, 'Name');
  await list(user, 'Products');
  await add(user, [first, '7'], choices.newSupplier);
  await add(user, [second, String(choices.price), choices.status], 'Casa Verde');
  await edit(
    user,
    nameOf(PRODUCTS, choices.edited),
    [`${nameOf(PRODUCTS, choices.edited)}, organic`, '21'],
    'Sunrise Farm',
  );
  await remove(user, nameOf(PRODUCTS, choices.removed));
  await filter(user, 'Name', choices.word);
  await list(user, 'Suppliers');
  await edit(user, choices.newSupplier, [choices.newSupplier, 'Turin']);
  await user.click(rowOf(user, nameOf(SUPPLIERS, choices.supplier)).getByRole('button', { name: 'Relations' }));
  await list(user, 'Products');
  await turnPage(user);
}

const learn = (user: User): Promise<void> => visit(user, TO_LEARN);
const probe = (user: User): Promise<void> => visit(user, TO_PROBE);

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Remult (admin UI)',
    version: '3.3.18',
    api_style:
      'Bare arrays, operators as suffixes of parameters, counts as an action on the list, and updates that send only what changed.',
  },
  port: 18601,
  scored: /\/api\/(?:products|suppliers)/,
  isRead: ({ url }) => /__action=(?:get|count|query|groupBy)/.test(url),
  async start(site) {
    site.serve(process.execPath, ['--eval', server(site.port)], {
      env: { NODE_PATH: join(site.installed, 'node_modules') },
    });
    await site.answers('/api/suppliers');
  },
  seed,
  enter: (user) => user.open('/api/admin'),
  learn,
  probe,
};
