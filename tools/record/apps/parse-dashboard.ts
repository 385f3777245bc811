import type { Locator } from 'playwright-core';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { postgresUrl, startPostgres } from '../harness/postgres.ts';
import type { User } from '../harness/user.ts';

const KEYS = { appId: 'library', masterKey: 'library-master-key' };

/** The dashboard asks the registry for its latest version when it loads, and has no setting against that. */
const SERVER = `
  const { origin, port, databaseURI, ...keys } = JSON.parse(process.argv[1]);
  const versionCheck = require.resolve('package-json', { paths: [require.resolve('parse-dashboard')] });
  require.cache[versionCheck] = { loaded: true, exports: () => new Promise(() => {}) };
  const serverURL = origin + '/parse';
  const api = new (require('parse-server').ParseServer)({ ...keys, serverURL, databaseURI, logsFolder: null });
  const dashboard = require('parse-dashboard')({ apps: [{ ...keys, serverURL, appName: 'Library' }] });
  api.start().then(() => require('express')().use('/parse', api.app).use('/dashboard', dashboard).listen(port, '127.0.0.1'));
`;

const AUTHORS = ['Amara Diallo', 'Bo Lindgren', 'Chiara Neri', 'Dev Patel', 'Elif Kaya'];
const TITLES = (
  'Salt Roads,Winter Orchard,The Glass Ferry,Night Market,Paper Birds,River of Clocks,Winter Letters,' +
  'The Last Tram,Copper Hills,Small Hours,The Tin Garden,North Light,Harbour Songs,Slow Bread'
).split(',');
const GENRES = ['novel', 'poetry', 'travel', 'cooking'];

async function seed(client: Client): Promise<void> {
  client.headers = { 'x-parse-application-id': KEYS.appId, 'x-parse-master-key': KEYS.masterKey };
  const add = (type: string, body: object): Promise<{ objectId: string }> =>
    client.send('POST', `/parse/classes/${type}`, body);
  const authors = [];
  for (const [index, name] of AUTHORS.entries()) authors.push(await add('Author', { name, born: 1950 + index * 7 }));
  for (const [index, title] of TITLES.entries()) {
    const author = { __type: 'Pointer', className: 'Author', objectId: authors[index % authors.length]?.objectId };
    await add('Book', { title, genre: GENRES[index % GENRES.length], pages: 90 + ((index * 137) % 400), author });
  }
}

const browse = (user: User, type: string): Promise<void> => user.choose('link', new RegExp(`${type}$`));
const cell = (user: User, text: string): Locator => user.page.getByText(text, { exact: true }).first();

/** Follows a saved link to a filtered view. */
function filter(user: User, type: string, ...terms: [string, string, unknown][]): Promise<void> {
  const filters = JSON.stringify(terms.map(([field, constraint, compareTo]) => ({ field, constraint, compareTo })));
  return user.open(`/dashboard/apps/Library/browser/${type}?${new URLSearchParams({ filters })}`);
}

async function enterInto(user: User, target: Locator, text: string): Promise<void> {
  await target.dblclick();
  await user.fill('input:not([type=checkbox]), textarea', text);
  await user.press('Enter');
}

async function edit(user: User, old: string, text: string): Promise<void> {
  await enterInto(user, cell(user, old), text);
  await user.click('text=Refresh');
}

/** `values` fill the new row's empty cells from the left, after its id and its two clocks. */
async function addRow(user: User, ...values: string[]): Promise<void> {
  await user.click('text=Add Row');
  for (const value of values) await enterInto(user, user.page.getByText('(undefined)').nth(3), value);
  await user.choose('button', 'Add');
  await user.click('text=Refresh');
}

async function deleteRows(user: User, ...texts: string[]): Promise<void> {
  for (const text of texts) {
    await user.click(cell(user, text).locator('xpath=ancestor::div[.//input][1]').getByRole('checkbox'));
  }
  await user.click('text="Edit"');
  await user.click('text=/^Delete (this row|these rows)$/');
  await user.choose('button', 'Delete');
  await user.click('text=Refresh');
}

async function learn(user: User): Promise<void> {
  await browse(user, 'Book');
  for (const column of ['pages', 'pages', 'title']) await user.click(cell(user, column));
  await filter(user, 'Book', ['genre', 'eq', 'novel']);
  await filter(user, 'Book', ['pages', 'gt', 300]);
  await filter(user, 'Book', ['genre', 'eq', 'poetry'], ['pages', 'lt', 250]);
  await filter(user, 'Book', ['title', 'starts', 'Winter']);
  await browse(user, 'Book');
  await addRow(user, 'travel', '212', 'Island Ferries');
  await addRow(user, 'novel', '455', 'The Long Thaw');
  await edit(user, 'Paper Birds', 'Paper Swans');
  await edit(user, '397', '402');
  await deleteRows(user, 'Small Hours');
  await deleteRows(user, 'Salt Roads', 'The Long Thaw');
  await browse(user, 'Author');
  await addRow(user, '1991', 'Farah Noor');
  await edit(user, 'Dev Patel', 'Devika Patel');
}

async function probe(user: User): Promise<void> {
  await filter(user, 'Book', ['genre', 'eq', 'travel']);
  await filter(user, 'Book', ['pages', 'lt', 130]);
  await filter(user, 'Author', ['born', 'gt', 1960]);
  await browse(user, 'Book');
  await addRow(user, 'cooking', '318', 'The Crème & Crumb');
  await edit(user, '318', '324');
  await edit(user, 'Night Market', 'The Night Market');
  await user.click(cell(user, 'pages'));
  await filter(user, 'Book', ['title', 'starts', 'The']);
  await filter(user, 'Book', ['genre', 'eq', 'cooking'], ['pages', 'gt', 200]);
  await browse(user, 'Book');
  await deleteRows(user, 'Copper Hills');
  await deleteRows(user, 'Slow Bread', 'North Light');
  await filter(user, 'Book', ['genre', 'eq', 'novel']);
  await browse(user, 'Author');
  await addRow(user, '1988', 'Gösta Åberg');
  await edit(user, '1957', '1958');
  await user.click(cell(user, 'born'));
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Parse Dashboard on Parse Server',
    version: '6.0.0 and 7.5.4',
    api_style:
      'Every call is a text/plain POST with its real method and its keys in the body: class names in paths, where clauses with $ operators, pointers, counts, batches and short receipts.',
  },
  port: 18404,
  scored: /\/parse\/(?:classes|batch)/,
  isRead: ({ postData }) => postData?.text.includes('"_method":"GET"') ?? false,
  async start(site) {
    await startPostgres(site);
    const settings = { ...KEYS, origin: site.origin, port: site.port, databaseURI: postgresUrl(site) };
    site.serve(process.execPath, ['--eval', SERVER, JSON.stringify(settings)], { cwd: site.installed });
    await site.answers('/parse/health');
  },
  seed,
  enter: (user) => user.open('/dashboard/apps/Library/browser/Author'),
  learn,
  probe,
};
