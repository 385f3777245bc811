import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { postgresUrl, startPostgres } from '../harness/postgres.ts';
import { PRODUCTS } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const CUSTOMERS = ['Ada Marsh', 'Bruno Silva', 'Chen Wei', 'Dara Marsh', 'Emil Novak', 'Farah Khan', 'Greta Silva'];

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  const program = `
    const { AdminUiPlugin } = require('@vendure/admin-ui-plugin');
    const { bootstrap, DefaultSearchPlugin } = require('@vendure/core');
    bootstrap({
      apiOptions: { hostname: '127.0.0.1', port: ${site.port} },
      authOptions: { tokenMethod: 'cookie', cookieOptions: { secret: 'for-recordings-only' } },
      dbConnectionOptions: { type: 'postgres', url: '${postgresUrl(site)}', synchronize: true },
      paymentOptions: { paymentMethodHandlers: [] },
      plugins: [DefaultSearchPlugin, AdminUiPlugin.init({ route: 'admin', port: ${site.port + 2000} })],
    });`;
  site.serve(process.execPath, ['-e', program], { cwd: site.installed, env: { VENDURE_DISABLE_TELEMETRY: 'true' } });
  await site.answers('/admin/');
}

async function seed(client: Client): Promise<void> {
  async function mutate(call: string): Promise<void> {
    const { errors } = await client.send<{ errors?: unknown }>('POST', '/admin-api', {
      query: `mutation { ${call} { __typename } }`,
    });
    if (errors) throw new Error(`${call} gave ${JSON.stringify(errors)}`);
  }
  await mutate('login(username: "superadmin", password: "superadmin")');
  client.keepCookies();
  for (const name of CUSTOMERS) {
    const [first = '', last] = name.split(' ');
    await mutate(
      `createCustomer(input: { firstName: "${first}", lastName: "${last}", emailAddress: "${first.toLowerCase()}@example.com" })`,
    );
  }
  for (const { name, status } of PRODUCTS)
    await mutate(
      `createProduct(input: { enabled: ${status === 'listed'}, translations: { languageCode: en, name: "${name}", slug: "${name}", description: "" } })`,
    );
}

async function enter(user: User): Promise<void> {
  await user.open('/admin/');
  await user.fill('#login_username', 'superadmin');
  await user.fill('#login_password', 'superadmin');
  await user.press('Enter');
}

async function search(user: User, word: string): Promise<void> {
  await user.choose('button', 'Search and filter this list');
  for (const text of [word, '']) await user.fill('[placeholder^="Search by"]', text);
}

async function remove(user: User, name: string): Promise<void> {
  await user.click(`tr:has-text("${name}") input[type=checkbox]`);
  await user.choose('button', /selected/i);
  await user.click('.cdk-overlay-container button:has-text("Delete")');
  await user.choose('button', 'Delete');
}

interface Choices {
  products: [edited: string, name: string, removed: string];
  customers: [added: string, edited: string, removed: string];
  words: [product: string, customer: string];
  phone: string;
  note: string;
}

async function visit(user: User, { products, customers, words, phone, note }: Choices): Promise<void> {
  await user.choose('link', 'Products Products');
  await search(user, words[0]);
  await remove(user, products[2]);
  await user.choose('link', products[0]);
  await user.fill('#name', products[1]);
  await user.choose('button', 'Update');
  await user.choose('link', 'Products Products');
  await user.click('th:has-text("Name") button');
  await user.choose('button', '2');

  await user.choose('link', 'Customers Customers');
  await search(user, words[1]);
  await user.choose('link', 'Create new customer');
  const [firstName = '', lastName = ''] = customers[0].split(' ');
  for (const [id, text] of Object.entries({
    firstName,
    lastName,
    emailAddress: `${firstName.toLowerCase()}@example.org`,
  }))
    await user.fill(`#${id}`, text);
  await user.choose('button', 'Create');
  await user.choose('link', 'Customers Customers');
  await user.choose('link', customers[1]);
  await user.click('vdr-form-field:has(#phoneNumber) button');
  await user.fill('#phoneNumber', phone);
  await user.choose('button', 'Update');
  await user.fill('textarea[name=note]', note);
  await user.choose('button', 'Add note');
  await user.choose('link', 'Customers Customers');
  await remove(user, customers[2]);
  await user.click('th:has-text("Email") button');
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    products: ['Green tea', 'Jade tea', 'Oat milk'],
    customers: ['Hugo Blanc', 'Chen Wei', 'Emil Novak'],
    words: ['flour', 'Marsh'],
    phone: '555 0101',
    note: 'Collects on Fridays.',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    products: ['Honey', 'Heather honey', 'Rock salt'],
    customers: ['Ines Lind', 'Farah Khan', 'Ada Marsh'],
    words: ['tea', 'Silva'],
    phone: '555 0142',
    note: 'No nuts, please.',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Vendure',
    version: '3.7.3',
    api_style: 'GraphQL with named operations, and filters, order and pages in their variables.',
  },
  port: 18929,
  scored: /\/admin-api/,
  scoredBody: /"operationName":"\w*(?:Product|Customer)/,
  isRead: ({ postData }) => /"query":"query/.test(postData?.text ?? ''),
  start,
  seed,
  enter,
  learn,
  probe,
};
