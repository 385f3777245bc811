import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { postgresPort, startPostgres } from '../harness/postgres.ts';
import { type Choices, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';

const SERVER = `
const { Sequelize, STRING, INTEGER } = require('sequelize');
const [express, finale] = [require('express'), require('finale-rest')];
const sequelize = new Sequelize(process.env.DATABASE, { logging: false });
const name = () => ({ type: STRING, allowNull: false, unique: true });
const Supplier = sequelize.define('supplier', { name: name(), city: STRING });
const Product = sequelize.define('product', { name: name(), price: INTEGER, status: { type: STRING, defaultValue: 'listed' } });
Supplier.hasMany(Product);
Product.belongsTo(Supplier);
const app = express().use(express.json());
finale.initialize({ app, sequelize, base: '/api' });
const sort = { default: 'id' };
finale.resource({ model: Supplier, endpoints: ['/suppliers', '/suppliers/:id'], sort });
finale.resource({ model: Product, endpoints: ['/products', '/products/:id'], sort, include: [Supplier], reloadInstances: true });
sequelize.sync().then(() => app.listen(process.env.PORT, '127.0.0.1'));
`;

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  const env = {
    NODE_PATH: join(site.installed, 'node_modules'),
    PORT: String(site.port),
    DATABASE: `postgres://postgres@127.0.0.1:${postgresPort(site)}/postgres`,
  };
  site.serve(process.execPath, ['--eval', SERVER], { env });
  await site.answers('/api/products');
}

const add = async (client: Client, table: string, row: object): Promise<number> =>
  (await client.send<{ id: number }>('POST', `/api/${table}`, row)).id;

async function seed(client: Client): Promise<void> {
  for (const supplier of SUPPLIERS) await add(client, 'suppliers', supplier);
  for (const { supplier, ...product } of PRODUCTS) await add(client, 'products', { ...product, supplierId: supplier });
}

async function visit(client: Client, choices: Choices): Promise<void> {
  const { price, word, status, city, sort, offset, supplier, newSupplier, newProducts, edited, removed } = choices;
  await client.look(
    `/api/products/${choices.product}`,
    `/api/products?supplierId=${supplier}`,
    `/api/products?count=${offset}&page=1`,
    `/api/products?count=4&offset=${offset}`,
    `/api/products?status=${status}&sort=-${sort}`,
    `/api/products?q=${word}`,
  );
  const added = await add(client, 'suppliers', { name: newSupplier, city });
  await add(client, 'products', { name: newProducts[0], price, status, supplierId: added });
  await add(client, 'products', { name: newProducts[1], price: offset, supplierId: supplier });
  await client.attempt('POST', '/api/products', { price });
  await client.send('PUT', `/api/products/${edited}`, { price: price + 20, supplierId: added });
  await client.send('PUT', `/api/suppliers/${supplier}`, { city });
  await client.send('DELETE', `/api/products/${removed}`);
  await client.look(`/api/products/${edited}`, `/api/products/${removed}`, `/api/products?supplierId=${added}`);
  await client.send('DELETE', `/api/suppliers/${added}`);
  await client.look(`/api/suppliers?city=${city}`, '/api/products');
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Finale',
    version: '1.2.2',
    api_style:
      'Bare arrays with a range header, pages counted from zero, included parents, and references that a delete clears.',
  },
  port: 18742,
  start,
  seed,
  async learn(client) {
    await client.look('/api/suppliers', '/api/products');
    await visit(client, TO_LEARN);
  },
  probe: (client) => visit(client, TO_PROBE),
};
