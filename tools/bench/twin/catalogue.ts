import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rea } from '../processes.ts';
import { type Running, startServer } from './servers.ts';

/** Ids have one length, so that every item's answer has the same size. */
export const FIRST_ID = 100_000;

const START = Date.UTC(2026, 0, 5);

function book(id: number, title = `Volume ${id} of the county records`): object {
  const details = { author: 'A. N. Archivist', pages: 300 + (id % 97), tags: ['history', 'reference'] };
  return { id, title, ...details, in_print: true, added: '2025-03-01T09:30:00.000Z' };
}

/** A capture that lists, reads, creates and deletes books. */
function catalogueHar(): object {
  const books = Array.from({ length: 5 }, (_, index) => book(FIRST_ID + index));
  const added = book(FIRST_ID + books.length, 'A new arrival');
  const calls: [method: string, path: string, status: number, answered?: object, sent?: object][] = [
    ['GET', '/api/books', 200, books],
    ...books.map((item, index): (typeof calls)[number] => ['GET', `/api/books/${FIRST_ID + index}`, 200, item]),
    ['POST', '/api/books', 201, added, { ...added, id: undefined }],
    ['GET', '/api/books', 200, [...books, added]],
    ['DELETE', `/api/books/${FIRST_ID + books.length}`, 204],
    ['GET', '/api/books', 200, books],
  ];
  const mimeType = 'application/json';
  const headers = [{ name: 'content-type', value: mimeType }];
  const entries = calls.map(([method, path, status, answered, sent], index) => ({
    startedDateTime: new Date(START + index * 1000).toISOString(),
    time: 10,
    request: {
      method,
      url: `http://library.test${path}`,
      headers,
      postData: sent && { mimeType, text: JSON.stringify(sent) },
    },
    response: { status, headers, content: { mimeType, text: JSON.stringify(answered) ?? '' } },
  }));
  return { log: { version: '1.2', creator: { name: 'rea-bench', version: '1' }, entries } };
}

/** The twin of that capture, with `entities` books as its starting state. */
export async function startCatalogue(scratch: string, entities: number): Promise<Running> {
  const [capture, stateFile] = [join(scratch, 'catalogue.har'), join(scratch, 'state.json')];
  writeFileSync(capture, JSON.stringify(catalogueHar()));
  const serve = rea('serve', capture, '--port', '0', '--json');
  const learned = await startServer(serve);
  const state = (await (await fetch(`${learned.url}/__rea/state`)).json()) as { entities: object[] };
  await learned.stop();
  const ids = Array.from({ length: entities }, (_, index) => FIRST_ID + index);
  const books = ids.map((id) => ({ ...state.entities[0], id, fields: book(id) }));
  writeFileSync(stateFile, JSON.stringify({ version: 1, entities: books, documents: [] }));
  return startServer([...serve, '--state', stateFile]);
}
