import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import { type Choices, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';

async function start(site: Site): Promise<void> {
  const server = createRequire(join(site.installed, 'package.json')).resolve('soul-cli/src/server.js');
  site.serve(process.execPath, [ON_LOOPBACK, server, '--database', 'shop.db', '--port', String(site.port)]);
  await site.answers('/api/tables');
}

const rows = (table: string): string => `/api/tables/${table}/rows`;

async function add(client: Client, table: string, fields: object): Promise<number> {
  return (await client.send<{ data: { lastInsertRowid: number } }>('POST', rows(table), { fields })).data
    .lastInsertRowid;
}

async function seed(client: Client): Promise<void> {
  const name = { name: 'name', type: 'TEXT', notNull: true, unique: true };
  const foreignKey = { table: 'suppliers', column: 'id', onDelete: 'CASCADE', onUpdate: 'CASCADE' };
  await client.send('POST', '/api/tables', { name: 'suppliers', schema: [name, { name: 'city', type: 'TEXT' }] });
  await client.send('POST', '/api/tables', {
    name: 'products',
    schema: [
      name,
      { name: 'price', type: 'INTEGER' },
      { name: 'status', type: 'TEXT' },
      { name: 'supplier', type: 'INTEGER', foreignKey },
    ],
  });
  for (const supplier of SUPPLIERS) await add(client, 'suppliers', supplier);
  for (const product of PRODUCTS) await add(client, 'products', product);
}

async function visit(client: Client, choices: Choices): Promise<void> {
  const { price, word, status, city, sort, offset, supplier, newSupplier, newProducts, edited, removed } = choices;
  const products = rows('products');
  await client.look(
    `${products}/${choices.product}?_extend=supplier`,
    `${products}?_filters=supplier:${supplier}`,
    `${products}?_page=2&_limit=${offset}`,
    `${products}?_filters=status:${status},price__gte:${price}&_extend=supplier`,
    `${products}?_search=${word}`,
    `${products}?_ordering=-${sort}&_schema=id,name,price`,
  );
  const added = await add(client, 'suppliers', { name: newSupplier, city });
  await add(client, 'products', { name: newProducts[0], price, status, supplier: added });
  await add(client, 'products', { name: newProducts[1], price: offset, status: 'listed', supplier });
  await client.attempt('POST', products, { fields: { price } });
  await client.attempt('POST', products, { fields: { name: newProducts[0], price } });
  await client.send('PUT', `${products}/${edited}`, { fields: { price: price + 20, supplier: added } });
  await client.send('DELETE', `${products}/${removed},${removed + 1}`);
  await client.look(`${products}/${edited}`, `${products}/${removed}`, `${products}?_filters=supplier:${added}`);
  await client.look(`${rows('suppliers')}?_filters=city:${city}`, products, `${products}?_page=2`);
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Soul',
    version: '0.8.2',
    api_style:
      'Rows of SQLite tables, with all filters in one parameter, joined references, wrapped inputs, and receipts for writes.',
  },
  port: 18741,
  start,
  seed,
  async learn(client) {
    await client.look(rows('suppliers'), rows('products'), `${rows('products')}?_page=2`);
    await visit(client, TO_LEARN);
  },
  probe: (client) => visit(client, TO_PROBE),
};
