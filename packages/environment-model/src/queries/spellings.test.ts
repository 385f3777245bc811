import { authors, books, booksWithIds, idsOf, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const asking = (query: string) =>
  `/books?${query.replace(/(^|&)([^=&]*)=([^&]*)/g, (_, and, name, value) => `${and}${name}=${encodeURIComponent(value)}`)}`;

/** Records a query with one value for its `§`, and asks it with another. */
function answerTo(query: string, recorded: [string, number[]], asked: string) {
  const twin = twinOf(library().get(asking(query.replaceAll('§', recorded[0])), booksWithIds(...recorded[1])));
  return idsOf(twin.get(asking(query.replaceAll('§', asked))).body);
}

test.each([
  'filter[]=title:"contains","§"',
  'filter=like|title|§',
  "filter=title~contains~'§'",
  'filter=[["title","contains","§"],"or",["genre","contains","§"]]',
  "filter=substringof('§',title)",
  "$filter=contains(tolower(title),'§')",
  "$filter=indexof(title,'§') ge 0",
  'filter=title=~"§"',
  "filter=lower(title) like '%§%'",
  'query={"items":[{"filter":"filter:books:title","operator":"contains","type":"String","value":"§"}]}',
])('%s seeks a text', (query) => {
  expect(answerTo(query, ['un', [2]], 'on')).toEqual([3, 5]);
});

test.each([
  "filter=genre eq Shop.Genre'§'",
  'fq=genre:"§"',
  'queries[]=equal("genre", ["§"])',
  'queries[]={"method":"equal","attribute":"genre","values":["§"]}',
  'filter="§" in genre',
])('%s asks for a value', (query) => {
  expect(answerTo(query, ['novel', [1, 3, 5]], 'fantasy')).toEqual([2, 4]);
});

test.each(['-genre=§', 'genre__none=§', 'hide_genre=§', "filter=not(genre eq '§')"])(
  '%s leaves a value out',
  (query) => {
    expect(answerTo(query, ['novel', [2, 4]], 'fantasy')).toEqual([1, 3, 5]);
  },
);

test.each(['year>§', 'year=gt(§)', 'year=gt§', 'filter=year:{§ TO *}', 'lowYear=§', 'where=year[>][§]'])(
  '%s sets a bound',
  (query) => {
    expect(answerTo(query, ['1900', [2, 4, 5]], '1950')).toEqual([2, 4]);
  },
);

test.each([
  ['year=§', '~'],
  ['year=§', ' to '],
  ['filter=year:[§]', ' TO '],
  ['filter=year between §', ' and '],
])('%s takes a range with "%s"', (query, joint) => {
  expect(answerTo(query, [`1816${joint}1930`, [3, 5]], `1900${joint}1964`)).toEqual([4, 5]);
});

test.each([
  ['author_id=§', ';'],
  ['author_id=§', ' '],
  ['author_id=§', '.'],
  ['filter=author_id:(§)', ' OR '],
  ['filter=any(author_id,§)', ','],
])('%s takes several values with "%s"', (query, joint) => {
  expect(answerTo(query, [`1${joint}2`, [1, 2, 3, 5]], `3${joint}1`)).toEqual([1, 3, 4, 5]);
});

test.each([
  ['sort=desc(§)'],
  ['sort=DESC_§'],
  ['sort=§[desc]'],
  ['sort=§:-1'],
  ['sort=b.§,desc'],
  ['sort=§ desc nulls last'],
  ['sort=LOWER(§) DESC'],
])('%s sorts', (query) => {
  expect(answerTo(query, ['year', [2, 4, 5, 3, 1]], 'title')).toEqual([5, 3, 1, 2, 4]);
});

test.each([
  ['range=§', '1,2', '2,4'],
  ['range=§', '1-2', '2-4'],
  ['limit=§', '1,2', '2,3'],
  ['slice=§', '1:3', '2:5'],
])('%s takes a page as %s', (query, recorded, asked) => {
  expect(answerTo(query, [recorded, [2, 3]], asked)).toEqual([3, 4, 5]);
});

test('a value that had to be learned by heart does not settle what the others mean', () => {
  const twin = twinOf(library().get('/books?genre=-novel', booksWithIds(2, 4)));

  expect(twin.get('/books?genre=-fantasy').source).toBe('guess');
});

test('where one value asks for the rows that hold it, another is guessed to', () => {
  const twin = twinOf(
    library()
      .get('/books?scope=all', books)
      .get('/books?scope=novel', booksWithIds(1, 3, 5)),
  );

  expect(twin.get('/books?scope=fantasy')).toMatchObject({ source: 'guess', body: booksWithIds(2, 4) });
});

test.each([
  ['from_date=§-01&to_date=§-28'],
  ['dateRange=§-01,§-28'],
  ['due_date__date__gte=§-01&due_date__date__lte=§-28'],
])('%s bounds a date', (query) => {
  const loans = ['01', '02', '03', '02', '01'].map((month, index) => ({
    id: index + 1,
    due_date: `2025-${month}-1${index}`,
  }));
  const within = (month: string) => `/loans?${query.replaceAll('§', `2025-${month}`)}`;
  const twin = twinOf(recording().get('/loans', loans).get(within('02'), [loans[1], loans[3]]));

  expect(idsOf(twin.get(within('01')).body)).toEqual([1, 5]);
});

test('a filter by a branch of a tree may take in all that is below it', () => {
  const shelves = [null, 1, 2, null, 4].map((parent_id, index) => ({
    id: index + 1,
    name: `Shelf ${index}`,
    parent_id,
  }));
  const rows = books.map((book) => ({ ...book, shelf_id: book.id }));
  const twin = twinOf(
    recording().get('/shelves', shelves).get('/books', rows).get('/books?shelf_id=1', rows.slice(0, 3)),
  );

  expect(idsOf(twin.get('/books?shelf_id=4').body)).toEqual([4, 5]);
});

test('a list may leave out rows for several reasons at once', () => {
  const rows = [1, 2, 3, 4, 5, 6].map((id) => ({
    id,
    title: `Note ${id}`,
    pinned: id === 2,
    muted: id === 3,
    shared: id === 4,
  }));
  const twin = twinOf(
    recording()
      .get('/notes/all', rows)
      .get('/notes', [rows[0], rows[4], rows[5]])
      .patch('/notes/1', { pinned: true }, { ...rows[0], pinned: true }),
  );

  twin.patch('/notes/5', { muted: true });
  twin.patch('/notes/4', { shared: false });
  expect(idsOf(twin.get('/notes').body)).toEqual([1, 4, 6]);
});

test('a list that never showed two rows is guessed to come in the order that the others do', () => {
  const twin = twinOf(
    recording()
      .get('/books', books.toReversed())
      .get('/authors', authors.toReversed())
      .get('/shelves', [{ id: 1, label: 'Hall' }])
      .post('/shelves', { label: 'Attic' }, { id: 2, label: 'Attic' }, { status: 201 }),
  );

  twin.post('/shelves', { label: 'Study' });
  const { body, source } = twin.get('/shelves');
  expect([idsOf(body), source]).toEqual([[2, 1], 'guess']);
});

test('an operator may stand beside its field', () => {
  const twin = twinOf(library().get('/books?year=1900&year__operator=gt', booksWithIds(2, 4, 5)));

  expect(idsOf(twin.get('/books?year=1900&year__operator=lt').body)).toEqual([1, 3]);
});

test('a count may come with a page size', () => {
  const twin = twinOf(
    library()
      .get('/books/count', { count: 5, page_size: 15 })
      .get('/books/count?genre=novel', { count: 3, page_size: 15 }),
  );

  expect(twin.get('/books/count?genre=fantasy').body).toEqual({ count: 2, page_size: 15 });
});

test('a link to another page may lack its first slash', () => {
  const page = (number: number, ...ids: number[]) => ({
    items: booksWithIds(...ids),
    next: number < 3 ? `books?size=2&page=${number + 1}` : null,
  });
  const twin = twinOf(
    recording()
      .get('/books?size=2&page=1', page(1, 1, 2))
      .get('/books?size=2&page=2', page(2, 3, 4))
      .get('/books?size=2&page=3', page(3, 5)),
  );

  expect(twin.get('/books?size=1&page=4').body.next).toBe('books?size=1&page=5');
});

test('a whole query may be one JSON object', () => {
  const asked = (query: object) => `/books?${encodeURIComponent(JSON.stringify(query))}`;
  const twin = twinOf(library().get(asked({ year: { $gt: 1900 }, $sort: { year: -1 } }), booksWithIds(4, 2, 5)));

  expect(idsOf(twin.get(asked({ year: { $gt: 1950 }, $sort: { year: 1 } })).body)).toEqual([2, 4]);
});

test('a quoted text is sought as it is, though it looks like a filter', () => {
  const title = 'Caught between rock and place';
  const twin = twinOf(
    recording()
      .get('/books', [...books, { ...books[0], id: 6, title }])
      .get(asking("filter=title eq 'Dune'"), booksWithIds(2)),
  );

  expect(idsOf(twin.get(asking(`filter=title eq '${title}'`)).body)).toEqual([6]);
});

test.each<[string, (genre: string, year: number) => object]>([
  ['beside them', (genre, year) => ({ filter: { genre: { eq: genre }, year: { lt: year } }, filterOperator: 'OR' })],
  [
    'beside a list of clauses',
    (genre, year) => ({
      filter: {
        logic: 'or',
        filters: [
          { field: 'genre', operator: 'eq', value: genre },
          { field: 'year', operator: 'lt', value: year },
        ],
      },
    }),
  ],
])('filters are alternatives when a member says so %s', (_, spell) => {
  const twin = twinOf(
    recording()
      .post('/books/search', {}, books)
      .post('/books/search', spell('fantasy', 1816), booksWithIds(1, 2, 4)),
  );
  expect(idsOf(twin.post('/books/search', spell('novel', 1965)).body)).toEqual([1, 3, 4, 5]);
});

test('a filter by a reference asks for that row, and not for ids that hold its digits', () => {
  const notes = [1, 2, 12].map((topic_id, index) => ({ id: index + 1, text: `Note ${index}`, topic_id }));
  const twin = twinOf(recording().get('/notes', notes).get('/notes?filter[topic_id]=12', [notes[2]]));
  expect(twin.get('/notes?filter[topic_id]=2').body).toEqual([notes[1]]);
});

test('a term that the application ignored for several ids is ignored for others, whatever its name says', () => {
  const twin = twinOf(library().get('/books?author_id=1', books).get('/books?author_id=2', books));
  expect(twin.get('/books?author_id=3')).toMatchObject({ source: 'guess', body: books });
});

test('a list of conditions may hold the page and its size', () => {
  const asking = (page: number, limit: number) => ({
    filters: Object.entries({ page, limit }).map(([key, value]) => ({ key, operation: 'eq', value: String(value) })),
  });
  const twin = twinOf(recording().post('/books/search', asking(1, 10), { total: 5, items: books }));
  expect(twin.post('/books/search', asking(2, 2)).body).toEqual({ total: 5, items: books.slice(2, 4) });
});
