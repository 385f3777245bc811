import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { postgresUrl, startPostgres } from '../harness/postgres.ts';
import { PRODUCTS } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const ADMIN = { email: 'edith@example.com', password: 'for-recordings-only' };
const CUSTOMERS =
  'Ada Byrne,Bruno Costa,Chen Wei,Dara Novak,Emil Brandt,Farah Aziz,Greta Lind,Hugo Brandt,Ines Costa,Jonas Berg,Kira Sato,Leo Marsh';
const CONFIGURATION = `
  module.exports = require('@medusajs/framework/utils').defineConfig({
    projectConfig: {
      databaseUrl: process.env.DATABASE_URL,
      databaseDriverOptions: { connection: { ssl: false } },
      cookieOptions: { secure: false, sameSite: 'lax' },
      http: { jwtSecret: 'for-recordings-only', cookieSecret: 'for-recordings-only' },
    },
  });`;

async function start(site: Site): Promise<void> {
  const isNew = !existsSync(join(site.data, 'postgres'));
  await startPostgres(site);
  // The variable below only stops events being kept. This stops the process that sends them.
  mkdirSync(join(site.data, '.config/medusa'), { recursive: true });
  writeFileSync(join(site.data, '.config/medusa/config.json'), JSON.stringify({ telemetry: { enabled: false } }));
  const env = {
    PATH: process.env.PATH,
    HOME: site.data,
    NODE_ENV: 'production',
    DATABASE_URL: postgresUrl(site),
    MEDUSA_DISABLE_TELEMETRY: 'true',
    NO_UPDATE_NOTIFIER: '1',
  };
  const options = { cwd: site.installed, env };
  const program = join(site.installed, 'node_modules/@medusajs/cli/cli.js');
  const run = (...args: string[]): unknown => execFileSync(process.execPath, [program, ...args], options);
  writeFileSync(join(site.installed, 'medusa-config.js'), CONFIGURATION);
  if (!existsSync(join(site.installed, 'public/admin'))) {
    writeFileSync(
      join(site.installed, 'tsconfig.json'),
      JSON.stringify({ compilerOptions: { allowJs: true }, files: ['medusa-config.js'] }),
    );
    run('build', '--admin-only');
    cpSync(join(site.installed, '.medusa/admin'), join(site.installed, 'public/admin'), { recursive: true });
  }
  if (isNew) {
    run('db:migrate');
    run('user', '-e', ADMIN.email, '-p', ADMIN.password);
  }
  site.serve(process.execPath, [program, 'start', '--host=127.0.0.1', `--port=${site.port}`], options);
  await site.answers('/health');
}

async function seed(client: Client): Promise<void> {
  const { token } = await client.send<{ token: string }>('POST', '/auth/user/emailpass', ADMIN);
  client.headers = { authorization: `Bearer ${token}` };
  const post = (path: string, body: object): Promise<unknown> => client.send('POST', `/admin/${path}`, body);
  for (const name of CUSTOMERS.split(',')) {
    const [first_name = '', last_name] = name.split(' ');
    await post('customers', { first_name, last_name, email: `${first_name.toLowerCase()}@example.com` });
  }
  for (const name of ['Wholesale', 'Staff', 'Regulars']) await post('customer-groups', { name });
  for (const title of ['Breakfast', 'Baking', 'Gifts']) await post('collections', { title });
  for (const { name, status } of PRODUCTS) {
    const sizes = {
      options: [{ title: 'Size', values: ['Small'] }],
      variants: [{ title: 'Small', options: { Size: 'Small' }, prices: [], manage_inventory: false }],
    };
    await post('products', { title: name, status: status === 'listed' ? 'published' : 'draft', ...sizes });
  }
}

const MENU = 'main button[aria-haspopup=menu]';
const list = (user: User, section: string): Promise<void> => user.click(`a[href="/app/${section}"]`);
const search = (user: User, text: string): Promise<void> => user.fill('main input[type=search]', text);

async function open(user: User, section: string, name: string): Promise<void> {
  await list(user, section);
  await user.click(user.page.locator('main td').getByText(name, { exact: true }).first());
}

async function submit(user: User, fields: Record<string, string>): Promise<void> {
  for (const [name, text] of Object.entries(fields))
    await user.page.locator(`[role=dialog] [name=${name}]`).last().fill(text);
  await user.click(user.page.locator('[role=dialog] button[type=submit]').last());
}

async function add(user: User, section: string, fields: Record<string, string>): Promise<void> {
  await list(user, section);
  await user.choose('link', 'Create');
  await submit(user, fields);
}

async function edit(user: User, fields: Record<string, string>): Promise<void> {
  await user.click(MENU);
  await user.choose('menuitem', 'Edit');
  await submit(user, fields);
}

async function remove(user: User, typedToConfirm?: string): Promise<void> {
  await user.click(MENU);
  await user.choose('menuitem', 'Delete');
  if (typedToConfirm) await user.fill('[role=alertdialog] input', typedToConfirm);
  await user.choose('button', 'Delete');
}

async function sortBy(user: User, column: string): Promise<void> {
  await user.click(user.page.locator(`${MENU}:not(table *)`).last());
  await user.choose('menuitemradio', column);
  await user.press('Escape');
}

interface Choices {
  surname: string;
  order: string;
  newCustomer: Record<string, string>;
  customers: [edited: string, removed: string];
  groups: [added: string, joined: string];
  word: string;
  products: [edited: string, removed: string];
}

async function visit(
  user: User,
  { surname, order, newCustomer, customers, groups, word, products }: Choices,
): Promise<void> {
  await list(user, 'customers');
  await sortBy(user, order);
  await search(user, surname);
  await add(user, 'customers', newCustomer);
  await open(user, 'customers', customers[0]);
  await edit(user, { company_name: `${surname} & Sons` });
  await open(user, 'customers', customers[1]);
  await remove(user, customers[1]);
  await add(user, 'customer-groups', { name: groups[0] });
  await open(user, 'customer-groups', groups[1]);
  await user.choose('link', 'Add');
  await user.click(`[role=dialog] tr:has-text("${customers[0]}") [role=checkbox]`);
  await submit(user, {});
  await list(user, 'products');
  await search(user, word);
  await open(user, 'products', products[0]);
  await edit(user, { title: `${products[0]}, organic`, subtitle: `Our best ${word}` });
  await open(user, 'products', products[1]);
  await remove(user);
  await search(user, word);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    surname: 'Costa',
    order: 'Last Name',
    newCustomer: { first_name: 'Mona', last_name: 'Reid', email: 'mona@example.com' },
    customers: ['bruno@example.com', 'kira@example.com'],
    groups: ['Schools', 'Staff'],
    word: 'flour',
    products: ['Rye flour', 'Corn flour'],
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    surname: 'Brandt',
    order: 'Email',
    newCustomer: { first_name: 'Zoë', last_name: 'Brandt', email: 'zoe@example.com' },
    customers: ['emil@example.com', 'dara@example.com'],
    groups: ['Cafés', 'Wholesale'],
    word: 'tea',
    products: ['Green tea', 'Black tea'],
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Medusa (admin)',
    version: '2.10.3',
    api_style:
      'Envelopes named for the entity, prefixed ids, offsets with a count, chosen fields and relations, updates by POST, and receipts for deletes.',
  },
  port: 18609,
  scored: /:\d+\/admin\/(?:products|customers|customer-groups|collections)/,
  start,
  seed,
  async enter(user) {
    await user.open('/app/login');
    await user.fill('input[name=email]', ADMIN.email);
    await user.fill('input[name=password]', ADMIN.password);
    await user.click('button[type=submit]');
  },
  learn,
  probe,
};
