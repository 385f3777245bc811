import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import { ON_LOOPBACK } from '../harness/loopback.ts';
import { postgresUrl, runSql, startPostgres } from '../harness/postgres.ts';
import { type Choices, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const PASSWORD = 'for-recordings-only';

function pageOf(table: string): string {
  const config = { dataSource: 'shop', table, fetchStrategy: 'databaseTable' };
  return JSON.stringify({ version: '3.5.1', type: 'table', key: table, title: table, config });
}

const projectOf = (site: Site): Record<string, string> => ({
  'kottster-app.json': JSON.stringify({ id: 'shop', meta: { name: 'Shop' } }),
  'vite.config.mjs': `
    import { vitePlugin } from '@kottster/react';
    import schema from './kottster-app.json';
    export default { root: 'app', build: { outDir: '../dist/client' }, plugins: [vitePlugin({ schema })] };`,
  'app/index.html': '<div id="root"></div><script type="module" src="/main.js"></script>',
  'app/main.js': `
    import { KottsterApp } from '@kottster/react';
    import '@kottster/react/dist/style.css';
    import { createElement } from 'react';
    import { createRoot } from 'react-dom/client';
    createRoot(document.querySelector('#root')).render(createElement(KottsterApp, { pageEntries: {} }));`,
  'app/schemas/sidebar.json': '{}',
  'app/pages/products/page.json': pageOf('products'),
  'app/pages/suppliers/page.json': pageOf('suppliers'),
  'app/_server/server.js': `
    import { createApp, createIdentityProvider } from '@kottster/server';
    import schema from '../../kottster-app.json';
    const secret = '${PASSWORD}';
    const login = { fileName: 'users.db', passwordHashAlgorithm: 'bcrypt', jwtSecretSalt: secret, rootUsername: 'admin', rootPassword: secret };
    createApp({ schema, secretKey: secret, identityProvider: createIdentityProvider('sqlite', login) }).listen();`,
  'app/_server/data-sources/shop/dataSource.json': JSON.stringify({ type: 'postgres', tablesConfig: {} }),
  'app/_server/data-sources/shop/index.js': `
    import { KnexPgAdapter } from '@kottster/server';
    import knex from 'knex';
    export default new KnexPgAdapter(knex({ client: 'pg', connection: '${postgresUrl(site)}', searchPath: ['public'] }));`,
  'package.json': '{}',
});

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  if (!existsSync(join(site.data, 'dist'))) {
    symlinkSync(join(site.installed, 'node_modules'), join(site.data, 'node_modules'));
    for (const [name, text] of Object.entries(projectOf(site))) {
      mkdirSync(dirname(join(site.data, name)), { recursive: true });
      writeFileSync(join(site.data, name), text);
    }
    execFileSync('node_modules/.bin/vite', ['build'], { cwd: site.data, stdio: 'pipe' });
    execFileSync('node_modules/.bin/kottster', ['build:server'], { cwd: site.data, stdio: 'pipe' });
    runSql(
      site,
      `create table suppliers (id serial primary key, name text not null, city text);
      create table products (id serial primary key, name text not null, price int, status text, supplier_id int references suppliers);
      insert into suppliers (name, city) values ${SUPPLIERS.map(({ name, city }) => `('${name}', '${city}')`).join()};
      insert into products (name, price, status, supplier_id)
        values ${PRODUCTS.map(({ name, price, status, supplier }) => `('${name}', ${price}, '${status}', ${supplier})`).join()};`,
    );
  }
  site.serve(process.execPath, [ON_LOOPBACK, 'dist/server/server.cjs'], { env: { PORT: String(site.port) } });
  await site.answers('/');
}

async function enter(user: User): Promise<void> {
  await user.open('/');
  await user.fill('input', 'admin');
  await user.fill('input[type=password]', PASSWORD);
  await user.press('Enter');
  await user.click('a[href="/products"]');
}

/** A row's buttons have no names. They show, edit and delete. */
const buttonOf = (id: number, place: number): string =>
  `tr:has-text("${PRODUCTS[id - 1]?.name}") button >> nth=${place}`;
const PRICE = 'form input[inputmode]';

async function add(user: User, texts: string[]): Promise<void> {
  await user.choose('button', 'Add record');
  for (const [place, text] of texts.entries()) await user.fill(`form textarea >> nth=${place}`, text);
}

async function visit(user: User, choices: Choices): Promise<void> {
  for (const word of [choices.word, choices.status, '']) await user.fill('[placeholder="Search..."]', word);
  await user.click('a[href="/suppliers"]');
  await add(user, [choices.newSupplier, choices.city]);
  await user.choose('button', 'Add');
  await user.click(`tr:has-text("${SUPPLIERS[choices.supplier - 1]?.name}") >> text=records`);
  await user.open('/products');
  for (const name of choices.newProducts) {
    await add(user, [name, 'listed']);
    await user.fill(PRICE, String(name.length));
    await user.click('[placeholder="Select a record"]');
    await user.click(`tr:has-text("${choices.newSupplier}") button:has-text("Select")`);
    await user.choose('button', 'Add');
  }
  await user.click(buttonOf(choices.edited, 1));
  await user.fill(PRICE, String(choices.price));
  await user.choose('button', 'Save');
  await user.click(buttonOf(choices.removed, 2));
  await user.choose('button', /Delete|Confirm|Yes/);
  await user.click('th:has-text("Price")');
  await user.click(buttonOf(choices.product, 0));
  await user.open('/suppliers');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Kottster',
    version: '3.5.1',
    api_style:
      'Every call by POST to its page, with the action in the query, and related rows and their counts inside each row.',
  },
  port: 18926,
  scored: /\?action=table_/,
  isRead: ({ url }) => url.includes('table_get'),
  start,
  enter,
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
