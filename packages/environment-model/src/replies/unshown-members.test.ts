import { authors, books, booksWithIds, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const pick = (rows: Record<string, unknown>[], ...names: string[]) =>
  rows.map((row) => Object.fromEntries(names.map((name) => [name, row[name]])));

describe('an expansion that no answer showed', () => {
  const withAuthor = books.map((book) => ({ ...book, author: authors[book.author_id - 1] }));
  const twin = () => twinOf(library().get('/books?include=author', withAuthor).get('/authors/2', authors[1]));

  test('lists the rows that it is named for, as a guess', () => {
    const { body, source } = twin().get('/books?include=author.books&limit=1');
    expect([body[0].author.books, source]).toEqual([booksWithIds(1, 3, 5), 'guess']);
  });

  test('is never ignored in a settled answer', () => {
    expect(twin().get('/books?include=reviews').doubt).toBe('no answer showed reviews of a book');
  });
});

test('a selected member that no answer showed is a guess, unless it was recorded to bring nothing', () => {
  const twin = twinOf(library().get('/books?fields=id,title,cover', pick(books, 'id', 'title')));

  expect(twin.get('/books?fields=year,cover')).toMatchObject({ body: pick(books, 'year'), source: 'state' });
  expect(twin.get('/books?fields=year,isbn').doubt).toBe('no answer showed isbn of a book');
});

test('a whole row is a guess where only chosen members were ever asked for', () => {
  const twin = twinOf(
    recording()
      .get('/books?fields=id,title', pick(books, 'id', 'title'))
      .get('/books?fields=id,year', pick(books, 'id', 'year')),
  );

  expect(twin.get('/books?fields=title,year').source).toBe('state');
  expect(twin.get('/books').doubt).toBe('no answer showed a whole book');
});

test('a summary does not settle that a row lacks a member which only some rows have', () => {
  const twin = twinOf(
    recording()
      .get('/books', pick(books, 'id', 'title'))
      .get('/books/1', { ...books[0], note: 'Signed' })
      .get('/books/2', books[1])
      .get('/books/3', books[2]),
  );

  expect(twin.model.state.book?.[3]?.unsure).toContain('note');
  expect(twin.get('/books/2?_=1798176663422').source).toBe('state');
});

test('a list that states its order repeats one that it is sent, although none was recorded', () => {
  const twin = twinOf(recording().get('/authors', { direction: 'asc', items: authors }));

  expect(twin.get('/authors?direction=desc')).toMatchObject({ body: { direction: 'desc' }, source: 'guess' });
  expect(twin.get('/authors').body.direction).toBe('asc');
});

test('a call that lacks a term which every recorded one sent is a guess', () => {
  const twin = twinOf(library().get('/authors/1?detail=brief', authors[0]).get('/authors/2?detail=brief', authors[1]));

  expect(twin.get('/authors/3?detail=brief').source).toBe('state');
  expect(twin.get('/authors/3')).toMatchObject({ body: authors[2], doubt: 'it was never recorded without detail' });
});
