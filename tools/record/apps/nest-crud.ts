import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { postgresUrl, startPostgres } from '../harness/postgres.ts';
import { type Choices, nameOf, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const SERVER = `
require('reflect-metadata');
const { Controller, Module } = require('@nestjs/common');
const { NestFactory } = require('@nestjs/core');
const { Crud } = require('@dataui/crud');
const { TypeOrmCrudService } = require('@dataui/crud-typeorm');
const orm = require('typeorm');
function entity(type, columns) {
  const all = { id: orm.PrimaryGeneratedColumn(), name: orm.Column('text'), ...columns, updatedAt: orm.UpdateDateColumn() };
  for (const [name, decorate] of Object.entries(all)) decorate(type.prototype, name);
  orm.Entity()(type);
  return type;
}
const Supplier = entity(class Supplier {}, { city: orm.Column('text') });
const Product = entity(class Product {}, {
  price: orm.Column('int', { nullable: true }),
  status: orm.Column('text', { default: 'listed' }),
  supplierId: orm.Column('int', { nullable: true }),
  supplier: orm.ManyToOne(() => Supplier, { onDelete: 'SET NULL' }),
});
const source = new orm.DataSource({ type: 'postgres', url: process.env.DATABASE, entities: [Supplier, Product], synchronize: true });
function controller(path, type) {
  class Rows {
    service = new TypeOrmCrudService(source.getRepository(type));
  }
  Controller(path)(Rows);
  Crud({ model: { type }, query: { sort: [{ field: 'id', order: 'ASC' }] }, validation: false })(Rows);
  return Rows;
}
source.initialize().then(async () => {
  class Shop {}
  Module({ controllers: [controller('api/suppliers', Supplier), controller('api/products', Product)] })(Shop);
  const app = await NestFactory.create(Shop);
  app.useStaticAssets('public');
  app.getHttpAdapter().get('/', (_, answer) => answer.send('<div id="root"></div><script src="admin.js"></script>'));
  await app.listen(process.env.PORT, '127.0.0.1');
});
`;

const FRONT_END = `
import React from 'react';
import { createRoot } from 'react-dom/client';
import { Admin, Create, Datagrid, Edit, List, NumberField, NumberInput, ReferenceField, ReferenceInput,
  ReferenceManyField, Resource, SelectInput, SimpleForm, TextField, TextInput } from 'react-admin';
import provider from 'ra-data-nestjsx-crud';
const status = ['listed', 'retired'].map((id) => ({ id, name: id }));
const search = <TextInput source="name" alwaysOn />;
const pages = (key, filters, columns, inputs, related) => ({
  list: <List key={key} filters={filters}><Datagrid rowClick="edit">{columns}</Datagrid></List>,
  create: <Create redirect="list"><SimpleForm>{inputs}</SimpleForm></Create>,
  edit: <Edit mutationMode="pessimistic"><SimpleForm>{inputs}{related}</SimpleForm></Edit>,
});
const products = pages("products",
  [search, <SelectInput source="status" choices={status} alwaysOn />],
  [<TextField source="name" />, <NumberField source="price" />, <TextField source="status" />,
    <ReferenceField source="supplierId" reference="suppliers" />],
  [<TextInput source="name" />, <NumberInput source="price" />, <SelectInput source="status" choices={status} />,
    <ReferenceInput source="supplierId" reference="suppliers"><SelectInput /></ReferenceInput>]);
const suppliers = pages("suppliers",
  [search],
  [<TextField source="name" />, <TextField source="city" />],
  [<TextInput source="name" />, <TextInput source="city" />],
  <ReferenceManyField reference="products" target="supplierId"><Datagrid><TextField source="name" /></Datagrid></ReferenceManyField>);
createRoot(document.getElementById('root')).render(
  <Admin disableTelemetry dataProvider={(provider.default ?? provider)('/api')}>
    <Resource name="products" {...products} />
    <Resource name="suppliers" {...suppliers} />
  </Admin>);
`;

async function start(site: Site): Promise<void> {
  const cwd = site.installed;
  const bundling = ['--bundle', '--minify', '--loader=jsx', '--define:global=window', '--outfile=public/admin.js'];
  if (!existsSync(join(cwd, 'public/admin.js')))
    execFileSync('node_modules/.bin/esbuild', bundling, { cwd, input: FRONT_END, stdio: 'pipe' });
  await startPostgres(site);
  site.serve(process.execPath, ['--eval', SERVER], {
    cwd,
    env: { DATABASE: postgresUrl(site), PORT: String(site.port) },
  });
  await site.answers('/api/suppliers');
}

async function seed(client: Client): Promise<void> {
  for (const supplier of SUPPLIERS) await client.send('POST', '/api/suppliers', supplier);
  for (const { supplier, ...product } of PRODUCTS)
    await client.send('POST', '/api/products', { ...product, supplierId: supplier });
}

type Table = 'Products' | 'Suppliers';

async function pick(user: User, field: string, option: string): Promise<void> {
  await user.click(`.ra-input-${field} [role=combobox]`);
  await user.choose('option', option);
}

async function save(user: User, texts: Record<string, string>, options: Record<string, string> = {}): Promise<void> {
  for (const [field, text] of Object.entries(texts)) await user.fill(`input[name=${field}]`, text);
  for (const [field, option] of Object.entries(options)) await pick(user, field, option);
  await user.choose('button', 'Save');
}

async function openRow(user: User, table: Table, name: string): Promise<void> {
  await user.choose('menuitem', table);
  await user.fill('input[name=name]', name);
  await user.click(`td.column-name:has-text("${name}")`);
}

async function create(user: User, table: Table): Promise<void> {
  await user.choose('menuitem', table);
  await user.choose('link', 'Create');
}

async function visit(user: User, choices: Choices): Promise<void> {
  const { price, status, word, newSupplier } = choices;
  await user.choose('button', 'Go to next page');
  await user.click(`th [data-field=${choices.sort}]`);
  await user.click(`th [data-field=${choices.sort}]`);
  await user.fill('input[name=name]', word);
  await user.fill('input[name=name]', '');
  await pick(user, 'status', status);
  await pick(user, 'status', 'Clear value');
  await openRow(user, 'Suppliers', nameOf(SUPPLIERS, choices.supplier));
  await save(user, { city: 'Turin' });
  await create(user, 'Suppliers');
  await save(user, { name: newSupplier, city: choices.city });
  await create(user, 'Products');
  await save(user, { name: choices.newProducts[0], price: String(price) }, { status, supplierId: newSupplier });
  await openRow(user, 'Products', nameOf(PRODUCTS, choices.edited));
  await save(user, { price: String(price + 20) }, { supplierId: newSupplier });
  await openRow(user, 'Products', nameOf(PRODUCTS, choices.removed));
  await user.choose('button', 'Delete');
  await user.choose('button', 'Confirm');
  await user.fill('input[name=name]', '');
  await openRow(user, 'Suppliers', newSupplier);
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'react-admin over NestJS CRUD',
    version: '5.3.4',
    api_style:
      'Pages with counts, numbered filter and sort parameters that hold field, operator and value, and references fetched in batches.',
  },
  port: 18707,
  scored: /\/api\//,
  start,
  seed,
  enter: (user) => user.open('/'),
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
