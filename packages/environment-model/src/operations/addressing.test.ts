import { authors, books, booksWithIds, idsOf, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test("a call with an existing row's id in its body links that row to the parent in its path", () => {
  const teams = [
    { id: 1, name: 'Classics' },
    { id: 2, name: 'Modern' },
  ];
  const twin = twinOf(
    recording()
      .get('/users', authors)
      .get('/teams', teams)
      .get('/teams/1/members', [authors[0]])
      .get('/teams/2/members', [authors[2]])
      .post('/teams/1/members', { user_id: 2 }, { ok: true })
      .get('/teams/1/members', authors.slice(0, 2)),
  );

  twin.post('/teams/2/members', { user_id: 1 });
  expect([1, 2].map((team) => idsOf(twin.get(`/teams/${team}/members`).body))).toEqual([[1], [1, 3]]);
});

test('writes that answer with a ticket still change their own rows', () => {
  const ticket = (uid: number) => ({ taskUid: uid, status: 'enqueued' });
  const twin = twinOf(
    library()
      .get('/tasks', [{ taskUid: 4, status: 'done' }])
      .patch('/books/2', { year: 1966 }, ticket(5))
      .delete('/books/5', ticket(6))
      .delete('/authors/3', ticket(7))
      .get('/books', [books[0], { ...books[1], year: 1966 }, books[2]]),
  );

  expect(twin.patch('/books/3', { year: 1818 }).body).toEqual(ticket(5));
  expect(twin.get('/books/3').body.year).toBe(1818);
});

test('one POST makes or saves a document, by whether it names one', () => {
  const hit = (id: number, uid: string, title: string) => ({
    id,
    uid,
    title,
    url: `/d/${uid}/${title.toLowerCase()}`,
    type: 'dash-db',
    tags: [],
  });
  const page = (id: number, uid: string, title: string, version: number) => ({
    meta: { slug: title.toLowerCase(), url: `/d/${uid}/${title.toLowerCase()}`, version, canEdit: true },
    dashboard: { id, uid, title, tags: [], panels: [], version },
  });
  const receipt = (id: number, uid: string, title: string, version: number) => ({
    id,
    uid,
    slug: title.toLowerCase(),
    url: `/d/${uid}/${title.toLowerCase()}`,
    status: 'success',
    version,
  });
  const [a, b, c] = ['ae3x9k2mq8z1ka', 'be7y4j6np2w5lb', 'ce1z8h3rs6v9mc'];
  const twin = twinOf(
    recording()
      .get('/api/search?type=dash-db', [hit(1, a, 'Orders'), hit(2, b, 'Stock')])
      .get(`/api/dashboards/uid/${a}`, page(1, a, 'Orders', 1))
      .get(`/api/dashboards/uid/${b}`, page(2, b, 'Stock', 1))
      .post(
        '/api/dashboards/db',
        { dashboard: { id: null, uid: '', title: 'Tills', tags: [], panels: [], version: 0 }, overwrite: false },
        receipt(3, c, 'Tills', 1),
      )
      .get(`/api/dashboards/uid/${c}`, page(3, c, 'Tills', 1))
      .post(
        '/api/dashboards/db',
        { dashboard: { id: 1, uid: a, title: 'Sales', tags: [], panels: [], version: 1 }, overwrite: false },
        receipt(1, a, 'Sales', 2),
      )
      .get(`/api/dashboards/uid/${a}`, page(1, a, 'Sales', 2))
      .delete(`/api/dashboards/uid/${b}`, { title: 'Stock', message: 'Dashboard Stock deleted', uid: b })
      .get('/api/search?type=dash-db', [hit(1, a, 'Sales'), hit(3, c, 'Tills')]),
  );

  expect(
    twin.post('/api/dashboards/db', {
      dashboard: { id: 2, uid: b, title: 'Shelves', tags: [], panels: [], version: 1 },
      overwrite: false,
    }).body,
  ).toEqual(receipt(2, b, 'Shelves', 2));
  expect(twin.get(`/api/dashboards/uid/${b}`).body).toEqual(page(2, b, 'Shelves', 2));
  const made = twin.post('/api/dashboards/db', {
    dashboard: { id: null, uid: '', title: 'Vans', tags: [], panels: [], version: 0 },
    overwrite: false,
  }).body;
  expect(made).toEqual(receipt(3, made.uid, 'Vans', 1));
  expect(twin.delete(`/api/dashboards/uid/${a}`).body).toEqual({
    title: 'Orders',
    message: 'Dashboard Orders deleted',
    uid: a,
  });
  expect(twin.get('/api/search?type=dash-db').body).toEqual([hit(2, b, 'Shelves'), hit(3, made.uid, 'Vans')]);
});

test('a filter names the row of a write, and one parameter holds alternatives', () => {
  const twin = twinOf(
    recording()
      .get('/books?order=id', books)
      .get('/books?id=eq.2', booksWithIds(2))
      .get('/books?genre=eq.fantasy', booksWithIds(2, 4))
      .get('/books?or=(year.lt.1816,author_id.eq.3)', booksWithIds(1, 4))
      .patch('/books?id=eq.2', { year: 1966 }, [{ ...books[1], year: 1966 }])
      .delete('/books?id=eq.5', booksWithIds(5))
      .get('/books?order=id', [books[0], { ...books[1], year: 1966 }, books[2], books[3]]),
  );

  expect(idsOf(twin.get('/books?or=(year.lt.1900,author_id.eq.2)').body)).toEqual([1, 2, 3]);
  expect(twin.patch('/books?id=eq.3', { year: 1818 }).body).toEqual([{ ...books[2], year: 1818 }]);
  twin.delete('/books?id=eq.1');
  expect(idsOf(twin.get('/books?order=id').body)).toEqual([2, 3, 4, 5]);
});

test('a path lists the ids to delete', () => {
  const twin = twinOf(
    library()
      .delete('/books/4,5')
      .get('/books', booksWithIds(1, 2, 3)),
  );

  twin.delete('/books/1,2');
  twin.delete('/books/3');
  expect(idsOf(twin.get('/books').body)).toEqual([4, 5]);
});

test('an action is named in the query, and its rows in the body', () => {
  const twin = twinOf(
    library()
      .post('/actions?id=delete_books', { selectedItems: { all: false, included: [4, 5] } }, { processed_items: 2 })
      .get('/books', booksWithIds(1, 2, 3)),
  );

  expect(twin.post('/actions?id=delete_books', { selectedItems: { all: false, included: [1] } }).body).toEqual({
    processed_items: 1,
  });
  expect(idsOf(twin.get('/books').body)).toEqual([2, 3, 4, 5]);
});

test('one bulk route does what its action member says', () => {
  const moved = (id: number) => ({ ...books[id - 1], genre: 'archive' });
  const twin = twinOf(
    library()
      .post('/books/bulk', { action: 'archive', ids: [1, 2] }, { ok: true })
      .get('/books', [moved(1), moved(2), ...booksWithIds(3, 4, 5)])
      .post('/books/bulk', { action: 'delete', ids: [5] }, { ok: true })
      .get('/books', [moved(1), moved(2), ...booksWithIds(3, 4)]),
  );

  twin.post('/books/bulk', { action: 'delete', ids: [1, 2] });
  twin.post('/books/bulk', { action: 'archive', ids: [4] });
  expect(twin.get('/books').body).toEqual([books[2], moved(4), books[4]]);
});

test('a star is set and taken off at an address of its own', () => {
  const starred = (...ids: number[]) => books.map((book) => ({ ...book, starred: ids.includes(book.id) }));
  const twin = twinOf(
    recording()
      .get('/books', starred(1))
      .post('/user/stars/book/2', undefined, { message: 'Starred' })
      .get('/books', starred(1, 2))
      .delete('/user/stars/book/1', { message: 'Unstarred' })
      .get('/books', starred(2)),
  );

  twin.post('/user/stars/book/4');
  twin.post('/user/stars/book/5');
  twin.delete('/user/stars/book/4');
  expect(twin.get('/books').body).toEqual(starred(1, 5));
});

test('a write with a filter changes every row that passes it', () => {
  const dated = (id: number) => ({ ...books[id - 1], year: 2000 });
  const twin = twinOf(
    library()
      .get('/books?genre=fantasy', booksWithIds(2, 4))
      .patch('/books?genre=fantasy', { year: 2000 }, [dated(2), dated(4)])
      .delete('/books?author_id=1')
      .get('/books', [dated(2), dated(4)]),
  );

  expect(twin.patch('/books?genre=novel', { year: 2000 }).body).toEqual([1, 3, 5].map(dated));
  twin.delete('/books?author_id=2');
  twin.delete('/books?shelf=9');
  expect(idsOf(twin.get('/books').body)).toEqual([1, 3, 4, 5]);
});

test('a parent that no answer shows still keeps its rows apart', () => {
  const [emma, dune, persuasion] = books.map(({ id, title }) => ({ id, title }));
  const twin = twinOf(
    recording()
      .get('/shelves/7/books', [emma, persuasion])
      .get('/shelves/8/books', [dune])
      .post('/shelves/7/books', { title: 'Sanditon' }, { id: 4, title: 'Sanditon' }),
  );

  twin.post('/shelves/8/books', { title: 'Solaris' });
  expect(twin.get('/shelves/8/books').body).toEqual([dune, { id: 4, title: 'Solaris' }]);
  expect(twin.get('/shelves/7/books').body).toEqual([emma, persuasion]);
});

test('an answer whose list follows the query is a page, although it has an id', () => {
  const shelf = (...ids: number[]) => ({ id: 'main', books: ids.map((id) => books[id - 1]) });
  const twin = twinOf(
    recording()
      .get('/shelf', shelf(1, 2, 3, 4, 5))
      .get('/shelf?genre=novel', shelf(1, 3, 5)),
  );

  expect(twin.get('/shelf?genre=fantasy').body).toEqual(shelf(2, 4));
});

test('a selection may only amend the usual members', () => {
  const twin = twinOf(
    recording()
      .get('/books', books)
      .get(
        '/books?fields=title',
        books.map(({ id, title }) => ({ id, title })),
      ),
  );
  const { year: _year, ...rest } = books[0]!;

  expect(twin.get('/books?fields=-year').body[0]).toEqual(rest);
});

test('a number after "rows" names a row when the answer lists that row alone', () => {
  const books = ['Emma', 'Dune', 'Ubik'].map((title, index) => ({ id: index + 1, title }));
  const twin = twinOf(
    recording()
      .get('/tables/books/rows', books)
      .get('/tables/books/rows/2', [books[1]])
      .get('/tables/books/rows/3', [books[2]])
      .delete('/tables/books/rows/3')
      .get('/tables/books/rows', books.slice(0, 2)),
  );

  twin.delete('/tables/books/rows/2');
  expect([twin.get('/tables/books/rows/1').body, twin.get('/tables/books/rows').body]).toEqual([
    [books[0]],
    [books[0], books[2]],
  ]);
});

test('a number in a path that no word explains names the row which the write changed', () => {
  const twin = twinOf(
    recording()
      .get('/shelf', books)
      .post('/db/delete-rows/2/main', undefined, {})
      .post('/db/set-fields/3/main', { title: 'Anne' }, {})
      .get('/shelf', [books[0], { ...books[2], title: 'Anne' }, books[3], books[4]]),
  );

  twin.post('/db/delete-rows/4/main');
  twin.post('/db/set-fields/1/main', { title: 'Miss Woodhouse' });
  expect(twin.get('/shelf').body).toEqual([{ ...books[0], title: 'Miss Woodhouse' }, books[1], books[2], books[4]]);
});

test('of two numbers in a row, the word before them names only the first', () => {
  const twin = twinOf(
    library()
      .get('/authors/1', authors[0])
      .put('/authors/1/3/rename', { title: 'Anne' }, undefined)
      .get('/books', books.with(2, { ...books[2]!, title: 'Anne' })),
  );

  twin.put('/authors/3/4/rename', { title: 'Tales' });
  expect(twin.get('/books/4').body.title).toBe('Tales');
});

test('a delete names its row by a term of any name', () => {
  const twin = twinOf(
    library()
      .post('/books:destroy?pick=2', {}, { data: 1 })
      .get('/books', booksWithIds(1, 3, 4, 5)),
  );

  twin.post('/books:destroy?pick=4', {});
  expect(twin.get('/books').body).toEqual(booksWithIds(1, 2, 3, 5));
});

test('an argument may have a slug before its short id', () => {
  const page = (id: number, urlId: string, title: string) => ({ id, urlId, title });
  const pages = [page(1, '5vacC71DFS', 'Black tea'), page(2, '98UxwOiGw2', 'Pear cider')];
  const twin = twinOf(
    recording().post('/pages.list', {}, pages).post('/pages.info', { id: 'black-tea-5vacC71DFS' }, pages[0]),
  );

  expect(twin.post('/pages.info', { id: 'pear-cider-98UxwOiGw2' }).body).toEqual(pages[1]);
});

test('a save under a key that a list then gains makes the row', () => {
  const card = (id: string, name: string) => ({ id, name });
  const [ada, ben, cy] = [card('k3x9q7w2m5z8', 'Ada'), card('p8r2t6y4u1v7', 'Ben'), card('w5e7n3b9c2d4', 'Cy')];
  const twin = twinOf(
    recording()
      .get('/cards', [ada, ben])
      .post(`/cards/${cy.id}/save`, { name: 'Cy' }, {})
      .get('/cards', [ada, ben, cy]),
  );

  twin.post('/cards/h6j1f8g3s9a5/save', { name: 'Di' });
  expect(twin.get('/cards').body).toEqual([ada, ben, card('h6j1f8g3s9a5', 'Di')]);
});

test("a row's name is a parameter under another collection too", () => {
  const users = ['ada', 'ben'].map((username, index) => ({ id: index + 1, username }));
  const key = (id: number, user_id: number) => ({ id, user_id, label: `Key ${id}` });
  const twin = twinOf(
    recording()
      .get('/users', users)
      .get('/users/ada', users[0])
      .get('/keys', [key(1, 1), key(2, 2)])
      .get('/keys/ada', [key(1, 1)]),
  );

  expect(twin.get('/keys/ben').body).toEqual([key(2, 2)]);
});
