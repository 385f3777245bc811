import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { SUPPLIERS } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const TITLES =
  'Rye starter,Shaping baguettes,Winter menu,New oven,Croissant week,Flour prices,Summer menu,Opening hours,Rye and caraway,Meet the team,Market days,Oven repairs';
const AUTHORS = ['Ada', 'Bruno', 'Chen'];

const configuration = (site: Site): object => ({
  backend: { name: 'proxy', proxy_url: `${site.origin}/api/v1` },
  media_folder: 'media',
  collections: [
    { name: 'posts', label: 'Posts', label_singular: 'Post', fields: [{ name: 'title' }, { name: 'author' }] },
    { name: 'shops', label: 'Shops', label_singular: 'Shop', fields: [{ name: 'title' }, { name: 'city' }] },
  ].map((each) => ({ ...each, folder: each.name, format: 'json', create: true })),
});

const server = (site: Site): string => `
  const express = require('express');
  const app = express().use(express.static('site')).use(express.static('${site.installed}/node_modules/decap-cms/dist'));
  require('decap-server/dist/middlewares').registerLocalFs(app).then(() => app.listen(${site.port}, '127.0.0.1'));`;

async function start(site: Site): Promise<void> {
  mkdirSync(join(site.data, 'site'), { recursive: true });
  writeFileSync(join(site.data, 'site/index.html'), '<meta charset="utf-8"><body><script src="decap-cms.js"></script>');
  writeFileSync(join(site.data, 'site/config.yml'), JSON.stringify(configuration(site)));
  site.serve(process.execPath, ['--eval', server(site)], { env: { NODE_PATH: join(site.installed, 'node_modules') } });
  await site.answers('/');
}

async function seed(_client: Client, site: Site): Promise<void> {
  function write(folder: string, title: string, fields: object): void {
    mkdirSync(join(site.data, folder), { recursive: true });
    writeFileSync(
      join(site.data, folder, `${title.toLowerCase().replaceAll(' ', '-')}.json`),
      JSON.stringify({ title, ...fields }, null, 2),
    );
  }
  for (const [index, title] of TITLES.split(',').entries()) write('posts', title, { author: AUTHORS[index % 3] });
  for (const { name, city } of SUPPLIERS) write('shops', name, { city });
}

async function list(user: User, collection: string): Promise<void> {
  await user.open(`/#/collections/${collection}`);
  await user.page.reload();
  await user.look();
}

async function open(user: User, collection: string, title: string): Promise<void> {
  await list(user, collection);
  await user.choose('link', title);
}

async function publish(user: User, fields: Record<string, string>): Promise<void> {
  for (const [name, text] of Object.entries(fields)) await user.fill(user.page.getByRole('textbox', { name }), text);
  await user.choose('button', 'Publish');
  await user.choose('menuitem', 'Publish now');
}

async function visit(user: User, collection: string, titles: string[], field: string, text: string): Promise<void> {
  const [read = '', added = '', edited = '', removed = ''] = titles;
  await open(user, collection, read);
  await list(user, collection);
  await user.choose('link', /^Create entry/);
  await publish(user, { title: added, [field]: text });
  await open(user, collection, edited);
  await publish(user, { [field]: text });
  await open(user, collection, removed);
  await user.choose('button', 'Delete entry');
}

async function learn(user: User): Promise<void> {
  await visit(user, 'posts', ['Winter menu', 'Spring market', 'New oven', 'Flour prices'], 'author', 'Dara');
  await visit(user, 'shops', ['Casa Verde', 'River Orchard', 'Alpine Dairy', 'Sunrise Farm'], 'city', 'Turin');
}

async function probe(user: User): Promise<void> {
  await visit(user, 'shops', ['Sunrise Farm', 'Corner Deli', 'Harbour Foods', 'Northern Mills'], 'city', 'Tromsø');
  await visit(user, 'posts', ['Market days', 'Cinnamon knots', 'Rye starter', 'Summer menu'], 'author', 'Zoë');
  await visit(user, 'posts', ['Meet the team', 'Late opening', 'Croissant week', 'Cinnamon knots'], 'author', 'Ada');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Decap CMS',
    version: '3.16.3',
    api_style:
      'Named actions posted to one URL, entries keyed by file path with their text in a string and a hash of it, and receipts that are a message.',
  },
  port: 18614,
  scored: /\/api\/v1/,
  isRead: ({ postData }) => !/"action":"(?:persist|delete)/.test(postData?.text ?? ''),
  start,
  seed,
  async enter(user) {
    await user.open('/');
    await user.choose('button', 'Login');
  },
  learn,
  probe,
};
