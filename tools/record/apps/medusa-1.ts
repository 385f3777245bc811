import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import { postgresUrl, startPostgres } from '../harness/postgres.ts';
import { PRODUCTS, SUPPLIERS } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const ADMIN = { email: 'admin@example.com', password: 'for-recordings-only' };
const CONFIGURATION = `
  module.exports = {
    projectConfig: { database_url: process.env.DATABASE_URL, jwt_secret: 'for-recordings-only', cookie_secret: 'for-recordings-only' },
    plugins: ['medusa-fulfillment-manual', 'medusa-payment-manual', { resolve: '@medusajs/admin', options: { autoRebuild: false } }],
    modules: { eventBus: { resolve: '@medusajs/event-bus-local' }, cacheService: { resolve: '@medusajs/cache-inmemory' } },
    featureFlags: { analytics: false },
  };`;

async function start(site: Site): Promise<void> {
  const isNew = !existsSync(join(site.data, 'postgres'));
  await startPostgres(site);
  mkdirSync(join(site.data, '.config/medusa'), { recursive: true });
  writeFileSync(join(site.data, '.config/medusa/config.json'), '{ "telemetry": { "enabled": false } }');
  writeFileSync(join(site.installed, 'medusa-config.js'), CONFIGURATION);
  const quiet = { MEDUSA_DISABLE_TELEMETRY: 'true', NO_UPDATE_NOTIFIER: '1' };
  const env = { ...quiet, PATH: process.env.PATH, HOME: site.data, DATABASE_URL: postgresUrl(site) };
  const options = { cwd: site.installed, env };
  const program = (name: string): string => join(site.installed, 'node_modules/.bin', name);
  if (!existsSync(join(site.installed, 'build/index.html'))) execFileSync(program('medusa-admin'), ['build'], options);
  if (isNew) {
    execFileSync(program('medusa'), ['migrations', 'run'], options);
    execFileSync(program('medusa'), ['user', '-e', ADMIN.email, '-p', ADMIN.password], options);
  }
  site.serve(process.execPath, [ON_LOOPBACK, program('medusa'), 'start', `--port=${site.port}`], options);
  await site.answers('/health');
}

async function seed(client: Client): Promise<void> {
  await client.send('POST', '/admin/auth', ADMIN);
  client.keepCookies();
  const add = <Answer>(kind: string, body: object): Promise<Answer> => client.send('POST', `/admin/${kind}`, body);
  for (const [index, { name }] of SUPPLIERS.entries())
    for (const last_name of ['Orders', 'Accounts', 'Kitchen', 'Depot']) {
      const email = `${name.replace(' ', '.')}.${last_name}@example.com`.toLowerCase();
      await add('customers', {
        first_name: name,
        last_name,
        email,
        password: ADMIN.password,
        phone: `555-010${index}`,
      });
    }
  for (const name of ['Wholesale', 'Cafes', 'Schools', 'Markets']) await add('customer-groups', { name });
  const collections: string[] = [];
  for (const title of ['Pantry', 'Dairy', 'Hampers', 'Drinks', 'Seasonal'])
    collections.push((await add<{ collection: { id: string } }>('collections', { title })).collection.id);
  for (const { name, status, price, supplier } of PRODUCTS) {
    const prices = [{ currency_code: 'usd', amount: price * 100 }];
    await add('products', {
      title: name,
      status: status === 'listed' ? 'published' : 'draft',
      collection_id: collections[supplier - 1],
      options: [{ title: 'Size' }],
      variants: [{ title: 'Small', options: [{ value: 'Small' }], inventory_quantity: 30 - price, prices }],
    });
  }
}

async function enter(user: User): Promise<void> {
  await user.open('/app/login');
  await user.fill('[name=email]', ADMIN.email);
  await user.fill('[name=password]', ADMIN.password);
  await user.press('Enter');
  await user.arriveAt(/\/a\/orders/);
}

