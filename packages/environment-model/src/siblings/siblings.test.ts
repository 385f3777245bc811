import { authors, books, idsOf, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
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

test('a borrowed answer names its collection as the bodies spell it', () => {
  const rows = (name: string) => [1, 2, 3].map((id) => ({ id, [name]: `${name} ${id}`, isActive: true }));
  const [keys, pools] = [rows('label'), rows('proxyUrl')];
  const twin = twinOf(
    recording().get('/keys', { keys }).get('/proxy-pools', { proxyPools: pools }).get('/keys/1', { key: keys[0] }),
  );

  expect(twin.get('/proxy-pools/2').body).toEqual({ proxyPool: pools[1] });
});
