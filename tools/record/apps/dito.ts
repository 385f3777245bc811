import { execFileSync } from 'node:child_process';
import { existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import { postgresUrl, runSql, startPostgres } from '../harness/postgres.ts';
import { type Choices, nameOf, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const ACCOUNT = { username: 'admin', password: 'recording-password' };

/** Dito.js has no program of its own. This is a shop's models and controllers, with the default actions. */
const SERVER = `
  const { AdminController, Application, Model, ModelController, UserController, UserModel } = require('@ditojs/server');
  const name = { type: 'string', required: true };
  const byText = { filter: 'text' };
  class Account extends UserModel {}
  class Supplier extends Model {
    static properties = { name, city: { type: 'string', nullable: true } };
    static filters = { name: byText, city: byText };
  }
  class Product extends Model {
    static properties = { name, price: { type: 'integer', required: true }, status: { type: 'string' } };
    static relations = {
      supplier: { relation: 'belongsTo', from: 'Product.supplierId', to: 'Supplier.id', nullable: true },
    };
    static filters = { name: byText };
    static scopes = {
      withSupplier: (query) => query.withGraph('supplier'),
      all: (query) => query,
      listed: (query) => query.where('status', 'listed'),
      retired: (query) => query.where('status', 'retired'),
    };
  }
  const allow = ['find', 'insert', 'patch', 'delete'];
  class Accounts extends UserController {
    modelClass = Account;
  }
  class Suppliers extends ModelController {
    modelClass = Supplier;
    collection = { allow };
    member = { allow };
  }
  class Products extends ModelController {
    modelClass = Product;
    graph = true;
    scope = '^withSupplier';
    collection = { allow };
    member = { allow };
  }
  const app = new Application({
    config: {
      env: 'production',
      server: { host: '127.0.0.1', port: Number(process.env.PORT) },
      app: {
        keys: ['for-recordings-only'], session: true, passport: true, normalizePaths: true, helmet: false,
        // With today's axios the front end sends a body of null with each DELETE.
        bodyParser: { strict: false },
      },
      knex: { client: 'pg', connection: process.env.DATABASE_URL, normalizeDbNames: true },
      admin: { dist: { path: 'admin' }, api: { url: '/api/', users: { path: 'accounts' } } },
    },
    models: { Account, Supplier, Product },
    controllers: { admin: AdminController, api: { Accounts, Suppliers, Products } },
  });
  Account.query().first()
    .then((account) => account ?? Account.query().insert(${JSON.stringify(ACCOUNT)}))
    .then(() => app.start());`;

const VIEWS = `
  import DitoAdmin from '@ditojs/admin';
  const name = { type: 'text', required: true };
  const sortable = { sortable: true };
  const byText = { filter: 'text', operators: true };
  const list = (path, view) => (
    { type: 'list', resource: { path }, paginate: 5, creatable: true, editable: true, deletable: true, ...view });
  const views = {
    products: list('products', {
      columns: { name: { ...sortable, defaultSort: 'asc' }, price: sortable, status: {} },
      scopes: ['all', 'listed', 'retired'],
      filters: { name: byText },
      form: { components: {
        name,
        price: { type: 'integer', required: true },
        status: { type: 'select', options: ['listed', 'retired'], default: 'listed' },
        supplier: {
          type: 'select',
          relate: true,
          options: { data: ({ request }) => request({ url: 'suppliers' }), label: 'name' },
        },
      } },
    }),
    suppliers: list('suppliers', {
      columns: { name: { ...sortable, defaultSort: 'asc' }, city: sortable },
      filters: { city: byText },
      form: { components: { name, city: { type: 'text' } } },
    }),
  };
  new DitoAdmin('#admin', { dito: window.dito, views });`;

const PAGE = `<!doctype html><meta charset="utf-8"><title>Shop</title><div id="admin"></div>
  <script src="/admin/dito.js"></script><script src="/admin/app.js"></script>`;

function createProject(site: Site): void {
  const suppliers = SUPPLIERS.map(({ name, city }) => `('${name}', '${city}')`);
  const products = PRODUCTS.map(
    ({ name, price, status, supplier }) => `('${name}', ${price}, '${status}', ${supplier})`,
  );
  runSql(
    site,
    `create table account (id serial primary key, username text, hash text, last_login timestamptz);
    create table supplier (id serial primary key, name text, city text);
    create table product (
      id serial primary key, name text, price int, status text, supplier_id int references supplier on delete set null);
    insert into supplier (name, city) values ${suppliers.join()};
    insert into product (name, price, status, supplier_id) values ${products.join()};`,
  );
  symlinkSync(join(site.installed, 'node_modules'), join(site.data, 'node_modules'));
  writeFileSync(join(site.data, 'server.js'), SERVER);
  writeFileSync(join(site.data, 'views.js'), VIEWS);
  const flags = ['--bundle', '--outfile=admin/app.js', '--define:global=window', '--alias:os=os-browserify'];
  execFileSync('node_modules/.bin/esbuild', ['views.js', ...flags], { cwd: site.data, stdio: 'pipe' });
  writeFileSync(join(site.data, 'admin/index.html'), PAGE);
}

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  if (!existsSync(join(site.data, 'server.js'))) createProject(site);
  site.serve(process.execPath, ['server.js'], { env: { PORT: String(site.port), DATABASE_URL: postgresUrl(site) } });
  await site.answers('/api/accounts/session');
}

type List = 'products' | 'suppliers';

const browse = (user: User, list: List): Promise<void> => user.open(`/admin/${list}`);

async function filter(user: User, operator: string, text: string): Promise<void> {
  await user.select('form select', operator);
  await user.fill('[placeholder=Text]', text);
  await user.choose('button', 'Filter');
}

/** Opens the list, and pages on to the row that has this name. */
async function findRow(user: User, list: List, name: string): Promise<string> {
  const row = `tr:has-text("${name}")`;
  await browse(user, list);
  for (let page = 2; (await user.page.locator(row).count()) === 0; page++) await user.choose('button', String(page));
  return row;
}

async function edit(user: User, list: List, name: string, field: string, value: string): Promise<void> {
  await user.click(`${await findRow(user, list, name)} a`);
  await user.fill(`#${field}`, value);
  await user.choose('button', 'Save');
}

async function remove(user: User, list: List, name: string): Promise<void> {
  await user.click(`${await findRow(user, list, name)} button`);
}

async function keepSuppliers(user: User, { city, newSupplier, supplier }: Choices): Promise<void> {
  await browse(user, 'suppliers');
  await user.choose('button', 'City');
  await filter(user, 'equals', city);
  await user.choose('button', 'Clear');
  await user.choose('button', 'Create');
  await user.fill('#name', newSupplier);
  await user.fill('#city', city);
  await user.choose('button', 'Create');
  await edit(user, 'suppliers', newSupplier, 'city', `Old ${city}`);
  await remove(user, 'suppliers', nameOf(SUPPLIERS, supplier));
}

async function browseProducts(user: User, { status, sort, word }: Choices): Promise<void> {
  await browse(user, 'products');
  await user.choose('button', new RegExp(`^${sort}$`, 'i'));
  for (const page of ['2', '3']) await user.choose('button', page);
  await user.choose('button', new RegExp(`^${status}$`, 'i'));
  await filter(user, 'contains', word);
  await user.choose('button', 'All');
}

async function keepProducts(user: User, { newProducts, newSupplier, price, edited, removed }: Choices): Promise<void> {
  for (const [index, name] of newProducts.entries()) {
    await browse(user, 'products');
    await user.choose('button', 'Create');
    await user.fill('#name', name);
    await user.fill('#price', String(price + index));
    await user.select('#supplier', index === 0 ? newSupplier : 'Northern Mills');
    await user.choose('button', 'Create');
  }
  await edit(user, 'products', nameOf(PRODUCTS, edited), 'price', String(2 * price));
  await edit(user, 'products', newProducts[0], 'name', `${newProducts[0]}, large`);
  await remove(user, 'products', nameOf(PRODUCTS, removed));
}

async function visit(user: User, choices: Choices): Promise<void> {
  await browseProducts(user, choices);
  await keepSuppliers(user, choices);
  await keepProducts(user, choices);
  await browseProducts(user, choices);
}

const learn = (user: User): Promise<void> => visit(user, TO_LEARN);
const probe = (user: User): Promise<void> => visit(user, TO_PROBE);

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Dito.js (admin)',
    version: '0.193.0',
    api_style: 'REST with named scopes and filters, ranges for pages, and related rows nested in reads and writes.',
  },
  port: 19102,
  scored: /\/api\/(?:products|suppliers)/,
  start,
  async enter(user) {
    await user.open('/admin/');
    await user.fill('input[type=text]', ACCOUNT.username);
    await user.fill('input[type=password]', ACCOUNT.password);
    await user.choose('button', 'Login');
  },
  learn,
  probe,
};
