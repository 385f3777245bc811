import { authors, books, booksWithIds, idsOf } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test.each([
  ['movies', 'movieid'],
  ['caches', 'cacheId'],
  ['people', 'person_id'],
])('%s go by their %s', (plural, key) => {
  const rows = books.map(({ id, title }) => ({ title, [key]: id }));
  const { model } = twinOf(recording().get(`/${plural}`, rows));

  expect(Object.values(model.types).map((type) => type.key)).toEqual([key]);
});

test('rows come in a map by name, whose names differ with the filter', () => {
  const byName = (rows: typeof books) => ({
    response: Object.fromEntries(rows.map(({ id: _, title, ...rest }) => [title, { ...rest, pages: 100 }])),
  });
  const twin = twinOf(
    recording()
      .get('/book_list?genre=novel', byName(booksWithIds(1, 3, 5)))
      .get('/book_list?genre=fantasy', byName(booksWithIds(2, 4)))
      .get('/book_list?year=1965', byName(booksWithIds(2))),
  );

  expect(twin.get('/book_list?year=1817').body).toEqual(byName(booksWithIds(3)));
});

test('a row is read by a token of any name', () => {
  const tokens = ['9f2c41d07ab3e856', '0b7e5a93c1d84f26', 'e41a7c08d5b2963f', '73d9b0e6a4f15c82', '5c08f3a1b97d4e60'];
  const rows = books.map((book, index) => ({ ...book, nonce: tokens[index] }));
  const twin = twinOf(
    recording().get('/books', rows).get(`/nonce/${tokens[0]}/book`, rows[0]).get(`/nonce/${tokens[1]}/book`, rows[1]),
  );

  expect(twin.get(`/nonce/${tokens[3]}/book`)).toMatchObject({ source: 'state', body: rows[3] });
});

test("what a list's address and a key lead to is that row, however little it shares with the list", () => {
  const listed = ['weekly', 'monthly', 'yearly'].map((scheduleId) => ({
    scheduleId,
    next: `${scheduleId} run`,
    paused: false,
  }));
  const opened = (jobId: string) => ({ jobId, queue: 'north', timeout: 10, retries: 3 });
  const twin = twinOf(
    recording()
      .get('/schedules', listed)
      .get('/schedules/weekly', opened('weekly'))
      .get('/schedules/monthly', opened('monthly'))
      .delete('/schedules/monthly')
      .get('/schedules', [listed[0], listed[2]]),
  );

  expect(twin.get('/schedules/yearly').body).toEqual(opened('yearly'));
  twin.delete('/schedules/weekly');
  expect(twin.get('/schedules').body).toEqual(listed.slice(1));
});

test('a time that a list keeps less finely does not make another row', () => {
  const run = (id: number, digits: string) => ({
    id,
    name: `Run ${id}`,
    ...Object.fromEntries(
      ['queued', 'started', 'ended'].map((step, index) => [step, `2025-03-0${id}T10:0${index}:00.${digits}Z`]),
    ),
  });
  const runs = (digits: string) => [1, 2, 3].map((id) => run(id, digits));
  const { model } = twinOf(recording().get('/runs', runs('957402')).get('/archive', runs('957402214')));

  expect(Object.keys(model.types)).toHaveLength(1);
});

test('the details of a row hold its id beside a list of others', () => {
  const details = (authorid: number) => ({
    authordetails: {
      authorid,
      name: authors[authorid - 1]!.name,
      books: books.filter(({ author_id }) => author_id === authorid).map(({ id, title }) => ({ bookid: id, title })),
    },
  });
  const twin = twinOf(
    recording()
      .get(
        '/getAuthors',
        authors.map(({ id, name }) => ({ authorid: id, name })),
      )
      .get('/getAuthorDetails?authorid=1', details(1))
      .get('/getAuthorDetails?authorid=2', details(2)),
  );

  expect(twin.get('/getAuthorDetails?authorid=3').body.authordetails).toMatchObject({
    authorid: 3,
    name: 'Italo Calvino',
  });
});

test('a row past the count of all, first seen after a write, was not there at the start', () => {
  const page = (rows: object[], total: number) => ({ total, items: rows });
  const kim = { id: 6, title: 'Kim', year: 1901, genre: 'novel', author_id: 2 };
  const twin = twinOf(
    recording()
      .get('/books?limit=3&offset=0', page(books.slice(0, 3), 5))
      .get('/books?limit=3&offset=3', page(books.slice(3), 5))
      .post('/library/scan', { folder: 'spring' }, { status: 'OK' })
      .get('/books/6', kim),
  );

  expect(idsOf(twin.get('/books?limit=4&offset=2').body.items)).toEqual([3, 4, 5]);
});
