import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { mongoUrl, startMongo } from '../harness/mongo.ts';
import { type Choices, nameOf, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const ADMIN = { name: 'edith', password: 'for-recordings-only' };

const project = (site: Site): string => `
  const piece = (label, add) => ({ extend: '@apostrophecms/piece-type', options: { label, perPage: 10 }, fields: { add, group: { basics: { fields: ['title', ...Object.keys(add)] } } } });
  require('apostrophe')({
    root: module,
    shortName: 'pantry',
    modules: {
      '@apostrophecms/express': { options: { address: '127.0.0.1', port: ${site.port}, session: { secret: 'for-recordings-only' }, apiKeys: { seeding: { role: 'admin' } } } },
      supplier: piece('Supplier', { city: { type: 'string', label: 'City' } }),
      product: piece('Product', {
        price: { type: 'integer', label: 'Price' },
        _supplier: { type: 'relationship', label: 'Supplier', withType: 'supplier', max: 1 },
      }),
    },
  });`;

async function start(site: Site): Promise<void> {
  const isNew = !existsSync(join(site.data, 'mongo'));
  await startMongo(site);
  const node = join(site.installed, 'runtime/bin/node');
  const env = {
    PATH: process.env.PATH,
    HOME: site.data,
    NODE_ENV: 'production',
    APOS_RELEASE_ID: 'recorded',
    APOS_MONGODB_URI: `${mongoUrl(site)}/pantry`,
  };
  const options = { cwd: site.installed, env };
  writeFileSync(join(site.installed, 'app.js'), project(site));
  const views = join(site.installed, 'modules/@apostrophecms/home-page/views');
  mkdirSync(views, { recursive: true });
  writeFileSync(join(views, 'page.html'), '{% extends data.outerLayout %}');
  if (!existsSync(join(site.installed, 'public/apos-frontend/releases')))
    execFileSync(node, ['app.js', '@apostrophecms/asset:build'], options);
  if (isNew)
    execFileSync(node, ['app.js', '@apostrophecms/user:add', ADMIN.name, 'admin'], {
      ...options,
      input: `${ADMIN.password}\n`,
    });
  site.serve(node, ['app.js'], options);
  await site.answers('/login');
}

async function seed(client: Client): Promise<void> {
  client.headers = { authorization: 'ApiKey seeding' };
  const suppliers: unknown[] = [];
  for (const { name, city } of SUPPLIERS)
    suppliers.push(await client.send('POST', '/api/v1/supplier', { title: name, city }));
  for (const { name, price, supplier } of PRODUCTS) {
    await client.send('POST', '/api/v1/product', { title: name, price, _supplier: [suppliers[supplier - 1]] });
  }
}

const topDialog = (user: User): Locator => user.page.getByRole('dialog').last();
const search = (user: User, text: string): Promise<void> =>
  user.fill(topDialog(user).getByRole('textbox', { name: /^Search/ }), text);

async function manage(user: User, type: 'Products' | 'Suppliers'): Promise<void> {
  await user.open('/');
  await user.choose('button', type);
}

async function fillIn(user: User, fields: Record<string, string>, supplier?: string): Promise<void> {
  for (const [label, text] of Object.entries(fields)) await user.fill(topDialog(user).getByLabel(label).first(), text);
  if (supplier) {
    await user.choose('button', 'Browse Suppliers');
    await user.click(topDialog(user).locator(`tr:has-text("${supplier}") label`));
    await user.choose('button', /^Select Supplier/);
  }
  await user.choose('button', /^(?:Publish|Update)$/);
}

async function archive(user: User, title: string): Promise<void> {
  const row = topDialog(user).locator(`tr:has-text("${title}")`);
  await row.hover();
  await user.click(row.getByRole('button', { name: 'More Options' }));
  await user.choose('menuitem', 'Archive');
  await user.choose('button', /^Yes/);
}

async function visit(user: User, choices: Choices): Promise<void> {
  await manage(user, 'Suppliers');
  await user.choose('button', 'New Supplier');
  await fillIn(user, { Title: choices.newSupplier, City: choices.city });
  await manage(user, 'Products');
  await user.choose('button', 'Go to page 2');
  await search(user, choices.word);
  await search(user, nameOf(PRODUCTS, choices.edited));
  await user.choose('button', nameOf(PRODUCTS, choices.edited));
  await fillIn(user, { Title: `${nameOf(PRODUCTS, choices.edited)}, organic`, Price: '21' });
  await manage(user, 'Products');
  await user.choose('button', 'New Product');
  await fillIn(user, { Title: choices.newProducts[0], Price: String(choices.price) }, choices.newSupplier);
  await archive(user, nameOf(PRODUCTS, choices.product + 5));
  await search(user, choices.word);
}

const learn = (user: User): Promise<void> => visit(user, TO_LEARN);
const probe = (user: User): Promise<void> => visit(user, TO_PROBE);

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'ApostropheCMS',
    version: '4.32.2',
    api_style:
      'Drafts and published copies whose ids carry a locale and a mode, slugs, locks, numbered pages with filter choices, and archiving.',
  },
  port: 18610,
  scored: /\/api\/v1\/(?:product|supplier)/,
  // The editor renews its lock on a timer.
  isRead: ({ method, postData }) => method === 'PATCH' && postData?.text.startsWith('{"_advisoryLock"') === true,
  start,
  seed,
  async enter(user) {
    await user.open('/login');
    await user.fill('input[type=text]', ADMIN.name);
    await user.fill('input[type=password]', ADMIN.password);
    await user.click('button[type=submit]');
  },
  learn,
  probe,
};
