import { books, booksWithIds, idsOf, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test.each([
  ['year_gte=1925', 'year_gte=1965'],
  ['filter[year][$gte]=1925', 'filter[year][$gte]=1965'],
  ['year=gte.1925', 'year=gte.1965'],
  ['where={"year":{"gte":1925}}', 'where={"year":{"gte":1965}}'],
  ['$filter=year ge 1925', '$filter=year ge 1965'],
  ['where=(year,gte,1925)', 'where=(year,gte,1965)'],
  ['filters=[{"field":"year","op":">=","value":1925}]', 'filters=[{"field":"year","op":">=","value":1965}]'],
])('%s is a comparison', (recorded, fresh) => {
  const twin = twinOf(library().get(`/books?${recorded}`, booksWithIds(2, 4, 5)));

  expect(twin.get(`/books?${fresh}`)).toMatchObject({ source: 'state', body: booksWithIds(2) });
});

test('the recording overrules a name', () => {
  const twin = twinOf(library().get('/books?year_from=1925', booksWithIds(2, 4)));

  expect(idsOf(twin.get('/books?year_from=1964').body)).toEqual([2]);
});

test('alternatives, negation and sets combine', () => {
  const twin = twinOf(
    library()
      .get('/books?filter=(year < 1816 || year > 1964) %26%26 genre != "poetry"', booksWithIds(1, 2))
      .get('/books?id_in=1,4', booksWithIds(1, 4)),
  );

  expect(idsOf(twin.get('/books?filter=(year < 1900 || year > 1960) %26%26 genre != "novel"').body)).toEqual([2, 4]);
  expect(idsOf(twin.get('/books?id_in=2,3,9').body)).toEqual([2, 3]);
});

test('a filter reaches through a reference', () => {
  const twin = twinOf(library().get('/books?author.country=US', booksWithIds(2)));

  expect(idsOf(twin.get('/books?author.country=GB').body)).toEqual([1, 3, 5]);
});

test('a sort takes any fields, in either direction', () => {
  const twin = twinOf(library().get('/books?sort=-year', booksWithIds(2, 4, 5, 3, 1)));

  expect(idsOf(twin.get('/books?sort=genre,-title').body)).toEqual([2, 4, 5, 3, 1]);
});

test('a list has a filter, an order and a page size of its own', () => {
  const twin = twinOf(
    recording()
      .get('/books?genre=all&limit=9', booksWithIds(5, 4, 3, 2, 1))
      .get('/books?genre=fantasy', booksWithIds(4, 2))
      .get('/books', booksWithIds(5, 3))
      .get('/books?page=2', booksWithIds(1)),
  );

  expect(idsOf(twin.get('/books?limit=9').body)).toEqual([5, 3, 1]);
  expect(idsOf(twin.get('/books?genre=all&page=2').body)).toEqual([3, 2]);
});

test('a cursor continues after a row', () => {
  const twin = twinOf(library().get('/books?limit=2&starting_after=1', booksWithIds(2, 3)));

  expect(idsOf(twin.get('/books?limit=3&starting_after=2').body)).toEqual([3, 4, 5]);
});

test('a selection picks members, also through a reference', () => {
  const twin = twinOf(
    library().get(
      '/books?fields=id,year',
      books.map(({ id, year }) => ({ id, year })),
    ),
  );

  expect(twin.get('/books/2?fields=title,author_id.name').body).toEqual({
    title: 'Dune',
    author_id: { name: 'Frank Herbert' },
  });
});

test('a term that was never recorded, or never understood, leaves a doubt', () => {
  const twin = twinOf(library().get('/books?mood=calm', books));

  expect(twin.get('/books?mood=calm').source).toBe('state');
  expect(twin.get('/books?mood=wild')).toMatchObject({ source: 'guess', doubt: expect.stringContaining('mood') });
  expect(twin.get('/books?genre=fantasy')).toMatchObject({ source: 'guess', body: booksWithIds(2, 4) });
  expect(twin.get('/books/1?colour=red').source).toBe('guess');
});

test('rival orders make a guess only once they disagree', () => {
  const shelves = [
    { id: 1, name: 'Attic' },
    { id: 2, name: 'Hall' },
    { id: 3, name: 'Study' },
  ];
  const twin = twinOf(
    recording().get('/shelves', shelves).post('/shelves', { name: 'Tower' }, { id: 4, name: 'Tower' }),
  );

  expect(twin.get('/shelves').source).toBe('state');
  twin.post('/shelves', { name: 'Cellar' });
  expect(twin.get('/shelves')).toMatchObject({ source: 'guess', doubt: expect.stringContaining('order') });
});

test('a collection that was never seen whole is a guess, with its true total', () => {
  const twin = twinOf(recording().get('/books?limit=2', { total: 40, items: booksWithIds(1, 2) }));

  expect(twin.get('/books?limit=1')).toMatchObject({ source: 'guess', body: { total: 40, items: booksWithIds(1) } });
});

test('a search box takes words and qualifiers together', () => {
  const twin = twinOf(
    library()
      .get('/books?q=on', booksWithIds(3, 5))
      .get('/books?q=genre:fantasy', booksWithIds(2, 4))
      .get('/books?q=m+genre:novel', booksWithIds(1)),
  );

  expect(idsOf(twin.get('/books?q=genre:fantasy+co').body)).toEqual([4]);
  expect(idsOf(twin.get('/books?q=s+-genre:novel').body)).toEqual([4]);
});

test('a query in Rison is read as the same query in JSON', () => {
  const asking = (genre: string, size: number) =>
    `/books?q=(filters:!((col:genre,opr:eq,value:${genre})),page_size:${size})`;
  const twin = twinOf(
    library().get(asking('fantasy', 5), booksWithIds(2, 4)).get(asking("'novel'", 1), booksWithIds(1)),
  );

  expect(idsOf(twin.get(asking('novel', 2)).body)).toEqual([1, 3]);
  expect(twin.get('/books?q=(filters:!((col').source).toBe('guess');
});

test('rows come in the order in which their keys were asked for', () => {
  const twin = twinOf(
    library()
      .get('/books?ids=4,1,3', booksWithIds(4, 1, 3))
      .get('/books?ids=2,5', booksWithIds(2, 5)),
  );

  expect(idsOf(twin.get('/books?ids=5,2,3').body)).toEqual([5, 2, 3]);
});

test('a cursor that wraps a key or an offset in base64 is made for any page', () => {
  const token = (id: number) => Buffer.from(JSON.stringify({ after: id })).toString('base64');
  const twin = twinOf(
    recording()
      .get('/books?limit=2', { items: booksWithIds(1, 2), next_token: token(2) })
      .get(`/books?limit=2&page_token=${encodeURIComponent(token(2))}`, {
        items: booksWithIds(3, 4),
        next_token: token(4),
      })
      .get(`/books?limit=2&page_token=${encodeURIComponent(token(4))}`, { items: booksWithIds(5), next_token: null }),
  );

  expect(twin.get('/books?limit=3').body.next_token).toBe(token(3));
  expect(twin.get(`/books?limit=3&page_token=${encodeURIComponent(token(3))}`).body).toEqual({
    items: booksWithIds(4, 5),
    next_token: null,
  });
});

test('a list that was only seen under a filter is settled under that filter alone', () => {
  const twin = twinOf(
    recording()
      .get('/books?genre=novel', { total: 3, items: booksWithIds(1, 3, 5) })
      .get('/books?genre=novel&year=1815', { total: 1, items: booksWithIds(1) })
      .get('/books?genre=fantasy&year=1965', { total: 1, items: booksWithIds(2) }),
  );

  expect(['genre=novel&year=1817', 'genre=fantasy'].map((query) => twin.get(`/books?${query}`).source)).toEqual([
    'state',
    'guess',
  ]);
});

test('a term that is new and random on every call, and never matters, costs no doubt', () => {
  const story = recording();
  for (const nonce of ['a1b2c3d4e5f60718', 'b1b2c3d4e5f60719', 'c1b2c3d4e5f60710'])
    story.get(`/books?call=${nonce}`, books);

  expect(twinOf(story).get('/books?call=d1b2c3d4e5f60711').source).toBe('state');
});

test('a limit of zero gives no rows where it was seen to', () => {
  const twin = twinOf(
    recording()
      .get('/books?limit=9', { total: 5, items: books })
      .get('/books?limit=0&genre=novel', { total: 3, items: [] }),
  );

  expect(twin.get('/books?limit=0&genre=fantasy').body).toEqual({ total: 2, items: [] });
});

test('an order by a name of thousands of words is a guess', () => {
  const twin = twinOf(library().get('/books?sort=-year', booksWithIds(2, 4, 5, 3, 1)));

  expect(twin.get(`/books?sort=${'book_'.repeat(50_000)}year`).doubt).toBeDefined();
});

test('a term with a name of thousands of words is ignored, as a guess', () => {
  const answer = twinOf(library()).get(`/books?${'book_'.repeat(3000)}year=1815`);

  expect([answer.body.length, answer.doubt?.endsWith('is ignored')]).toEqual([5, true]);
});

test('pages that add up to the total show the whole list, whatever their own count', () => {
  const rows = [1, 2, 3].map((id) => ({ id, title: `Volume ${id}` }));
  const page = (data: unknown[]) => ({ data, count: data.length, total: 3 });
  const twin = twinOf(
    recording()
      .get('/books?limit=2&offset=0', page(rows.slice(0, 2)))
      .get('/books?limit=2&offset=2', page(rows.slice(2))),
  );

  const { body, doubt } = twin.get('/books?limit=2&offset=1');
  expect([body, doubt]).toEqual([page(rows.slice(1)), undefined]);
});

test('a count is settled under a parent whose whole list was seen', () => {
  const books = [1, 2, 3].map((id) => ({ id, title: `Volume ${id}`, genre: id < 3 ? 'crime' : 'verse' }));
  const twin = twinOf(
    recording()
      .get('/shelves', [
        { id: 7, name: 'Hall' },
        { id: 8, name: 'Attic' },
      ])
      .get('/shelves/7/books', books)
      .get('/shelves/7/books?genre=crime', books.slice(0, 2))
      .get('/shelves/7/books/count?genre=crime', { count: 2 }),
  );

  const [seen, unseen] = [7, 8].map((shelf) => twin.get(`/shelves/${shelf}/books/count?genre=verse`));
  expect([seen!.body, seen!.doubt, unseen!.doubt]).toEqual([{ count: 1 }, undefined, expect.stringContaining('whole')]);
});