/** A product's status has a menu too, whose button is the only one with text. */
const MENU = 'button[aria-haspopup=menu]:not(:has-text("Published"))';
const inRow = (name: string): string => `main tr:has-text("${name}")`;
const section = (user: User, name: string): Promise<void> => user.click(`a[href="/app/a/${name}"]`);
const tab = (user: User, name: string): Promise<void> => user.click(`main >> text="${name}"`);

async function search(user: User, word: string): Promise<void> {
  await user.click('main input[type=text]');
  await user.fill('main input[type=text]', word);
  // The page waits for the typing to end before it asks.
  await user.look();
}

async function act(user: User, within: string, action: string): Promise<void> {
  await user.click(`${within} ${MENU}`);
  await user.choose('menuitem', action);
}

async function submit(user: User, fields: Record<string, string>, button: string): Promise<void> {
  for (const [name, text] of Object.entries(fields)) await user.page.fill(`[role=dialog] [name="${name}"]`, text);
  await user.choose('button', button);
}

interface Choices {
  words: [product: string, customer: string];
  products: [edited: string, subtitle: string, withdrawn: string, removed: string];
  collections: [added: string, edited: string, title: string, removed: string];
  customer: [name: string, phone: string];
  groups: [added: string, removed: string];
}

async function manageProducts(user: User, { words, products, collections }: Choices): Promise<void> {
  await section(user, 'products');
  await act(user, inRow(products[2]), 'Unpublish');
  await act(user, inRow(products[3]), 'Delete');
  await user.choose('button', 'Yes, confirm');
  await search(user, words[0]);
  await tab(user, products[0]);
  await act(user, 'main', 'Edit General Information');
  await submit(user, { 'general.subtitle': products[1] }, 'Save');

  await section(user, 'products');
  await tab(user, 'Collections');
  await user.choose('button', 'New Collection');
  await submit(user, { title: collections[0] }, 'Publish collection');
  await section(user, 'products');
  await tab(user, 'Collections');
  await act(user, inRow(collections[3]), 'Delete');
  await user.choose('button', 'Yes, confirm');
  await tab(user, collections[1]);
  await act(user, 'main', 'Edit Collection');
  await submit(user, { title: collections[2] }, 'Save collection');
}

async function manageCustomers(user: User, { words, customer, groups }: Choices): Promise<void> {
  await section(user, 'customers');
  await user.click(user.page.locator('main button').last());
  await search(user, words[1]);
  await user.click(inRow(customer[0]));
  await act(user, 'main', 'Edit');
  await submit(user, { phone: customer[1] }, 'Save and close');

  await section(user, 'customers');
  await tab(user, 'Groups');
  await user.choose('button', 'New group');
  await submit(user, { 'general.name': groups[0] }, 'Publish Group');
  await act(user, inRow(groups[1]), 'Delete');
  await tab(user, groups[0]);
}

async function visit(user: User, choices: Choices): Promise<void> {
  await manageProducts(user, choices);
  await manageCustomers(user, choices);
  await section(user, 'products');
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    words: ['flour', 'Casa'],
    products: ['Rye flour', 'Stone ground', 'Almonds', 'Rock salt'],
    collections: ['Picnics', 'Dairy', 'Chilled', 'Seasonal'],
    customer: ['Casa Verde Kitchen', '555-0140'],
    groups: ['Hotels', 'Schools'],
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    words: ['tea', 'Harbour'],
    products: ['Green tea', 'Loose leaf, first flush', 'Olive oil', 'Honey'],
    collections: ['Packed lunches', 'Drinks', 'Hot drinks', 'Hampers'],
    customer: ['Harbour Foods Depot', '555-0177'],
    groups: ['Caterers', 'Markets'],
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Medusa 1',
    version: '1.20.11',
    api_style: 'REST with named envelopes, offset paging, relations expanded on request, and updates by POST.',
  },
  port: 19612,
  scored: /\/admin\/(products|collections|customers|customer-groups)/,
  start,
  seed,
  enter,
  learn,
  probe,
};
