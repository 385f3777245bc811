import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import { postgresUrl, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const OWNER = { email: 'ada@example.com', password: 'kettle-Orchard-42' };
const GROWERS = ['Hill Farm', 'River Nursery', 'Old Orchard', 'North Field', 'Glass House', 'Bee Meadow'];
const KINDS = ['Pear', 'Rose', 'Mint', 'Fern', 'Tulip', 'Basil', 'Maple', 'Iris'];
const SORTS = ['Dwarf', 'Wild', 'Golden', 'Alpine', 'Winter'];

const TABLES = {
  growers: {
    fields: [
      { label: 'Name', type: 'String' },
      { label: 'Town', type: 'String' },
      { label: 'Organic', type: 'Bool' },
    ],
    rows: GROWERS.map((name, at) => ({ name, town: ['Ghent', 'Porto', 'Leeds'][at % 3], organic: at % 2 === 0 })),
  },
  plants: {
    fields: [
      { label: 'Name', type: 'String' },
      { label: 'Stock', type: 'Integer' },
      { label: 'Price', type: 'Float' },
      { label: 'Grower', type: 'Key to growers', attributes: { summary_field: 'name' } },
    ],
    rows: SORTS.flatMap((sort) => KINDS.map((kind) => `${sort} ${kind}`)).map((name, at) => ({
      name,
      stock: (at * 37) % 101,
      price: 2.5 + ((at * 11) % 43) / 2,
      grower: 1 + (at % 4),
    })),
  },
};

/** The command line is a package of its own, so these call what its commands call. */
const SET_UP = `(async () => {
  await require('@saltcorn/data/db/reset_schema')();
  await require('@saltcorn/data/models/plugin').loadAllPlugins();
  await require('@saltcorn/data/models/user').create({ ...${JSON.stringify(OWNER)}, role_id: 1 });
  for (const [name, { fields, rows }] of Object.entries(${JSON.stringify(TABLES)})) {
    const Table = require('@saltcorn/data/models/table');
    const table = await Table.create(name);
    for (const field of fields) await require('@saltcorn/data/models/field').create({ table, ...field });
    await require('@saltcorn/data/db/state').getState().refresh_tables();
    for (const row of rows) await Table.findOne({ name }).insertRow(row);
  }
  process.exit(0);
})()`;
const serving = (port: number): string =>
  `require('@saltcorn/server/serve')({ port: ${port}, host: '127.0.0.1', disableScheduler: true })`;

async function start(site: Site): Promise<void> {
  const isNew = !existsSync(join(site.data, 'postgres'));
  // The plugin loader asks only where the command line lies, to find the packages beside it.
  mkdirSync(join(site.installed, '@saltcorn'), { recursive: true });
  writeFileSync(join(site.installed, '@saltcorn/cli.js'), '');
  await startPostgres(site);
  const node = join(site.installed, 'runtime/bin/node');
  const env = {
    HOME: site.data,
    NODE_PATH: site.installed,
    DATABASE_URL: postgresUrl(site),
    SALTCORN_SESSION_SECRET: 'a-key-that-is-only-for-this-recording',
    SALTCORN_NWORKERS: '1',
    SALTCORN_FIXED_CONFIGURATION: JSON.stringify({ airgap: true }),
  };
  if (isNew) execFileSync(node, ['-e', SET_UP], { cwd: site.installed, env, stdio: 'pipe', encoding: 'utf8' });
  site.serve(node, ['-e', serving(site.port)], { cwd: site.installed, env });
  await site.answers('/auth/login');
}

async function enter(user: User): Promise<void> {
  await user.open('/auth/login');
  await user.fill('[name=email]', OWNER.email);
  await user.fill('[name=password]', OWNER.password);
  await user.press('Enter');
}

const rowOf = (name: string): string => `.tabulator-row:has([tabulator-field=name]:text-is("${name}"))`;
const sortBy = (user: User, field: string): Promise<void> => user.click(`.tabulator-col[tabulator-field=${field}]`);
const turnTo = (user: User, page: number): Promise<void> => user.choose('button', `Show Page ${page}`);
const remove = (user: User, name: string): Promise<void> => user.click(`${rowOf(name)} .fa-trash-alt`);

async function type(user: User, row: string, field: string, text: string): Promise<void> {
  await user.click(`${row} [tabulator-field=${field}]`);
  if (field === 'grower') return user.click(`.tabulator-edit-list-item:text-is("${text}")`);
  await user.page.locator('.tabulator-editing input').fill(text);
  await user.press('Enter');
}

/** The grid saves each cell as it is left. */
async function edit(user: User, name: string, cells: Record<string, string>): Promise<void> {
  for (const [field, text] of Object.entries(cells)) await type(user, rowOf(name), field, text);
}

async function add(user: User, name: string, cells: Record<string, string>): Promise<void> {
  await user.choose('button', /Add row/);
  await type(user, '.tabulator-row', 'name', name);
  await edit(user, name, cells);
}

async function learn(user: User): Promise<void> {
  await user.open('/list/growers');
  await add(user, 'Lake Garden', { town: 'Turku' });
  await add(user, 'Stone Yard', { town: 'Cork' });
  await edit(user, 'Old Orchard', { town: 'York' });
  await remove(user, 'Bee Meadow');
  await sortBy(user, 'name');
  await user.open('/list/plants');
  for (const page of [2, 3, 1]) await turnTo(user, page);
  await edit(user, 'Dwarf Rose', { stock: '12', grower: 'Lake Garden' });
  await remove(user, 'Dwarf Fern');
  await add(user, 'Sweet Pea', { price: '4.25', stock: '30', grower: 'Hill Farm' });
  await add(user, 'Sea Holly', { price: '9' });
  for (const field of ['price', 'price', 'name']) await sortBy(user, field);
  await turnTo(user, 2);
}

async function probe(user: User): Promise<void> {
  await user.open('/list/growers');
  await edit(user, 'River Nursery', { town: 'Évora' });
  await add(user, 'Dune Seeds', { town: 'Texel' });
  await remove(user, 'Glass House');
  await sortBy(user, 'town');
  await user.open('/list/plants');
  await remove(user, 'Wild Mint');
  await edit(user, 'Dwarf Iris', { price: '7.75', grower: 'Dune Seeds' });
  await edit(user, 'Wild Pear', { name: 'Wild Quince' });
  await add(user, 'Bell Heather', { stock: '64', price: '5.5', grower: 'North Field' });
  await turnTo(user, 2);
  await remove(user, 'Alpine Rose');
  for (const field of ['stock', 'stock']) await sortBy(user, field);
  await turnTo(user, 2);
  for (const field of ['name', 'name']) await sortBy(user, field);
  await turnTo(user, 3);
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Saltcorn (table editor)',
    version: '1.6.2',
    api_style: 'POST both creates and changes a row, writes answer under success, and lists are paged and sorted.',
  },
  port: 19963,
  scored: /\/api\/(?:growers|plants)/,
  start,
  enter,
  learn,
  probe,
};
