import { existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import { postgresPort, startPostgres } from '../harness/postgres.ts';
import { type Choices, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const MODEL = {
  name: 'Pantry',
  entities: {
    Supplier: { properties: ['name', 'city'], validation: { name: { required: true } } },
    Product: {
      properties: [
        'name',
        { name: 'price', type: 'number' },
        { name: 'status', type: 'choice', options: { values: ['listed', 'retired'] } },
      ],
      belongsTo: ['Supplier'],
      validation: { name: { required: true } },
    },
  },
};
const ADMIN = { email: 'edith@example.com', password: 'for-recordings-only' };

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  writeFileSync(join(site.data, 'manifest.yml'), JSON.stringify(MODEL));
  if (!existsSync(join(site.data, 'node_modules')))
    symlinkSync(join(site.installed, 'node_modules'), join(site.data, 'node_modules'));
  const env = {
    NODE_ENV: 'production',
    MANIFEST_TELEMETRY_DISABLED: '1',
    PORT: String(site.port),
    BASE_URL: site.origin,
    TOKEN_SECRET_KEY: 'for-recordings-only',
    DB_CONNECTION: 'postgres',
    DB_HOST: '127.0.0.1',
    DB_PORT: String(postgresPort(site)),
    DB_DATABASE: 'postgres',
  };
  site.serve(process.execPath, [ON_LOOPBACK, 'node_modules/manifest/dist/manifest/src/main.js'], { env });
  await site.answers('/api/health');
}

async function seed(client: Client): Promise<void> {
  const { token } = await client.send<{ token: string }>('POST', '/api/auth/admins/signup', ADMIN);
  client.headers = { authorization: `Bearer ${token}` };
  const ids: string[] = [];
  for (const supplier of SUPPLIERS)
    ids.push((await client.send<{ id: string }>('POST', '/api/collections/suppliers', supplier)).id);
  for (const size of ['', ', large']) {
    for (const { supplier, ...product } of PRODUCTS) {
      await client.send('POST', '/api/collections/products', {
        ...product,
        name: product.name + size,
        supplierId: ids[supplier - 1],
      });
    }
  }
}

type Table = 'products' | 'suppliers';

/** The style sheet waits for a font from another host, and without it things cover each other. */
async function tap(user: User, selector: string): Promise<void> {
  await user.page.locator(selector).first().dispatchEvent('click');
  await user.look();
}

const list = (user: User, table: Table): Promise<void> => user.open(`/collections/${table}`);
const turnPage = (user: User): Promise<void> => tap(user, '.pagination-link:text-is("2")');

async function act(user: User, table: Table, name: string, icon: 'eye' | 'edit' | 'trash-2'): Promise<void> {
  await list(user, table);
  await tap(user, `tr:has(td:first-child :text-is("${name}")) .icon-${icon}`);
}

async function submit(user: User, texts: string[], options: string[] = []): Promise<void> {
  for (const [index, text] of texts.entries()) await user.page.locator('main input').nth(index).pressSequentially(text);
  for (const [index, option] of options.entries())
    await user.select(user.page.locator('main select').nth(index), option);
  await user.press('Tab');
  await tap(user, 'button:has-text("Submit")');
}

async function add(user: User, table: Table, texts: string[], options?: string[]): Promise<void> {
  await user.open(`/collections/${table}/create`);
  await submit(user, texts, options);
}

async function edit(user: User, table: Table, name: string, texts: string[], options?: string[]): Promise<void> {
  await act(user, table, name, 'edit');
  for (const index of texts.keys()) await user.page.locator('main input').nth(index).clear();
  await submit(user, texts, options);
}

async function visit(user: User, choices: Choices): Promise<void> {
  const nameOf = (id: number): string => `${PRODUCTS[id - 1]?.name}, large`;
  const [first, second] = choices.newProducts;
  await list(user, 'products');
  await turnPage(user);
  await tap(user, `th:has-text("${choices.sort}")`);
  await tap(user, `th:has-text("${choices.sort}")`);
  await act(user, 'products', nameOf(choices.product), 'eye');
  await act(user, 'suppliers', SUPPLIERS[choices.supplier - 1]?.name ?? '', 'eye');
  await add(user, 'suppliers', [choices.newSupplier, choices.city]);
  await add(user, 'products', [first, '7'], ['listed', choices.newSupplier]);
  await add(user, 'products', [second, String(choices.price)], [choices.status, 'Casa Verde']);
  await edit(user, 'products', nameOf(choices.edited), [`Organic ${choices.word}`, '21'], ['retired', 'Sunrise Farm']);
  await edit(user, 'suppliers', choices.newSupplier, [choices.newSupplier, 'Turin']);
  await act(user, 'products', nameOf(choices.removed), 'trash-2');
  await tap(user, '.modal button:has-text("delete")');
  await turnPage(user);
  await act(user, 'products', second, 'trash-2');
  await tap(user, '.modal button:has-text("delete")');
  await act(user, 'products', nameOf(choices.product + 2), 'eye');
  await act(user, 'suppliers', 'Sunrise Farm', 'eye');
}

const learn = (user: User): Promise<void> => visit(user, TO_LEARN);
const probe = (user: User): Promise<void> => visit(user, TO_PROBE);

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Manifest (admin panel)',
    version: '4.17.13',
    api_style:
      'Numbered pages with a summary, relations loaded by name, filters as suffixes of parameters, and lists of options for references.',
  },
  port: 18603,
  scored: /\/api\/collections\//,
  start,
  seed,
  async enter(user) {
    await user.open('/auth/login');
    await user.fill('input[type=email]', ADMIN.email);
    await user.fill('input[type=password]', ADMIN.password);
    await user.press('Tab');
    await user.choose('button', /log ?in/i);
  },
  learn,
  probe,
};
