import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { GraphqlClient, isQuery } from '../harness/graphql.ts';
import { mongoUrl, startMongo } from '../harness/mongo.ts';
import { PRODUCTS } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const ADMIN = { username: 'edith', email: 'edith@example.com', password: 'for-recordings-only' };
const SERVER = `
  import { connect } from '@unchainedshop/api/express';
  import { startPlatform } from '@unchainedshop/platform';
  import modules from '@unchainedshop/plugins/presets/base.js';
  import express from 'express';
  const platform = await startPlatform({ modules, workQueueOptions: { disableWorker: true } });
  const { users, languages, currencies, countries } = platform.unchainedAPI.modules;
  if (!(await users.count({}))) {
    await users.createUser({ ...${JSON.stringify(ADMIN)}, roles: ['admin'] }, { skipMessaging: true });
    await languages.create({ isoCode: 'en', isActive: true });
    await currencies.create({ isoCode: 'CHF', isActive: true });
    await countries.create({ isoCode: 'CH', isActive: true, defaultCurrencyCode: 'CHF' });
  }
  const app = express();
  connect(app, platform, { adminUI: true });
  app.listen(process.env.PORT, '127.0.0.1');`;

async function start(site: Site): Promise<void> {
  await startMongo(site);
  const env = {
    NODE_ENV: 'production',
    PORT: String(site.port),
    ROOT_URL: site.origin,
    MONGO_URL: `${mongoUrl(site)}/shop`,
    EMAIL_FROM: ADMIN.email,
    EMAIL_WEBSITE_NAME: 'Pantry',
    EMAIL_WEBSITE_URL: site.origin,
    UNCHAINED_LANG: 'en',
    UNCHAINED_TOKEN_SECRET: ADMIN.password.repeat(2),
    UNCHAINED_COOKIE_INSECURE: 'true',
    UNCHAINED_COOKIE_SAMESITE: 'lax',
  };
  const node = join(site.installed, 'runtime/bin/node');
  site.serve(node, ['--input-type=module', '--eval', SERVER], { cwd: site.installed, env });
  await site.answers('/');
}

async function seed(client: Client): Promise<void> {
  const api = new GraphqlClient(client);
  const mutate = async (call: string): Promise<string> =>
    (await api.send<{ made: { _id: string } }>(`mutation { made: ${call} { _id } }`)).made._id;
  const titled = (title: string): string => `texts: [{ locale: "en", title: "${title}" }]`;
  await mutate(`loginWithPassword(username: "${ADMIN.username}", password: "${ADMIN.password}")`);
  client.keepCookies();
  const shelves: string[] = [];
  for (const title of ['Baking', 'Cooking', 'Breakfast', 'Offers'])
    shelves.push(await mutate(`createAssortment(assortment: { isRoot: true }, ${titled(title)})`));
  for (const { name, status, price, supplier } of PRODUCTS) {
    const tag = price > 12 ? 'organic' : 'basic';
    const id = await mutate(`createProduct(product: { type: SIMPLE_PRODUCT, tags: ["${tag}"] }, ${titled(name)})`);
    if (status === 'listed') await mutate(`publishProduct(productId: "${id}")`);
    await mutate(`addAssortmentProduct(assortmentId: "${shelves[supplier - 1]}", productId: "${id}")`);
  }
}

async function enter(user: User): Promise<void> {
  await user.open('/log-in');
  await user.fill('input[name=usernameOrEmail]', ADMIN.username);
  await user.press('Enter');
  await user.fill('input[type=password]', ADMIN.password);
  await user.press('Enter');
}

type Kind = 'Product' | 'Assortment';

const list = (user: User, kind: Kind): Promise<void> => user.click(`[aria-label=Sidebar] a:has-text("${kind}s")`);

async function openRow(user: User, kind: Kind, title: string): Promise<void> {
  await list(user, kind);
  await user.click(`td a:has-text("${title}")`);
}

async function add(user: User, kind: Kind, title: string): Promise<void> {
  await list(user, kind);
  await user.choose('link', `Add ${kind}`);
  await user.fill('#title', title);
  await user.click('input[type=submit]');
}

async function remove(user: User, kind: Kind, title: string): Promise<void> {
  await list(user, kind);
  await user.click(`tr:has-text("${title}") button`);
  await user.choose('button', 'Delete');
  await user.choose('button', new RegExp(`Delete ${kind}`, 'i'));
}

interface Choices {
  word: string;
  products: [added: string, edited: string, removed: string];
  assortments: [added: string, edited: string, removed: string];
  subtitle: string;
}

async function visit(user: User, { word, products, assortments, subtitle }: Choices): Promise<void> {
  await list(user, 'Product');
  await user.fill('#search', word);
  await user.choose('switch', 'Include drafts');
  await add(user, 'Product', products[0]);
  await user.choose('button', /Change Product status/);
  await user.choose('option', /^Published/);
  await openRow(user, 'Product', products[1]);
  await user.fill('#title', `${products[1]} (large)`);
  await user.fill('#subtitle', subtitle);
  await user.choose('button', 'Save');
  await remove(user, 'Product', products[2]);

  await add(user, 'Assortment', assortments[0]);
  await openRow(user, 'Assortment', assortments[1]);
  await user.fill('#subtitle', `With ${word}`);
  await user.choose('button', 'Save');
  await user.click('main nav :text-is("Products")');
  await user.click(user.page.locator('main input[role=combobox]').last());
  await user.choose('option', new RegExp(products[0]));
  await user.choose('button', 'Save');
  await remove(user, 'Assortment', assortments[2]);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    word: 'flour',
    products: ['Plum jam', 'Sea salt', 'Corn flour'],
    assortments: ['Preserves', 'Breakfast', 'Offers'],
    subtitle: 'From the Atlantic coast',
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    word: 'tea',
    products: ['Fig paste', 'Almonds', 'Walnut oil'],
    assortments: ['Gifts', 'Baking', 'Cooking'],
    subtitle: 'Whole and unsalted',
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Unchained Engine (admin UI)',
    version: '4.8.27',
    api_style:
      'GraphQL with fragments on interfaces, bare lists beside counts, translated texts, and a mutation for each aspect of a thing.',
  },
  port: 19205,
  scored: /\/graphql/,
  scoredBody: /"operationName":"\w*(?:Product|Assortment)/,
  isRead: isQuery,
  start,
  seed,
  enter,
  learn,
  probe,
};
