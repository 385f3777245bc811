import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import { postgresPort, startPostgres } from '../harness/postgres.ts';
import { type Choices, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const EMAIL = 'admin@example.com';

/** Its login is a link sent by mail, so the site keeps the last message on a page and sends nothing. */
async function start(site: Site): Promise<void> {
  await startPostgres(site);
  const script = `const { tensei, resource, text, integer, select, belongsTo, hasMany } = require('@tensei/core');
    const { cms } = require('@tensei/cms'), { auth } = require('@tensei/auth'), { rest } = require('@tensei/rest');
    const name = () => text('Name').rules('required').searchable().sortable();
    const statuses = [{ label: 'Listed', value: 'listed' }, { label: 'Retired', value: 'retired' }];
    let mail = '';
    const shop = tensei().root(process.cwd()).serverUrl('${site.origin}');
    shop.app.get('/mailbox', (_, response) => response.send(mail));
    shop
      .resources([
        resource('Supplier').fields([name(), text('City').searchable().sortable(), hasMany('Product')]).displayField('Name'),
        resource('Product').fields([
          name(), integer('Price').sortable(), select('Status').options(statuses), belongsTo('Supplier').nullable(),
        ]).displayField('Name'),
      ])
      .plugins([cms().plugin(), auth().plugin(), rest().plugin()])
      .databaseConfig({ type: 'postgresql', host: '127.0.0.1', port: ${postgresPort(site)}, user: 'postgres', dbName: 'postgres' })
      .boot(({ mailer }) => mailer.trap(({ html }) => void (mail = html)))
      .start();`;
  const env = { NODE_PATH: join(site.installed, 'node_modules'), PORT: String(site.port) };
  site.serve(process.execPath, [ON_LOOPBACK, '--eval', script], { env });
  await site.answers('/mailbox');
}

async function seed(client: Client): Promise<void> {
  for (const supplier of SUPPLIERS) await client.send('POST', '/api/suppliers', supplier);
  for (const product of PRODUCTS) await client.send('POST', '/api/products', product);
}

async function enter(user: User): Promise<void> {
  await user.open('/cms/auth/register');
  await user.fill('input[name=email]', EMAIL);
  await user.press('Enter');
  await user.open('/mailbox');
  await user.click('a');
}

type Resource = 'Suppliers' | 'Products';

const inRow = (name: string, control: string): string => `tr:has-text("${name}") ${control}`;
const sortBy = (user: User, column: string): Promise<void> => user.click(`th:has-text("${column}") svg`);

/** Opens the page afresh, since the menu would carry one list's search over to the next. */
async function list(user: User, resource: Resource, search?: string): Promise<void> {
  await user.open(`/cms/resources/${resource.toLowerCase()}`);
  if (search) await user.fill('input[type=search]', search);
}

async function save(user: User, fields: Record<string, string>): Promise<void> {
  for (const [label, text] of Object.entries(fields)) await user.fill(user.page.getByLabel(label), text);
  await user.click('main button >> text=/^(Save|Update)/');
}

async function addProduct(user: User, name: string, price: number, supplier: string): Promise<void> {
  await user.open('/cms/resources/products/create');
  await user.select('main select', 'Listed');
  await user.click('text=Select...');
  await user.page.keyboard.insertText(supplier);
  await user.look();
  await user.press('Enter');
  await save(user, { Name: name, Price: String(price) });
}

async function remove(user: User, name: string): Promise<void> {
  await user.click(inRow(name, 'button:has-text("Delete")'));
  await user.choose('button', 'Confirm');
}

async function visit(user: User, chosen: Choices): Promise<void> {
  const nameOf = (rows: { name: string }[], id: number): string => rows[id - 1]?.name ?? '';
  const supplier = nameOf(SUPPLIERS, chosen.supplier);
  await list(user, 'Products');
  await user.choose('button', 'Page 2');
  await sortBy(user, chosen.sort);
  await sortBy(user, chosen.sort);
  await list(user, 'Suppliers', chosen.city);
  await list(user, 'Products', chosen.word);
  await user.open(`/cms/resources/products/${chosen.product}`);
  await list(user, 'Suppliers');
  await sortBy(user, chosen === TO_LEARN ? 'Name' : 'City');
  await user.click(inRow(supplier, 'a'));
  await sortBy(user, 'Price');

  await list(user, 'Suppliers');
  await user.choose('button', 'Add Supplier');
  await save(user, { Name: chosen.newSupplier, City: 'Lyon' });
  await addProduct(user, chosen.newProducts[0], chosen.price, chosen.newSupplier);
  await addProduct(user, chosen.newProducts[1], chosen.price - 3, supplier);
  await user.open(`/cms/resources/products/${chosen.edited}/update`);
  await save(user, { Price: String(chosen.price + 20) });
  await user.open(`/cms/resources/suppliers/${chosen.supplier}/update`);
  await save(user, { Name: `${chosen.city} Wholesale` });

  const removed = nameOf(PRODUCTS, chosen.removed);
  await list(user, 'Products', removed);
  await remove(user, removed);
  await list(user, 'Suppliers');
  await remove(user, nameOf(SUPPLIERS, chosen.supplier + 1));
  await list(user, 'Products');
  await user.select('main select', '25 / page');
  await sortBy(user, 'Price');
  await user.open(`/cms/resources/suppliers/${chosen.supplier}`);
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Tensei (CMS dashboard)',
    version: '0.8.20',
    api_style: 'REST resources in an envelope, with pages, search and sort in the query string and nested relations.',
  },
  port: 18772,
  scored: /\/cms\/api\/(?!csrf|passwordless)/,
  start,
  seed,
  enter,
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
