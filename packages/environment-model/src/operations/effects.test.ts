import { authors, books, booksWithIds, idsOf, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const loans = books.map(({ id, title, author_id }) => ({ id, title, author_id, status: id === 2 ? 'read' : 'unread' }));
const marked = (...ids: number[]) => loans.map((loan) => (ids.includes(loan.id) ? { ...loan, status: 'read' } : loan));

test('a write under a parent can change all its children', () => {
  const twin = twinOf(
    recording()
      .get('/authors', authors)
      .get('/books', loans)
      .put('/authors/1/mark-all-as-read', undefined)
      .get('/books', marked(1, 3, 5)),
  );

  twin.put('/authors/3/mark-all-as-read');
  expect(twin.get('/books').body).toEqual(marked(4));
});

test('a DELETE of a list deletes what it holds', () => {
  const twin = twinOf(
    library()
      .get('/authors/2/books', booksWithIds(2))
      .delete('/authors/2/books')
      .get('/books', booksWithIds(1, 3, 4, 5)),
  );

  twin.delete('/authors/1/books');
  expect(idsOf(twin.get('/books').body)).toEqual([2, 4]);
  expect(twin.get('/authors').body).toEqual(authors);
});

test('a write is to the rows that it changed, whatever its address is named for', () => {
  const moved = (author_id: number, ...ids: number[]) =>
    books.map((book) => (ids.includes(book.id) ? { ...book, author_id } : book));
  const twin = twinOf(
    library()
      .post('/authors/3/claim', { ids: [1, 2] }, { ok: true })
      .get('/books', moved(3, 1, 2))
      .get('/authors', authors),
  );

  twin.post('/authors/2/claim', { ids: [4, 5] });
  expect(twin.get('/books').body).toEqual(moved(2, 4, 5));
});

test('a row that a write takes out of its list is hidden, and can still be read', () => {
  const twin = twinOf(
    library()
      .post('/books/2/archive', undefined)
      .get('/books', booksWithIds(1, 3, 4, 5)),
  );

  twin.post('/books/3/archive');
  expect(idsOf(twin.get('/books').body)).toEqual([1, 2, 4, 5]);
  expect(twin.get('/books/3').body).toEqual(books[2]);
});

test('a write to a child may be answered with its parent', () => {
  const line = (id: number, book_id: number, quantity: number) => ({ id, book_id, quantity });
  const cart = (...lines: object[]) => ({ id: 9, lines });
  const twin = twinOf(
    library()
      .get('/cart', cart())
      .post('/cart/lines', { book_id: 2, quantity: 3 }, cart(line(1, 2, 3)))
      .post('/cart/lines', { book_id: 4, quantity: 1 }, cart(line(1, 2, 3), line(2, 4, 1)))
      .patch('/cart/lines/2', { quantity: 5 }, cart(line(1, 2, 3), line(2, 4, 5)))
      .delete('/cart/lines/1', cart(line(2, 4, 5))),
  );

  twin.post('/cart/lines', { book_id: 5, quantity: 2 });
  twin.post('/cart/lines', { book_id: 1, quantity: 7 });
  expect(twin.patch('/cart/lines/1', { quantity: 4 }).body).toEqual(cart(line(1, 5, 4), line(2, 1, 7)));
  expect(twin.delete('/cart/lines/2').body).toEqual(cart(line(1, 5, 4)));
});

test('a procedure ties two rows by their ids', () => {
  const shelves = [
    { id: 7, name: 'Hall' },
    { id: 8, name: 'Attic' },
  ];
  const twin = twinOf(
    recording()
      .get('/books.list', books)
      .get('/shelves.list', shelves)
      .get('/books.list?shelfId=7', booksWithIds(1))
      .post('/shelves.addBook', { shelfId: 8, bookId: 2 }, null)
      .post('/shelves.addBook', { shelfId: 8, bookId: 3 }, null)
      .get('/books.list?shelfId=8', booksWithIds(2, 3))
      .post('/shelves.removeBook', { shelfId: 8, bookId: 2 }, null)
      .get('/books.list?shelfId=8', booksWithIds(3)),
  );

  twin.post('/shelves.addBook', { shelfId: 7, bookId: 5 });
  twin.post('/shelves.removeBook', { shelfId: 7, bookId: 1 });
  expect(idsOf(twin.get('/books.list?shelfId=7').body)).toEqual([5]);
});

test('one parameter takes an id or a code', () => {
  const coded = books.map((book) => ({ ...book, shortcut: `s${book.id}x7k${book.year}` }));
  const twin = twinOf(
    recording().get('/books', coded).get('/books/1', coded[0]).get(`/books/${coded[1]!.shortcut}`, coded[1]),
  );

  expect(twin.get('/books/3').body).toEqual(coded[2]);
  expect(twin.get(`/books/${coded[3]!.shortcut}`).body).toEqual(coded[3]);
});

test('a list can hold the children of its parent’s children', () => {
  const reviews = [1, 2, 3, 4].map((id) => ({ id, book_id: id, text: `Review ${id}` }));
  const twin = twinOf(library().get('/reviews', reviews).get('/authors/1/reviews', [reviews[0], reviews[2]]));

  expect(twin.get('/authors/3/reviews').body).toEqual([reviews[3]]);
});

test('a path can name an item of a list of texts', () => {
  const tagged = (id: number, ...tags: string[]) => ({ ...books[id - 1], tags });
  const twin = twinOf(
    recording()
      .get('/books', [tagged(1), tagged(2, 'long'), tagged(3, 'old')])
      .put('/books/1/tags/short', undefined)
      .delete('/books/2/tags/long')
      .get('/books', [tagged(1, 'short'), tagged(2), tagged(3, 'old')]),
  );

  twin.put('/books/3/tags/witty');
  twin.delete('/books/3/tags/old');
  expect(twin.get('/books').body[2]).toEqual(tagged(3, 'witty'));
});

test('a delete of what belongs to a row leaves the row to its own delete', () => {
  const twin = twinOf(
    library()
      .delete('/reviews?book_id=2')
      .delete('/books/2')
      .get('/books', booksWithIds(1, 3, 4, 5)),
  );

  twin.delete('/reviews?book_id=3');
  expect(twin.delete('/books/3').status).toBe(204);
});
