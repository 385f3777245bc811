import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import { mongoUrl, startMongo } from '../harness/mongo.ts';
import { type Choices, nameOf, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

async function start(site: Site): Promise<void> {
  await startMongo(site);
  const env = { MONGOKU_SERVER_PORT: String(site.port), MONGOKU_DEFAULT_HOST: new URL(mongoUrl(site)).host };
  site.serve(process.execPath, [ON_LOOPBACK, join(site.installed, 'node_modules/mongoku/dist/server.js')], { env });
  await site.answers('/api/servers');
}

async function seed(_client: Client, site: Site): Promise<void> {
  const products = ['', ', large'].flatMap((size) => PRODUCTS.map((each) => ({ ...each, name: each.name + size })));
  const script = `require('mongodb').connect('${mongoUrl(site)}', { useUnifiedTopology: true }).then(async (client) => {
    await client.db('shop').collection('suppliers').insertMany(${JSON.stringify(SUPPLIERS)});
    await client.db('shop').collection('products').insertMany(${JSON.stringify(products)});
    await client.close();
  })`;
  execFileSync(process.execPath, ['--eval', script], { cwd: site.installed });
}

const documentWith = (name: string): string => `pretty-json:has-text('"${name}"')`;

async function browse(user: User, collection: string): Promise<void> {
  await user.open('/');
  await user.click('table a');
  for (const name of ['shop', collection]) await user.click(`table a:text("${name}")`);
}

async function find(user: User, query: object, sort?: object): Promise<void> {
  const boxes = user.page.locator('search-box input');
  await user.fill(boxes.first(), JSON.stringify(query));
  if (sort && (await boxes.count()) === 1) {
    await user.click('.add-param');
    await user.click('.dropdown-item:text("Sort")');
  }
  if (sort) await user.fill(boxes.nth(1), JSON.stringify(sort));
  await user.click('.confirm-search');
}

async function act(user: User, name: string, action: string): Promise<void> {
  await user.page.locator(documentWith(name)).first().hover();
  await user.click(`${documentWith(name)} .actions :text("${action}")`);
}

async function remove(user: User, name: string): Promise<void> {
  await act(user, name, 'Remove');
  await user.click('text=Yes - Remove');
}

/** No document is edited, since this version cannot save one. */
async function visit(user: User, { price, status, supplier, city, sort, word, ...ids }: Choices): Promise<void> {
  await browse(user, 'products');
  await user.choose('button', 'Next');
  await browse(user, 'products');
  await find(user, { status });
  await find(user, { price: { $gt: price } });
  await find(user, { supplier }, { [sort]: -1 });
  await find(user, { name: { $regex: word } }, { price: 1 });
  await browse(user, 'products');
  await user.click(`${documentWith(nameOf(PRODUCTS, ids.product))} .objectid a`);
  await browse(user, 'products');
  await remove(user, nameOf(PRODUCTS, ids.edited));
  await remove(user, nameOf(PRODUCTS, ids.removed));
  await find(user, { supplier });
  await find(user, { name: nameOf(PRODUCTS, ids.removed) });
  await find(user, { status, price: { $gt: price } });
  await browse(user, 'suppliers');
  await find(user, { city });
  await remove(user, SUPPLIERS.find((each) => each.city === city)?.name ?? '');
  await find(user, {}, { name: 1 });
  await browse(user, 'products');
}

const learn = (user: User): Promise<void> => visit(user, TO_LEARN);
const probe = (user: User): Promise<void> => visit(user, TO_PROBE);

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Mongoku',
    version: '1.3.0',
    api_style:
      'Collections named in the path, MongoDB filters and orders as JSON in parameters, separate counts, and ids wrapped in typed objects.',
  },
  port: 18605,
  scored: /\/collections\/\w+\//,
  start,
  seed,
  enter: (user) => user.open('/'),
  learn,
  probe,
};
