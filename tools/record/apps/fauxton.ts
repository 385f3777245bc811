import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { type Choices, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const idOf = (name = ''): string => name.toLowerCase().replace(/\W+/g, '-');

async function start(site: Site): Promise<void> {
  const program = join(site.installed, 'node_modules/pouchdb-server/bin/pouchdb-server');
  site.serve(process.execPath, [program, '--host', '127.0.0.1', '--port', String(site.port), '--no-stdout-logs']);
  await site.answers('/_all_dbs');
}

async function seed(client: Client): Promise<void> {
  for (const [database, rows] of Object.entries({ suppliers: SUPPLIERS, products: PRODUCTS })) {
    await client.send('PUT', `/${database}`);
    for (const row of rows) await client.send('PUT', `/${database}/${idOf(row.name)}`, row);
  }
}

async function list(user: User, database: string): Promise<void> {
  await user.choose('link', /Databases$/);
  await user.choose('link', database);
}

async function type(user: User, value: object): Promise<void> {
  await user.click('.ace_content');
  await user.press('Control+a');
  await user.page.keyboard.insertText(JSON.stringify(value));
  await user.look();
}

async function find(user: User, ...selectors: object[]): Promise<void> {
  await list(user, 'products');
  await user.choose('link', 'Run A Query with Mango');
  for (const selector of selectors) {
    await type(user, { selector });
    await user.choose('button', 'Run Query');
  }
}

async function save(user: User, document: object): Promise<void> {
  await type(user, document);
  await user.click('button.save-doc');
}

async function add(user: User, database: string, row: { name: string; [field: string]: unknown }): Promise<void> {
  await user.open(`/_utils/#database/${database}/new`);
  await save(user, { _id: idOf(row.name), ...row });
}

const openProduct = (user: User, place: number): Promise<void> =>
  user.open(`/_utils/#database/products/${idOf(PRODUCTS[place - 1]?.name)}`);

async function visit(user: User, { price, status, supplier, city, ...choices }: Choices): Promise<void> {
  await list(user, 'suppliers');
  await user.choose('button', /Include Docs/);
  await list(user, 'products');
  await user.choose('button', /Include Docs/);
  await openProduct(user, choices.product);
  await find(user, { status }, { price: { $gt: price } }, { supplier, status }, { name: { $regex: choices.word } });
  await add(user, 'suppliers', { name: choices.newSupplier, city });
  for (const name of choices.newProducts) await add(user, 'products', { name, price, status, supplier });
  await openProduct(user, choices.edited);
  const shown: object = JSON.parse(
    await user.page
      .locator('.ace_text-layer')
      .innerText()
      .then((text) => text.replaceAll('\u00a0', ' ')),
  );
  await save(user, { ...shown, price: price + 20 });
  await openProduct(user, choices.edited);
  await openProduct(user, choices.removed);
  await user.choose('button', /Delete$/);
  await user.click('.modal-footer button:has-text("Delete")');
  await user.choose('button', /Include Docs/);
  await find(user, { supplier }, { price: { $gt: price } });
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'PouchDB Server (Fauxton)',
    version: '4.2.0',
    api_style:
      "CouchDB's: ids chosen by the client, a revision in each write, rows that wrap documents, and selectors sent by POST.",
  },
  port: 18711,
  scored: /\d\/(?:products|suppliers)\/(?!_all_docs\?startkey)/,
  isRead: ({ url }) => /\/_(?:find|all_docs)/.test(url),
  start,
  seed,
  enter: (user) => user.open('/_utils/'),
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
