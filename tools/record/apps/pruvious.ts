import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Locator } from 'playwright-core';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { postgresUrl, startPostgres } from '../harness/postgres.ts';
import { type Choices, nameOf, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const ADMIN = { email: 'admin@example.com', password: 'recording-password' };

function collectionOf(name: string, fields: object, columns: string[]): string {
  const definition = {
    name,
    mode: 'multi',
    translatable: false,
    search: { default: ['name'] },
    fields: { name: { type: 'text', options: { required: true } }, ...fields },
    dashboard: { primaryField: 'name', overviewTable: { columns: ['name', ...columns], perPage: 10 } },
  };
  return `import { defineCollection } from '#pruvious';\nexport default defineCollection(${JSON.stringify(definition)});`;
}

const projectOf = (site: Site): Record<string, string> => ({
  'nuxt.config.ts': `export default defineNuxtConfig(${JSON.stringify({
    modules: ['pruvious'],
    telemetry: false,
    sourcemap: false,
    pruvious: { database: postgresUrl(site).replace('postgres:', 'postgresql:'), jwt: { secretKey: 'recording-key' } },
  })});`,
  'collections/suppliers.ts': collectionOf('suppliers', { city: { type: 'text', options: {} } }, ['city']),
  'collections/products.ts': collectionOf(
    'products',
    {
      price: { type: 'number', options: {} },
      status: {
        type: 'button-group',
        options: { choices: { listed: 'Listed', retired: 'Retired' }, default: 'listed' },
      },
      supplier: { type: 'record', options: { collection: 'suppliers', fields: ['id', 'name'], recordLabel: 'name' } },
    },
    ['price', 'status', 'supplier'],
  ),
});

/** The build takes minutes, so it is kept in the install folder. */
async function start(site: Site): Promise<void> {
  const server = join(site.installed, '.output/server/index.mjs');
  if (!existsSync(server)) {
    for (const [name, text] of Object.entries(projectOf(site))) {
      const path = join(site.installed, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    }
    execFileSync(join(site.installed, 'node_modules/.bin/nuxt'), ['build'], { cwd: site.installed, stdio: 'pipe' });
  }
  await startPostgres(site);
  site.serve(process.execPath, [server], { env: { HOST: '127.0.0.1', PORT: String(site.port) } });
  await site.answers('/api/installed');
}

async function seed(client: Client): Promise<void> {
  client.headers.authorization = `Bearer ${await client.send<string>('POST', '/api/install', ADMIN)}`;
  for (const supplier of SUPPLIERS) await client.send('POST', '/api/collections/suppliers', supplier);
  for (const product of PRODUCTS) await client.send('POST', '/api/collections/products', product);
  for (const name of ['Editor', 'Buyer', 'Auditor']) await client.send('POST', '/api/collections/roles', { name });
}

type Collection = 'Products' | 'Suppliers' | 'Roles';

const list = (user: User, collection: Collection): Promise<void> =>
  user.open(`/dashboard/collections/${collection.toLowerCase()}`);

async function sortBy(user: User, column: string): Promise<void> {
  const heading = user.page.locator(`th:has-text("${column}")`);
  await heading.hover();
  await user.click(heading.locator('button'));
}

async function filterProducts(user: User, field: string, operator: string, value: string): Promise<void> {
  // The search box comes first, and then the three parts of the rule.
  const input = (place: number): Locator => user.page.locator('input:visible').nth(place);
  await list(user, 'Products');
  await user.click('button:left-of(a:has-text("Add product"))');
  await user.choose('button', 'Add filter');
  await user.click(input(1));
  await user.choose('button', field);
  await user.click(input(2));
  await user.choose('button', operator);
  await user.fill(input(3), value);
  await user.choose('button', 'Apply');
}

async function search(user: User, collection: Collection, word: string): Promise<void> {
  await list(user, collection);
  await user.fill('[placeholder^=Search]', word);
  await user.click('p:has-text("Showing")');
}

async function fillIn(user: User, fields: Record<string, string>): Promise<void> {
  for (const [label, text] of Object.entries(fields)) {
    const input = user.page.getByLabel(label).and(user.page.locator('input:visible')).first();
    await input.click();
    await user.fill(input, text);
    if (label === 'Supplier') await user.choose('button', text);
  }
}

async function add(user: User, collection: Collection, fields: Record<string, string>): Promise<void> {
  await list(user, collection);
  await user.choose('link', /^Add /);
  await fillIn(user, fields);
  await user.choose('button', 'Create');
}

async function edit(user: User, path: string, fields: Record<string, string>): Promise<void> {
  await user.open(`/dashboard/collections/${path}`);
  await fillIn(user, fields);
  await user.choose('button', 'Update');
}

/** The second click confirms. */
async function remove(user: User, collection: Collection, id: number): Promise<void> {
  await list(user, collection);
  const link = `td:first-child a[href$="/${id}"]`;
  if ((await user.page.locator(link).count()) === 0) await user.choose('button', 'Next page');
  await user.page.locator(`tr:has(${link}) button:has-text("Delete")`).dblclick({ delay: 200 });
  await user.look();
}

async function visit(user: User, chosen: Choices): Promise<void> {
  const isLearning = chosen === TO_LEARN;
  const price = (change: number): string => String(chosen.price + change);
  await list(user, 'Products');
  await user.choose('button', 'Next page');
  await sortBy(user, chosen.sort);
  await sortBy(user, chosen.sort);
  await filterProducts(user, 'Price', 'Greater than', price(0));
  await filterProducts(user, 'Price', 'Less than or equal to', price(-4));
  await search(user, 'Products', chosen.word);
  await search(user, 'Suppliers', isLearning ? 'farm' : 'dairy');
  await sortBy(user, isLearning ? 'Name' : 'City');
  await user.open(`/dashboard/collections/products/${chosen.product}`);

  const supplier = nameOf(SUPPLIERS, chosen.supplier);
  await add(user, 'Suppliers', { Name: chosen.newSupplier, City: 'Lyon' });
  await add(user, 'Products', { Name: chosen.newProducts[0], Price: price(0), Supplier: chosen.newSupplier });
  await add(user, 'Products', { Name: chosen.newProducts[1], Price: price(-3), Supplier: supplier });
  await add(user, 'Roles', { 'Role name': isLearning ? 'Packer' : 'Taster' });
  await edit(user, `products/${chosen.edited}`, { Price: price(20) });
  await edit(user, `suppliers/${chosen.supplier}`, { Name: `${chosen.city} Wholesale` });
  await edit(user, `roles/${isLearning ? 1 : 2}`, { 'Role name': `${chosen.city} manager` });
  await remove(user, 'Products', chosen.removed);
  await remove(user, 'Suppliers', chosen.supplier - 1);
  await remove(user, 'Roles', isLearning ? 3 : 1);
  await list(user, 'Products');
  await sortBy(user, 'Price');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Pruvious (dashboard)',
    version: '3.15.6',
    api_style: 'Collections under one prefix, with selection, order, search and conditions in the query string.',
  },
  port: 18771,
  scored: /\/api\/collections\//,
  start,
  seed,
  async enter(user) {
    await user.open('/dashboard/login');
    await user.fill('input[name=email]', ADMIN.email);
    await user.fill('input[type=password]', ADMIN.password);
    await user.click('button[type=submit]');
  },
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
