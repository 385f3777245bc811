import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import { postgresPort, startPostgres } from '../harness/postgres.ts';
import { type Choices, nameOf, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const ADMIN = { email: 'admin@example.com', password: 'shop-keeper-4821' };

const programOf = (site: Site): string => join(site.installed, 'node_modules/@evershop/evershop/dist/bin/evershop.js');
const slugOf = (name: string): string => name.toLowerCase().replace(/\W+/g, '-');

const optionsOf = (site: Site): { cwd: string; env: NodeJS.ProcessEnv } => ({
  cwd: site.installed,
  env: {
    PORT: String(site.port),
    EVERSHOP_HOME_URL: site.origin,
    DB_HOST: '127.0.0.1',
    DB_PORT: String(postgresPort(site)),
    DB_NAME: 'postgres',
    DB_USER: 'postgres',
  },
});

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  site.serve(process.execPath, [ON_LOOPBACK, programOf(site), 'start'], optionsOf(site));
  await site.answers('/admin/login');
}

async function seed(client: Client, site: Site): Promise<void> {
  const account = ['--name=Admin', `--email=${ADMIN.email}`, `--password=${ADMIN.password}`];
  execFileSync(process.execPath, [programOf(site), 'user:create', ...account], optionsOf(site));
  await client.send('POST', '/admin/user/login', ADMIN);
  client.keepCookies();
  for (const { name, price } of PRODUCTS) {
    const stock = { qty: price * 3, manage_stock: 1, stock_availability: 1, no_shipping_required: true };
    const names = { name, sku: slugOf(name), url_key: slugOf(name) };
    await client.send('POST', '/api/products', { ...names, ...stock, price, status: 1, visibility: 1, group_id: 1 });
  }
  for (const { name } of SUPPLIERS)
    await client.send('POST', '/api/collections', { name, code: slugOf(name), description: [] });
}

async function enter(user: User): Promise<void> {
  await user.keepAnswersTo(/\/api\/(?!admin)|\/user\/login/);
  await user.open('/admin/login');
  await user.fill('input[name=email]', ADMIN.email);
  await user.fill('input[name=password]', ADMIN.password);
  await user.press('Enter');
  await user.arriveAt(/admin$/);
}

/** The page moves on a moment after some saves. */
async function save(user: User, fields: Record<string, string>): Promise<void> {
  for (const [name, text] of Object.entries(fields)) await user.fill(`[name=${name}]`, text);
  await user.choose('button', 'Save');
  await user.look();
  await user.look();
}

async function onRow(user: User, list: string, name: string, action: string): Promise<void> {
  await user.open(`/admin/${list}`);
  await user.click(`tr:has-text("${name}") [role=checkbox]`);
  await user.click(`text=${action}`);
  await user.click(`button:has-text("${action}") >> nth=-1`);
}

async function showCollection(user: User, name: string): Promise<void> {
  await user.open('/admin/collections');
  await user.choose('link', name);
}

async function addProducts(user: User, word: string): Promise<void> {
  await user.choose('button', 'Add Products');
  await user.fillIn({ 'Search products': word });
  await user.look();
  await user.click('[role=dialog] button:text-is("Select")');
  await user.click('[role=dialog] button:text-is("Select")');
  await user.press('Escape');
}

async function visit(user: User, chosen: Choices): Promise<void> {
  const { city, price, word } = chosen;
  const supplier = nameOf(SUPPLIERS, chosen.supplier);
  await user.open('/admin/collections/new');
  await save(user, { name: chosen.newSupplier, code: slugOf(chosen.newSupplier) });
  await showCollection(user, chosen.newSupplier);
  await addProducts(user, word);
  await showCollection(user, supplier);
  await addProducts(user, chosen === TO_LEARN ? 'salt' : 'cheese');
  await user.choose('button', 'Remove');
  await save(user, { name: `${city} Wholesale` });
  await onRow(user, 'collections', nameOf(SUPPLIERS, chosen.supplier + 1), 'Delete');

  await onRow(user, 'products', nameOf(PRODUCTS, chosen.edited), 'Disable');
  await onRow(user, 'products', nameOf(PRODUCTS, chosen.removed), 'Delete');
  await showCollection(user, chosen.newSupplier);

  await user.open('/admin/setting/tax');
  await user.choose('button', 'Create new tax class');
  await user.fillIn({ 'Tax class name *': `${city} goods` });
  await user.choose('button', 'Save');
  await user.open('/admin/setting/tax');
  await user.choose('button', '+ Add Rate');
  await save(user, {
    name: `${city} duty`,
    rate: String(price),
    country: 'FR',
    province: '*',
    postcode: '*',
    priority: '1',
  });
  await user.click(`tr:has-text("${city} duty") a:text("Edit")`);
  await save(user, { rate: String(price + 2) });
  await user.click(`tr:has-text("${city} duty") a:text("Delete")`);
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'EverShop (admin)',
    version: '2.2.1',
    api_style: 'REST writes by UUID in an envelope with links, and GraphQL reads inside pages that the server renders.',
  },
  port: 18805,
  scored: /\/api\//,
  isRead: ({ url }) => url.endsWith('/graphql'),
  start,
  seed,
  enter,
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
