import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const ADJECTIVES = ['Quiet', 'Last', 'Salt', 'Winter', 'Paper'];
const NOUNS = ['Harbour', 'Orchard', 'Letter', 'Bridge', 'Garden', 'Island', 'Lantern'];
const AUTHORS = ['Ada Byrne', 'Bruno Costa', 'Chen Wei', 'Dara Novak'];
const TAGS = ['poetry', 'travel', 'history'];
const BOOKS = Array.from({ length: 16 }, (_, index) => ({
  title: `${ADJECTIVES[index % ADJECTIVES.length]} ${NOUNS[index % NOUNS.length]}`,
  author: AUTHORS[index % AUTHORS.length],
  tag: TAGS[index % TAGS.length],
}));
const FILL_LIBRARY = `
from calibre.ebooks.metadata.book.base import Metadata
from calibre.library import db
library = db('library').new_api
for book in ${JSON.stringify(BOOKS)}:
    entry = Metadata(book['title'], [book['author']])
    entry.tags = [book['tag']]
    library.create_book_entry(entry)
`;

async function start(site: Site): Promise<void> {
  const env = { PATH: process.env.PATH, HOME: site.data };
  if (!existsSync(join(site.data, 'library')))
    execFileSync('calibre-debug', ['--command', FILL_LIBRARY], { cwd: site.data, env, stdio: 'pipe' });
  const listening = ['--listen-on=127.0.0.1', `--port=${site.port}`, '--disable-use-bonjour'];
  site.serve('calibre-server', [...listening, '--enable-local-write', 'library']);
  await site.answers('/');
}

async function list(user: User): Promise<void> {
  await user.open('about:blank');
  await user.open('/#library_id=library&panel=book_list');
}

async function search(user: User, ...queries: string[]): Promise<void> {
  for (const query of queries) {
    await user.click('[title*=Search]');
    await user.fill('input[type=search]', query);
    await user.press('Enter');
  }
}

async function sortBy(user: User, field: string): Promise<void> {
  await user.click('[title*=Sort]');
  await user.click(`li >> text="${field}"`);
}

async function openBook(user: User, title: string): Promise<void> {
  await list(user);
  await user.click(`img[alt^="${title} by"]`);
}

async function edit(user: User, title: string, field: string, text: string): Promise<void> {
  await openBook(user, title);
  await user.click('[title*=Edit]');
  await user.click(`td:text-is("${field}:")`);
  await user.fill(user.page.getByRole('textbox').first(), text);
  await user.choose('button', 'OK');
  await user.choose('button', 'Apply changes');
}

interface Choices {
  searches: string[];
  sort: string;
  renamed: [string, string];
  published: [string, string];
  removed: string;
  after: string[];
}

async function visit(user: User, { searches, sort, renamed, published, removed, after }: Choices): Promise<void> {
  await search(user, ...searches);
  await sortBy(user, sort);
  await sortBy(user, sort);
  await list(user);
  await sortBy(user, 'Title');
  await edit(user, renamed[0], 'Title', renamed[1]);
  await edit(user, published[0], 'Publisher', published[1]);
  await openBook(user, removed);
  await user.click('[title*=Delete]');
  await user.choose('button', 'OK');
  for (const query of [`publisher:"${published[1]}"`, renamed[1], ...after]) {
    await list(user);
    await search(user, query);
  }
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    searches: ['harbour', 'authors:Costa', 'tags:poetry', 'title:salt'],
    sort: 'Authors',
    renamed: ['Salt Letter', 'Copper Hills'],
    published: ['Paper Garden', 'North Press'],
    removed: 'Last Orchard',
    after: ['authors:Costa', 'orchard'],
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    searches: ['bridge', 'lantern', 'authors:Novak', 'authors:Byrne', 'tags:travel', 'tags:history', 'title:paper'],
    sort: 'Title',
    renamed: ['Winter Bridge', 'Short Tide'],
    published: ['Quiet Island', 'Fig Books'],
    removed: 'Last Garden',
    after: ['authors:Novak', 'garden', 'title:winter'],
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'calibre (content server)',
    version: '6.13.0',
    api_style:
      'A list of ids beside a map of records, a search language in a parameter, and changes sent as a map of fields.',
  },
  port: 18720,
  scored: /\/(?:interface-data\/(?:books-init|get-books|more-books|book-metadata|field-names)|cdb\/)/,
  isRead: ({ url }) => url.includes('/interface-data/'),
  start,
  enter: list,
  learn,
  probe,
};
