import { authors, books, booksWithIds, idsOf, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test('an unreadable page token is given as it was seen, and the twin pages on with its own', () => {
  const page = (next: string, ...ids: number[]) => ({ books: booksWithIds(...ids), next_token: next });
  const twin = twinOf(
    recording()
      .get('/books?limit=9', page('', 1, 2, 3, 4, 5))
      .get('/books?limit=3', page('CAoQAw==', 1, 2, 3))
      .get('/books?limit=3&page_token=CAoQAw==', page('', 4, 5)),
  );

  const { next_token } = twin.get('/books?limit=2').body;
  expect(idsOf(twin.get(`/books?limit=2&page_token=${next_token}`).body.books)).toEqual([3, 4]);
  expect(twin.get('/books?limit=1&page_token=CAoQAw==').body.books).toEqual(booksWithIds(4));
});

test('a map of rows comes with the list of its keys, in the order that counts', () => {
  const map = (...ids: number[]) => ({
    order: ids,
    rows: Object.fromEntries(booksWithIds(...ids).map((book) => [book.id, book])),
  });
  const twin = twinOf(
    recording()
      .get('/books', map(5, 4, 3, 2, 1))
      .get('/books?genre=fantasy', map(4, 2)),
  );

  expect(twin.get('/books?genre=novel').body).toEqual(map(5, 3, 1));
});

test('a second list may say more of each row of the page', () => {
  const page = (...ids: number[]) => ({
    data: booksWithIds(...ids),
    policies: booksWithIds(...ids).map(({ id, title }) => ({ id, title, can_edit: id !== 3 })),
  });
  const twin = twinOf(
    recording()
      .get('/books', page(1, 2, 3, 4, 5))
      .get('/books?genre=fantasy', page(2, 4)),
  );

  expect(twin.get('/books?genre=novel').body).toEqual(page(1, 3, 5));
});

test('what stands beside a listed row can be asked for by name', () => {
  const wrapped = (...ids: number[]) => ({
    books: ids.map((id) => ({ book: books[id - 1], lent: id < 3, lost: id === 4 })),
  });
  const twin = twinOf(
    recording()
      .get('/books', wrapped(1, 2, 3, 4, 5))
      .get('/books?show=lent', wrapped(1, 2)),
  );

  expect(twin.get('/books?show=lost').body).toEqual(wrapped(4));
});

test('a term can turn a total off', () => {
  const twin = twinOf(
    recording()
      .get('/books', { items: books, total: 5 })
      .get('/books?genre=novel', { items: booksWithIds(1, 3, 5), total: 3 })
      .get('/books?skipTotal=1', { items: books, total: -1 }),
  );

  expect(twin.get('/books?genre=fantasy').body.total).toBe(2);
  expect(twin.get('/books?genre=fantasy&skipTotal=1').body.total).toBe(-1);
});

test('a write is refused for the state of its row', () => {
  const rows = books.map((book) => ({ ...book, protected: book.id > 3 }));
  const refusal = { error: 'This book is protected' };
  const twin = twinOf(recording().get('/books', rows).delete('/books/1').delete('/books/4', refusal, { status: 403 }));

  expect(twin.delete('/books/5')).toMatchObject({ status: 403, body: refusal });
  expect(twin.delete('/books/2').status).toBe(204);
});

test('a tree grows at any depth', () => {
  const node = (id: number, name: string, parent_id: number | null, ...children: object[]) => ({
    id,
    name,
    parent_id,
    children,
  });
  const tree = (...added: object[]) => [
    node(1, 'Fiction', null, node(2, 'Novels', 1, ...added), node(3, 'Plays', 1)),
    node(4, 'Verse', null),
  ];
  const twin = twinOf(
    recording()
      .get('/genres', tree())
      .post('/genres', { name: 'Gothic', parent_id: 2 }, node(5, 'Gothic', 2), { status: 201 })
      .get('/genres', tree(node(5, 'Gothic', 2))),
  );

  twin.post('/genres', { name: 'Epic', parent_id: 2 });
  twin.post('/genres', { name: 'Saga', parent_id: 5 });
  expect(twin.get('/genres').body).toEqual(tree(node(5, 'Epic', 2, node(6, 'Saga', 5))));
});

test('a feature that was only ever found missing is guessed to be so for any row', () => {
  const missing = { message: 'No cover is set' };
  const twin = twinOf(library().get('/books/1/cover', missing, { status: 404 }));

  expect(twin.get('/books/2/cover')).toMatchObject({ status: 404, source: 'guess', body: missing });
});

test('a page that is not the whole list may have a status of its own', () => {
  const twin = twinOf(library().get('/books?limit=2', booksWithIds(1, 2), { status: 206 }));

  expect([twin.get('/books?limit=3').status, twin.get('/books?limit=9').status]).toEqual([206, 200]);
});

test('what stands beside a row’s children tells of that row', () => {
  const page = (id: number, note: string) => ({ note, books: books.filter(({ author_id }) => author_id === id) });
  const twin = twinOf(
    recording()
      .get('/authors', authors)
      .get('/authors/1', page(1, 'Witty'))
      .get('/authors/2', page(2, 'Sandy'))
      .put('/authors/1', { note: 'Sharp' })
      .get('/authors/1', page(1, 'Sharp')),
  );

  twin.put('/authors/2', { note: 'Vast' });
  expect(twin.get('/authors/2').body).toEqual(page(2, 'Vast'));
});

test('an envelope repeats the two halves of a sort', () => {
  const page = (by: string, order: string, ...ids: number[]) => ({ by, order, rows: booksWithIds(...ids) });
  const twin = twinOf(
    recording()
      .get('/books?sort=title.asc', page('title', 'asc', 4, 2, 1, 3, 5))
      .get('/books?sort=year.desc', page('year', 'desc', 2, 4, 5, 3, 1)),
  );

  expect(twin.get('/books?sort=id.desc').body).toEqual(page('id', 'desc', 5, 4, 3, 2, 1));
});

test('an envelope lists the keys of its rows, but for one that cannot be deleted', () => {
  const page = (...ids: number[]) => ({ rows: booksWithIds(...ids), may: { destroy: ids.filter((id) => id !== 1) } });
  const twin = twinOf(
    recording()
      .get('/books', page(1, 2, 3, 4, 5))
      .get('/books?genre=fantasy', page(2, 4)),
  );

  expect(twin.get('/books?genre=novel').body).toEqual(page(1, 3, 5));
});

test('a member of an envelope is there only when another page follows', () => {
  const page = (...ids: number[]) => ({
    rows: booksWithIds(...ids),
    ...(!ids.includes(5) && { more: { kind: 'page' } }),
  });
  const twin = twinOf(
    recording()
      .get('/books', page(1, 2, 3, 4, 5))
      .get('/books?limit=9', page(1, 2, 3, 4, 5))
      .get('/books?limit=2', page(1, 2)),
  );

  expect(twin.get('/books?limit=3').body).toEqual(page(1, 2, 3));
});

test('a list beside the rows may hold the other children of the parent that the request names', () => {
  const columns = ['Open', 'Done', 'Ideas'].map((name, index) => ({
    id: index + 1,
    name,
    board_id: index < 2 ? 1 : 2,
  }));
  const cards = ['Paint', 'Order', 'Print'].map((title, index) => ({
    id: index + 1,
    title,
    board_id: index < 2 ? 1 : 2,
  }));
  const on = (board: number) => ({
    data: cards.filter(({ board_id }) => board_id === board),
    columns: columns.filter(({ board_id }) => board_id === board),
  });
  const made = { id: 4, name: 'Later', board_id: 1 };
  const twin = twinOf(
    recording()
      .get(
        '/boards',
        [1, 2].map((id) => ({ id, name: `Board ${id}` })),
      )
      .get('/cards?board_id=1', on(1))
      .get('/cards?board_id=2', on(2))
      .get('/columns/1', columns[0])
      .post('/columns', { name: 'Later', board_id: 1 }, made),
  );

  twin.post('/columns', { name: 'Waiting', board_id: 2 });
  expect(twin.get('/cards?board_id=2').body.columns).toEqual([columns[2], { id: 4, name: 'Waiting', board_id: 2 }]);
});
