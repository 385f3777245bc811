import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import { postgresUrl, startPostgres } from '../harness/postgres.ts';
import { createShopTables } from '../harness/shop-tables.ts';
import { type Choices, nameOf, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

/** It leaves the queries behind a grid to the application. */
const PROVIDERS = `
  import { createDataProvider } from '@toolpad/studio/server';
  import knex from 'knex';
  const database = knex({ client: 'pg', connection: process.env.DATABASE_URL });
  function matching(table, { items }) {
    const query = database(table);
    for (const { field, operator, value } of items.filter((item) => (item.value ?? '') !== '')) {
      if (operator === 'contains') query.whereILike(field, '%' + value + '%');
      else query.where(field, operator === 'equals' ? '=' : operator, value);
    }
    return query;
  }
  const providerOf = (table) => createDataProvider({
    async getRecords({ paginationModel: { start, pageSize }, filterModel, sortModel }) {
      const order = [...sortModel.map(({ field, sort }) => ({ column: field, order: sort })), 'id'];
      const records = await matching(table, filterModel).orderBy(order).offset(start).limit(pageSize);
      const [{ count }] = await matching(table, filterModel).count();
      return { records, totalCount: Number(count) };
    },
    createRecord: async ({ id, ...values }) => (await database(table).insert(values, '*'))[0],
    updateRecord: async (id, values) => (await database(table).where({ id }).update(values, '*'))[0],
    deleteRecord: async (id) => void (await database(table).where({ id }).delete()),
  });
  export const supplier = providerOf('supplier');
  export const product = providerOf('product');`;

function pageOf(table: string, fields: string[]): string {
  const columns = fields.map((field) => ({ field, width: 180, type: /id$|price/.test(field) ? 'number' : 'string' }));
  const props = { rowsSource: 'dataProvider', dataProviderId: `shop.ts:${table}`, columns };
  const content = [{ component: 'DataGrid', name: 'grid', layout: { height: 900 }, props }];
  return JSON.stringify({ apiVersion: 'v1', kind: 'page', spec: { title: table, display: 'shell', content } });
}

const FILES = {
  'package.json': '{}',
  'toolpad/resources/shop.ts': PROVIDERS,
  'toolpad/pages/supplier/page.yml': pageOf('supplier', ['id', 'name', 'city']),
  'toolpad/pages/product/page.yml': pageOf('product', ['id', 'name', 'price', 'status', 'supplier_id']),
};

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  const packages = join(site.data, 'node_modules');
  const program = join(site.installed, 'node_modules/@toolpad/studio/cli.mjs');
  if (!existsSync(packages)) {
    symlinkSync(join(site.installed, 'node_modules'), packages);
    for (const [name, text] of Object.entries(FILES)) {
      mkdirSync(dirname(join(site.data, name)), { recursive: true });
      writeFileSync(join(site.data, name), text);
    }
    execFileSync(process.execPath, [program, 'build'], { cwd: site.data, stdio: 'inherit' });
    createShopTables(site);
  }
  const env = { DATABASE_URL: postgresUrl(site), NODE_ENV: 'production' };
  site.serve(process.execPath, [ON_LOOPBACK, program, 'start', `--port=${site.port}`], { env });
  await site.answers('/prod');
}

const show = (user: User, table: string): Promise<void> => user.open(`/prod/pages/${table}`);
const sortBy = (user: User, field: string): Promise<void> => user.click(`[role=columnheader][data-field=${field}]`);

async function filter(user: User, field: string, operator: string, value: string | number): Promise<void> {
  await user.choose('button', 'Show filters');
  await user.choose('combobox', /^Columns/);
  await user.choose('option', field);
  await user.choose('combobox', /^Operator/);
  await user.choose('option', operator);
  await user.fill('[placeholder="Filter value"]', String(value));
  await user.press('Escape');
}

async function save(user: User, values: Record<string, string | number>): Promise<void> {
  for (const [field, value] of Object.entries(values))
    await user.fill(`[role=gridcell][data-field=${field}] input`, String(value));
  await user.choose('button', /^Save updates/);
}

async function add(user: User, values: Record<string, string | number>): Promise<void> {
  await user.choose('button', 'Add record');
  await save(user, values);
}

async function edit(user: User, id: number, values: Record<string, string | number>): Promise<void> {
  await user.choose('button', `Edit row with id "${id}"`);
  await save(user, values);
}

const remove = (user: User, id: number): Promise<void> => user.choose('button', `Delete row with id "${id}"`);

async function keepSuppliers(user: User, { supplier, newSupplier, city }: Choices): Promise<void> {
  await show(user, 'supplier');
  await add(user, { name: newSupplier, city });
  await edit(user, supplier, { name: `${nameOf(SUPPLIERS, supplier)} Ltd` });
  // The last seeded supplier has no products.
  await remove(user, SUPPLIERS.length);
  await sortBy(user, 'name');
  await filter(user, 'city', 'equals', city);
}

async function keepProducts(user: User, choices: Choices): Promise<void> {
  const { newProducts, price, status, supplier, product, edited, removed } = choices;
  await show(user, 'product');
  await add(user, { name: newProducts[0], price, status, supplier_id: SUPPLIERS.length + 1 });
  await add(user, { name: newProducts[1], price: price + 3, status: 'listed', supplier_id: supplier });
  await edit(user, edited, { price: price + 1 });
  await edit(user, product, { name: `Fine ${nameOf(PRODUCTS, product)}`, status });
  await remove(user, removed);
}

async function browseProducts(user: User, { sort, word, price, status, supplier }: Choices): Promise<void> {
  await sortBy(user, sort);
  await sortBy(user, sort);
  await filter(user, 'name', 'contains', word);
  await show(user, 'product');
  await filter(user, 'price', '>', price);
  await sortBy(user, 'price');
  await show(user, 'product');
  await filter(user, 'status', 'equals', status);
  await show(user, 'product');
  await filter(user, 'supplier_id', '=', supplier);
}

async function visit(user: User, choices: Choices): Promise<void> {
  await keepSuppliers(user, choices);
  await keepProducts(user, choices);
  await browseProducts(user, choices);
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Toolpad Studio (a built app)',
    version: '0.13.0',
    api_style: 'RPC at one URL, with positional arguments.',
  },
  port: 19921,
  scored: /\/api\/runtime-rpc/,
  isRead: ({ postData }) => /"name":"(?:get|introspect)/.test(postData?.text ?? ''),
  start,
  enter: (user) => user.open('/prod/pages/product'),
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
