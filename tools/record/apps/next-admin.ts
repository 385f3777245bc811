import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { postgresUrl, runSql, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const SCHEMA = `
generator client {
  provider = "prisma-client-js"
  engineType = "client"
}
generator admin {
  provider = "next-admin-generator-prisma"
}
datasource db {
  provider = "postgresql"
  url = env("DATABASE_URL")
}
model Supplier {
  id Int @id @default(autoincrement())
  name String @unique
  town String?
  products Product[]
}
model Product {
  id Int @id @default(autoincrement())
  name String
  stock Int
  listed Boolean @default(true)
  supplierId Int
  supplier Supplier @relation(fields: [supplierId], references: [id])
}`;

/** Next-Admin is a page and an API route of a Next.js site. */
const SITE: Record<string, string> = {
  'schema.prisma': SCHEMA,
  'next.config.js': `module.exports = { transpilePackages: ['@premieroctet/next-admin'] };`,
  'postcss.config.js': 'module.exports = { plugins: { tailwindcss: {} } };',
  'tailwind.config.js': `module.exports = {
    content: ['./node_modules/@premieroctet/next-admin/dist/**/*.js'],
    darkMode: 'class',
    presets: [require('@premieroctet/next-admin/preset')],
  };`,
  'site.css': '@tailwind base; @tailwind components; @tailwind utilities;',
  'database.js': `
    import { PrismaPg } from '@prisma/adapter-pg';
    import { PrismaClient } from '@prisma/client';
    export const prisma = new PrismaClient({ adapter: new PrismaPg({ connectionString: process.env.DATABASE_URL }) });`,
  'options.js': `
    const filters = [{ name: 'Low stock', value: { stock: { lt: 30 } } }, { name: 'Listed', value: { listed: true } }];
    export const options = { model: {
      Supplier: { toString: ({ name }) => name, list: { display: ['id', 'name', 'town', 'products'], search: ['name', 'town'] }, edit: { display: ['name', 'town'] } },
      Product: { toString: ({ name }) => name, list: { display: ['id', 'name', 'stock', 'listed', 'supplier'], search: ['name'], filters } },
    } };`,
  'pages/_app.js': `import '../site.css'; export default ({ Component, pageProps }) => <Component {...pageProps} />;`,
  'pages/admin/[[...nextadmin]].js': `
    import { NextAdmin } from '@premieroctet/next-admin/adapters/next';
    import { getNextAdminProps } from '@premieroctet/next-admin/pageRouter';
    import { prisma } from '../../database';
    import { options } from '../../options';
    export default (props) => <NextAdmin {...props} options={options} />;
    export const getServerSideProps = async ({ req }) =>
      JSON.parse(JSON.stringify(await getNextAdminProps({ basePath: '/admin', apiBasePath: '/api/admin', prisma, options, url: req.url })));`,
  'pages/api/admin/[[...nextadmin]].js': `
    import { createHandler } from '@premieroctet/next-admin/pageHandler';
    import { prisma } from '../../../database';
    import { options } from '../../../options';
    export const config = { api: { bodyParser: false } };
    export default createHandler({ apiBasePath: '/api/admin', prisma, options }).run;`,
};

async function start(site: Site): Promise<void> {
  const env = {
    PATH: `${site.installed}/node_modules/.bin:${process.env.PATH}`,
    DATABASE_URL: postgresUrl(site),
    NEXT_TELEMETRY_DISABLED: '1',
    CHECKPOINT_DISABLE: '1',
    // Generating a client does not run the schema engine, but would download it if none were named.
    PRISMA_SCHEMA_ENGINE_BINARY: '/bin/true',
  };
  const options = { cwd: site.installed, env };
  if (!existsSync(join(site.installed, '.next/BUILD_ID'))) {
    for (const [path, text] of Object.entries(SITE)) {
      mkdirSync(dirname(join(site.installed, path)), { recursive: true });
      writeFileSync(join(site.installed, path), text);
    }
    execFileSync('prisma', ['generate'], { ...options, stdio: 'inherit' });
    execFileSync('next', ['build'], { ...options, stdio: 'inherit' });
  }
  await startPostgres(site);
  site.serve('next', ['start', '--hostname', '127.0.0.1', '--port', String(site.port)], options);
  await site.answers('/admin');
}

const SUPPLIERS = {
  Millstone: 'Leeds',
  Dairyfield: 'York',
  Orchardside: 'Hull',
  Spiceworks: 'Leeds',
  Boxwell: 'Derby',
  Nutgrove: 'York',
  Hivetop: 'Bath',
};
const PRODUCTS =
  'Rye flour,Salted butter,Cooking apples,Ground ginger,Spelt flour,Double cream,Red plums,Ground cloves,Bread flour,Whole milk,Dried apples,Sea salt,Rolled oats,Sour cream,Red currants,Black pepper,Wheat bran,Goat milk,Dried figs,Caraway,Rye flakes,Plain butter,Quinces'.split(
    ',',
  );

async function seed(_client: Client, site: Site): Promise<void> {
  const suppliers = Object.entries(SUPPLIERS).map(([name, town]) => `('${name}', '${town}')`);
  const products = PRODUCTS.map(
    (name, index) => `('${name}', ${(7 + index * 37) % 90}, ${index % 5 > 0}, ${1 + (index % 4)})`,
  );
  runSql(
    site,
    `create table "Supplier" (id serial primary key, name text not null unique, town text);
    create table "Product" (id serial primary key, name text not null, stock int not null,
      listed boolean not null default true, "supplierId" int not null references "Supplier");
    insert into "Supplier" (name, town) values ${suppliers.join()};
    insert into "Product" (name, stock, listed, "supplierId") values ${products.join()};`,
  );
}

const row = (name: string): string => `tbody tr:has(:text-is("${name}"))`;
const sortBy = (user: User, column: string): Promise<void> => user.click(`th button:has-text("${column}")`);
const search = (user: User, word: string): Promise<void> => user.fill('role=searchbox', word);

async function save(user: User, fields: Record<string, string>, supplier?: string): Promise<void> {
  await user.fillIn(fields);
  if (supplier) {
    await user.click('form select');
    await user.click(`form >> text="${supplier}"`);
  }
  await user.choose('button', 'Save');
}

async function remove(user: User, name: string): Promise<void> {
  await user.click(`${row(name)} td:last-child button`);
  await user.choose('menuitem', 'Delete');
}

type Names = [added: string, edited: string, removed: string];

interface Choices {
  sorts: [alone: string, whenFiltered: string];
  filter: string;
  words: [product: string, supplier: string];
  page: string;
  products: Names;
  suppliers: Names;
  stocks: [added: string, edited: string];
  towns: [added: string, edited: string];
}

async function keepSuppliers(
  user: User,
  { suppliers: [added, edited, removed], towns, words }: Choices,
): Promise<void> {
  await user.choose('link', 'Supplier');
  await user.choose('button', 'Add');
  await save(user, { 'Name*': added, Town: towns[0] });
  await user.click(`td :text-is("${edited}")`);
  await save(user, { Town: towns[1] });
  await remove(user, removed);
  await sortBy(user, 'name');
  await search(user, words[1]);
}

async function keepProducts(user: User, choices: Choices): Promise<void> {
  const [added, edited, removed] = choices.products;
  await user.click('nav a:has-text("Product")');
  await user.choose('button', 'Add');
  await save(user, { 'Name*': added, 'Stock*': choices.stocks[0] }, choices.suppliers[0]);
  await user.click(`td :text-is("${edited}")`);
  await user.click('role=switch');
  await save(user, { 'Stock*': choices.stocks[1] });
  await remove(user, removed);
}

async function browseProducts(user: User, { sorts, filter, words, page }: Choices): Promise<void> {
  await user.click('nav a:has-text("Product")');
  await user.choose('button', page);
  await sortBy(user, sorts[0]);
  await sortBy(user, sorts[0]);
  await user.click('nav a:has-text("Product")');
  await user.click(`text="${filter}"`);
  await sortBy(user, sorts[1]);
  await user.open('/admin/product');
  await search(user, words[0]);
}

async function visit(user: User, choices: Choices): Promise<void> {
  await browseProducts(user, choices);
  await keepSuppliers(user, choices);
  await keepProducts(user, choices);
  await user.choose('button', '3');
  await user.click(`td :text-is("${choices.products[0]}")`);
  await user.click('nav a:has-text("Supplier")');
}

async function learn(user: User): Promise<void> {
  const choices: Choices = {
    sorts: ['name', 'stock'],
    filter: 'Low stock',
    words: ['flour', 'Leeds'],
    page: '2',
    products: ['Walnut halves', 'Red plums', 'Salted butter'],
    suppliers: ['Treetop', 'Dairyfield', 'Boxwell'],
    stocks: ['18', '5'],
    towns: ['Ripon', 'Selby'],
  };
  await visit(user, choices);
  await browseProducts(user, { ...choices, sorts: ['id', 'id'], filter: 'Listed', words: ['milk', ''] });
}

async function probe(user: User): Promise<void> {
  const choices: Choices = {
    sorts: ['stock', 'name'],
    filter: 'Listed',
    words: ['apples', 'York'],
    page: '3',
    products: ['Cane sugar', 'Double cream', 'Bread flour'],
    suppliers: ['Sweetwater', 'Orchardside', 'Hivetop'],
    stocks: ['64', '27'],
    towns: ['York', 'Ely'],
  };
  await visit(user, choices);
  await browseProducts(user, {
    ...choices,
    sorts: ['name', 'id'],
    filter: 'Low stock',
    words: ['cream', ''],
    page: '2',
  });
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Next-Admin',
    version: '8.4.2',
    api_style: 'Reads as the JSON properties of Next.js pages, with typed cells, and writes as multipart forms.',
  },
  port: 19501,
  scored: /\/_next\/data\/|\/api\/admin\//,
  isRead: ({ url }) => url.endsWith('/options'),
  start,
  seed,
  async enter(user) {
    await user.keepAnswersTo(/\/new\.json/);
    await user.open('/admin');
  },
  learn,
  probe,
};
