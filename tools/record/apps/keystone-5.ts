import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { GraphqlClient, isQuery } from '../harness/graphql.ts';
import { postgresUrl, startPostgres } from '../harness/postgres.ts';
import { type Choices, nameOf, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const SERVER = `
  const { KnexAdapter } = require('@keystonejs/adapter-knex');
  const { AdminUIApp } = require('@keystonejs/app-admin-ui');
  const { GraphQLApp } = require('@keystonejs/app-graphql');
  const { Integer, Relationship, Select, Text } = require('@keystonejs/fields');
  const { Keystone } = require('@keystonejs/keystone');
  const { connection, distDir, port } = JSON.parse(process.argv[1]);
  const isFirst = !require('fs').existsSync(distDir);
  const adapter = new KnexAdapter({ knexOptions: { connection }, dropDatabase: isFirst });
  const keystone = new Keystone({ adapter, cookieSecret: 'for-recordings-only' });
  const name = { type: Text, isRequired: true };
  keystone.createList('Supplier', {
    fields: { name, city: { type: Text }, products: { type: Relationship, ref: 'Product.supplier', many: true } },
    adminConfig: { defaultColumns: 'city,products' },
  });
  keystone.createList('Product', {
    fields: {
      name,
      price: { type: Integer },
      status: { type: Select, options: 'listed, retired', defaultValue: 'listed' },
      supplier: { type: Relationship, ref: 'Supplier.products' },
    },
    adminConfig: { defaultColumns: 'price,status,supplier', defaultPageSize: 10 },
  });
  const admin = new AdminUIApp({ name: 'Pantry' });
  (async () => {
    // It makes tables only outside production.
    if (isFirst) await keystone.connect();
    process.env.NODE_ENV = 'production';
    if (isFirst) await admin.build({ keystone, distDir });
    const { middlewares } = await keystone.prepare({ apps: [new GraphQLApp(), admin], distDir });
    if (!isFirst) await keystone.connect();
    require('express')().use(middlewares).listen(port, '127.0.0.1');
  })();`;

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  const options = JSON.stringify({ connection: postgresUrl(site), distDir: `${site.data}/dist`, port: site.port });
  // Its webpack hashes with MD4.
  site.serve(process.execPath, ['--openssl-legacy-provider', '--eval', SERVER, options], { cwd: site.installed });
  await site.answers('/admin/');
}

async function seed(client: Client): Promise<void> {
  const api = new GraphqlClient(client, '/admin/api');
  const add = (type: string, data: object): Promise<unknown> =>
    api.send(`mutation ($data: ${type}CreateInput) { create${type}(data: $data) { id } }`, { data });
  for (const supplier of SUPPLIERS) await add('Supplier', supplier);
  for (const { supplier, ...rest } of PRODUCTS)
    await add('Product', { ...rest, supplier: { connect: { id: supplier } } });
}

type List = 'Products' | 'Suppliers';

const list = (user: User, name: List): Promise<void> => user.click(`nav a:has-text("${name}")`);
const pick = (user: User, option: string): Promise<void> => user.click(`[id*=-option-]:has-text("${option}")`);

async function openRow(user: User, within: List, name: string): Promise<void> {
  await list(user, within);
  await user.fill('#ks-list-search-input', name);
  await user.click(`td a:has-text("${name}")`);
}

async function fillIn(user: User, texts: Record<string, string>, options: Record<string, string> = {}): Promise<void> {
  for (const [field, text] of Object.entries(texts)) await user.fill(`#ks-input-${field}`, text);
  for (const [field, option] of Object.entries(options)) {
    await user.fill(`#ks-input-${field}`, option);
    await pick(user, option);
  }
}

async function add(
  user: User,
  within: List,
  texts: Record<string, string>,
  options?: Record<string, string>,
): Promise<void> {
  await list(user, within);
  await user.choose('button', 'Create');
  await fillIn(user, texts, options);
  await user.choose('button', 'Create');
}

async function remove(user: User, within: List, name: string): Promise<void> {
  await openRow(user, within, name);
  await user.choose('button', 'Delete');
  await user.choose('button', 'Delete');
}

async function visit(user: User, chosen: Choices): Promise<void> {
  const supplier = nameOf(SUPPLIERS, chosen.supplier);
  await list(user, 'Products');
  await user.click(`th:has-text("${chosen === TO_LEARN ? 'Price' : 'Status'}")`);
  for (const page of [2, 1]) await user.choose('button', `Go to page ${page}`);
  for (const text of [chosen.word, '']) await user.fill('#ks-list-search-input', text);
  await user.choose('button', /Filters/);
  await pick(user, 'Status');
  await pick(user, chosen.status);
  await user.choose('button', 'Apply');
  await user.open('/admin/products?sortBy=name');

  await add(user, 'Suppliers', { name: chosen.newSupplier, city: chosen.city });
  await add(
    user,
    'Products',
    { name: chosen.newProducts[0], price: String(chosen.price) },
    { supplier: chosen.newSupplier },
  );
  await openRow(user, 'Products', nameOf(PRODUCTS, chosen.edited));
  await fillIn(
    user,
    { name: `Organic ${chosen.word}`, price: String(chosen.price + 5) },
    { supplier: chosen.newSupplier },
  );
  await user.choose('button', 'Save Changes');
  await remove(user, 'Products', nameOf(PRODUCTS, chosen.removed));
  await openRow(user, 'Suppliers', supplier);
  await fillIn(user, { city: 'Turin' });
  await user.choose('button', 'Save Changes');
  await remove(user, 'Suppliers', chosen === TO_LEARN ? 'Sunrise Farm' : 'Alpine Dairy');
  for (const name of ['suppliers', 'products']) await user.open(`/admin/${name}?sortBy=name`);
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'KeystoneJS 5 (admin UI)',
    version: '19.3.4',
    api_style:
      'GraphQL with bare lists, counts in meta fields, suffixed filters, and relations written by connect and disconnect.',
  },
  port: 19204,
  scored: /\/admin\/api/,
  isRead: isQuery,
  start,
  seed,
  enter: (user) => user.open('/admin/'),
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
