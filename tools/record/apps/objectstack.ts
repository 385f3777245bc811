import { existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import { postgresUrl, startPostgres } from '../harness/postgres.ts';
import { type Choices, nameOf, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const ACCOUNT = { email: 'admin@example.com', password: 'recording-password' };

const NAME = { type: 'text', label: 'Name', required: true, searchable: true };
const STATUSES = [
  { label: 'Listed', value: 'listed' },
  { label: 'Retired', value: 'retired' },
];
const FIELDS = {
  Product: {
    name: NAME,
    price: { type: 'number', label: 'Price' },
    status: { type: 'select', label: 'Status', options: STATUSES },
    supplier: { type: 'lookup', label: 'Supplier', reference: 'shop_supplier' },
  },
  Supplier: { name: NAME, city: { type: 'text', label: 'City', searchable: true } },
};
type Kind = keyof typeof FIELDS;

const objectName = (kind: string): string => `shop_${kind.toLowerCase()}`;

/** ObjectStack draws its console from a description of the data. This one is a shop's, with the default views. */
const STACK = {
  manifest: { id: 'shop', namespace: 'shop', version: '1.0.0', type: 'app', name: 'Shop' },
  objects: Object.entries(FIELDS).map(([label, fields]) => ({
    name: objectName(label),
    label,
    pluralLabel: `${label}s`,
    fields,
    sharingModel: 'public_read_write',
    enable: { apiEnabled: true, searchable: true },
  })),
  apps: [
    {
      name: 'shop_app',
      label: 'Shop',
      navigation: Object.keys(FIELDS).map((kind) => ({
        id: `nav_${objectName(kind)}`,
        type: 'object',
        objectName: objectName(kind),
        label: `${kind}s`,
      })),
    },
  ],
};

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  const configuration = join(site.data, 'objectstack.config.ts');
  if (!existsSync(configuration)) {
    const source = `import { defineStack } from '@objectstack/spec'; export default defineStack(${JSON.stringify(STACK)});`;
    writeFileSync(configuration, source);
    writeFileSync(join(site.data, 'package.json'), JSON.stringify({ name: 'shop', type: 'module' }));
    symlinkSync(join(site.installed, 'node_modules'), join(site.data, 'node_modules'));
  }
  const env = {
    OS_DATABASE_URL: postgresUrl(site),
    OS_AUTH_URL: site.origin,
    OS_CLOUD_URL: 'off',
    OS_TELEMETRY_DB: '0',
    OS_SEED_ADMIN_EMAIL: ACCOUNT.email,
    OS_SEED_ADMIN_PASSWORD: ACCOUNT.password,
  };
  const program = join(site.installed, 'node_modules/@objectstack/cli/bin/run.js');
  const command = [ON_LOOPBACK, program, 'serve', '--dev', `--port=${site.port}`];
  site.serve(join(site.installed, 'runtime/bin/node'), command, { env });
  await site.answers('/_console/');
}

async function seed(client: Client): Promise<void> {
  client.headers.origin = client.origin;
  await client.send('POST', '/api/v1/auth/sign-in/email', ACCOUNT);
  client.keepCookies();
  const add = (kind: Kind, row: object): Promise<{ id: string }> =>
    client.send('POST', `/api/v1/data/${objectName(kind)}`, row);
  const suppliers: string[] = [];
  for (const supplier of SUPPLIERS) suppliers.push((await add('Supplier', supplier)).id);
  for (const product of PRODUCTS) await add('Product', { ...product, supplier: suppliers[product.supplier - 1] });
}

const DIALOG = '[role=dialog]';

const sortBy = (user: User, column: string): Promise<void> => user.click(`th:has-text("${column}")`);

async function browse(user: User, kind: Kind): Promise<void> {
  await user.click(`a:has-text("${kind}s")`);
}

/** Saves the form. The console may then show the record in a drawer over the list. */
async function save(user: User, button: 'Create' | 'Update'): Promise<void> {
  await user.choose('button', button);
  await user.look();
  await user.press('Escape');
}

async function search(user: User, text: string): Promise<void> {
  await user.choose('button', 'Search');
  // The console remembers a search, so it is cleared again.
  for (const each of [text, '']) await user.fill(`${DIALOG} input`, each);
  await user.press('Escape');
}

async function filter(user: User, field: string, operator: string, value: string): Promise<void> {
  await user.choose('button', 'Filter');
  await user.choose('button', 'Add filter');
  for (const [index, option] of [field, operator].entries()) {
    await user.click(`${DIALOG} [role=combobox] >> nth=${index}`);
    await user.choose('option', option);
  }
  await user.fill(`${DIALOG} input`, value);
  await user.choose('button', 'Clear all');
  await user.press('Escape');
}

const enterField = (user: User, label: string, text: string): Promise<void> =>
  user.fill(user.page.locator(DIALOG).getByLabel(label).first(), text);

async function actOn(user: User, name: string, action: 'Edit' | 'Delete'): Promise<void> {
  await user.click(`tr:has(a:has-text("${name}")) button:has-text("Open menu")`);
  await user.choose('menuitem', action);
}

async function edit(user: User, name: string, label: string, text: string): Promise<void> {
  await actOn(user, name, 'Edit');
  await enterField(user, label, text);
  await save(user, 'Update');
}

async function remove(user: User, name: string): Promise<void> {
  await actOn(user, name, 'Delete');
  await user.choose('button', 'Continue');
}

async function browseProducts(user: User, { sort, word, price }: Choices): Promise<void> {
  await browse(user, 'Product');
  await search(user, word);
  await sortBy(user, sort);
  await filter(user, 'Price', 'Greater than', String(price));
  await sortBy(user, sort);
}

async function keepSuppliers(user: User, { city, newSupplier, supplier }: Choices): Promise<void> {
  await browse(user, 'Supplier');
  await search(user, city);
  await sortBy(user, 'Name');
  await filter(user, 'City', 'Equals', city);
  await user.choose('button', 'New');
  await enterField(user, 'Name', newSupplier);
  await enterField(user, 'City', city);
  await save(user, 'Create');
  await browse(user, 'Supplier');
  await edit(user, newSupplier, 'City', `Old ${city}`);
  await remove(user, nameOf(SUPPLIERS, supplier));
}

async function keepProducts(user: User, { newProducts, newSupplier, price, edited, removed }: Choices): Promise<void> {
  for (const [index, name] of newProducts.entries()) {
    await browse(user, 'Product');
    await user.choose('button', 'New');
    await enterField(user, 'Name', name);
    await enterField(user, 'Price', String(price + index));
    await user.choose('combobox', 'Status');
    await user.choose('option', 'Listed');
    await user.choose('button', 'Supplier');
    await user.choose('option', new RegExp(index === 0 ? newSupplier : 'Northern Mills'));
    await save(user, 'Create');
  }
  await browse(user, 'Product');
  await edit(user, nameOf(PRODUCTS, edited), 'Price', String(2 * price));
  await edit(user, newProducts[0], 'Name', `${newProducts[0]}, large`);
  await remove(user, nameOf(PRODUCTS, removed));
}

async function visit(user: User, choices: Choices): Promise<void> {
  await browseProducts(user, choices);
  await keepSuppliers(user, choices);
  await keepProducts(user, choices);
  await search(user, choices.word);
  await user.click(`td a:has-text("${PRODUCTS[choices.product - 1]?.name}")`);
}

const learn = (user: User): Promise<void> => visit(user, TO_LEARN);
const probe = (user: User): Promise<void> => visit(user, TO_PROBE);

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'ObjectStack (console)',
    version: '17.4.0',
    api_style: 'One data API for every object, with filters, sorts and expansions in the query string.',
  },
  port: 19103,
  scored: /\/api\/v1\/data\/shop_/,
  start,
  seed,
  async enter(user) {
    await user.open('/_console/');
    await user.fill('input[type=email]', ACCOUNT.email);
    await user.fill('input[type=password]', ACCOUNT.password);
    await user.click('button[type=submit]');
    await user.choose('button', 'Shop');
  },
  learn,
  probe,
};
