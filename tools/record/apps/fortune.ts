import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { type Choices, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';

const MEDIA_TYPE = { 'content-type': 'application/vnd.api+json', accept: 'application/vnd.api+json' };
const SERVER = `
const store = require('fortune')({
  supplier: { name: String, city: String, products: [Array('product'), 'supplier'] },
  product: { name: String, price: Number, status: String, supplier: ['supplier', 'products'] },
});
const listener = require('fortune-http')(store, { serializers: [[require('fortune-json-api')]] });
const numbered = (records) => records.map((record, index) => ({ id: index + 1, ...record }));
store
  .create('supplier', numbered(${JSON.stringify(SUPPLIERS)}))
  .then(() => store.create('product', numbered(${JSON.stringify(PRODUCTS)})))
  .then(() => require('http').createServer((...call) => listener(...call).catch(() => {})).listen(process.env.PORT, '127.0.0.1'));
`;

async function start(site: Site): Promise<void> {
  const env = { NODE_PATH: join(site.installed, 'node_modules'), PORT: String(site.port) };
  site.serve(process.execPath, ['--eval', SERVER], { env });
  await site.answers('/suppliers');
}

const suppliedBy = (id: number | string): object => ({ supplier: { data: { type: 'suppliers', id: String(id) } } });

async function add(client: Client, type: string, attributes: object, relationships?: object): Promise<string> {
  const data = { type, attributes, relationships };
  return (await client.send<{ data: { id: string } }>('POST', `/${type}`, { data })).data.id;
}

async function visit(client: Client, choices: Choices): Promise<void> {
  const { product, supplier, price, status, city, sort, offset, newSupplier, newProducts, edited, removed } = choices;
  await client.look(
    `/products/${product}`,
    `/products/${product}/supplier`,
    `/suppliers/${supplier}?include=products`,
    `/products/${product + 90}`,
    `/products?page[limit]=4&page[offset]=${offset}`,
    `/products?sort=-${sort}&fields[products]=${sort}`,
    `/products?filter[status]=${status}&filter[price][min]=${price}`,
    `/suppliers?filter[city]=${city}`,
  );
  const added = await add(client, 'suppliers', { name: newSupplier, city });
  const addedPath = `/suppliers/${encodeURIComponent(added)}`;
  await add(client, 'products', { name: newProducts[0], price, status }, suppliedBy(added));
  await add(client, 'products', { name: newProducts[1], status: 'listed' }, suppliedBy(supplier));
  await client.look(`${addedPath}/products`, `/suppliers/${supplier}/products`);
  const data = { type: 'products', id: String(edited), attributes: { price: price + 20, status } };
  await client.send('PATCH', `/products/${edited}`, { data });
  await client.send('PATCH', `/products/${product}/relationships/supplier`, { data: { type: 'suppliers', id: added } });
  await client.look(`/products/${edited}`, `/products/${product}?include=supplier`, addedPath);
  await client.send('DELETE', `/products/${removed}`);
  await client.look(`/products/${removed}`, '/suppliers');
  await client.send('DELETE', `/suppliers/${supplier}`);
  await client.look('/products');
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Fortune.js',
    version: '5.5.19',
    api_style:
      'JSON:API, with attributes apart from relationships, inverse links kept in step, included records, sparse fields and bracketed filters.',
  },
  port: 18701,
  start,
  async learn(client) {
    client.headers = MEDIA_TYPE;
    await client.look('/suppliers', '/products');
    await visit(client, TO_LEARN);
  },
  probe(client) {
    client.headers = MEDIA_TYPE;
    return visit(client, TO_PROBE);
  },
};
