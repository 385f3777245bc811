import { books } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const dune = { ...books[1], year: 1966 };
const visit = (at: (address: string, query?: string) => string) =>
  recording()
    .get(at('/books'), books)
    .get(at('/books', 'year=1965'), [books[1]])
    .put(at('/books/2'), { year: 1966 }, dune)
    .delete(at('/books/1'), undefined, { status: 204 })
    .get(at('/books'), [dune, ...books.slice(2)]);

test.each([
  ['an escaped term', (address, query) => `/?rest_route=${encodeURIComponent(address)}${query ? `&${query}` : ''}`],
  ['a plain term', (address, query) => `/api.php?${query ? `${query}&` : ''}route=${address.slice(1)}`],
  ['the first part', (address, query) => `/index.php?${address}${query ? `&${query}` : ''}`],
] as [string, (address: string, query?: string) => string][])('an address is read from %s of the query', (_, at) => {
  const twin = twinOf(visit(at));

  expect(twin.put(at('/books/3'), { year: 2001 })).toMatchObject({ source: 'state', body: { id: 3, year: 2001 } });
  expect(twin.get(at('/books', 'year=2001')).body).toEqual([{ ...books[2], year: 2001 }]);
});

test('a term that names a file is no address', () => {
  const story = recording()
    .get('/files.php?path=/docs', [{ name: 'a.txt', size: 3 }])
    .get('/files.php?path=/docs/a.txt', { name: 'a.txt', size: 3 })
    .put('/files.php?path=/docs/a.txt', { size: 4 }, { name: 'a.txt', size: 4 })
    .delete('/files.php?path=/docs/a.txt', { deleted: true });

  expect(twinOf(story).model.routes.map(({ path }) => path)).toEqual(expect.not.arrayContaining(['/files.php/docs']));
});

test('a POST is the method that its header names', () => {
  const as = (method: string) => ({ requestHeaders: { 'X-HTTP-Method-Override': method } });
  const twin = twinOf(
    recording()
      .get('/books', books)
      .post('/books/2', { year: 1966 }, dune, as('PUT'))
      .post('/books/1', undefined, books[0], as('DELETE'))
      .get('/books', [dune, ...books.slice(2)]),
  );
  const send = (method: string, path: string, body: string | null) =>
    twin.send({
      method: 'POST',
      path,
      query: '',
      headers: { 'content-type': 'application/json', 'x-http-method-override': method },
      body,
    });

  send('PUT', '/books/3', '{"year":2001}');
  send('DELETE', '/books/4', null);

  expect(twin.get('/books')).toMatchObject({
    source: 'state',
    body: [books[0], books[1], { ...books[2], year: 2001 }, books[4]],
  });
});

test('a session in the path is no part of an address, and stays out of the model', () => {
  const twin = twinOf(visit((address, query) => `${address};jsessionid=5F1A77C09B${query ? `?${query}` : ''}`));

  expect(twin.put('/books/3;jsessionid=0B44E1', { year: 2001 }).body).toEqual({ ...books[2], year: 2001 });
  expect(JSON.stringify(twin.model)).not.toContain('5F1A77C09B');
});

describe('an address in the query', () => {
  test('is not read from a term that holds the keys of nested pages', () => {
    const page = (path: string, title: string) => ({ path, title });
    const pages = [
      page('guides', 'Guides'),
      page('guides/setup', 'Setup'),
      page('faq', 'Questions'),
      page('news', 'News'),
    ];
    const edited = page('guides/setup', 'Setting up');
    const twin = twinOf(
      recording()
        .get('/pages.php', pages)
        .get('/pages.php?path=guides', pages[0])
        .get('/pages.php?path=guides/setup', pages[1])
        .put('/pages.php?path=guides/setup', { title: 'Setting up' }, edited)
        .delete('/pages.php?path=news', { deleted: true })
        .get('/pages.php', [pages[0], edited, pages[2]]),
    );

    expect(twin.put('/pages.php?path=faq', { title: 'Answers' })).toMatchObject({ body: page('faq', 'Answers') });
  });
});

test('the link to the next page follows a call whose address is in its query', () => {
  const at = (page: number, more = '') => `/?rest_route=/books&per_page=2&page=${page}${more}`;
  const page = (number: number) => ({
    items: books.slice(2 * number - 2, 2 * number),
    total: 5,
    next: number < 3 ? `http://app.test${at(number + 1)}` : null,
  });
  const twin = twinOf(recording().get(at(1), page(1)).get(at(2), page(2)).get(at(3), page(3)));

  expect(twin.get('/?rest_route=/books&per_page=1&page=4')).toMatchObject({
    body: { next: 'http://app.test/?rest_route=/books&per_page=1&page=5' },
  });
});
