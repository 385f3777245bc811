import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { mongoUrl, startMongo } from '../harness/mongo.ts';
import { type Choices, nameOf, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const PASSWORD = 'shop-keeper-4821';

async function start(site: Site): Promise<void> {
  await startMongo(site);
  const script = `import express from 'express';
    import { startPlatform } from '@unchainedshop/platform';
    import { connect } from '@unchainedshop/api/express';
    import modules from '@unchainedshop/plugins/presets/base.js';
    const app = express(), platform = await startPlatform({ modules, workQueueOptions: { disableWorker: true } });
    const { users, languages, currencies, countries } = platform.unchainedAPI.modules;
    if (!(await users.findUserByUsername('admin'))) {
      await users.createUser({ username: 'admin', email: 'admin@example.com', password: '${PASSWORD}', roles: ['admin'] }, { skipMessaging: true });
      await languages.create({ isoCode: 'en', isActive: true });
      await currencies.create({ isoCode: 'CHF', isActive: true });
      await countries.create({ isoCode: 'CH', isActive: true, defaultCurrencyCode: 'CHF' });
    }
    connect(app, platform, { adminUI: true });
    app.listen(${site.port}, '127.0.0.1');`;
  const env = {
    NODE_ENV: 'production',
    MONGO_URL: `${mongoUrl(site)}/shop`,
    ROOT_URL: site.origin,
    EMAIL_FROM: 'shop@example.com',
    EMAIL_WEBSITE_NAME: 'Shop',
    EMAIL_WEBSITE_URL: site.origin,
    UNCHAINED_TOKEN_SECRET: 'recording'.repeat(4),
    UNCHAINED_COOKIE_INSECURE: '1',
    UNCHAINED_COOKIE_SAMESITE: 'lax',
    UNCHAINED_LANG: 'en',
  };
  const node = join(site.installed, 'runtime/bin/node');
  site.serve(node, ['--input-type=module', '--eval', script], { env, cwd: site.installed });
  await site.answers('/');
}

async function seed(client: Client): Promise<void> {
  async function mutate(call: string): Promise<void> {
    const { errors } = await client.send<{ errors?: unknown }>('POST', '/graphql', {
      query: `mutation { ${call} { _id } }`,
    });
    if (errors) throw new Error(JSON.stringify(errors));
  }
  const titled = (title: string): string => `texts: [{ locale: "en", title: "${title}" }]`;
  await mutate(`loginWithPassword(username: "admin", password: "${PASSWORD}")`);
  client.keepCookies();
  for (const { name, status } of PRODUCTS)
    await mutate(`createProduct(product: { type: SIMPLE_PRODUCT, tags: ["${status}"] }, ${titled(name)})`);
  for (const { name } of SUPPLIERS) await mutate(`createAssortment(assortment: { isRoot: true }, ${titled(name)})`);
}

async function enter(user: User): Promise<void> {
  await user.open('/log-in');
  await user.fillIn({ 'Username/Email': 'admin' });
  await user.press('Enter');
  await user.fill('input[type=password]', PASSWORD);
  await user.press('Enter');
}

async function show(user: User, list: string, name: string): Promise<void> {
  await user.open(`/${list}`);
  await user.choose('link', name);
}

async function remove(user: User, list: string, name: string): Promise<void> {
  await show(user, list, name);
  await user.choose('button', 'Delete');
  await user.choose('button', 'Continue');
}

async function visit(user: User, chosen: Choices): Promise<void> {
  const [edited, supplier] = [nameOf(PRODUCTS, chosen.edited), nameOf(SUPPLIERS, chosen.supplier)];
  await user.open('/products');
  await user.click('th:has-text("Status")');
  await user.fill(user.page.getByRole('searchbox'), chosen.word);
  await user.open('/products/new');
  await user.fillIn({ Name: chosen.newProducts[0], Subtitle: `From ${chosen.city}` });
  await user.choose('button', 'Add Product');
  await show(user, 'products', edited);
  await user.fillIn({ Vendor: supplier });
  await user.choose('button', 'Save');
  await user.choose('button', /^Change Product status/);
  await user.choose('option', /^Published/);
  await remove(user, 'products', nameOf(PRODUCTS, chosen.removed));
  await user.choose('switch', 'Include drafts');

  await user.open('/assortments/new');
  await user.fillIn({ Title: chosen.newSupplier });
  await user.choose('button', 'Add Assortment');
  await show(user, 'assortments', supplier);
  await user.fillIn({ Subtitle: `Goods from ${chosen.city}` });
  await user.choose('button', 'Save');
  await user.click('main nav :text-is("Products") >> nth=-1');
  await user.fill(user.page.getByRole('combobox').last(), edited);
  await user.choose('option', edited);
  await user.choose('button', 'Save');
  await remove(user, 'assortments', nameOf(SUPPLIERS, chosen.supplier + 1));
  await user.fill(user.page.getByRole('searchbox'), supplier);

  await user.open('/currency/new');
  await user.fillIn({ 'ISO code': chosen === TO_LEARN ? 'EUR' : 'NOK' });
  await user.choose('button', 'Add Currency');
  await user.open('/currency');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Unchained Engine (admin UI)',
    version: '4.8.27',
    api_style:
      'GraphQL at one URL, with named operations, fragments, and translated texts kept apart from their records.',
  },
  port: 18803,
  scored: /\/graphql/,
  scoredBody: /"operationName":"\w*(Product|Assortment|Currenc)/,
  isRead: ({ postData }) => !postData?.text.includes('"query":"mutation'),
  start,
  seed,
  enter,
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
