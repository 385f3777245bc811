import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { type Choices, nameOf, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

async function start(site: Site): Promise<void> {
  const usr = join(site.installed, 'usr');
  const listening = ['-s', '--protocol=http', '--bind-address=127.0.0.1', `--port=${site.port}`];
  const pages = join(site.data, 'admin');
  const isNew = !existsSync(pages);
  // Debian links jQuery into the pages, and the server follows no link.
  if (isNew) execFileSync('cp', ['-rL', join(usr, 'share/groonga/html/admin'), pages]);
  const files = [`--document-root=${pages}`, '--log-path=groonga.log', ...(isNew ? ['-n'] : []), 'shop.db'];
  const libraries = join(usr, 'lib/x86_64-linux-gnu');
  const env = { LD_LIBRARY_PATH: libraries, GRN_RUBY_SCRIPTS_DIR: join(libraries, 'groonga/scripts/ruby') };
  site.serve(join(usr, 'bin/groonga'), [...listening, ...files], { env });
  await site.answers('/d/status');
}

async function seed(client: Client): Promise<void> {
  for (const [table, rows] of Object.entries({ Suppliers: SUPPLIERS, Products: PRODUCTS })) {
    await client.send('GET', `/d/table_create?name=${table}&flags=TABLE_HASH_KEY&key_type=ShortText`);
    for (const [name, value] of Object.entries(rows[0] ?? {})) {
      const type = typeof value === 'number' ? 'Int32' : 'ShortText';
      if (name !== 'name') await client.send('GET', `/d/column_create?table=${table}&name=${name}&type=${type}`);
    }
    const records = rows.map(({ name, ...rest }) => ({ _key: name, ...rest }));
    await client.send('POST', `/d/load?table=${table}`, records);
  }
}

const openTable = (user: User, name: string): Promise<void> => user.click(`#side-menu-tablelist a:text-is("${name}")`);
const rowOf = (name: string): string => `#tab-recordlist-table tr:has(td:text-is("${name}"))`;

async function search(user: User, kind: 'query' | 'filter', text: string): Promise<void> {
  await user.select('#tab-recordlist-simplequerytype', kind);
  await user.fill('#tab-recordlist-simplequery', text);
  await user.click('#tab-recordlist-submit');
}

async function save(user: User, fields: Record<string, string | number>): Promise<void> {
  for (const [name, value] of Object.entries(fields))
    await user.fill(`.create-record-columns:has(.columnname:text-is("${name}")) .column_values`, String(value));
  await user.click('#createrecord-add-record');
  await user.click('#tab-recordlist-link');
}

async function create(user: User, fields: Record<string, string | number>): Promise<void> {
  await user.click('#tab-createrecord-link');
  await save(user, fields);
}

async function edit(user: User, name: string, fields: Record<string, string | number>): Promise<void> {
  await user.click(`${rowOf(name)} [value=Edit]`);
  await save(user, fields);
}

async function remove(user: User, name: string): Promise<void> {
  await user.click(`${rowOf(name)} [type=checkbox]`);
  await user.click('#recordlist-remove-record');
  await user.choose('button', 'Yes');
}

async function visit(user: User, { price, status, supplier, city, word, ...rest }: Choices): Promise<void> {
  await openTable(user, 'Suppliers');
  await create(user, { _key: rest.newSupplier, city });
  await edit(user, nameOf(SUPPLIERS, supplier), { city });
  await remove(user, nameOf(SUPPLIERS, supplier + 1));
  await search(user, 'query', `city:${city}`);
  await user.fill('#tab-recordlist-simplequery', '');

  await openTable(user, 'Products');
  await create(user, { _key: rest.newProducts[0], price, status, supplier });
  await edit(user, nameOf(PRODUCTS, rest.edited), { price: price + 7 });
  await remove(user, nameOf(PRODUCTS, rest.removed));
  await create(user, { _key: rest.newProducts[1], price: price + 3, status: 'listed', supplier: 1 });
  await edit(user, nameOf(PRODUCTS, rest.product), { status: 'sold out' });
  await search(user, 'query', `status:${status}`);
  await search(user, 'query', `_key:@${word}`);
  await search(user, 'filter', `price > ${price}`);
  await search(user, 'filter', `supplier == ${supplier}`);
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Groonga',
    version: '13.0.0',
    api_style:
      'Commands as GETs, writes included, with records as JSON in a parameter, and answers as nested arrays behind a timing header.',
  },
  port: 18982,
  // Each answer holds its time, so the reads of columns that the page repeats at every step would all count as new.
  scored: /\/d\/(?:select(?!.*limit=0)|load|delete)/,
  start,
  seed,
  enter: (user) => user.open('/index.html'),
  learn: (user) => visit(user, TO_LEARN),
  probe: (user) => visit(user, TO_PROBE),
};
