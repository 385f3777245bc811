import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { postgresUrl, runSql, startPostgres } from '../harness/postgres.ts';
import { type Choices, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';

const TABLES = `
  create table suppliers (id serial primary key, name varchar not null unique, city varchar);
  create table products (
    id serial primary key,
    name varchar not null,
    price integer,
    status varchar not null default 'listed',
    supplier_id integer references suppliers on delete cascade,
    created_at timestamp,
    updated_at timestamp);`;

async function start(site: Site): Promise<void> {
  const isNew = !existsSync(join(site.data, 'postgres'));
  await startPostgres(site);
  if (isNew) runSql(site, TABLES);
  const settings = {
    server: { hostname: '127.0.0.1', port: site.port },
    db: { connectionString: postgresUrl(site), graphql: false, events: false },
    watch: false,
  };
  const program = `require('@platformatic/db').buildServer(${JSON.stringify(settings)}).then((server) => server.start())`;
  site.serve(process.execPath, ['--eval', program], { env: { NODE_PATH: join(site.installed, 'node_modules') } });
  await site.answers('/suppliers');
}

async function seed(client: Client): Promise<void> {
  for (const supplier of SUPPLIERS) await client.send('POST', '/suppliers', supplier);
  for (const { supplier, ...product } of PRODUCTS)
    await client.send('POST', '/products', { ...product, supplierId: supplier });
}

async function visit(client: Client, choices: Choices): Promise<void> {
  const { product, supplier, price, word, status, city, sort, offset, newSupplier, newProducts, edited, removed } =
    choices;
  await client.look(
    `/products/${product}`,
    `/products/${product}/supplier`,
    `/suppliers/${supplier}/products`,
    `/products/${product + 90}`,
  );
  await client.look(
    `/products?limit=4&offset=${offset}&totalCount=true`,
    `/products?orderby.${sort}=desc&fields=id,${sort}`,
  );
  await client.look(
    `/products?where.price.gt=${price}&where.status.eq=${status}`,
    `/products?where.name.like=%25${word}%25`,
  );
  await client.look(`/products?where.id.in=${product},${edited}`, `/suppliers?where.city.neq=${city}`);
  const { id } = await client.send<{ id: number }>('POST', '/suppliers', { name: newSupplier, city });
  await client.attempt('POST', '/suppliers', { city });
  await client.send('POST', '/products', { name: newProducts[0], price, status, supplierId: id });
  await client.send('POST', '/products', { name: newProducts[1], status: 'listed', supplierId: supplier });
  await client.send('PUT', `/products/${edited}`, { name: `Organic ${word}`, status, supplierId: id });
  await client.look(`/suppliers/${id}/products`, `/products/${edited}`, '/suppliers');
  await client.send('DELETE', `/products/${removed}`);
  await client.send('DELETE', `/suppliers/${supplier}`);
  await client.look(`/products/${removed}`, '/products?limit=50');
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Platformatic DB',
    version: '1.53.4',
    api_style:
      'Bare arrays, dotted filters and orders, a default page size, relations as nested paths, and cascading deletes.',
  },
  port: 18619,
  start,
  seed,
  async learn(client) {
    await client.look('/suppliers', '/products', '/products?offset=10');
    await visit(client, TO_LEARN);
  },
  probe: (client) => visit(client, TO_PROBE),
};
