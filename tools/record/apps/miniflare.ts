import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const EXPLORER = '/cdn-cgi/explorer';

/** The explorer shows the stores that a worker is bound to. With `cf` off it asks no outside service for a location. */
const SERVER = `
  const { Miniflare } = require('miniflare');
  new Miniflare({
    name: 'shop',
    modules: true,
    script: 'export default { fetch: () => new Response() }',
    kvNamespaces: { SETTINGS: 'settings', REDIRECTS: 'redirects' },
    d1Databases: { SHOP: 'shop' },
    unsafeLocalExplorer: true,
    unsafeDevRegistryPath: process.env.HOME + '/registry',
    cf: false,
    telemetry: { enabled: false },
    host: '127.0.0.1',
    port: Number(process.env.PORT),
    defaultPersistRoot: process.env.HOME,
  });`;

async function start(site: Site): Promise<void> {
  const options = { cwd: site.installed, env: { PORT: String(site.port) } };
  site.serve(join(site.installed, 'runtime/bin/node'), ['--eval', SERVER], options);
  await site.answers(`${EXPLORER}/`);
}

const STORES = {
  settings: {
    'theme:colour': 'green',
    'theme:font': 'serif',
    'mail:sender': 'shop',
    'mail:footer': 'Thank you',
    'basket:limit': '20',
    'basket:currency': 'EUR',
  },
  redirects: {
    'old-menu': 'menu',
    'old-jobs': 'careers',
    'sale-spring': 'offers',
    'sale-winter': 'offers',
    help: 'contact',
  },
};
const TABLES = `
  create table suppliers (id integer primary key, name text not null, town text);
  create table products (
    id integer primary key, name text not null, price integer, supplier_id integer references suppliers);
  insert into suppliers (name, town) values ('Mill', 'Upton'), ('Dairy', 'Norton'), ('Orchard', 'Sutton'),
    ('Apiary', 'Weston'), ('Roastery', 'Easton'), ('Brewery', 'Norton');
  insert into products (name, price, supplier_id) values ('Rye flour', 3, 1), ('Oat flakes', 2, 1),
    ('Butter', 4, 2), ('Cream', 3, 2), ('Plums', 5, 3), ('Pears', 4, 3), ('Cider', 7, 3), ('Honey', 9, 4);`;

async function seed(client: Client): Promise<void> {
  for (const [store, entries] of Object.entries(STORES))
    for (const [key, body] of Object.entries(entries))
      await fetch(`${client.origin}${EXPLORER}/api/storage/kv/namespaces/${store}/values/${key}`, {
        method: 'PUT',
        body,
      });
  await client.send('POST', `${EXPLORER}/api/d1/database/shop/raw`, { sql: TABLES });
}

type Names = [added: string, edited: string, removed: string];

interface Choices {
  stores: Record<keyof typeof STORES, { keys: Names; value: string; prefix: string }>;
  tables: Record<
    'products' | 'suppliers',
    { id: number; names: Names; renamed: string; sortedBy: string; filter: string }
  >;
}

const TO_LEARN: Choices = {
  stores: {
    settings: { keys: ['theme:logo', 'theme:font', 'basket:limit'], value: 'round', prefix: 'theme' },
    redirects: { keys: ['old-team', 'old-jobs', 'help'], value: 'about', prefix: 'old' },
  },
  tables: {
    products: {
      id: 9,
      names: ['Yeast', 'Butter', 'Cider'],
      renamed: 'Salted butter',
      sortedBy: 'price',
      filter: 'supplier_id = 3',
    },
    suppliers: {
      id: 7,
      names: ['Farm', 'Dairy', 'Roastery'],
      renamed: 'Creamery',
      sortedBy: 'town',
      filter: "town = 'Upton'",
    },
  },
};
const TO_PROBE: Choices = {
  stores: {
    settings: { keys: ['mail:subject', 'mail:footer', 'theme:colour'], value: 'See you soon', prefix: 'mail' },
    redirects: { keys: ['sale-autumn', 'sale-winter', 'old-menu'], value: 'bargains', prefix: 'sale' },
  },
  tables: {
    products: {
      id: 12,
      names: ['Walnuts', 'Plums', 'Cream'],
      renamed: 'Dried plums',
      sortedBy: 'name',
      filter: 'supplier_id = 1',
    },
    suppliers: {
      id: 10,
      names: ['Vineyard', 'Apiary', 'Brewery'],
      renamed: 'Bee farm',
      sortedBy: 'name',
      filter: "town = 'Sutton'",
    },
  },
};

async function useMenu(user: User, key: string, action: string): Promise<void> {
  await user.click(`tr:has(code:text-is("${key}")) [aria-label=Actions]`);
  await user.choose('menuitem', action);
}

async function keepStore(
  user: User,
  store: string,
  { keys, value, prefix }: Choices['stores']['settings'],
): Promise<void> {
  const [added, edited, removed] = keys;
  await user.open(`${EXPLORER}/kv/${store}`);
  await user.fillIn({ Key: added, Value: value });
  await user.choose('button', 'Add entry');
  await useMenu(user, edited, 'Edit');
  await user.fill('tbody textarea', value);
  await user.choose('button', 'Save');
  await useMenu(user, removed, 'Delete');
  await user.choose('button', 'Delete');
  await user.open(`${EXPLORER}/kv/${store}`);
  await user.fillIn({ 'Search keys by prefix': prefix });
  await user.choose('button', 'Search');
}

const NEW_ROW = 'tbody tr:has-text("DEFAULT")';
const rowOf = (name: string): string => `tbody tr:has(:text-is("${name}"))`;
const idCell = (row: string): string => `${row} td:nth-child(2)`;
const nameCell = (row: string): string => `${row} td:nth-child(3)`;

async function commit(user: User): Promise<void> {
  await user.choose('button', /^(?:Commit|Delete) 1 /);
  await user.choose('button', 'Confirm & Execute');
}

async function write(user: User, cell: string, text: string): Promise<void> {
  await user.page.locator(cell).dblclick();
  await user.look();
  await user.fill(':focus', text);
  await user.press('Enter');
}

async function keepTable(user: User, table: string, picks: Choices['tables']['products']): Promise<void> {
  const [added, edited, removed] = picks.names;
  await user.open(`${EXPLORER}/d1/shop?table=${table}`);
  await user.choose('button', 'Add row');
  // It refuses a row without a key.
  await write(user, idCell(NEW_ROW), String(picks.id));
  await write(user, nameCell(NEW_ROW), added);
  await commit(user);
  await write(user, nameCell(rowOf(edited)), picks.renamed);
  await commit(user);
  await user.click(nameCell(rowOf(removed)));
  await user.choose('button', 'Delete row');
  await commit(user);
  await user.choose('button', 'Refresh');
  await user.choose('button', picks.sortedBy);
  await user.choose('menuitem', /Sort/);
  await user.fill('[contenteditable=true]', picks.filter);
  await user.choose('button', /Apply$/);
}

async function visit(user: User, { stores, tables }: Choices): Promise<void> {
  for (const [store, picks] of Object.entries(stores)) await keepStore(user, store, picks);
  for (const [table, picks] of Object.entries(tables)) await keepTable(user, table, picks);
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Miniflare (Local Explorer)',
    version: '4.20260730.0',
    api_style: 'REST in a result envelope for keys and values, and SQL statements in JSON for rows.',
  },
  port: 19851,
  scored: /\/api\/(?:storage|d1)\//,
  isRead: ({ postData }) => postData?.text.startsWith('{"sql":"SELECT') ?? false,
  start,
  seed,
  enter: (user) => user.open(`${EXPLORER}/`),
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
