import { authors, books } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

/** Records what an application answers to some addresses. */
const learnFrom = (answer: (url: URL) => unknown, targets: string[]) => {
  const ask = (target: string) => answer(new URL(target, 'http://app.test'));
  const twin = twinOf(targets.reduce((story, target) => story.get(target, ask(target)), recording()));
  return { twin, ask };
};

const rowsAt = ({ pathname }: URL): any[] => (pathname === '/books' ? books : authors);

function restating(url: URL) {
  const query = url.searchParams;
  const [page, limit, sortBy] = [
    +(query.get('page') ?? 1),
    +(query.get('limit') ?? 10),
    query.get('sortBy') ?? 'id:ASC',
  ];
  const [field = '', direction] = sortBy.split(':');
  const filters = [...query].filter(([name]) => name.startsWith('filter.'));
  const rows = rowsAt(url)
    .filter((row) => filters.every(([name, value]) => String(row[name.slice(7)]) === value))
    .sort((a, b) => (a[field] < b[field] ? -1 : 1) * (direction === 'ASC' ? 1 : -1));
  const link = (to: number) =>
    `${url.pathname}?page=${to}&limit=${limit}&sortBy=${sortBy}${filters.map((pair) => `&${pair.join('=')}`).join('')}`;
  return {
    data: rows.slice((page - 1) * limit, page * limit),
    meta: {
      total: rows.length,
      sortBy: [[field, direction]],
      ...(filters.length > 0 && { filter: Object.fromEntries(filters.map(([name, value]) => [name.slice(7), value])) }),
    },
    links: { current: link(page), ...(page * limit < rows.length && { next: link(page + 1) }) },
  };
}

test.each([
  '/books?sortBy=title:DESC&limit=1&page=2',
  '/books?filter.author_id=1&limit=1',
  '/books?filter.year=1815',
  '/authors?sortBy=name:DESC',
])('an answer restates its order, its filters and its defaults for %s', (target) => {
  const { twin, ask } = learnFrom(restating, [
    '/authors',
    '/books',
    '/books?limit=2&sortBy=year:DESC',
    '/books?sortBy=title:ASC&page=2&limit=2',
    '/books?filter.genre=novel&limit=2',
    '/books?filter.author_id=2&limit=1',
  ]);

  expect(twin.get(target).body).toEqual(ask(target));
});

function paging(url: URL) {
  const [page, size] = [+(url.searchParams.get('page') ?? 1), url.searchParams.get('per_page') ?? 10];
  const pages = Math.ceil(rowsAt(url).length / +size);
  const item = (to: number, label: string) => {
    const query = new URLSearchParams(url.search);
    query.set('page', `${to}`);
    return { url: to >= 1 && to <= pages ? `http://app.test${url.pathname}?${query}` : null, label };
  };
  const numbered = Array.from({ length: pages }, (_, index) => item(index + 1, `${index + 1}`));
  return {
    data: rowsAt(url).slice((page - 1) * +size, page * +size),
    meta: {
      per_page: size,
      total: rowsAt(url).length,
      links: [item(page - 1, 'Back'), ...numbered, item(page + 1, 'On')],
    },
  };
}

test.each([
  ['a page size is a number by default', '/books?page=1', 10],
  ['and a text where it was sent', '/books?per_page=3', '3'],
])('%s', (_, target, size) => {
  const { twin } = learnFrom(paging, ['/books', '/books?per_page=2', '/books?per_page=2&page=2']);

  expect(twin.get(target)).toMatchObject({ body: { meta: { per_page: size } }, source: 'state' });
});

test('a pager that only ever had one page keeps the query in its link', () => {
  const { twin, ask } = learnFrom(paging, ['/authors', '/books', '/books?per_page=2', '/books?per_page=2&page=2']);

  expect(twin.get('/authors?sort=id').body).toEqual(ask('/authors?sort=id'));
});

test('the rows that a term brings come for a value that was only recorded beside others', () => {
  const shelves = [1, 2].map((id) => ({ id, label: `Shelf ${'AB'[id - 1]}` }));
  const placed = books.map((book, index) => ({ ...book, shelf_id: 1 + (index % 2) }));
  const { twin, ask } = learnFrom(
    ({ pathname, searchParams }) => {
      const [, collection, id] = pathname.split('/');
      const rows = { books: placed, authors, shelves }[collection!];
      const book = placed.find((one) => `${one.id}` === id);
      const included = searchParams
        .get('include')
        ?.split(',')
        .map((name) =>
          name === 'shelf' ? shelves[book!.shelf_id - 1] : authors.find((one) => one.id === book!.author_id),
        );
      return { data: book ?? rows, ...(included && { included }) };
    },
    ['/books', '/authors', '/shelves', '/books/3', '/books/1?include=shelf,author', '/books/2?include=shelf'],
  );

  expect(twin.get('/books/4?include=author').body).toEqual(ask('/books/4?include=author'));
});

test('a call without the expansion that every recorded call had is a guess', () => {
  const expanded = books.map((book) => ({ ...book, author: authors.find(({ id }) => id === book.author_id) }));
  const twin = twinOf(recording().get('/authors', authors).get('/books?with=author', expanded));

  expect(twin.get('/books?with=author').source).toBe('state');
  expect(twin.get('/books')).toMatchObject({ source: 'guess', doubt: expect.stringContaining('without with') });
});
