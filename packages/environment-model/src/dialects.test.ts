import { authors, books } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const told = (data: unknown) => ({ code: 0, msg: 'ok', data });
const novels = books.filter(({ genre }) => genre === 'novel');

test('a count is found beside an outcome code and an empty list of warnings', () => {
  const counted = (data: number) => ({ ...told(data), warnings: [] });
  const twin = twinOf(
    recording()
      .get('/books', told(books))
      .get('/books/count', counted(books.length))
      .get('/books/count?genre=novel', counted(novels.length)),
  );

  expect(twin.get('/books/count?genre=fantasy').body).toEqual(counted(2));
});

test('an envelope is not identified by a path that its row holds', () => {
  const scripts = ['audit', 'backup', 'rotate'].map((name, index) => ({
    id: index + 1,
    name,
    path: `/srv/scripts/${name}.sh`,
  }));
  const made = { id: 4, name: 'purge', path: '/srv/scripts/purge.sh' };
  const twin = twinOf(
    recording()
      .get('/scripts', told(scripts))
      .get('/scripts/2', told(scripts[1]))
      .post('/scripts', { name: made.name, path: made.path }, told(made))
      .get('/scripts/4', told(made)),
  );

  expect(twin.get('/scripts/3').body).toEqual(told(scripts[2]));
});

test('members with capitals are selected in any case', () => {
  const rows = books.map(({ id, title, year }) => ({ Id: id, Title: title, Year: year }));
  const twin = twinOf(
    recording()
      .get('/books', rows)
      .get(
        '/books?fields=id,title',
        rows.map(({ Id, Title }) => ({ Id, Title })),
      ),
  );

  expect(twin.get('/books?fields=id,year').body).toEqual(rows.map(({ Id, Year }) => ({ Id, Year })));
});

test('members with capitals are selected inside a reference too', () => {
  const people = authors.map(({ id, name, country }) => ({ Id: id, Name: name, Country: country }));
  const rows = books.map(({ id, title, author_id }) => ({ Id: id, Title: title, Author: author_id }));
  const twin = twinOf(
    recording()
      .get('/authors', people)
      .get('/books', rows)
      .get(
        '/books?fields=id,author.name',
        rows.map(({ Id, Author }) => ({ Id, Author: { Name: people[Author - 1]!.Name } })),
      )
      .get('/books/1', rows[0]),
  );

  expect(twin.get('/books/2?fields=title,author.country').body).toEqual({ Title: 'Dune', Author: { Country: 'US' } });
  expect(twin.get('/books/2').body).toEqual(rows[1]);
});

test('a verb after two rows unties them, and deletes neither', () => {
  const [one, two, three] = authors;
  const twin = twinOf(
    recording()
      .get('/authors', authors)
      .get('/books', books)
      .get('/books/1/authors', [one, two, three])
      .get('/books/2/authors', [two])
      .get('/books/3/authors', [one, two])
      .post('/books/1/authors/2/delete', undefined, { ok: true })
      .get('/books/1/authors', [one, three])
      .get('/authors', authors),
  );

  twin.post('/books/1/authors/3/delete');
  expect(twin.get('/books/1/authors').body).toEqual([one, two]);
  expect(twin.get('/authors').body).toEqual(authors);
});

describe('a page of an admin panel that also serves the tables which its own refers to', () => {
  const related = { nested: [{ table: 'authors' }] };
  const story = () =>
    recording()
      .post('/pages/books?action=table_getRecords', { input: {} }, { records: books })
      .post('/pages/books?action=table_getRecords', { input: related }, { records: authors })
      .post('/pages/authors?action=table_getRecords', { input: {} }, { records: authors })
      .post(
        '/pages/books?action=table_deleteRecord',
        { input: { primaryKeyValues: [2], soft: false } },
        { result: true },
      )
      .post('/pages/books?action=table_getRecords', { input: {} }, { records: books.toSpliced(1, 1) });

  test('has its own table unless a term names another', () => {
    const twin = twinOf(story());

    expect(twin.post('/pages/books?action=table_getRecords', { input: related })).toMatchObject({
      source: 'state',
      body: { records: authors },
    });
  });

  test('names a row by its primary key', () => {
    const twin = twinOf(story());

    twin.post('/pages/books?action=table_deleteRecord', { input: { primaryKeyValues: [4], soft: false } });
    expect(twin.post('/pages/books?action=table_getRecords', { input: {} }).body.records).toEqual(
      books.toSpliced(3, 1),
    );
  });
});

