import { books } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const numbered = (rows: object[], name: string, from = 1) => rows.map((row, at) => ({ ...row, [name]: from + at }));

test('rows are numbered anew, from the start of their page', () => {
  const twin = twinOf(
    recording()
      .get('/books?start=0&length=3', { data: numbered(books.slice(0, 3), 'DT_RowIndex') })
      .get('/books?start=3&length=3', { data: numbered(books.slice(3), 'DT_RowIndex', 4) })
      .delete('/books/5', undefined, { status: 204 })
      .get('/books?start=3&length=3', { data: numbered([books[3]], 'DT_RowIndex', 4) }),
  );

  twin.delete('/books/1');

  expect(twin.get('/books?start=2&length=3').body).toEqual({ data: numbered(books.slice(3), 'DT_RowIndex', 3) });
});

test('a total that each row carries follows the writes, in its own spelling', () => {
  const counted = (rows: object[], total: number) => rows.map((row) => ({ ...row, total_count: `${total}` }));
  const twin = twinOf(
    recording()
      .get('/books?offset=0&limit=3', counted(books.slice(0, 3), 5))
      .get('/books?offset=3&limit=3', counted(books.slice(3), 5))
      .delete('/books/5', undefined, { status: 204 })
      .get('/books?offset=0&limit=3', counted(books.slice(0, 3), 4)),
  );

  twin.delete('/books/1');
  twin.delete('/books/2');

  expect(twin.get('/books?offset=0&limit=2')).toMatchObject({ source: 'state', body: counted(books.slice(2, 4), 3) });
});

test('a row number that was never seen to move is the row’s own', () => {
  const seats = numbered(books, 'row_number');
  const twin = twinOf(
    recording().get('/books', seats).delete('/books/5', undefined, { status: 204 }).get('/books', seats.slice(0, 4)),
  );

  twin.delete('/books/1');

  expect(twin.get('/books').body).toEqual(seats.slice(1));
});
