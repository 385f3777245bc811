import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { mongoUrl, startMongo } from '../harness/mongo.ts';
import { type Choices, nameOf, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

/** Its handler for serverless hosts answers in JSON, where the one for Express streams each list as events. */
const SERVER = `
const express = require('express');
const mongoose = require('mongoose');
const folder = 'node_modules/@mongoosejs/studio/frontend/public';
const name = { type: String, required: true };
mongoose.model('Supplier', new mongoose.Schema({ name, city: String }));
mongoose.model('Product', new mongoose.Schema(
  { name, price: { type: Number, min: 0 }, status: { type: String, enum: ['listed', 'retired'], default: 'listed' } },
  { timestamps: true },
));
// The page names its libraries on a CDN, so it gets the installed copies.
const page = fs.readFileSync(folder + '/index.html', 'utf8')
  .replace(/<link[^>]*fonts.googleapis[^>]*>/, '')
  .replace(/unpkg.com.(vue|vue-router)@[^"]*/g, 'unpkg.com/$1@/dist/$1.global.prod.js')
  .replace(/https:..unpkg.com.([^@]*)@[^/]*/g, '/libraries/$1');
mongoose.connect(process.env.DATABASE).then(() => express()
  .post('/api/studio', express.json(), require('@mongoosejs/studio/backend/next')(mongoose.connection))
  .get('/', (_, response) => response.send(page))
  .get('/config.js', (_, response) =>
    response.type('js').send('window.MONGOOSE_STUDIO_CONFIG = { baseURL: "/api/studio", isLambda: true, workspace: {} }'))
  .use('/libraries', express.static('node_modules'))
  .use(express.static(folder))
  .listen(process.env.PORT, '127.0.0.1'));
`;

async function start(site: Site): Promise<void> {
  await startMongo(site);
  const env = { DATABASE: `${mongoUrl(site)}/shop`, PORT: String(site.port) };
  site.serve(process.execPath, ['--eval', SERVER], { cwd: site.installed, env });
  await site.answers('/');
}

async function seed(client: Client): Promise<void> {
  const create = (model: string, data: object): Promise<unknown> =>
    client.send('POST', '/api/studio', { action: 'Model.createDocument', model, data });
  for (const supplier of SUPPLIERS) await create('Supplier', supplier);
  for (const { name, price, status } of PRODUCTS) await create('Product', { name, price, status });
}

const productName = (number: number): string => nameOf(PRODUCTS, number);
const list = (user: User, model: string): Promise<void> => user.click(`a[href$="/model/${model}"]`);

async function filter(user: User, text: string): Promise<void> {
  await user.page.getByPlaceholder(/^Filter \(/).fill(text);
  await user.press('Enter');
}

async function create(user: User, document: object): Promise<void> {
  await user.choose('button', 'More actions');
  await user.choose('button', 'Create');
  await user.page.locator('.ace_content').last().click();
  await user.page.keyboard.press('Control+A');
  await user.page.keyboard.insertText(JSON.stringify(document));
  await user.choose('button', 'Submit');
}

const openRow = (user: User, name: string): Promise<void> => user.click(`td >> text=${name}`);

async function browse(user: User, { word, price, status, sort, city }: Choices): Promise<void> {
  await list(user, 'Supplier');
  await filter(user, `{ city: '${city}' }`);
  await list(user, 'Product');
  for (const text of [`{ status: '${status}' }`, `{ price: { $gt: ${price} } }`, `{ name: /${word}/ }`, '{}'])
    await filter(user, text);
  for (const order of ['ascending', 'descending']) await user.click(`th:has-text("${sort}") [title="Sort ${order}"]`);
}

async function visit(user: User, choices: Choices): Promise<void> {
  const { newSupplier, newProducts, city, price, edited, removed } = choices;
  await browse(user, choices);
  await list(user, 'Supplier');
  await create(user, { name: newSupplier, city });
  await list(user, 'Product');
  for (const [index, name] of newProducts.entries()) await create(user, { name, price: price + index });

  await openRow(user, productName(edited));
  await user.choose('button', /Edit$/);
  await user.fill('input[type=number]', String(price + 7));
  await user.choose('button', /Save$/);
  await user.choose('button', 'Confirm');
  await user.click('nav >> text=Documents');
  await list(user, 'Product');

  await openRow(user, productName(removed));
  await user.choose('button', 'More options');
  await user.choose('button', 'Delete');
  await user.choose('button', 'Confirm');

  await user.choose('button', 'Select');
  for (const name of [productName(choices.product), newProducts[1]]) await openRow(user, name);
  await user.choose('button', 'Delete');
  await user.choose('button', 'Confirm');
  await browse(user, choices);
}

async function enter(user: User): Promise<void> {
  await user.open('/#/model/Product');
  await user.click('button:has(img[src*=table])');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Mongoose Studio',
    version: '0.5.14',
    api_style: 'One URL for every call, with the action and the model in the body, and filters as JavaScript text.',
  },
  port: 18971,
  scored: /\/api\/studio/,
  scoredBody: /"action":"Model\./,
  isRead: ({ postData }) => /"action":"Model\.(?:get|list)/.test(postData?.text ?? ''),
  start,
  seed,
  enter,
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
