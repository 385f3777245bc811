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
  const program = join(site.installed, 'node_modules/mongo-gui/server.js');
  // It will not start without a key, which only a feature that these visits leave alone would use.
  const env = { OPENAI_API_KEY: 'unused' };
  site.serve(process.execPath, [ON_LOOPBACK, program, '-u', mongoUrl(site), '-p', String(site.port)], { env });
  await site.answers('/databases');
}

async function seed(client: Client): Promise<void> {
  for (const [collection, rows] of Object.entries({ suppliers: SUPPLIERS, products: PRODUCTS }))
    await client.send('POST', `/databases/shop/collections/${collection}/documents`, rows);
}

async function browse(user: User, collection: string): Promise<void> {
  await user.open('/');
  for (const name of ['shop', collection]) await user.click(`text=${name}`);
}

async function find(user: User, field: string, value: string | number): Promise<void> {
  await user.fill('[placeholder=Key]', field);
  await user.fill('[placeholder=Value]', String(value));
  await user.click(user.page.locator('.query nz-select').last());
  await user.click(`.ant-select-dropdown-menu-item:has-text("${typeof value}")`);
  await user.choose('button', 'Find');
}

async function save(user: User, text: string): Promise<void> {
  await user.click('.monaco-editor');
  // Typing would close each bracket twice.
  await user.page.evaluate(`monaco.editor.getModels().at(-1).setValue(${JSON.stringify(text)})`);
  await user.look();
  await user.click('.ant-drawer-open .footer .ant-btn-primary');
}

async function add(user: User, row: object): Promise<void> {
  await user.click('.ant-dropdown-trigger');
  await user.click('text=Insert Document');
  await save(user, JSON.stringify(row));
}

async function act(user: User, place: number, action: 'Edit' | 'Delete'): Promise<string> {
  await find(user, 'name', nameOf(PRODUCTS, place));
  const shown = user.page.locator('.document').first();
  await shown.hover();
  await user.click(`[nztooltiptitle=${action}]`);
  return /[\da-f]{24}/.exec(await shown.innerText())?.[0] ?? '';
}

async function visit(user: User, { price, status, supplier, city, ...choices }: Choices): Promise<void> {
  await browse(user, 'suppliers');
  await find(user, 'city', city);
  await add(user, { name: choices.newSupplier, city });
  await browse(user, 'suppliers');
  await browse(user, 'products');
  await user.click('[title="Next Page"]');
  await find(user, 'status', status);
  await find(user, 'supplier', supplier);
  for (const name of choices.newProducts) await add(user, { name, price, status, supplier });
  const $oid = await act(user, choices.edited, 'Edit');
  await save(user, JSON.stringify({ _id: { $oid }, ...PRODUCTS[choices.edited - 1], price, supplier }));
  await act(user, choices.removed, 'Delete');
  await user.click('.ant-popover .ant-btn-primary');
  await find(user, 'price', price);
  await find(user, 'supplier', supplier);
  await find(user, 'status', status);
  await browse(user, 'products');
  await user.click('[title="Next Page"]');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Mongo GUI',
    version: '0.0.21',
    api_style:
      'Filters, counts and deletes sent by POST, one bulk call that both adds and replaces, and extended JSON.',
  },
  port: 18712,
  scored: /\/documents/,
  isRead: ({ url }) => /\/(?:filter|count)/.test(url),
  start,
  seed,
  enter: (user) => user.open('/'),
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