test('a child that a new row first shows as a summary is no starting row', () => {
  const revision = (id: number, comment: string) => ({ id, stamp: `r-${id}`, comment, size: comment.length });
  const page = (id: number, title: string, latest: number) => ({
    id,
    title,
    latest: { id: latest, stamp: `r-${latest}` },
  });
  const twin = twinOf(
    recording()
      .get('/pages', [page(1, 'Bread', 11), page(2, 'Tarts', 13)])
      .get('/pages/1/revisions', [revision(11, 'Start bread')])
      .get('/pages/2/revisions', [revision(13, 'Add plums'), revision(12, 'Start tarts')])
      .get('/revisions/11', { ...revision(11, 'Start bread'), page: { id: 1, title: 'Bread' } })
      .get('/revisions/13', { ...revision(13, 'Add plums'), page: { id: 2, title: 'Tarts' } })
      .post('/pages', { title: 'Rye' }, page(3, 'Rye', 14), { status: 201 })
      .get('/pages/3/revisions', [revision(14, 'Start rye')]),
  );

  expect(JSON.stringify(twin.model.state)).toContain('Add plums');
  expect(JSON.stringify(twin.model.state)).not.toContain('Start rye');
});

test('a POST whose verb is an update changes the rows that its filter chooses', () => {
  const dated = (genre: string, year: number) => books.map((book) => (book.genre === genre ? { ...book, year } : book));
  const twin = twinOf(
    recording()
      .get('/books', books)
      .get('/books?genre=novel', novels)
      .post(
        '/books/update?genre=novel',
        { year: 1800 },
        novels.map((book) => ({ ...book, year: 1800 })),
      )
      .get('/books', dated('novel', 1800)),
  );

  twin.post('/books/update?genre=fantasy', { year: 2000 });
  expect(twin.get('/books').body).toEqual(dated('fantasy', 2000));
});

test('a link to the request itself lacks the prefix under which a proxy serves the application', () => {
  const page = (rows: unknown, query: string) => ({ books: rows, links: { self: `/v3/books${query}` } });
  const twin = twinOf(
    recording()
      .get('/proxy/v3/books', page(books, ''))
      .get('/proxy/v3/books?genre=novel', page(novels, '?genre=novel')),
  );

  expect(twin.get('/proxy/v3/books?genre=fantasy').body.links.self).toBe('/v3/books?genre=fantasy');
});

describe('a list of objects that is kept whole', () => {
  const mails = [
    ['Flour order', 'mill@example.com'],
    ['Statement', 'bank@example.com'],
    ['Pear prices', 'orchard@example.com'],
    ['New rye', 'mill@example.com'],
    ['Cream order', 'dairy@example.com'],
  ].map(([subject, address], index) => ({ id: index + 1, subject, from: [{ address }] }));
  const opened = (index: number) => ({ ...mails[index], sender: mails[index]?.from[0]?.address });
  const story = () =>
    recording()
      .get('/mails', mails)
      .get('/mails?search=order', [mails[0], mails[4]])
      .get('/mails?search=mill', [mails[0], mails[3]])
      .get('/mails/1', opened(0))
      .get('/mails/2', opened(1))
      .get('/mails/5', opened(4));

  test('gives a member that repeats its first item', () => {
    expect(twinOf(story()).get('/mails/3').body).toEqual(opened(2));
  });

  test('is reached by a search', () => {
    expect(twinOf(story()).get('/mails?search=bank').body).toEqual([mails[1]]);
  });
});

test('a member that the application fills in a moment after a create is given at once, as a guess', () => {
  const flags = ['Alerts', 'Export'].map((name, index) => ({ id: index + 1, name, stage: 'initial' }));
  const made = { id: 3, name: 'Booking' };
  const twin = twinOf(
    recording()
      .get('/flags', flags)
      .post('/flags', { name: made.name }, { id: 3 }, { status: 201 })
      .get('/flags', [...flags, made])
      .get('/flags', [...flags, { ...made, stage: 'initial' }]),
  );

  twin.post('/flags', { name: 'History' });
  expect(twin.get('/flags')).toMatchObject({
    source: 'guess',
    body: [...flags, { id: 3, name: 'History', stage: 'initial' }],
  });
});

