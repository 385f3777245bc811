import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { postgresUrl, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const OWNER = { email: 'ada@example.com', password: 'kettle-orchard-42' };
const configOf = (name: string, more: string): string => `
const { webpackBundler } = require('@payloadcms/bundler-webpack');
const { postgresAdapter } = require('@payloadcms/db-postgres');
const { slateEditor } = require('@payloadcms/richtext-slate');
const { buildConfig } = require('payload/config');
const collection = (slug, ...fields) => ({ slug, admin: { useAsTitle: fields[0].name }, fields });
module.exports = buildConfig({
  telemetry: false,
  graphQL: { disable: true },
  rateLimit: { max: 10000 },
  admin: {
    avatar: 'default',
    buildPath: process.cwd() + '/${name}-build',
    bundler: webpackBundler(),
    webpack: (config) => ({ ...config, devtool: false, optimization: { ...config.optimization, minimize: false } }),
  },
  editor: slateEditor({}),
  db: postgresAdapter({ pool: { connectionString: process.env.DATABASE } }),
  collections: [
    collection('categories', { name: 'name', type: 'text', required: true }, { name: 'summary', type: 'text' }),
    collection(
      'posts',
      { name: 'title', type: 'text', required: true },
      { name: 'minutes', type: 'number' },
      { name: 'category', type: 'relationship', relationTo: 'categories' },
      { name: 'featured', type: 'checkbox', defaultValue: false },
    ),
    ${more}
  ],
});
`;
const CREATE_TABLES = `require('payload').init({ secret: 'recording', local: true }).then(() => process.exit())`;
const SERVER = `
const express = require('express')();
require('payload').init({ secret: 'recording', express }).then(() => express.listen(process.env.PORT, '127.0.0.1'));
`;
const CATEGORIES = ['Recipes', 'Travel', 'Interviews', 'Tools', 'Seasons', 'Notices'];
const ADJECTIVES = ['Quiet', 'Last', 'Salt', 'Winter', 'Paper'];
const NOUNS = ['harbour', 'orchard', 'letter', 'bridge', 'garden', 'island', 'lantern'];

/** `more` is the source of further collections. They are compiled into the panel, so each `name` has its own build. */
export async function startPayload(site: Site, name = 'payload', more = ''): Promise<void> {
  const isNew = !existsSync(join(site.data, 'postgres'));
  await startPostgres(site);
  const cwd = site.installed;
  const env = { PAYLOAD_CONFIG_PATH: join(cwd, `${name}.config.js`), DATABASE: postgresUrl(site) };
  const run = (...args: string[]): unknown => execFileSync(process.execPath, args, { cwd, env, stdio: 'pipe' });
  writeFileSync(env.PAYLOAD_CONFIG_PATH, configOf(name, more));
  if (!existsSync(join(cwd, `${name}-build/index.html`))) run('node_modules/payload/bin.js', 'build');
  if (isNew) run('--eval', CREATE_TABLES);
  const serving = { ...env, NODE_ENV: 'production', PORT: String(site.port) };
  site.serve(process.execPath, ['--eval', SERVER], { cwd, env: serving });
  await site.answers('/api/users/init');
}

async function seed(client: Client): Promise<void> {
  await client.send('POST', '/api/users/first-register', OWNER);
  const { token } = await client.send<{ token: string }>('POST', '/api/users/login', OWNER);
  client.headers = { authorization: `JWT ${token}` };
  for (const name of CATEGORIES) {
    await client.send('POST', '/api/categories', { name, summary: `All about ${name.toLowerCase()}` });
  }
  for (let index = 0; index < 24; index++) {
    await client.send('POST', '/api/posts', {
      title: `${ADJECTIVES[index % ADJECTIVES.length]} ${NOUNS[index % NOUNS.length]}`,
      minutes: 2 + ((index * 7) % 29),
      category: 1 + (index % 4),
      featured: index % 6 === 0,
    });
  }
}

async function enter(user: User): Promise<void> {
  await user.open('/admin/login');
  await user.fill('#field-email', OWNER.email);
  await user.fill('#field-password', OWNER.password);
  await user.press('Enter');
  await user.arriveAt(/admin$/);
}

type Collection = 'posts' | 'categories';
type Fields = { title?: string; minutes?: string; category?: string; name?: string; summary?: string };

const show = (user: User, collection: Collection): Promise<void> =>
  user.open(`/admin/collections/${collection}?limit=10`);
const turnPage = (user: User): Promise<void> => user.click('.paginator .clickable-arrow--right');
const sortBy = (user: User, field: string, order: 'asc' | 'desc'): Promise<void> =>
  user.click(`#heading-${field} .sort-column__${order}`);

async function search(user: User, ...texts: string[]): Promise<void> {
  for (const text of texts) await user.fill('.search-filter__input', text);
}

async function save(user: User, { category, ...texts }: Fields): Promise<void> {
  for (const [field, text] of Object.entries(texts)) await user.fill(`#field-${field}`, text);
  if (category) {
    await user.click('#field-category .rs__control');
    await user.click(`.rs__option:has-text("${category}")`);
  }
  await user.click('#action-save');
}

async function openRow(user: User, collection: Collection, text: string): Promise<void> {
  await show(user, collection);
  await user.click(`tbody a:has-text("${text}")`);
}

async function add(user: User, collection: Collection, fields: Fields): Promise<void> {
  await show(user, collection);
  await user.click(`a[href$="${collection}/create"]`);
  await save(user, fields);
}

async function edit(user: User, collection: Collection, row: string, fields: Fields): Promise<void> {
  await openRow(user, collection, row);
  await save(user, fields);
}

async function remove(user: User, collection: Collection, row: string): Promise<void> {
  await openRow(user, collection, row);
  await user.click('.doc-controls__popup button');
  await user.click('#action-delete');
  await user.click('#confirm-delete');
}

async function learn(user: User): Promise<void> {
  await show(user, 'posts');
  await turnPage(user);
  await turnPage(user);
  await show(user, 'posts');
  await search(user, 'salt', 'garden');
  await add(user, 'categories', { name: 'Baking', summary: 'Bread and cakes' });
  await add(user, 'posts', { title: 'Copper hills', minutes: '12', category: 'Baking' });
  await add(user, 'posts', { title: 'A short tide', category: 'Travel' });
  await edit(user, 'posts', 'Salt orchard', { minutes: '40' });
  await edit(user, 'categories', 'Tools', { summary: 'Knives and pans' });
  await remove(user, 'posts', 'Paper island');
  await remove(user, 'categories', 'Seasons');
  await show(user, 'posts');
  await sortBy(user, 'title', 'asc');
  await sortBy(user, 'minutes', 'desc');
}

async function probe(user: User): Promise<void> {
  await show(user, 'posts');
  await search(user, 'winter', 'harbour');
  await add(user, 'categories', { name: 'Tea rooms', summary: 'Crème & 抹茶' });
  await add(user, 'posts', { title: 'Kyoto in May', minutes: '33', category: 'Tea rooms' });
  await edit(user, 'posts', 'Quiet lantern', { title: 'Bright lantern', category: 'Travel' });
  await remove(user, 'posts', 'Winter letter');
  await remove(user, 'categories', 'Notices');
  await show(user, 'posts');
  await sortBy(user, 'title', 'desc');
  await turnPage(user);
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Payload (admin panel)',
    version: '2.32.3',
    api_style:
      'Pages of documents with totals and neighbours, nested where parameters, relations expanded to a depth, multipart writes, and answers that wrap the document with a message.',
  },
  port: 18508,
  scored: /\/api\/(?:posts|categories)(?!\/access)/,
  start: startPayload,
  seed,
  enter,
  learn,
  probe,
};
