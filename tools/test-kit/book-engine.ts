import type { Engine, Outcome, TwinOperation } from '@rea/environment-engine';
import { type JsonObject, type JsonValue, ReaError } from '@rea/evidence-core';
import { ORIGIN, START } from './recording.ts';

type Shelf = { books: JsonObject[]; doubted: boolean };

function operation(name: string, route: string, effect: string, more: Partial<TwinOperation> = {}): TwinOperation {
  const [method, path_template] = route.split(' ') as [string, string];
  const path_parameters = path_template.includes('{id}') ? ['id'] : [];
  const body = { body_schema: null, body_content_type: null };
  const common = { query_parameters: [], ...body, served: 'state' as const, record_ordinals: [] };
  return { name, method, path_template, path_parameters, effect, ...common, ...more };
}

const WITHHELD = { reason: 'No read showed its effect.', hint: 'Read the book afterwards.' };
const TITLED = { type: 'object', properties: { title: { type: 'string' } }, required: ['title'] };

/** An engine small enough to read, with one operation for each kind of outcome, so that a server is tested alone. */
export const bookEngine: Engine<Shelf> = {
  name: 'books',
  origin: ORIGIN,
  clockStartMs: START,
  initialState: { books: [{ id: 'emma', title: 'Emma' }], doubted: false },
  operations: [
    operation('list_books', 'GET /books', 'read', { query_parameters: [{ name: 'title', required: false }] }),
    operation('get_book', 'GET /books/{id}', 'read'),
    operation('add_book', 'POST /books', 'create', { body_schema: TITLED, body_content_type: 'application/json' }),
    operation('remove_book', 'DELETE /books/{id}', 'delete', { served: 'guess', ...WITHHELD }),
    operation('lend_book', 'POST /books/{id}/lend', 'update', { served: 'withheld', ...WITHHELD }),
    operation('log_in', 'POST /login', 'none', { served: 'withheld', ...WITHHELD }),
    operation('rank_books', 'POST /ranking', 'read', { served: 'recording', body_schema: {} }),
  ],

  answer(state, { method, path, query, body }, { now_ms, seed }): Outcome<Shelf> {
    const route = `${method} ${path.replace(/^\/books\/[^/]+/, '/books/{id}')}`;
    const operation = this.operations.find((known) => `${known.method} ${known.path_template}` === route)?.name;
    if (path === '/fault') throw new Error('a fault in the engine');
    if (!operation) return { kind: 'unknown' };
    const answered = (status: number, value?: JsonValue, headers = {}, next = state): Outcome<Shelf> => ({
      kind: 'answered',
      operation,
      ...(next.doubted ? { source: 'guess', doubt: 'A write “may” have changed it.\n' } : { source: 'state' }),
      answer: { status, content_type: value === undefined ? null : 'application/json', headers, body: value },
      state: next,
    });
    const book = state.books.find(({ id }) => id === decodeURIComponent(path.split('/')[2] ?? ''));
    const wanted = new URLSearchParams(query).get('title');
    const listed = state.books.filter(({ title }) => wanted === null || title === wanted);

    if (operation === 'list_books') return answered(200, listed, { 'x-total-count': String(listed.length) });
    if (operation === 'get_book') return book ? answered(200, book) : answered(404, {});
    if (operation === 'rank_books') return { kind: 'replay', operation, reason: 'Not modelled.', hint: 'Record it.' };
    if (operation === 'remove_book') {
      return answered(204, undefined, {}, { books: state.books.filter((other) => other !== book), doubted: true });
    }
    if (operation !== 'add_book')
      return { kind: 'refused', operation, ...WITHHELD, state: { ...state, doubted: true } };
    const { title } = JSON.parse(body ?? '{}');
    if (typeof title !== 'string') return { kind: 'invalid', operation, status: 422, message: 'It needs a title.' };
    const added = { id: `b${seed}`, title, added: new Date(now_ms).toISOString(), url: `${ORIGIN}/books/b${seed}` };
    return answered(201, added, { location: added.url }, { ...state, books: [...state.books, added] });
  },

  exportState: ({ books }) => ({
    version: 1,
    entities: books.map((fields) => ({ type: 'book', collection: '/books', id: fields.id as string, fields })),
    documents: [],
  }),

  loadState({ entities }) {
    const at = entities.findIndex(({ type }) => type !== 'book');
    if (at >= 0)
      throw new ReaError('invalid_request', 'Not a book.', 'Load books.', { pointer: `/entities/${at}/type` });
    return { books: entities.map(({ fields }) => fields), doubted: false };
  },
};
