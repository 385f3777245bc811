import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import { mongoUrl, startMongo } from '../harness/mongo.ts';
import { type Choices, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';

interface Row {
  id: string;
  name: string;
}

const COLLECTIONS = {
  suppliers: { name: 'string', city: 'string' },
  products: { name: 'string', price: 'number', status: 'string', supplierId: 'string', labels: 'array' },
};

async function start(site: Site): Promise<void> {
  await startMongo(site);
  for (const [collection, types] of Object.entries(COLLECTIONS)) {
    const folder = join(site.data, 'resources', collection);
    const properties = Object.fromEntries(
      Object.entries(types).map(([name, type]) => [name, { name, type, required: name === 'name' }]),
    );
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'config.json'), JSON.stringify({ type: 'Collection', properties }));
  }
  // It looks for plugins in the working folder.
  mkdirSync(join(site.data, 'node_modules'), { recursive: true });
  const options = { port: site.port, env: 'production', db: { connectionString: `${mongoUrl(site)}/shop` } };
  const script = `require('deployd')(${JSON.stringify(options)}).listen();`;
  const env = { NODE_PATH: join(site.installed, 'node_modules') };
  site.serve(process.execPath, [ON_LOOPBACK, '--eval', script], { env });
  await site.answers('/suppliers');
}

/** Filled by the seed, since the server makes up the ids. */
const ids: Record<keyof typeof COLLECTIONS, string[]> = { suppliers: [], products: [] };
const supplierId = (place: number): string => ids.suppliers[place - 1] ?? '';
const productId = (place: number): string => ids.products[place - 1] ?? '';

async function seed(client: Client): Promise<void> {
  for (const supplier of SUPPLIERS) ids.suppliers.push((await client.send<Row>('POST', '/suppliers', supplier)).id);
  for (const { supplier, ...rest } of PRODUCTS) {
    const product = { ...rest, supplierId: supplierId(supplier), labels: rest.price > 12 ? ['organic'] : [] };
    ids.products.push((await client.send<Row>('POST', '/products', product)).id);
  }
}

/** Its own client sends a query with operators as JSON in place of the query string. */
const productsWhere = (query: object): string => `/products?${encodeURIComponent(JSON.stringify(query))}`;

async function visit(client: Client, chosen: Choices): Promise<void> {
  const { price, status } = chosen;
  const supplier = supplierId(chosen.supplier);
  const [edited, removed] = [productId(chosen.edited), productId(chosen.removed)];
  if (chosen === TO_LEARN) await client.look('/suppliers', '/products');
  await client.look(
    `/products/${productId(chosen.product)}`,
    `/suppliers/${supplier}`,
    `/suppliers?city=${chosen.city}`,
    `/products?supplierId=${supplier}`,
    `/products?status=${status}`,
    productsWhere({ price: { $gte: price }, $sort: { price: -1 } }),
    productsWhere({ name: { $regex: chosen.word, $options: 'i' } }),
    productsWhere({ status, price: { $lt: price }, $fields: { name: 1, price: 1 } }),
    productsWhere({ $sort: { [chosen.sort]: 1 }, $limit: 4, $skip: chosen.offset }),
    productsWhere({ id: { $in: [edited, removed] } }),
  );
  const added = await client.send<Row>('POST', '/suppliers', { name: chosen.newSupplier, city: 'Lyon' });
  const [first, second] = chosen.newProducts;
  const listed = { status: 'listed', labels: [] };
  const made = await client.send<Row>('POST', '/products', { name: first, price, ...listed, supplierId: added.id });
  await client.send('POST', '/products', { name: second, price: price - 3, ...listed, supplierId: supplier });
  await client.attempt('POST', '/products', { price });
  await client.send('PUT', `/products/${edited}`, { price: price + 20 });
  await client.send('PUT', `/products/${made.id}`, { labels: { $push: chosen.word } });
  await client.send('PUT', `/suppliers/${supplier}`, { name: `${chosen.city} Wholesale` });
  await client.send('DELETE', `/products/${removed}`);
  await client.look(`/products/${made.id}`, `/products/${removed}`, `/products?supplierId=${supplier}`);
  await client.send('DELETE', `/suppliers/${supplierId(chosen.supplier - 1)}`);
  await client.look('/suppliers', '/products');
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Deployd',
    version: '1.2.0',
    api_style:
      'Bare lists with random ids, a MongoDB query as JSON in place of the query string, and a PUT that merges and takes operators.',
  },
  port: 18774,
  start,
  seed,
  learn: (client) => visit(client, TO_LEARN),
  probe: (client) => visit(client, TO_PROBE),
};
