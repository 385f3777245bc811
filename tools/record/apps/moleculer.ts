import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { type Choices, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';

const SERVER = `
const broker = new (require('moleculer').ServiceBroker)({ logger: false });
function table(name, rows, settings) {
  broker.createService({
    name,
    mixins: [require('moleculer-db')],
    adapter: new (require('moleculer-db').MemoryAdapter)({ filename: name + '.db' }),
    settings: { entityValidator: { name: 'string' }, ...settings },
    async started() {
      if (!(await this.adapter.count())) await this.adapter.insertMany(await rows());
    },
    dependencies: settings ? ['suppliers'] : [],
  });
}
const suppliers = ${JSON.stringify(SUPPLIERS)};
table('suppliers', () => suppliers);
table('products', async () => {
  const held = await broker.call('suppliers.find');
  const idOf = (place) => held.find(({ name }) => name === suppliers[place - 1].name)._id;
  return ${JSON.stringify(PRODUCTS)}.map((each) => ({ ...each, supplier: idOf(each.supplier) }));
}, { populates: { supplier: 'suppliers.get' } });
broker.createService({
  mixins: [require('moleculer-web')],
  dependencies: ['products'],
  settings: {
    ip: '127.0.0.1',
    port: process.env.PORT,
    routes: [{ path: '/api', aliases: { 'REST products': 'products', 'REST suppliers': 'suppliers' }, bodyParsers: { json: true } }],
  },
});
broker.start();
`;

async function start(site: Site): Promise<void> {
  const env = { NODE_PATH: join(site.installed, 'node_modules'), PORT: String(site.port) };
  site.serve(process.execPath, ['--eval', SERVER], { env });
  await site.answers('/api/products');
}

const add = async (client: Client, table: string, row: object): Promise<string> =>
  (await client.send<{ _id: string }>('POST', `/api/${table}`, row))._id;

async function visit(client: Client, choices: Choices): Promise<void> {
  const { price, word, status, city, sort, offset, newSupplier, newProducts } = choices;
  async function find(table: string, name = ''): Promise<string> {
    const path = `/api/${table}?query[name]=${encodeURIComponent(name)}`;
    return (await client.send<{ rows: { _id: string }[] }>('GET', path)).rows[0]?._id ?? '';
  }
  const pathOf = async (place: number): Promise<string> =>
    `/api/products/${await find('products', PRODUCTS[place - 1]?.name)}`;
  const products = (filter: string): string => `/api/products?sort=name&${filter}`;
  const supplier = await find('suppliers', SUPPLIERS[choices.supplier - 1]?.name);
  await client.look(
    `${await pathOf(choices.product)}?populate=supplier`,
    products(`query[supplier]=${supplier}`),
    products(`page=2&pageSize=${offset}`),
    products(`query[status]=${status}&populate=supplier`),
    products(`search=${word}&searchFields=name`),
    `/api/products?sort=-${sort}&fields=name,price`,
  );
  const added = await add(client, 'suppliers', { name: newSupplier, city });
  await add(client, 'products', { name: newProducts[0], price, status, supplier: added });
  await add(client, 'products', { name: newProducts[1], price: offset, status: 'listed', supplier });
  await client.attempt('POST', '/api/products', { price });
  const [edited, removed] = [await pathOf(choices.edited), await pathOf(choices.removed)];
  await client.send('PUT', edited, { price: price + 20, supplier: added });
  await client.send('DELETE', removed);
  await client.look(`${edited}?populate=supplier`, removed, products(`query[supplier]=${added}`));
  await client.look(`/api/suppliers?sort=name&query[city]=${city}`, products('page=1'), products('page=2'));
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Moleculer DB',
    version: '0.9.0',
    api_style:
      'Rows with page counts, bracketed filters, a search over named fields, populated references, and typed errors with data.',
  },
  port: 18717,
  start,
  async learn(client) {
    await client.look('/api/suppliers?sort=name', '/api/products?sort=name', '/api/products?sort=name&page=2');
    await visit(client, TO_LEARN);
  },
  probe: (client) => visit(client, TO_PROBE),
};
