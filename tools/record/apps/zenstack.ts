import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { postgresUrl, startPostgres } from '../harness/postgres.ts';
import { type Choices, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';

const MODEL = `
datasource db {
  provider = 'postgresql'
}
model Supplier {
  id       Int       @id @default(autoincrement())
  name     String    @unique
  city     String
  products Product[]
}
model Product {
  id         Int      @id @default(autoincrement())
  name       String
  price      Int?
  status     String   @default('listed')
  supplier   Supplier @relation(fields: [supplierId], references: [id], onDelete: Cascade)
  supplierId Int
}
`;
const SERVER = `
import express from 'express';
import pg from 'pg';
import { ZenStackClient } from '@zenstackhq/orm';
import { PostgresDialect } from '@zenstackhq/orm/dialects/postgres';
import { RPCApiHandler } from '@zenstackhq/server/api';
import { ZenStackMiddleware } from '@zenstackhq/server/express';
import { schema } from './schema.ts';
const client = new ZenStackClient(schema, { dialect: new PostgresDialect({ pool: new pg.Pool({ connectionString: process.env.DATABASE }) }) });
if (process.env.IS_NEW) await client.$pushSchema();
const models = ZenStackMiddleware({ apiHandler: new RPCApiHandler({ schema }), getClient: () => client });
express().use(express.json()).use('/api/model', models).listen(process.env.PORT, '127.0.0.1');
`;

async function start(site: Site): Promise<void> {
  const cwd = site.installed;
  const node = join(cwd, 'runtime/bin/node');
  const generate = ['node_modules/.bin/zen', 'generate', '--schema=schema.zmodel', '--no-version-check'];
  writeFileSync(join(cwd, 'schema.zmodel'), MODEL);
  if (!existsSync(join(cwd, 'schema.ts'))) execFileSync(node, generate, { cwd, env: { DO_NOT_TRACK: '1' } });
  const IS_NEW = existsSync(join(site.data, 'postgres')) ? '' : 'yes';
  await startPostgres(site);
  const env = { DATABASE: postgresUrl(site), PORT: String(site.port), IS_NEW };
  site.serve(node, ['--input-type=module', '--eval', SERVER], { cwd, env });
  await site.answers('/api/model/supplier/count');
}

const call = (operation: string, args: object): string =>
  `/api/model/${operation}?q=${encodeURIComponent(JSON.stringify(args))}`;

const add = async (client: Client, model: string, data: object): Promise<number> =>
  (await client.send<{ data: { id: number } }>('POST', `/api/model/${model}/create`, { data })).data.id;

async function seed(client: Client): Promise<void> {
  for (const supplier of SUPPLIERS) await add(client, 'supplier', supplier);
  for (const { supplier, ...product } of PRODUCTS) await add(client, 'product', { ...product, supplierId: supplier });
}

const products = (args: object): string => call('product/findMany', { orderBy: { id: 'asc' }, ...args });
const productWith = (id: number): string => call('product/findUnique', { where: { id }, include: { supplier: true } });
const suppliers = (where: object): string => call('supplier/findMany', { where, orderBy: { name: 'asc' } });

async function visit(client: Client, choices: Choices): Promise<void> {
  const { supplier, price, word, status, city, sort, offset, newSupplier, newProducts, edited, removed } = choices;
  await client.look(
    productWith(choices.product),
    products({ where: { supplierId: supplier } }),
    products({ skip: offset, take: 4 }),
    products({ orderBy: { [sort]: 'desc' } }),
    products({ where: { status, price: { gt: price } } }),
    products({ where: { name: { contains: word } } }),
    call('product/count', { where: { status } }),
  );
  const supplierId = await add(client, 'supplier', { name: newSupplier, city });
  await add(client, 'product', { name: newProducts[0], price, status, supplierId });
  await add(client, 'product', { name: newProducts[1], supplierId: supplier });
  await client.attempt('POST', '/api/model/supplier/create', { data: { name: newSupplier, city } });
  await client.send('PUT', '/api/model/product/update', {
    where: { id: edited },
    data: { price: price + 20, supplierId },
  });
  await client.look(productWith(edited), products({ where: { supplierId } }), suppliers({ city }));
  await client.send('DELETE', call('product/delete', { where: { id: removed } }));
  await client.look(productWith(removed), call('product/count', { where: { status } }));
  await client.send('DELETE', call('supplier/delete', { where: { id: supplier } }));
  await client.look(products({}), suppliers({}));
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'ZenStack',
    version: '3.9.4',
    api_style:
      'A path for each model and operation, with nested arguments as JSON in one parameter or in the body, and answers under "data".',
  },
  port: 18710,
  start,
  seed,
  async learn(client) {
    await client.look(suppliers({}), products({}));
    await visit(client, TO_LEARN);
  },
  probe: (client) => visit(client, TO_PROBE),
};
