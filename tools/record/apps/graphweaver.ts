import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { GraphqlClient, isQuery } from '../harness/graphql.ts';
import { postgresPort, runSql, startPostgres } from '../harness/postgres.ts';
import { type Choices, nameOf, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const TABLES = `
  create table supplier (id serial primary key, name text not null, city text not null);
  create table product (
    id serial primary key, name text not null, price integer not null, status text not null,
    supplier_id integer references supplier on delete set null);`;

/** Its decorators are called by hand, so that nothing needs compiling. */
const SERVER = `
  const { Entity, Field, ID, RelationshipField } = require('@exogee/graphweaver');
  const { buildFrontend } = require('@exogee/graphweaver-builder');
  const { MikroBackendProvider } = require('@exogee/graphweaver-mikroorm');
  const { default: Graphweaver } = require('@exogee/graphweaver-server');
  const { ManyToOne, OneToMany, PostgreSqlDriver, PrimaryKey, Property, ...orm } = require('@mikro-orm/postgresql');
  const { existsSync, readFileSync } = require('fs');
  const { port, databasePort } = JSON.parse(process.argv[1]);
  function define(name, decorate, fields) {
    const type = { [name]: class {} }[name];
    for (const [key, field] of Object.entries(fields)) field(type.prototype, key);
    decorate(type);
    return type;
  }
  const [key, text] = [() => PrimaryKey({ type: 'integer' }), () => Property({ type: 'text' })];
  const SupplierRow = define('SupplierRow', orm.Entity({ tableName: 'supplier' }), {
    id: key(), name: text(), city: text(), products: OneToMany(() => ProductRow, 'supplier'),
  });
  const ProductRow = define('ProductRow', orm.Entity({ tableName: 'product' }), {
    id: key(), name: text(), price: Property({ type: 'integer' }), status: text(),
    supplier: ManyToOne(() => SupplierRow, { nullable: true }),
  });
  const database = { driver: PostgreSqlDriver, host: '127.0.0.1', port: databasePort, user: 'postgres', dbName: 'postgres' };
  const connection = { connectionManagerId: 'pantry', mikroOrmConfig: { ...database, entities: [SupplierRow, ProductRow] } };
  const expose = (name, row, fields) => define(name, Entity(name, { provider: new MikroBackendProvider(row, connection) }), {
    id: Field(() => ID, { primaryKeyField: true }),
    name: Field(() => String, { adminUIOptions: { summaryField: true, filterOptions: { substringMatch: true, caseInsensitive: true } } }),
    ...fields,
  });
  const Supplier = expose('Supplier', SupplierRow, {
    city: Field(() => String), products: RelationshipField(() => [Product], { relatedField: 'supplier' }),
  });
  const Product = expose('Product', ProductRow, {
    price: Field(() => Number), status: Field(() => String),
    supplier: RelationshipField(() => Supplier, { id: (row) => row.supplier?.id, nullable: true }),
  });
  const configureFastify = (server) => server.get('/*', ({ url }, reply) => url.startsWith('/assets/')
    ? reply.type(require('mime-types').lookup(url)).send(readFileSync('dist/admin-ui' + url))
    : reply.type('text/html').send(readFileSync('dist/admin-ui/index.html')));
  Promise.resolve(existsSync('dist') || buildFrontend({}))
    .then(() => new Graphweaver().start({ host: '127.0.0.1', port, path: '/graphql', configureFastify }));`;

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  const modules = join(site.data, 'node_modules');
  if (!existsSync(modules)) symlinkSync(join(site.installed, 'node_modules'), modules);
  const options = JSON.stringify({ port: site.port, databasePort: postgresPort(site) });
  const env = { NODE_ENV: 'production', VITE_GRAPHWEAVER_API_URL: '/graphql' };
  site.serve(join(site.installed, 'runtime/bin/node'), ['--eval', SERVER, options], { env });
  await site.answers('/health');
}

async function seed(client: Client, site: Site): Promise<void> {
  runSql(site, TABLES);
  const api = new GraphqlClient(client);
  const add = (type: string, input: object): Promise<unknown> =>
    api.send(`mutation ($input: ${type}InsertInput!) { create${type}(input: $input) { id } }`, { input });
  for (const supplier of SUPPLIERS) await add('Supplier', supplier);
  for (const { supplier, ...rest } of PRODUCTS) await add('Product', { ...rest, supplier: { id: supplier } });
}

type Kind = 'Product' | 'Supplier';

const list = (user: User, kind: Kind): Promise<void> => user.choose('link', kind);

async function filter(user: User, field: string, text: string): Promise<void> {
  await user.fill(`[placeholder=${field}]`, text);
  // The page waits longer than usual for more typing.
  await user.look();
}

async function save(user: User, texts: Record<string, string>, supplier?: string): Promise<void> {
  for (const [field, text] of Object.entries(texts)) await user.fill(`form #${field}`, text);
  if (supplier) {
    await user.click('form [role=combobox]');
    await user.choose('option', supplier);
  }
  await user.choose('button', 'Save');
}

async function remove(user: User, name: string): Promise<void> {
  await user.click(`tr:has-text("${name}") label`);
  await user.choose('button', /Actions/);
  await user.click(':text("Delete selected")');
  await user.choose('button', 'Delete');
}

async function browse(user: User, chosen: Choices, supplier: string): Promise<void> {
  await list(user, 'Product');
  await user.click(`th:has-text("${chosen.sort}")`);
  await filter(user, 'status', chosen.status);
  await filter(user, 'name', chosen.word);
  await user.open('/Product');
  await user.choose('combobox', 'supplier');
  await user.choose('option', supplier);
  await user.press('Escape');
  await list(user, 'Supplier');
  await filter(user, 'city', chosen.city);
  await user.open('/Supplier');
}

async function visit(user: User, chosen: Choices): Promise<void> {
  const supplier = nameOf(SUPPLIERS, chosen.supplier);
  await browse(user, chosen, supplier);
  await user.choose('button', 'Create New Supplier');
  await save(user, { name: chosen.newSupplier, city: chosen.city });
  await user.click(`td:has-text("${supplier}")`);
  await save(user, { city: 'Turin' });
  // The suppliers on offer are cached until the page is loaded again.
  await user.open('/Product');
  await user.choose('button', 'Create New Product');
  await save(user, { name: chosen.newProducts[0], price: String(chosen.price), status: 'listed' }, chosen.newSupplier);
  await user.click(`td:has-text("${nameOf(PRODUCTS, chosen.edited)}")`);
  await save(user, { name: `Organic ${chosen.word}` }, chosen.newSupplier);
  await user.click(`td:has-text("${nameOf(PRODUCTS, chosen.product)}")`);
  await save(user, { price: String(chosen.price + 5) });
  await remove(user, nameOf(PRODUCTS, chosen.removed));
  await list(user, 'Supplier');
  await remove(user, chosen === TO_LEARN ? 'Sunrise Farm' : 'Alpine Dairy');
  await user.open('/Product');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Graphweaver (admin UI)',
    version: '2.22.0',
    api_style:
      'GraphQL with aliased lists and aggregates, suffixed filters, a pagination input, and relations written as nested ids.',
  },
  port: 19206,
  scored: /\/graphql/,
  isRead: isQuery,
  start,
  seed,
  enter: (user) => user.open('/'),
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
