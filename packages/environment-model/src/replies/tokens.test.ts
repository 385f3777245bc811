import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const prices = [9, 4, 7, 2, 8, 3, 6];
const goods = prices.map((price, at) => ({
  id: at + 1,
  name: `Item ${'GBFAECD'[at]}`,
  price,
  created_at: `2026-01-0${at + 1}T08:00:00Z`,
}));
const withIds = (...ids: number[]) => ids.map((id) => goods[id - 1]!);
const wrapped = (value: unknown) => Buffer.from(JSON.stringify(value)).toString('base64');

test("a cursor that is the last row's time is given for any page, and not on the last", () => {
  const page = (more: boolean, ...ids: number[]) => ({
    items: withIds(...ids),
    next_cursor: more ? withIds(...ids).at(-1)!.created_at : null,
  });
  const twin = twinOf(
    recording()
      .get('/goods?limit=2', page(true, 1, 2))
      .get('/goods?limit=4', page(true, 1, 2, 3, 4))
      .get('/goods?limit=9', page(false, 1, 2, 3, 4, 5, 6, 7)),
  );
  expect(twin.get('/goods?limit=3')).toMatchObject({ source: 'state', body: page(true, 1, 2, 3) });
  expect(twin.get('/goods?limit=8').body.next_cursor).toBeNull();
});

describe('a cursor that wraps the sort value and the key', () => {
  const cursor = (sort: 'price' | 'id', id: number) =>
    wrapped(sort === 'id' ? ['id', [id]] : [sort, [goods[id - 1]!.price, id]]);
  const page = (sort: 'price' | 'id', ...ids: number[]) => ({
    items: withIds(...ids),
    end_cursor: cursor(sort, ids.at(-1)!),
  });
  const after = (id: number) => `after=${encodeURIComponent(cursor('price', id))}`;
  const twin = () =>
    twinOf(
      recording()
        .get('/goods', page('id', 1, 2, 3, 4, 5, 6, 7))
        .get('/goods?limit=2', page('id', 1, 2))
        .get('/goods?sort=price&limit=4', page('price', 4, 6, 2, 7))
        .get(`/goods?sort=price&limit=4&${after(7)}`, page('price', 3, 5, 1)),
    );

  test('is made for each recorded order', () => {
    expect(twin().get('/goods?limit=3').body).toEqual(page('id', 1, 2, 3));
    expect(twin().get('/goods?sort=price&limit=3').body).toEqual(page('price', 4, 6, 2));
  });

  test("names its row, though the sort value is an earlier row's key", () => {
    expect(twin().get(`/goods?sort=price&limit=2&${after(2)}`).body).toEqual(page('price', 7, 3));
  });

  test('is a guess in another order', () => {
    expect(twin().get('/goods?sort=name&limit=2').source).toBe('guess');
  });
});
