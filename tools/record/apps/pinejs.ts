import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { postgresUrl, startPostgres } from '../harness/postgres.ts';
import type { Site } from '../harness/site.ts';

/** The tables, the checks and the OData service all come from these sentences. */
const MODEL = `Vocabulary: library

Term: name
  Concept Type: Short Text (Type)
Term: title
  Concept Type: Short Text (Type)
Term: city
  Concept Type: Short Text (Type)
Term: year
  Concept Type: Integer (Type)
Term: status
  Concept Type: Short Text (Type)
Term: reader
  Concept Type: Short Text (Type)

Term: publisher
Fact Type: publisher has name
  Necessity: each publisher has exactly one name.
  Necessity: each name is of exactly one publisher.
Fact Type: publisher has city
  Necessity: each publisher has at most one city.

Term: subject
Fact Type: subject has name
  Necessity: each subject has exactly one name.

Term: book
Fact Type: book has title
  Necessity: each book has exactly one title.
Fact Type: book has year
  Necessity: each book has at most one year.
Fact Type: book is printed by publisher
  Synonymous Form: publisher prints book
  Necessity: each book is printed by exactly one publisher.
Fact Type: book covers subject
  Term Form: book subject

Term: loan
Fact Type: loan has reader
  Necessity: each loan has exactly one reader.
Fact Type: loan has status
  Necessity: each loan has exactly one status.
  Definition: "out" or "overdue" or "returned"
Fact Type: loan lends book
  Synonymous Form: book is lent in loan
  Necessity: each loan lends exactly one book.
`;

const SERVER = `
const express = require('express');
const app = express().use(express.json()).use((request, _, next) => {
  request.user = { id: 1, actor: 1, permissions: ['resource.all'] };
  next();
});
const models = [{ apiRoot: 'library', modelName: 'library', modelText: process.env.MODEL }];
require('@balena/pinejs').init(app, { models, users: [{ username: 'guest', password: ' ', permissions: [] }] })
  .then(() => app.listen(process.env.PORT, '127.0.0.1'));
`;

const PUBLISHERS = { 'Lantern Press': 'Oslo', 'Heron Books': 'Porto', 'Slate House': 'Oslo', 'Fern & Oak': 'Graz' };
const SUBJECTS = ['Travel', 'Nature', 'History', 'Craft', 'Science'];
const BOOKS: [title: string, year: number | null, publisher: number, subjects: number[]][] = [
  ['Rivers of the North', 1998, 1, [1, 2]],
  ['A Year of Bees', 2015, 2, [2, 5]],
  ['Salt Roads', 2003, 3, [1, 3]],
  ['Joinery at Home', 1987, 4, [4]],
  ['The Quiet Comet', 2021, 1, [5]],
  ['Maps of Old Harbours', 1975, 3, [1, 3]],
  ['Weaving with Reeds', null, 2, [2, 4]],
  ['Night Trains', 2011, 1, [1]],
  ['The Glass Makers', 2008, 4, [3, 4]],
  ['Tides Explained', 2019, 2, [2, 5]],
  ['Roads Not Paved', 1992, 1, []],
  ['Clocks and Calendars', 2001, 3, [3, 5]],
  ['Mosses', 2023, 2, [2]],
];
const READERS = ['Student', 'Teacher', 'Visitor', 'Retiree'];

const at = (...paths: string[]): string[] => paths.map((path) => `/library/${path}`);
const book = (id: number): string =>
  `book(${id})?$expand=is_printed_by__publisher($select=id,name),is_lent_in__loan,book_subject($expand=covers__subject)`;
const covering = (name: string): string => `book_subject/any(link:link/covers__subject/any(s:s/name eq '${name}'))`;

async function start(site: Site): Promise<void> {
  await startPostgres(site);
  const env = { DATABASE_URL: postgresUrl(site), MODEL, PORT: String(site.port) };
  site.serve(process.execPath, ['--eval', SERVER], { cwd: site.installed, env });
  await site.answers('/library/book');
}

async function seed(client: Client): Promise<void> {
  for (const [name, city] of Object.entries(PUBLISHERS))
    await client.send('POST', '/library/publisher', { name, city });
  for (const name of SUBJECTS) await client.send('POST', '/library/subject', { name });
  for (const [index, [title, year, publisher, subjects]] of BOOKS.entries()) {
    const id = index + 1;
    await client.send('POST', '/library/book', { title, year, is_printed_by__publisher: publisher });
    for (const subject of subjects)
      await client.send('POST', '/library/book_subject', { book: id, covers__subject: subject });
    const statuses = [[], ['out'], ['returned', 'overdue'], ['returned']][id % 4] ?? [];
    for (const [turn, status] of statuses.entries())
      await client.send('POST', '/library/loan', { lends__book: id, reader: READERS[((id >> 1) + turn) % 4], status });
  }
}

