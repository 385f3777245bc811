import { authors, books, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test('an embedded row is the row itself, and follows its changes', () => {
  const shelved = books.map(({ author_id, ...book }) => ({
    ...book,
    author: { id: author_id, name: authors[author_id - 1]!.name },
  }));
  const twin = twinOf(
    recording()
      .get('/authors', authors)
      .get('/books', shelved)
      .patch('/authors/3', { name: 'I. Calvino' }, { ...authors[2], name: 'I. Calvino' }),
  );

  twin.patch('/authors/1', { name: 'J. Austen' });
  expect(twin.get('/books').body[0].author).toEqual({ id: 1, name: 'J. Austen' });
});

test('types with the same small ids stay apart', () => {
  expect(twinOf(library()).model.state).toMatchObject({ author: { length: 3 }, book: { length: 5 } });
});

test('a cell that no answer showed makes a guess', () => {
  const twin = twinOf(
    recording()
      .get('/authors', authors)
      .get('/authors/1', { ...authors[0], born: 1775 }),
  );

  expect(twin.get('/authors/1').source).toBe('state');
  expect(twin.get('/authors/2')).toMatchObject({ source: 'guess', doubt: expect.stringContaining('born') });
});

test('a member can differ by where it is shown', () => {
  const hidden = authors.map((author) => ({ ...author, country: 'hidden' }));
  const twin = twinOf(recording().get('/authors', hidden).get('/authors/1', authors[0]));

  expect([twin.get('/authors').body, twin.get('/authors/1').body]).toEqual([hidden, authors[0]]);
});

test('an expansion and its bare key are one reference', () => {
  const twin = twinOf(library().get('/books/2?expand=author', { ...books[1], author: authors[1] }));

  expect(twin.get('/books?expand=author').body[3]).toEqual({ ...books[3], author: authors[2] });
  expect(twin.get('/books/4').body).toEqual(books[3]);
});

test('a document without an id is read and written whole', () => {
  const twin = twinOf(
    recording()
      .get('/preferences', { theme: 'light', rows: 20 })
      .patch('/preferences', { theme: 'dark' }, { theme: 'dark', rows: 20 }),
  );

  twin.patch('/preferences', { rows: 50 });
  expect(twin.get('/preferences').body).toEqual({ theme: 'light', rows: 50 });
});

test('members named like those of Object stay data', () => {
  const rows = JSON.parse(
    '[{"id":1,"__proto__":{"a":1},"constructor":"x"},{"id":2,"__proto__":{"a":2},"constructor":"y"}]',
  );

  expect(JSON.stringify(twinOf(recording().get('/things', rows)).get('/things').body)).toBe(JSON.stringify(rows));
});
