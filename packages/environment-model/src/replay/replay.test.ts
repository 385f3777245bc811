import { books, booksWithIds, library } from '@rea/test-kit/library';
import { twinOf } from '@rea/test-kit/twin';

test('a route that does not reproduce its recording gives guesses, and says where it differs', () => {
  const twin = twinOf(
    library()
      .delete('/books/5')
      .get('/books/2', { ...books[1], genre: 'epic' }),
  );

  expect(twin.get('/books/3')).toMatchObject({
    source: 'guess',
    doubt: 'the model does not reproduce record 4, at /genre',
  });
});

test('a call that the model gets wrong is left to its recording, until a write changes the type', () => {
  const twin = twinOf(
    library()
      .get('/books?shelf=17', booksWithIds(4, 1, 5))
      .delete('/books/5'),
  );

  expect(twin.get('/books?shelf=17').source).toBe('replay');
  twin.delete('/books/1');
  expect(twin.get('/books?shelf=17').source).toBe('guess');
});