test('objects that hold only the name by which rows go refer to those rows', () => {
  const policy = (Name: string) => ({ Name, Rules: `read ${Name}` });
  const role = (ID: number, Name: string, held: string) => ({ ID, Name, Policies: [{ Name: held }] });
  const twin = twinOf(
    recording()
      .get('/policies', [policy('bakery'), policy('shop')])
      .get('/policies/shop', policy('shop'))
      .get('/roles', [role(1, 'bakers', 'bakery'), role(2, 'sellers', 'shop')])
      .post('/policies/delivery', policy('delivery'), undefined)
      .post('/roles', { Name: 'drivers', Policies: [{ Name: 'delivery' }] }, role(3, 'drivers', 'delivery'))
      .get('/policies', [policy('bakery'), policy('delivery'), policy('shop')]),
  );

  expect(twin.post('/roles', { Name: 'cooks', Policies: [{ Name: 'bakery' }] }).body).toEqual(
    role(3, 'cooks', 'bakery'),
  );
});

test('a tenant id before the name of a table is no row of the tables', () => {
  const tenant = '/w/7f3c9a1e-52b4-4d8e-9c61-0a2b3c4d5e6f';
  const twin = twinOf(
    recording()
      .get(`${tenant}/authors`, { name: 'authors', size: 3 })
      .get(`${tenant}/books`, { name: 'books', size: 5 })
      .get(`${tenant}/authors/rows`, authors)
      .get(`${tenant}/books/rows`, books)
      .get(`${tenant}/books/rows?genre=novel`, novels),
  );

  expect(twin.get(`${tenant}/books/rows?genre=fantasy`).body).toEqual([books[1], books[3]]);
});

test("an envelope that counts its list and repeats its parent's id is no row", () => {
  const shelves = ['attic', 'cellar'].map((id) => ({ id, label: `The ${id}` }));
  const on = (shelfId: string, rows: object[]) => ({ books: rows, total: rows.length, shelfId });
  const twin = twinOf(
    recording()
      .get('/shelves', shelves)
      .get('/shelves/attic/books', on('attic', books.slice(0, 3)))
      .get('/shelves/cellar/books', on('cellar', books.slice(3)))
      .delete('/shelves/cellar/books/5')
      .get('/shelves/cellar/books', on('cellar', books.slice(3, 4))),
  );

  twin.delete('/shelves/attic/books/1');
  expect(twin.get('/shelves/attic/books').body).toEqual(on('attic', books.slice(1, 3)));
});

test('a date in a receipt that is not the time of the call, and that no cell explains, is a guess', () => {
  const receipt = (since: string) => ({ success: true, since });
  const twin = twinOf(
    recording()
      .get('/books', books)
      .patch('/books/1', { year: 1816 }, receipt('2024-04-10'))
      .patch('/books/2', { year: 1966 }, receipt('2023-11-02'))
      .get('/books', [{ ...books[0], year: 1816 }, { ...books[1], year: 1966 }, ...books.slice(2)]),
  );

  expect(twin.patch('/books/3', { year: 1818 }).source).toBe('guess');
});

test('a tenant id that the rows of one type hold names none of them', () => {
  const tenant_id = '5d1c7a0e9b3f4e62a8c4f07b21d6e93a';
  const twin = twinOf(
    recording()
      .get(
        `/v3/${tenant_id}/books`,
        books.map((book) => ({ ...book, tenant_id })),
      )
      .get(`/v3/${tenant_id}/authors`, authors)
      .get(`/v3/${tenant_id}/authors/1`, authors[0]),
  );

  expect(twin.get(`/v3/${tenant_id}/authors/2`)).toMatchObject({ source: 'state', body: authors[1] });
});

test('a reference by name may begin with the name of its own type', () => {
  const formats = ['folio', 'quarto'].map((name, index) => ({ id: 31 + index, name }));
  const twin = twinOf(
    recording()
      .get('/formats', formats)
      .get(
        '/books',
        books.map((book) => ({ ...book, book_format: formats[book.id % 2]!.name })),
      )
      .patch('/books/1', { book_format: 'folio' }, { ...books[0], book_format: 'folio' }),
  );

  expect(twin.patch('/books/2', { book_format: 32 }).body.book_format).toBe('quarto');
});