async function learn(client: Client): Promise<void> {
  await client.look(
    ...at('publisher', 'subject', 'loan', 'book_subject', 'book/$count'),
    ...at(...[0, 5, 10].map((skip) => `book?$orderby=id asc&$top=5&$skip=${skip}`)),
    ...at(
      'book?$orderby=title asc&$top=6&$select=id,title&$expand=is_printed_by__publisher($select=name)',
      'book?$filter=year ge 2010&$orderby=year desc',
      "book?$filter=contains(title,'Roads')",
      "book?$filter=startswith(title,'The') or year lt 1990",
      'book?$filter=is_printed_by__publisher in (1,4)&$select=id,title,year&$orderby=id asc',
      'book?$filter=year eq null',
      `book?$filter=${covering('Nature')}&$orderby=title asc`,
      'book/$count?$filter=is_printed_by__publisher eq 2',
      "loan?$filter=status eq 'overdue'&$expand=lends__book($select=id,title)",
      "loan?$filter=reader eq 'Teacher' and status ne 'returned'",
      "publisher?$filter=city eq 'Oslo'",
      'publisher(1)?$expand=prints__book($select=id,title;$orderby=title asc)',
      'loan(3)',
      ...[1, 4, 6, 80].map(book),
    ),
  );
  await client.send('POST', '/library/publisher', { name: 'Compass Editions', city: 'Ghent' });
  await client.attempt('POST', '/library/publisher', { name: 'Heron Books' });
  await client.send('POST', '/library/subject', { name: 'Cooking' });
  await client.send('POST', '/library/book', { title: 'Bread of the Coast', year: 2024, is_printed_by__publisher: 5 });
  for (const subject of [1, 6])
    await client.send('POST', '/library/book_subject', { book: 14, covers__subject: subject });
  await client.send('POST', '/library/loan', { lends__book: 14, reader: 'Baker', status: 'out' });
  await client.attempt('POST', '/library/loan', { lends__book: 4, reader: 'Baker', status: 'lost' });
  await client.look(...at(book(14)));
  await client.send('PATCH', '/library/book(4)', { year: 1989, is_printed_by__publisher: 1 });
  await client.send('PATCH', '/library/loan(1)', { status: 'returned' });
  await client.send('PATCH', "/library/loan?$filter=status eq 'overdue'", { status: 'out' });
  await client.send('DELETE', '/library/book_subject?$filter=book eq 1 and covers__subject eq 2');
  await client.send('DELETE', '/library/loan(2)');
  await client.attempt('DELETE', '/library/book(8)');
  await client.send('DELETE', '/library/book_subject?$filter=book eq 8');
  await client.send('DELETE', '/library/book(8)');
  await client.look(
    ...at(...[1, 4, 8].map(book), 'publisher(1)?$expand=prints__book($select=id,title;$orderby=title asc)'),
    ...at('book?$orderby=id desc&$top=5', 'book/$count', 'loan?$orderby=id asc', 'publisher', 'subject'),
  );
}

async function probe(client: Client): Promise<void> {
  const printed = (id: number): string => `publisher(${id})?$expand=prints__book($select=id,title;$orderby=title asc)`;
  await client.look(
    ...at(
      'book?$orderby=title desc&$top=4&$skip=4',
      'book?$filter=year ge 2000 and year lt 2012&$orderby=year asc&$select=id,title,year',
      "book?$filter=contains(title,'of')&$expand=is_printed_by__publisher($select=name)&$orderby=id asc",
      'book?$filter=is_printed_by__publisher in (2,3)&$orderby=title asc&$top=5',
      `book?$filter=${covering('History')}&$orderby=year desc`,
      'book/$count?$filter=year lt 2000',
      "loan?$filter=status eq 'out'&$expand=lends__book($select=id,title)",
      "publisher?$filter=city ne 'Oslo'",
      'loan(7)',
      printed(2),
      ...[10, 41].map(book),
    ),
  );
  await client.send('POST', '/library/subject', { name: 'Music' });
  await client.attempt('POST', '/library/publisher', { name: 'Slate House', city: 'Bergen' });
  await client.send('POST', '/library/book', { title: 'Songs of the Loom', year: 1996, is_printed_by__publisher: 2 });
  for (const subject of [4, 6])
    await client.send('POST', '/library/book_subject', { book: 14, covers__subject: subject });
  await client.send('POST', '/library/loan', { lends__book: 12, reader: 'Weaver', status: 'out' });
  await client.send('PATCH', '/library/book(7)', { year: 1981, is_printed_by__publisher: 4 });
  await client.send('PATCH', "/library/loan?$filter=reader eq 'Visitor'", { status: 'returned' });
  await client.send('DELETE', '/library/book_subject?$filter=book eq 10 and covers__subject eq 5');
  await client.attempt('DELETE', '/library/book(4)');
  await client.send('DELETE', '/library/book_subject?$filter=book eq 4');
  await client.send('DELETE', '/library/book(4)');
  await client.send('DELETE', '/library/loan(7)');
  await client.look(
    ...at(...[14, 12, 10, 4].map(book), printed(2), printed(4), 'loan(7)', 'book/$count?$filter=year lt 2000'),
    ...at(`book?$filter=${covering('Craft')}&$orderby=title asc`, "loan?$filter=status ne 'returned'&$orderby=id asc"),
  );
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Pine.js',
    version: '19.7.1',
    api_style: 'OData generated from a model written in structured English.',
  },
  port: 19706,
  start,
  seed,
  learn,
  probe,
};
