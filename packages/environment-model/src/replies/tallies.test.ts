import { books, booksWithIds, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test('an envelope counts some of the matches, and lists what all rows hold', () => {
  const page = (items: typeof books, novels: number) => ({ novels, genres: ['fantasy', 'novel'], items });
  const twin = twinOf(
    recording()
      .get('/books', page(books, 3))
      .get('/books?author_id=2', page(booksWithIds(2), 0))
      .patch('/books/5', { title: 'Sandy' }, { ...books[4], title: 'Sandy' }),
  );

  twin.patch('/books/1', { genre: 'satire' });
  expect(twin.get('/books?author_id=1').body).toMatchObject({ novels: 2, genres: ['fantasy', 'novel', 'satire'] });
});

test('a summary without rows follows the rows that it is named for, as a guess', () => {
  const twin = twinOf(
    library()
      .get('/stats', { books: 5, authors: 3, workers: 3, by_genre: { novel: 3, fantasy: 2 } })
      .delete('/books/5'),
  );

  twin.delete('/books/2');
  expect(twin.get('/stats')).toMatchObject({
    source: 'guess',
    body: { books: 4, authors: 3, workers: 3, by_genre: { novel: 3, fantasy: 1 } },
  });
});

test('a number that only happens to equal a count stays on its recording', () => {
  expect(twinOf(library().get('/config', { retries: 5 })).get('/config').source).toBe('replay');
});

test('the time that an answer took costs no doubt', () => {
  const twin = twinOf(
    recording()
      .get('/books', { took: 3.1, items: books })
      .get('/books?genre=fantasy', { took: 0.4, items: booksWithIds(2, 4) }),
  );

  expect(twin.get('/books?genre=novel').source).toBe('state');
});

test('tags are counted by name', () => {
  const tagged = books.map(({ genre, ...book }) => ({ ...book, tags: [genre] }));
  const twin = twinOf(
    recording()
      .get('/books', tagged)
      .get('/tags', [
        { term: 'fantasy', count: 2 },
        { term: 'novel', count: 3 },
      ])
      .patch('/books/1', { tags: ['satire'] }, { ...tagged[0], tags: ['satire'] })
      .get('/tags', [
        { term: 'fantasy', count: 2 },
        { term: 'novel', count: 2 },
        { term: 'satire', count: 1 },
      ]),
  );

  twin.patch('/books/2', { tags: ['epic', 'novel'] });
  expect(twin.get('/tags').body).toEqual([
    { term: 'epic', count: 1 },
    { term: 'fantasy', count: 1 },
    { term: 'novel', count: 4 },
  ]);
});

test('a steady version beside a list is no sum of the versions of its rows', () => {
  const project = { id: 1, name: 'Shop', version: 1 };
  const made = { id: 2, name: 'Mill', version: 1 };
  const twin = twinOf(
    recording()
      .get('/projects', { version: 1, projects: [project] })
      .post('/projects', { name: 'Mill' }, made),
  );

  twin.post('/projects', { name: 'Dairy' });
  expect(twin.get('/projects').body.version).toBe(1);
});

test('a count that was not that of the rows is a guess', () => {
  const twin = twinOf(
    library()
      .get('/books?genre=novel', booksWithIds(1, 3, 5))
      .get('/books/count', { count: 0 }),
  );

  expect(twin.get('/books/count?genre=novel').source).toBe('guess');
});
