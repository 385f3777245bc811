import { cpSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { PRODUCTS, SUPPLIERS } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const VERSION = '10.51.10';

/** A bot declares its own kinds of content. These are their text fields, the first of which names an item. */
const KINDS = { Message: ['text'], Product: ['name', 'description'], Answer: ['question', 'answer'] };
type Kind = keyof typeof KINDS;

const CONTENT_TYPES = `
  module.exports = Object.entries(${JSON.stringify(KINDS)}).map(([title, fields]) => ({
    id: title.toLowerCase(),
    title,
    jsonSchema: {
      type: 'object',
      required: [fields[0]],
      properties: Object.fromEntries(fields.map((field) => [field, { type: 'string', title: field }])),
    },
    computePreviewText: (form) => form[fields[0]],
  }));`;

const BOT = `
  const { Botpress } = require('botpress');
  const botfile = { ...require('./botfile.js'), optOutStats: true, heroSection: { hidden: true } };
  new Botpress({ botfile }).start();
  module.exports = () => {};`;

/** Does what `botpress init` would, less the chat channels. */
function createBot(site: Site): void {
  const inBot = (path: string): string => join(site.data, path);
  cpSync(join(site.installed, 'node_modules/botpress/lib/cli/templates/init-default'), site.data, { recursive: true });
  for (const path of ['.welcome', 'generated/content/builtin_text.json']) rmSync(inBot(path));
  const manifest = { name: 'shop-bot', version: '1.0.0', main: 'index.js', license: 'AGPL-3.0', dependencies: {} };
  writeFileSync(inBot('package.json'), JSON.stringify(manifest));
  writeFileSync(inBot('botfile.js'), readFileSync(inBot('botfile.js'), 'utf8').replace('<%= version %>', VERSION));
  writeFileSync(inBot('index.js'), BOT);
  writeFileSync(inBot('src/content/shop.form.js'), CONTENT_TYPES);
  symlinkSync(join(site.installed, 'node_modules'), inBot('node_modules'));
}

async function start(site: Site): Promise<void> {
  if (!existsSync(join(site.data, 'botfile.js'))) createBot(site);
  const env = {
    BOTPRESS_HOSTNAME: '127.0.0.1',
    BOTPRESS_PORT: String(site.port),
  };
  site.serve(process.execPath, ['index.js'], { env });
  await site.answers('/api/content/categories');
}

async function seed(client: Client): Promise<void> {
  const add = (kind: Kind, formData: object): Promise<unknown> =>
    client.send('POST', `/api/content/categories/${kind.toLowerCase()}/items`, { formData });
  for (const { name, price } of PRODUCTS) {
    await add('Product', { name, description: `Costs ${price} a pack.` });
    await add('Message', { text: `${name} is back in stock.` });
  }
  for (const { name, city } of SUPPLIERS) await add('Answer', { question: `Where is ${name}?`, answer: `In ${city}.` });
}

/** Loads the page anew, since a category would open at the page number of the last one. */
async function browse(user: User, kind: Kind | 'All'): Promise<void> {
  await user.open('/content');
  await user.click(`li >> text=/^${kind}/`);
}

async function search(user: User, ...texts: string[]): Promise<void> {
  for (const text of [...texts, '']) {
    await user.fill('[placeholder=Search]', text);
    await user.press('Enter');
  }
}

async function submit(user: User, kind: Kind, texts: string[]): Promise<void> {
  for (const [index, text] of texts.entries()) await user.fill(`#root_${KINDS[kind][index]}`, text);
  await user.choose('button', 'Submit');
}

async function withRows(user: User, names: string[], button: string): Promise<void> {
  for (const name of names) await user.click(`tr:has-text("${name}") input`);
  await user.choose('button', button);
}

interface Changes {
  word: string;
  added: string[];
  edited: [name: string, ...texts: string[]];
  removed: string[];
}

async function keep(
  user: User,
  kind: Kind,
  { word, added, edited: [name, ...texts], removed }: Changes,
): Promise<void> {
  await browse(user, kind);
  await user.choose('button', 'Add Content');
  await submit(user, kind, added);
  await user.click(`tr:has-text("${name}") button`);
  await submit(user, kind, texts);
  await withRows(user, removed, 'delete');
  // Without a new load, the page goes blank when a search hides the row that was last edited.
  await browse(user, kind);
  await search(user, word);
}

async function browseAll(user: User, ...words: string[]): Promise<void> {
  await browse(user, 'All');
  for (const side of ['right', 'left']) await user.choose('button', `keyboard_arrow_${side}`);
  await search(user, ...words);
}

async function learn(user: User): Promise<void> {
  await browseAll(user, 'flour', 'Casa');
  await keep(user, 'Product', {
    word: 'cheese',
    added: ['Pear cider', 'Sold by the bottle.'],
    edited: ['Sea salt', 'Fine sea salt', 'Costs 5 a pack.'],
    removed: ['Corn flour'],
  });
  await keep(user, 'Message', {
    word: 'oil',
    added: ['We close at six.'],
    edited: ['Almonds', 'Almonds are back in stock.'],
    removed: ['Honey', 'Rye flour'],
  });
  await keep(user, 'Answer', {
    word: 'Where',
    added: ['Do you deliver?', 'On weekdays.'],
    edited: ['Casa Verde', 'Where is Casa Verde now?', 'In Lisbon.'],
    removed: ['Sunrise Farm'],
  });
  await browseAll(user, 'salt');
}

async function probe(user: User): Promise<void> {
  await browseAll(user, 'tea');
  await keep(user, 'Answer', {
    word: 'Mills',
    added: ['Is the crème fresh?', 'Made each morning.'],
    edited: ['Alpine Dairy', 'Where does Alpine Dairy sell?', 'In Bern & Basel.'],
    removed: ['Harbour Foods'],
  });
  await keep(user, 'Product', {
    word: 'tea',
    added: ['Iced tea', 'Sold in summer.'],
    edited: ['Oat milk', 'Oat drink', 'Costs 3 a carton.'],
    removed: ['Black tea', 'Walnut oil'],
  });
  await keep(user, 'Message', {
    word: 'cheese',
    added: ['Cream cheese arrives on Monday.'],
    edited: ['Rock salt', 'Rock salt is sold out.'],
    removed: ['Goat cheese'],
  });
  await browseAll(user, 'Oat', 'sold');
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Botpress (content manager)',
    version: VERSION,
    api_style: 'Items of several categories in one searched and paged list, with every write a POST.',
  },
  port: 19101,
  scored: /\/api\/content\//,
  start,
  seed,
  enter: (user) => user.open('/content'),
  learn,
  probe,
};
