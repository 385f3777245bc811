import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { mongoUrl, startMongo } from '../harness/mongo.ts';
import { type Choices, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';

interface Submission {
  _id: string;
  data: object;
}

/** Its own entry point downloads a front end, so its router is served alone, with every caller an administrator. */
async function start(site: Site): Promise<void> {
  await startMongo(site);
  const program = `
    const defaults = require('formio/config/default.json');
    const router = require('formio')({ ...defaults, mongo: '${mongoUrl(site)}/forms', domain: '${site.origin}' });
    router.init({ alter: { isAdmin: () => true } }).then(() => require('express')().use(router).listen(${site.port}, '127.0.0.1'));`;
  site.serve(process.execPath, ['-e', program], { cwd: site.installed });
  await site.waitUntil(() => fetch(`${site.origin}/form`));
}

function addForm(client: Client, title: string, fields: Record<string, string>): Promise<{ _id: string }> {
  const components = Object.entries(fields).map(([key, type]) => ({
    key,
    type,
    label: key,
    input: true,
    validate: { required: key === 'name' },
  }));
  const name = title.toLowerCase().replace(/\W+/g, '');
  return client.send('POST', '/form', { title, name, path: name, type: 'form', components });
}

async function seed(client: Client): Promise<void> {
  await addForm(client, 'Suppliers', { name: 'textfield', city: 'textfield' });
  await addForm(client, 'Products', { name: 'textfield', price: 'number', status: 'textfield', supplier: 'textfield' });
  await addForm(client, 'Complaints', { name: 'textfield', text: 'textarea' });
  const suppliers: Submission[] = [];
  for (const data of SUPPLIERS) suppliers.push(await client.send('POST', '/suppliers/submission', { data }));
  for (const product of PRODUCTS)
    await client.send('POST', '/products/submission', {
      data: { ...product, supplier: suppliers[product.supplier - 1]?._id },
    });
}

async function visit(client: Client, choices: Choices): Promise<void> {
  const products = await client.send<Submission[]>('GET', '/products/submission?limit=20');
  const suppliers = await client.send<Submission[]>('GET', '/suppliers/submission');
  const pathOf = (place: number): string => `/products/submission/${products[place - 1]?._id}`;
  const queries = [
    `data.status=${choices.status}`,
    `data.price__gt=${choices.price}`,
    `data.name__regex=/${choices.word}/i`,
    `data.supplier=${suppliers[choices.supplier - 1]?._id}`,
    `sort=-data.${choices.sort}&limit=5`,
    `limit=4&skip=${choices.offset}`,
  ];
  await client.look(
    pathOf(choices.product),
    `/suppliers/submission?data.city=${choices.city}`,
    ...queries.map((query) => `/products/submission?${query}`),
  );

  const supplier = await client.send<Submission>('POST', '/suppliers/submission', {
    data: { name: choices.newSupplier, city: choices.city },
  });
  for (const name of choices.newProducts) {
    const data = { name, price: name.length, status: 'listed', supplier: supplier._id };
    await client.look(
      `/products/submission/${(await client.send<Submission>('POST', '/products/submission', { data }))._id}`,
    );
  }
  await client.attempt('POST', '/products/submission', { data: { price: choices.price } });
  await client.send('PUT', pathOf(choices.edited), {
    data: { ...products[choices.edited - 1]?.data, price: choices.price * 2 },
  });
  await client.send('DELETE', pathOf(choices.removed));
  await client.look(
    pathOf(choices.edited),
    pathOf(choices.removed),
    `/products/submission?data.supplier=${supplier._id}`,
    '/products/submission?limit=20',
    '/suppliers/submission',
  );
  const form = await addForm(client, `${choices.city} survey`, { name: 'textfield', [choices.word]: 'number' });
  await client.look(`/form/${form._id}`, '/form?select=title,path&sort=title');
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Form.io',
    version: '3.5.8',
    api_style:
      'Submissions under the path of their form, with fields inside data, operators after two underscores, and totals in a header.',
  },
  port: 18927,
  start,
  seed,
  learn: (client) => visit(client, TO_LEARN),
  probe: (client) => visit(client, TO_PROBE),
};
