import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { mongoUrl, startMongo } from '../harness/mongo.ts';
import { type Choices, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';

const SERVER = `
const express = require('express');
const { connect, model, Schema } = require('mongoose');
const { serve } = require('express-restify-mongoose');
const app = express().use(express.json());
const name = { type: String, required: true };
serve(app, model('Supplier', new Schema({ name, city: String })), { name: 'suppliers', totalCountHeader: true });
const product = {
  name,
  price: Number,
  status: { type: String, enum: ['listed', 'retired'], default: 'listed' },
  supplier: { type: Schema.Types.ObjectId, ref: 'Supplier' },
};
serve(app, model('Product', new Schema(product, { timestamps: true })), { name: 'products', totalCountHeader: true });
connect(process.env.DATABASE).then(() => app.listen(process.env.PORT, '127.0.0.1'));
`;

interface Row {
  _id: string;
}

async function start(site: Site): Promise<void> {
  await startMongo(site);
  const env = { PORT: String(site.port), DATABASE: `${mongoUrl(site)}/shop` };
  site.serve(process.execPath, ['--eval', SERVER], { cwd: site.installed, env });
  await site.answers('/api/v1/suppliers');
}

const add = async (client: Client, table: string, row: object): Promise<string> =>
  (await client.send<Row>('POST', `/api/v1/${table}`, row))._id;

async function seed(client: Client): Promise<void> {
  const ids: string[] = [];
  for (const supplier of SUPPLIERS) ids.push(await add(client, 'suppliers', supplier));
  for (const product of PRODUCTS) await add(client, 'products', { ...product, supplier: ids[product.supplier - 1] });
}

const where = (filter: object): string => `query=${encodeURIComponent(JSON.stringify(filter))}`;

async function visit(client: Client, choices: Choices): Promise<void> {
  const { product, price, word, status, city, sort, offset, newSupplier, newProducts, edited, removed } = choices;
  const products = '/api/v1/products';
  async function find(table: string, name?: string): Promise<string> {
    return (await client.send<Row[]>('GET', `/api/v1/${table}?${where({ name })}`))[0]?._id ?? '';
  }
  const pathOf = async (place: number): Promise<string> =>
    `${products}/${await find('products', PRODUCTS[place - 1]?.name)}`;
  const supplier = await find('suppliers', SUPPLIERS[choices.supplier - 1]?.name);
  await client.look(
    `${await pathOf(product)}?populate=supplier`,
    `${products}?${where({ supplier })}`,
    `${products}?skip=${offset}&limit=4`,
    `${products}?sort=-${sort}&select=${sort}`,
    `${products}?${where({ status, price: { $gt: price } })}`,
    `${products}?${where({ name: { $regex: word } })}&populate=supplier`,
    `${products}/count?${where({ status })}`,
  );
  const added = await add(client, 'suppliers', { name: newSupplier, city });
  await add(client, 'products', { name: newProducts[0], price, status, supplier: added });
  await add(client, 'products', { name: newProducts[1], supplier });
  await client.attempt('POST', products, { price });
  const [changed, gone] = [await pathOf(edited), await pathOf(removed)];
  await client.send('PATCH', changed, { price: price + 20, supplier: added });
  await client.send('DELETE', gone);
  await client.look(changed, gone, `${products}?${where({ supplier: added })}`, `/api/v1/suppliers?${where({ city })}`);
  await client.look(`${products}/count`, products);
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'express-restify-mongoose',
    version: '9.0.13',
    api_style:
      'Bare arrays with the total in a header, MongoDB filters as JSON in a parameter, populated references, and a path that counts.',
  },
  port: 18704,
  start,
  seed,
  async learn(client) {
    await client.look('/api/v1/suppliers', '/api/v1/products');
    await visit(client, TO_LEARN);
  },
  probe: (client) => visit(client, TO_PROBE),
};
