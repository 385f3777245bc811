import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import { postgresUrl, runSql, startPostgres } from '../harness/postgres.ts';
import type { User } from '../harness/user.ts';

/** AdminJS has no program of its own. This mounts it, with its defaults, on each table of a database. */
const SERVER = `
  import AdminJS from 'adminjs';
  import plugin from '@adminjs/express';
  import { Adapter, Database, Resource } from '@adminjs/sql';
  import express from 'express';
  AdminJS.registerAdapter({ Database, Resource });
  const connection = { connectionString: process.env.DATABASE_URL, database: 'postgres' };
  const database = await new Adapter('postgresql', connection).init();
  const admin = new AdminJS({ resources: database.tables() });
  await admin.initialize();
  express().use('/admin', plugin.buildRouter(admin)).listen(process.env.PORT, '127.0.0.1');`;

const CATALOGUE = `
  create table suppliers (id serial primary key, name varchar not null, city varchar);
  create table products (
    id serial primary key,
    name varchar not null,
    stock integer not null default 0,
    supplier_id integer references suppliers on delete set null,
    created_at timestamptz not null default now());
  insert into suppliers (name, city) values
    ('Northern Mills', 'Leeds'), ('Casa Verde', 'Porto'), ('Alpine Dairy', 'Bern'),
    ('Harbour Foods', 'Leeds'), ('Sunrise Farm', 'Ghent');
  insert into products (name, stock, supplier_id, created_at)
    select name, place * 37 % 101, place % 5 + 1, timestamptz '2026-03-01 09:00Z' + place * interval '53 hours'
    from unnest(string_to_array(
      'Rye flour,Olive oil,Goat cheese,Sea salt,Brown eggs,Spelt flour,Green tea,Blue cheese,Smoked salt,Wild honey,' ||
      'Rolled oats,Walnut oil,Butter,Black tea,Apple juice,Corn flour,Dried figs,Cream cheese,Cane sugar,Plum jam,' ||
      'Sesame oil,Mint tea,Yoghurt,Almonds', ',')) with ordinality as listed (name, place);`;

type Table = 'products' | 'suppliers';
type Fields = Record<string, string>;

const SUBMIT = 'form button[type=submit]';
const list = (user: User, table: Table): Promise<void> => user.open(`/admin/resources/${table}`);
const act = (user: User, action: string): Promise<void> => user.click(`[data-testid=action-${action}]`);
const sortBy = (user: User, column: string): Promise<void> => user.click(`thead a:text-is("${column}")`);
const turnTo = (user: User, page: number): Promise<void> => user.click(`[data-testid=page-${page}]`);

async function submit(user: User, { supplier, ...texts }: Fields): Promise<void> {
  for (const [name, text] of Object.entries(texts)) await user.fill(`form input[name$="${name}"]`, text);
  if (supplier) {
    await user.fill('form input[role=combobox]', supplier);
    await user.click(`[id*=option]:has-text("${supplier}")`);
  }
  await user.click(SUBMIT);
}

async function filter(user: User, table: Table, fields: Fields): Promise<void> {
  await list(user, table);
  await user.click('[data-css$=filter-button]');
  await submit(user, fields);
}

async function add(user: User, table: Table, fields: Fields): Promise<void> {
  await list(user, table);
  await act(user, 'new');
  await submit(user, fields);
}

const show = (user: User, table: Table, id: number): Promise<void> =>
  user.open(`/admin/resources/${table}/records/${id}/show`);

async function edit(user: User, table: Table, id: number, fields: Fields): Promise<void> {
  await show(user, table, id);
  await act(user, 'edit');
  await submit(user, fields);
}

async function remove(user: User, table: Table, id: number): Promise<void> {
  await show(user, table, id);
  await act(user, 'delete');
  await user.choose('button', 'Confirm');
}

async function learn(user: User): Promise<void> {
  await list(user, 'products');
  await turnTo(user, 2);
  await turnTo(user, 3);
  await sortBy(user, 'Stock');
  await filter(user, 'products', { name: 'flour' });
  await filter(user, 'products', { supplier: 'Casa' });
  await add(user, 'suppliers', { name: 'River Orchard', city: 'Lyon' });
  await add(user, 'products', { name: 'Pear cider', stock: '48', supplier: 'River' });
  await add(user, 'products', { name: 'Barley flour', stock: '15', supplier: 'Northern' });
  await edit(user, 'products', 4, { stock: '120' });
  await edit(user, 'suppliers', 3, { city: 'Basel' });
  await remove(user, 'products', 7);
  await remove(user, 'suppliers', 5);
  await sortBy(user, 'Name');
}

async function probe(user: User): Promise<void> {
  await list(user, 'products');
  await sortBy(user, 'Name');
  await turnTo(user, 2);
  await filter(user, 'products', { name: 'cheese' });
  await add(user, 'suppliers', { name: 'Crème & Co', city: 'Nantes' });
  await add(user, 'products', { name: 'Soft cheese', stock: '22', supplier: 'Alpine' });
  await edit(user, 'products', 8, { name: 'Aged blue cheese', stock: '3' });
  await edit(user, 'suppliers', 1, { name: 'Northern Grain' });
  await remove(user, 'products', 3);
  await filter(user, 'products', { supplier: 'Alpine' });
  await remove(user, 'suppliers', 2);
  await filter(user, 'products', { name: 'cheese' });
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'AdminJS on PostgreSQL',
    version: '7.8.17',
    api_style:
      'Named actions under table names, multipart writes, deletes by POST, records wrapped with their references and allowed actions, dotted filters, sorting and numbered pages.',
  },
  port: 18413,
  scored: /\/admin\/api\/resources\//,
  isRead: ({ url }) => /\/actions\/(?:list|search)/.test(url),
  async start(site) {
    const isNew = !existsSync(join(site.data, 'postgres'));
    await startPostgres(site);
    // The tables must be there before AdminJS looks for them.
    if (isNew) runSql(site, CATALOGUE);
    const env = { NODE_ENV: 'production', DATABASE_URL: postgresUrl(site), PORT: String(site.port) };
    site.serve(process.execPath, ['--input-type=module', '--eval', SERVER], { cwd: site.installed, env });
    await site.answers('/admin');
  },
  enter: (user) => user.open('/admin'),
  learn,
  probe,
};
