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

describe('a number that a row keeps', () => {
  test('a rack keeps its row_num when another is deleted', () => {
    const racks = ['Bolts', 'Paint', 'Timber', 'Glass'].map((name, at) => ({ id: at + 11, name, row_num: at + 1 }));
    const twin = twinOf(
      recording().get('/racks', racks).get('/racks/12', racks[1]).delete('/racks/14').get('/racks', racks.slice(0, 3)),
    );

    twin.delete('/racks/11');

    expect(twin.get('/racks')).toMatchObject({ body: racks.slice(1) });
  });

  test('a line keeps the sr_no that it is sent, although its invoice’s id comes before its own', () => {
    const line = (id: number, sr_no: number, item: string) => ({ invoice_id: 7, id, sr_no, item });
    const lines = [line(21, 1, 'Bolts'), line(22, 2, 'Paint'), line(23, 3, 'Timber')];
    const twin = twinOf(
      recording()
        .get('/lines', lines.slice(0, 2))
        .post('/lines', { invoice_id: 7, sr_no: 3, item: 'Timber' }, lines[2])
        .get('/lines', lines),
    );

    twin.post('/lines', { invoice_id: 7, sr_no: 10, item: 'Glass' });

    expect(twin.get('/lines')).toMatchObject({ body: [lines[0], lines[1], line(23, 10, 'Glass')] });
  });
});

test('a widget keeps the row_index that a move gives it', () => {
  const widget = (id: number, row_index: number) => ({
    id,
    name: ['Clock', 'News', 'Notes'][id - 1],
    row_index,
    size: id === 1 ? 'small' : 'large',
  });
  const twin = twinOf(
    recording()
      .get('/widgets', [widget(1, 1), widget(2, 2), widget(3, 3)])
      .patch('/widgets/1', { row_index: 2 }, widget(1, 2))
      .patch('/widgets/2', { row_index: 1 }, widget(2, 1))
      .get('/widgets', [widget(2, 1), widget(1, 2), widget(3, 3)]),
  );

  twin.patch('/widgets/3', { row_index: 7 });

  expect(twin.get('/widgets').body?.at(-1)).toEqual(widget(3, 7));
});
