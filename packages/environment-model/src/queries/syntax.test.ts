import { books, booksWithIds, idsOf, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const asking = (name: string, text: string) => `/books?${name}=${encodeURIComponent(text)}`;

test('a query language may end in its order', () => {
  const twin = twinOf(
    library()
      .get(asking('jql', 'genre = "novel" ORDER BY year DESC'), booksWithIds(5, 3, 1))
      .get(asking('jql', 'ORDER BY title ASC'), booksWithIds(4, 2, 1, 3, 5)),
  );

  expect(idsOf(twin.get(asking('jql', 'genre = "fantasy" ORDER BY title ASC')).body)).toEqual([4, 2]);
});

test('a formula may brace its fields', () => {
  const twin = twinOf(library().get(asking('filterByFormula', '{year} > 1900'), booksWithIds(2, 4, 5)));

  expect(idsOf(twin.get(asking('filterByFormula', '{year} > 1950')).body)).toEqual([2, 4]);
});

test('a grid sorts by the number of a column', () => {
  const grid = (column: number) =>
    `/books?columns[0][data]=title&columns[1][data]=year&order[0][column]=${column}&order[0][dir]=asc`;
  const twin = twinOf(library().get(grid(0), booksWithIds(4, 2, 1, 3, 5)));

  expect(idsOf(twin.get(grid(1)).body)).toEqual([1, 3, 5, 4, 2]);
});

test('an offset may count from one', () => {
  const twin = twinOf(library().get('/books?startIndex=2&count=2', booksWithIds(2, 3)));

  expect(idsOf(twin.get('/books?startIndex=4&count=1').body)).toEqual([4]);
});

test('a list may leave out rows in either of two states', () => {
  const rows = books.map((book) => ({ ...book, archived: book.id === 2, deleted: book.id === 4 }));
  const twin = twinOf(
    recording()
      .get('/books/all', rows)
      .get('/books', [rows[0], rows[2], rows[4]])
      .patch('/books/1', { deleted: true }, { ...rows[0], deleted: true }),
  );

  twin.patch('/books/3', { deleted: true });
  twin.patch('/books/5', { archived: true });
  expect(idsOf(twin.get('/books').body)).toEqual([1]);
});

test('a set that holds only null matches no row, where a plain null sets no filter', () => {
  const twin = twinOf(library().get('/books?id.in=[1,3]', booksWithIds(1, 3)));

  expect(twin.get('/books?id.in=[null]').body).toEqual([]);
});

test('an operator is not also read as a member of a plain field', () => {
  const where = (filter: object) => `/books?where=${JSON.stringify(filter)}`;
  const either = [
    { title: { contains: 'une', mode: 'insensitive' } },
    { genre: { contains: 'une', mode: 'insensitive' } },
  ];
  const twin = twinOf(
    library()
      .get(where({ year: { equals: 1815 } }), booksWithIds(1))
      .get(where({ OR: either }), booksWithIds(2)),
  );

  expect(twin.get(where({ year: { equals: 1965 } }))).toMatchObject({ body: booksWithIds(2), source: 'state' });
  expect(twin.get(where({ title: { contains: 'emm', mode: 'insensitive' } })).body).toEqual(booksWithIds(1));
});

describe('a term that was recorded for other fields only', () => {
  const twin = () =>
    twinOf(
      library()
        .get('/books?orderBy[year]=desc', booksWithIds(2, 4, 5, 3, 1))
        .get('/books?where[year][gte]=1960', booksWithIds(2, 4))
        .get('/books?filter[genre]=novel', booksWithIds(1, 3, 5))
        .get('/books?genre=fantasy', booksWithIds(2, 4)),
    );

  test.each([
    ['orderBy[title]=asc', [4, 2, 1, 3, 5], 'state'],
    ['where[author_id][gte]=2', [2, 4], 'state'],
    ['where[year][lt]=1816', [1], 'guess'],
    ['filter[title]=Dune', [2], 'guess'],
    ['title=Dune', [2], 'guess'],
  ])('%s gives %j, as a %s answer', (query, ids, wanted) => {
    const { body, source } = twin().get(`/books?${query}`);
    expect([idsOf(body), source]).toEqual([ids, wanted]);
  });
});
