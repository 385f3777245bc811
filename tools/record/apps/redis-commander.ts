import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { redisPort, startRedis } from '../harness/redis.ts';
import { PRODUCTS, SUPPLIERS } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

async function start(site: Site): Promise<void> {
  await startRedis(site);
  const flags = [
    '--address=127.0.0.1',
    `--port=${site.port}`,
    '--redis-host=127.0.0.1',
    `--redis-port=${redisPort(site)}`,
    '--nosave',
    '--noload',
  ];
  site.serve(process.execPath, [join(site.installed, 'node_modules/redis-commander/bin/redis-commander.js'), ...flags]);
  await site.answers('/');
}

async function seed(_client: Client, site: Site): Promise<void> {
  const commands = [
    ...PRODUCTS.map(
      ({ name, price, status }, index) => `hset product:${index + 1} name "${name}" price ${price} status ${status}`,
    ),
    ...SUPPLIERS.map(({ name, city }) => `set city:${name.split(' ')[0]} ${city}`),
    ...['north', 'south'].map((shop) => `rpush orders:${shop} ${shop}-1 ${shop}-2 ${shop}-3`),
  ];
  execFileSync('redis-cli', ['-p', String(redisPort(site))], { input: commands.join('\n') });
}

const MODAL = '.modal:visible';

async function openKey(user: User, key: string): Promise<void> {
  const [folder, name] = key.split(':');
  await user.open('/');
  for (const branch of ['local', `${folder}:`]) {
    const closed = user.page.locator(`#keyTree .jstree-closed:has(> a:has-text("${branch}")) > .jstree-ocl`);
    if (await closed.count()) await user.click(closed);
  }
  await user.click(user.page.locator('#keyTree .jstree-leaf > a').filter({ hasText: new RegExp(`^${name}\\b`) }));
}

async function submit(user: User, fields: Record<string, string>): Promise<void> {
  for (const [id, text] of Object.entries(fields)) await user.fill(`${MODAL} #${id}`, text);
  await user.click(`${MODAL} .btn-primary`);
}

interface Choices {
  product: string;
  field: [string, string];
  city: [key: string, value: string];
  newCity: [key: string, value: string];
  orders: string;
  removed: string[];
}

async function visit(user: User, { product, field, city, newCity, orders, removed }: Choices): Promise<void> {
  await openKey(user, product);
  await user.click('#body button[onclick^=addHashField]');
  await submit(user, { addHashFieldName: field[0], addHashFieldValue: field[1] });
  await openKey(user, city[0]);
  await user.fill('#body #stringValue', city[1]);
  await user.click('#body #saveKeyButton');
  await openKey(user, city[0]);
  await user.click('#keyTree a');
  await user.choose('button', 'Add New Key...');
  await submit(user, { keyValue: newCity[0], newStringValue: newCity[1] });
  await openKey(user, newCity[0]);
  await openKey(user, orders);
  await user.click('#body button[onclick^=addListValue]');
  await submit(user, { addListValue: `for ${city[1]}` });
  for (const key of removed) {
    await openKey(user, key);
    await user.choose('button', 'Delete Key');
  }
  await openKey(user, product);
}

async function learn(user: User): Promise<void> {
  for (const key of ['product:2', 'product:7', 'city:Harbour', 'orders:south']) await openKey(user, key);
  await visit(user, {
    product: 'product:3',
    field: ['origin', 'Wales'],
    city: ['city:Casa', 'Lisbon'],
    newCity: ['city:River', 'Turin'],
    orders: 'orders:north',
    removed: ['city:Alpine', 'product:5'],
  });
}

async function probe(user: User): Promise<void> {
  await visit(user, {
    product: 'product:7',
    field: ['aisle', 'Four'],
    city: ['city:Harbour', 'Hull'],
    newCity: ['city:Corner', 'Tromsø'],
    orders: 'orders:south',
    removed: ['city:Casa', 'product:12'],
  });
  await visit(user, {
    product: 'product:2',
    field: ['pressed', 'Cold'],
    city: ['city:Corner', 'Bergen'],
    newCity: ['city:Hill', 'Graz'],
    orders: 'orders:north',
    removed: ['product:9'],
  });
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Redis Commander',
    version: '0.9.0',
    api_style: 'A tree of keys that the client names, values shaped by their type, form bodies, and plain receipts.',
  },
  port: 18613,
  scored: /\/apiv\d\/(?:key|hash|list)/,
  start,
  seed,
  enter: (user) => user.open('/'),
  learn,
  probe,
};
