import { createHash } from 'node:crypto';
import { authors, books, booksWithIds } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const kim = { id: 6, title: 'Kim', year: 1901, genre: 'novel', author_id: 2 };
const { id: _, ...sent } = kim;
const idOf = (call: number) => createHash('md5').update(`call ${call}`).digest('hex');

function twinWith(note: (call: number) => object) {
  let calls = 0;
  const told = (data: unknown) => ({ data, ...note(++calls) });
  return twinOf(
    recording()
      .get('/authors', told(authors))
      .get('/books', told(books))
      .get('/books/1', told(books[0]))
      .get('/books?genre=novel', told(booksWithIds(1, 3, 5)))
      .get('/books/count', told(5))
      .post('/books', sent, told(kim))
      .get('/books/count', told(6))
      .delete('/books/5', told(true))
      .get('/books', told([...books.slice(0, 4), kim])),
  );
}

test.each([
  ['the caller', { viewer: { id: 1, username: 'operator' } }],
  ['the server', { server: { name: 'api-west', version: '2.4.1' } }],
  ['a list of features', { features: ['editor', 'exports'].map((key) => ({ key, enabled: true })) }],
])('%s, told beside every answer, is no row and stays in the answers', (_name, note) => {
  const twin = twinWith(() => note);

  expect(Object.keys(twin.model.types).sort()).toEqual(['author', 'book']);
  twin.delete('/books/2');
  expect(twin.get('/books?genre=fantasy')).toMatchObject({ source: 'state', body: { data: [books[3]], ...note } });
  expect(twin.get('/books/count').body).toEqual({ data: 4, ...note });
});

test.each<[string, (id: string) => object, (body: any) => string]>([
  ['in a note', (id) => ({ request: { id, ip: '127.0.0.1' } }), ({ request }) => request.id],
  ['in the envelope', (id) => ({ id }), ({ id }) => id],
])("a call's id %s is new in each answer, even on a route that was recorded once", (_name, note, idIn) => {
  const twin = twinWith((call) => note(idOf(call)));
  const [first, second] = [twin.get('/books/2').body, twin.get('/books/3').body];

  expect([first.data, second.data]).toEqual(booksWithIds(2, 3));
  expect(idIn(first)).toMatch(/^[0-9a-f]{32}$/);
  expect(idIn(first)).not.toBe(idIn(second));
});

test("a call's id keeps the part that all calls share, and the part that its note repeats", () => {
  const twin = twinWith((call) => ({
    request: { id: `${idOf(0)}-${idOf(call)}`, message: idOf(call), params: { id: '1' } },
  }));
  const { request } = twin.get('/books').body;

  expect(request.message).toMatch(/^[0-9a-f]{32}$/);
  expect(request.id).toBe(`${idOf(0)}-${request.message}`);
});

test('a parent that comes beside its children is still a row', () => {
  const page = (id: number, rest: object) => ({ author: authors[id - 1], ...rest });
  const booksOf = (id: number) => page(id, { books: books.filter(({ author_id }) => author_id === id) });
  const twin = twinOf(
    recording()
      .get('/authors', authors)
      .get('/authors/1/books', booksOf(1))
      .get('/authors/2/books', booksOf(2))
      .get('/authors/3/books', booksOf(3))
      .get('/authors/1/books/1', page(1, { book: books[0] }))
      .get('/authors/2/books/2', page(2, { book: books[1] }))
      .patch('/authors/1', { country: 'UK' }, { author: { ...authors[0], country: 'UK' }, saved: true }),
  );

  twin.patch('/authors/2', { country: 'CA' });
  expect(twin.get('/authors/2/books').body.author).toEqual({ ...authors[1], country: 'CA' });
});

test('an id that a list gets anew each time it is read makes no row of the list', () => {
  const found = (call: number, items: object[]) => ({ queryId: idOf(call), items });
  const twin = twinOf(
    recording()
      .get('/books', found(1, books))
      .delete('/books/5')
      .get('/books', found(2, books.slice(0, 4))),
  );

  twin.delete('/books/1');
  expect(twin.get('/books').body).toEqual({ queryId: expect.any(String), items: books.slice(1) });
});
