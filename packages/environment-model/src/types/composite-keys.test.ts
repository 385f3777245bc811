import { books, library } from '@rea/test-kit/library';
import { twinOf } from '@rea/test-kit/twin';

const shops = ['Harbour', 'Market', 'Station'].map((name, index) => ({ id: index + 1, name }));
const stock = [
  [1, 1, 4],
  [1, 2, 7],
  [2, 1, 9],
  [2, 3, 2],
  [3, 2, 5],
].map(([book_id, shop_id, copies]) => ({ book_id: book_id!, shop_id: shop_id!, copies }));
const withStock = (id: number, rows = stock) => ({
  ...books[id - 1],
  stocks: rows
    .filter(({ book_id }) => book_id === id)
    .map(({ shop_id, copies }) => ({ copies, shop: shops[shop_id - 1] })),
});

test('a row of a join table goes by its two ids, also inside one of its ends', () => {
  const added = { book_id: 4, shop_id: 3, copies: 6 };
  const after = [{ ...stock[0]!, copies: 3 }, ...stock.slice(1, 3), stock[4]!, added];
  const twin = twinOf(
    library()
      .get('/shops', shops)
      .get('/stocks', stock)
      .get('/books/1?select=*,stocks', withStock(1))
      .get('/books/2?select=*,stocks', withStock(2))
      .post('/stocks', added, added)
      .patch('/stocks?book_id=eq.1&shop_id=eq.1', { copies: 3 }, [after[0]])
      .delete('/stocks?book_id=eq.2&shop_id=eq.3')
      .get('/stocks', after)
      .get('/books/2?select=*,stocks', withStock(2, after)),
  );

  const made = { book_id: 3, shop_id: 1, copies: 8 };
  const changed = { ...stock[4]!, copies: 1 };
  const left = [stock[0]!, stock[2]!, stock[3]!, changed, made];
  expect(twin.post('/stocks', made).body).toEqual(made);
  expect(twin.patch('/stocks?book_id=eq.3&shop_id=eq.2', { copies: 1 }).body).toEqual([changed]);
  twin.delete('/stocks?book_id=eq.1&shop_id=eq.2');
  expect(twin.get('/stocks').body).toEqual(left);
  expect(twin.get('/books/3?select=*,stocks').body).toEqual(withStock(3, left));
});
