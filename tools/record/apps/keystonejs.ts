import type { BrowserApplication } from '../harness/application.ts';
import { mongoUrl, startMongo } from '../harness/mongo.ts';
import { type Choices, nameOf, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const ADMIN = { name: 'Edith', email: 'edith@example.com', password: 'for-recordings-only' };
const SERVER = `
const keystone = require('keystone');
keystone.init({ name: 'Pantry', 'cookie secret': 'for-recordings-only', session: true, auth: true, 'user model': 'User', host: '127.0.0.1' });
const { Types } = keystone.Field;
function define(name, defaultColumns, fields) {
  const list = new keystone.List(name, { defaultColumns, defaultSort: 'name', perPage: 10 });
  list.add({ name: { type: String, required: true, initial: true }, ...fields });
  return list;
}
const suppliers = define('Supplier', 'name, city', { city: { type: String, initial: true } });
suppliers.relationship({ path: 'products', ref: 'Product', refPath: 'supplier' });
const products = define('Product', 'name, price, status, supplier', {
  price: Number,
  status: { type: Types.Select, options: 'listed, retired', default: 'listed' },
  supplier: { type: Types.Relationship, ref: 'Supplier' },
});
const users = define('User', 'name', { email: Types.Email, password: Types.Password });
users.schema.virtual('canAccessKeystone').get(() => true);
for (const list of [suppliers, products, users]) list.register();
async function seed() {
  if (await suppliers.model.findOne()) return;
  await new users.model(${JSON.stringify(ADMIN)}).save();
  const made = await suppliers.model.insertMany(${JSON.stringify(SUPPLIERS)});
  await products.model.insertMany(${JSON.stringify(PRODUCTS)}.map((each) => ({ ...each, supplier: made[each.supplier - 1] })));
}
keystone.start(seed);
`;

async function start(site: Site): Promise<void> {
  await startMongo(site);
  const env = { NODE_ENV: 'production', PORT: String(site.port), MONGO_URI: `${mongoUrl(site)}/pantry` };
  site.serve(process.execPath, ['--eval', SERVER], { cwd: site.installed, env });
  // The front end is bundled on the first request.
  for (const bundle of ['signin', 'fields', 'admin']) await site.answers(`/keystone/js/${bundle}.js`);
}

type Table = 'products' | 'suppliers';

const list = (user: User, table: Table): Promise<void> => user.open(`/keystone/${table}`);

async function openRow(user: User, table: Table, name: string): Promise<void> {
  await list(user, table);
  await user.fill('[data-search-input-field]', name);
  await user.click(`td a:text-is("${name}")`);
}

async function save(user: User, texts: Record<string, string>, options: Record<string, string> = {}): Promise<void> {
  for (const [field, text] of Object.entries(texts)) await user.fill(`input[name=${field}]`, text);
  for (const [field, option] of Object.entries(options)) {
    await user.click(`[for=${field}] .Select-arrow-zone`);
    await user.click(`.Select-option:has-text("${option}")`);
  }
  await user.click('[data-button=update]');
}

async function add(user: User, table: Table, texts: Record<string, string>): Promise<void> {
  await list(user, table);
  await user.click('[data-e2e-list-create-button]');
  for (const [field, text] of Object.entries(texts)) await user.fill(`input[name=${field}]`, text);
  await user.click('[data-button-type=submit]');
}

async function remove(user: User, table: Table, name: string): Promise<void> {
  await openRow(user, table, name);
  await user.click('[data-button=delete]');
  await user.click('[data-button-type=confirm]');
}

async function visit(user: User, choices: Choices): Promise<void> {
  await user.open('/keystone/products');
  await user.choose('button', '2');
  await user.choose('button', '1');
  await user.click(`th button:has-text("${choices.sort}")`);
  await user.fill('[data-search-input-field]', choices.word);
  await openRow(user, 'suppliers', nameOf(SUPPLIERS, choices.supplier));
  await add(user, 'suppliers', { name: choices.newSupplier, city: choices.city });
  await add(user, 'products', { name: choices.newProducts[0] });
  await save(user, { price: String(choices.price) }, { supplier: choices.newSupplier });
  await openRow(user, 'products', nameOf(PRODUCTS, choices.edited));
  await save(user, { name: `Organic ${choices.word}` }, { status: choices.status, supplier: choices.newSupplier });
  await remove(user, 'products', nameOf(PRODUCTS, choices.removed));
  await openRow(user, 'suppliers', choices.newSupplier);
  await save(user, { city: 'Turin' });
  await user.open('/keystone/suppliers');
  await user.open('/keystone/products');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'KeystoneJS (admin UI)',
    version: '4.2.1',
    api_style:
      'Results with a count, values under "fields", relations expanded on request, multipart writes, and deletes by POST.',
  },
  port: 18702,
  scored: /\/keystone\/api\/(?:products|suppliers)/,
  start,
  async enter(user) {
    await user.open('/keystone/signin');
    await user.fill('input[name=email]', ADMIN.email);
    await user.fill('input[name=password]', ADMIN.password);
    await user.press('Enter');
    await user.arriveAt(/keystone\/?$/);
  },
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
