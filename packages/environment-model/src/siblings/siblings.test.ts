import { authors, books, idsOf, library } from '@rea/test-kit/library';
import { twinOf } from '@rea/test-kit/twin';

test('a collection is read as its sibling is, as a guess', () => {
  expect(twinOf(library()).get('/authors/2')).toMatchObject({ source: 'guess', body: authors[1] });
});

test('a write is borrowed only where both collections took another write alike', () => {
  const story = () =>
    library()
      .delete('/books/5')
      .patch('/books/1', { year: 1816 }, { ...books[0], year: 1816 });
  expect(twinOf(story()).delete('/authors/2').source).toBe('unknown');

  const twin = twinOf(story().patch('/authors/3', { country: 'CU' }, { ...authors[2], country: 'CU' }));
  expect(twin.delete('/authors/2')).toMatchObject({ source: 'guess', status: 204 });
  expect(idsOf(twin.get('/authors').body)).toEqual([1, 3]);
});

test('the root is no sibling of a collection', () => {
  const { routes } = twinOf(library().get('/', [{ id: 'home' }])).model;

  expect(routes.map(({ path }) => path)).toEqual(['/authors', '/books', '/books/{book}', '/', '/authors/{author}']);
});
