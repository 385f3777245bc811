import { authors, books, booksWithIds, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test('an envelope and its headers tell of the page', () => {
  const link = (page: number | null, size = 2) => page && `http://app.test/books?size=${size}&page=${page}`;
  const page = (ids: number[], number: number, next: number | null) => ({
    data: booksWithIds(...ids),
    meta: { page: number, pages: 3, next: link(next) },
  });
  const headers = { 'x-total-count': '5' };
  const twin = twinOf(
    recording()
      .get('/books?size=2&page=1', page([1, 2], 1, 2), { headers })
      .get('/books?size=2&page=2', page([3, 4], 2, 3), { headers })
      .get('/books?size=2&page=3', page([5], 3, null), { headers }),
  );

  expect(twin.get('/books?size=3&page=1')).toMatchObject({
    source: 'state',
    headers,
    body: { data: booksWithIds(1, 2, 3), meta: { page: 1, pages: 2, next: link(2, 3) } },
  });
});

test("a missing row is answered in the application's own words", () => {
  const twin = twinOf(library().get('/books/999', { error: 'No book 999 here' }, { status: 404 }));

  expect(twin.get('/books/1234')).toMatchObject({ source: 'state', status: 404, body: { error: 'No book 1234 here' } });
});

test('without a recorded refusal, a missing row is only said to be missing', () => {
  expect(twinOf(library()).get('/books/999')).toEqual({ source: 'invalid', status: 404 });
});

test('a required member and a unique one are enforced', () => {
  const twin = twinOf(
    library()
      .post('/authors', { name: 'Ann Petry', country: 'US' }, { id: 4, name: 'Ann Petry', country: 'US' })
      .post('/authors', { country: 'FR' }, { name: ['is required'] }, { status: 422 })
      .post('/authors', { name: 'Jane Austen', country: 'FR' }, { error: 'name is taken' }, { status: 409 }),
  );

  expect(twin.post('/authors', { country: 'JP' })).toMatchObject({ status: 422, body: { name: ['is required'] } });
  expect(twin.post('/authors', { name: 'Frank Herbert', country: 'JP' }).status).toBe(409);
  expect(twin.get('/authors').body).toEqual(authors);
});

test('an array can be an envelope', () => {
  const batch = (json: unknown) => [{ result: { data: { json } } }];
  const asking = (json: unknown) => `batch=1&input=${JSON.stringify({ 0: { json } })}`;
  const twin = twinOf(
    recording()
      .get(`/trpc/book.list?${asking({ limit: 9 })}`, batch(booksWithIds(1, 2, 3)))
      .get(`/trpc/book.get?${asking({ id: 2 })}`, batch(booksWithIds(2)[0]))
      .get('/authors?take=2', [authors.slice(0, 2), 3])
      .get('/authors?take=5', [authors, 3]),
  );

  expect(twin.get(`/trpc/book.get?${asking({ id: 3 })}`).body).toEqual(batch(booksWithIds(3)[0]));
  expect(twin.get(`/trpc/book.list?${asking({ limit: 2 })}`).body).toEqual(batch(booksWithIds(1, 2)));
  expect(twin.get('/authors?take=1').body).toEqual([authors.slice(0, 1), 3]);
});

test('a selection brings the members that it was seen to bring, not those that it names', () => {
  const brought = (...ids: number[]) => booksWithIds(...ids).map(({ id, title }) => ({ id, title }));
  const twin = twinOf(library().get('/books?genre=fantasy&fields=id,title,year', brought(2, 4)));

  expect(twin.get('/books?genre=novel&fields=id,title,year').body).toEqual(brought(1, 3, 5));
});

test('one answer holds several collections', () => {
  const [book, author] = [
    { ...books[0], id: 6, title: 'Lady Susan' },
    { id: 4, name: 'Ann Radcliffe', country: 'GB' },
  ];
  const twin = twinOf(
    recording()
      .get('/state', { books, authors })
      .post('/books', { ...book, id: undefined }, book)
      .post('/authors', { ...author, id: undefined }, author)
      .get('/state', { books: [...books, book], authors: [...authors, author] }),
  );

  twin.post('/authors', { name: 'Mary Shelley', country: 'GB' });
  expect(twin.get('/state').body).toEqual({
    books,
    authors: [...authors, { id: 4, name: 'Mary Shelley', country: 'GB' }],
  });
});

test('a write answers with the members that it was sent', () => {
  const twin = twinOf(
    library()
      .patch('/books/2', { year: 1966 }, { id: 2, year: 1966 })
      .patch('/books/3', { title: 'Anne' }, { id: 3, title: 'Anne' }),
  );

  expect(twin.patch('/books/4', { genre: 'tales' }).body).toEqual({ id: 4, genre: 'tales' });
});

test('a write to an unknown row is taken as a guess only while its collection was seen in part', () => {
  const seen = (total: number) => twinOf(recording().get('/books', { total, items: books }).delete('/books/5'));

  expect([seen(80).delete('/books/70'), seen(5).delete('/books/70')]).toMatchObject([
    { status: 204, source: 'guess' },
    { status: 404 },
  ]);
});

test('a write answers with the whole list', () => {
  const made = (title: string) => ({ id: 6, title, year: 1871, genre: 'novel', author_id: 1 });
  const sent = { ...made('Lady Susan'), id: undefined };
  const twin = twinOf(
    library()
      .post('/books', sent, [...books, made('Lady Susan')])
      .delete('/books/2', [...booksWithIds(1, 3, 4, 5), made('Lady Susan')]),
  );

  expect(twin.delete('/books/1').body).toEqual(booksWithIds(2, 3, 4, 5));
  expect(twin.post('/books', { ...sent, title: 'Juvenilia' }).body).toEqual([
    ...booksWithIds(2, 3, 4, 5),
    made('Juvenilia'),
  ]);
});

test('a refusal quotes the id that was asked for, however short', () => {
  const missing = (id: number) => ({ message: `Unknown "Book" id "${id}".` });
  const twin = twinOf(library().get('/books/16', missing(16), { status: 404 }));

  expect(twin.get('/books/9')).toMatchObject({ status: 404, body: missing(9) });
});
