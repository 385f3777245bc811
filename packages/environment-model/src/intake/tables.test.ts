import { authors, books, booksWithIds } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test('rows that come as arrays are learned by the names of their columns', () => {
  const columns = ['id', 'title', 'year', 'genre', 'author_id'];
  const table = (rows: object[]) => ({ columns, rows: rows.map(Object.values) });
  const twin = twinOf(
    recording()
      .get('/books', table(books))
      .get('/books?genre=novel', table(booksWithIds(1, 3, 5)))
      .patch('/books/1', { year: 1816 }, { ...books[0], year: 1816 }),
  );

  twin.patch('/books/2', { year: 1966 });
  expect(twin.get('/books?genre=fantasy').body).toEqual(table([{ ...books[1], year: 1966 }, books[3]!]));
});

test('a batch of HTTP calls is answered part by part', () => {
  const batch = (...names: string[]) => ({
    requests: names.map((name) => ({ method: 'POST', path: '/authors', body: { name, country: 'FR' } })),
  });
  const made = (id: number, name: string) => ({
    status: 201,
    path: '/v1/authors',
    body: { id, name, country: 'FR' },
    headers: {},
  });
  const twin = twinOf(
    recording()
      .get('/v1/authors', authors)
      .post('/v1/batch', batch('Zola', 'Sand'), { responses: [made(4, 'Zola'), made(5, 'Sand')] }),
  );

  expect(twin.post('/v1/batch', batch('Hugo')).body).toEqual({ responses: [made(4, 'Hugo')] });
  expect(twin.get('/v1/authors').body).toHaveLength(4);
});

test('the first row of a table may name its columns', () => {
  const table = (rows: typeof books) => ({ values: [['id', 'title'], ...rows.map(({ id, title }) => [id, title])] });
  const twin = twinOf(recording().get('/books', table(books)).delete('/books/5'));

  twin.delete('/books/1');
  expect(twin.get('/books').body).toEqual(table(books.slice(1)));
});

test('rows may come in an array beside their columns and their count', () => {
  const parts = (rows: object[]) => [rows, [{ Field: 'id' }, { Field: 'title' }], rows.length];
  const twin = twinOf(
    recording()
      .get('/books', parts(books))
      .delete('/books/5', undefined, { status: 204 })
      .get('/books', parts(books.slice(0, 4))),
  );

  twin.delete('/books/1');

  expect(twin.get('/books').body).toEqual(parts(books.slice(1)));
});

test('the rows of two tables are not alike for having one name in their grids', () => {
  const grid = (rows: { id: number }[]) => rows.map((row) => ({ DT_RowId: `row_${row.id}`, ...row }));
  const twin = twinOf(
    recording()
      .get('/books', grid(books))
      .get('/authors', grid(authors))
      .get('/books/2?expand=author', { ...grid(books)[1], author: grid(authors)[1] }),
  );

  expect(Object.keys(twin.model.types).sort()).toEqual(['author', 'book']);
});
