import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { postgresUrl, startPostgres } from '../harness/postgres.ts';
import { type Choices, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const ADMIN = { email: 'edith@example.com', password: 'For-recordings-0nly' };
const SECRET = 'for-recordings-only';

type Table = 'product' | 'supplier';

const schemaOf = (table: Table, displayName: string, attributes: object): object => ({
  kind: 'collectionType',
  collectionName: `${table}s`,
  info: { singularName: table, pluralName: `${table}s`, displayName },
  options: { draftAndPublish: false },
  attributes: { name: { type: 'string', required: true }, ...attributes },
});

const projectOf = (site: Site): Record<string, object> => ({
  'config/server.json': {
    host: '127.0.0.1',
    port: site.port,
    app: { keys: [SECRET] },
    logger: { updates: { enabled: false } },
  },
  'config/database.json': { connection: { client: 'postgres', connection: { connectionString: postgresUrl(site) } } },
  'config/admin.json': {
    auth: { secret: SECRET },
    apiToken: { salt: SECRET },
    transfer: { token: { salt: SECRET } },
    secrets: { encryptionKey: SECRET },
    flags: { nps: false, promoteEE: false },
    ai: { enabled: false },
  },
  'public/uploads/empty.json': {},
  'src/api/supplier/content-types/supplier/schema.json': schemaOf('supplier', 'Supplier', { city: { type: 'string' } }),
  'src/api/product/content-types/product/schema.json': schemaOf('product', 'Product', {
    price: { type: 'integer' },
    supplier: { type: 'relation', relation: 'manyToOne', target: 'api::supplier.supplier' },
  }),
});

async function start(site: Site): Promise<void> {
  const cwd = site.installed;
  for (const [path, content] of Object.entries(projectOf(site))) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), JSON.stringify(content));
  }
  const env = { PATH: process.env.PATH, HOME: site.data, NODE_ENV: 'production', STRAPI_TELEMETRY_DISABLED: 'true' };
  const [node, program] = [join(cwd, 'runtime/bin/node'), 'node_modules/.bin/strapi'];
  if (!existsSync(join(cwd, 'build/index.html'))) execFileSync(node, [program, 'build'], { cwd, env, stdio: 'pipe' });
  await startPostgres(site);
  site.serve(node, [program, 'start'], { cwd, env });
  await site.answers('/admin/init');
}

const pathOf = (table: Table): string => `/content-manager/collection-types/api::${table}.${table}`;

async function seed(client: Client): Promise<void> {
  const owner = { ...ADMIN, firstname: 'Edith' };
  const { data } = await client.send<{ data: { token: string } }>('POST', '/admin/register-admin', owner);
  client.headers = { authorization: `Bearer ${data.token}` };
  const ids: number[] = [];
  for (const supplier of SUPPLIERS)
    ids.push((await client.send<{ data: { id: number } }>('POST', pathOf('supplier'), supplier)).data.id);
  for (const { name, price, supplier } of PRODUCTS)
    await client.send('POST', pathOf('product'), { name, price, supplier: { connect: [{ id: ids[supplier - 1] }] } });
}

async function list(user: User, table: Table): Promise<void> {
  await user.click(`nav a[href*="api::${table}.${table}"]`);
}

async function search(user: User, text: string): Promise<void> {
  if (!(await user.page.locator('input[name=search]').isVisible())) await user.choose('button', 'Search');
  await user.fill('input[name=search]', text);
  await user.press('Enter');
}

async function openRow(user: User, table: Table, name: string): Promise<void> {
  await list(user, table);
  await search(user, name);
  await user.click(`td:has-text("${name}")`);
}

async function save(user: User, texts: Record<string, string>, supplier?: string): Promise<void> {
  for (const [field, text] of Object.entries(texts)) await user.fill(`input[name=${field}]`, text);
  if (supplier) {
    await user.click('input[name=supplier]');
    await user.choose('option', supplier);
  }
  await user.choose('button', 'Save');
}

async function create(user: User, table: Table): Promise<void> {
  await list(user, table);
  await user.click('a:has-text("Create new entry")');
}

async function visit(user: User, { price, word, newSupplier, ...choices }: Choices): Promise<void> {
  const nameOf = (id: number): string => PRODUCTS[id - 1]?.name ?? '';
  await list(user, 'product');
  await user.click('a:has-text("Go to page 2")');
  await user.click(`th :text-is("${choices.sort}")`);
  await search(user, word);
  await create(user, 'supplier');
  await save(user, { name: newSupplier, city: choices.city });
  await create(user, 'product');
  await save(user, { name: choices.newProducts[0], price: String(price) }, newSupplier);
  await openRow(user, 'supplier', SUPPLIERS[choices.supplier - 1]?.name ?? '');
  await save(user, { city: 'Turin' });
  await openRow(user, 'product', nameOf(choices.edited));
  await save(user, { price: String(price + 20) });
  await openRow(user, 'product', nameOf(choices.removed));
  await user.choose('button', 'More actions');
  await user.choose('menuitem', /Delete entry/);
  await user.choose('button', 'Confirm');
  for (const table of ['supplier', 'product'] as const) {
    await list(user, table);
    await search(user, '');
  }
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Strapi (content manager)',
    version: '5.61.0',
    api_style:
      'Documents with both a number and a text id, pages of results, relations written as lists to connect and read from paths of their own, and authors in each record.',
  },
  port: 18708,
  scored: /\d\/content-manager\/(?:collection-types|relations)\/(?!.*countDraft)/,
  start,
  seed,
  async enter(user) {
    await user.open('/admin/auth/login');
    await user.fill('input[name=email]', ADMIN.email);
    await user.fill('input[name=password]', ADMIN.password);
    await user.choose('button', 'Login');
    await user.arriveAt(/admin\/?$/);
    await user.open(`/admin${pathOf('supplier')}`);
  },
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
