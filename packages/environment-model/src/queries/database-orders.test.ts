import { idsOf } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const names = ['Rye', 'Oil', 'Cheese', 'Salt', 'Almonds', 'Corn'];
const products = names.map((name, index) => ({
  id: index + 1,
  name,
  status: index % 2 ? 'retired' : 'listed',
  price: [2, 9, 16, 4, 11, 18][index],
}));
const inOrder = (...ids: number[]) => ids.map((id) => products[id - 1]!);

describe('where rows that sort alike came in no order', () => {
  const twin = () =>
    twinOf(
      recording()
        .get('/products', products)
        .get('/products?sort=status', inOrder(3, 1, 5, 6, 2, 4))
        .get('/products?sort=-price', inOrder(6, 3, 5, 2, 4, 1)),
    );

  test('a page without such rows is settled', () => {
    const { body, source } = twin().get('/products?sort=name');
    expect([idsOf(body), source]).toEqual([[5, 3, 6, 2, 1, 4], 'state']);
  });

  test('a page with such rows is sorted, and a guess', () => {
    const { body, source, doubt } = twin().get('/products?sort=-status');
    expect(body.map(({ status }: { status: string }) => status[0]).join('')).toBe('rrrlll');
    expect([source, doubt]).toEqual(['guess', 'the application gives rows that sort alike in no fixed order']);
  });
});

test('a row that left its page after an update has gone to the end', () => {
  const twin = twinOf(
    recording()
      .get('/products?limit=4', inOrder(1, 2, 3, 4))
      .get('/products?limit=4&offset=4', inOrder(5, 6))
      .patch('/products/2', { price: 10 }, { ...products[1], price: 10 })
      .get('/products?limit=4', inOrder(1, 3, 4, 5)),
  );

  twin.patch('/products/3', { price: 1 });
  const { body, source } = twin.get('/products?limit=10');
  expect([idsOf(body), source]).toEqual([[1, 2, 4, 5, 6, 3], 'state']);
});

test('a limit of zero is a guess until a recorded one shows whether it means all rows or none', () => {
  const story = () => recording().get('/products', products).get('/products?limit=2', inOrder(1, 2));

  expect(twinOf(story()).get('/products?limit=3').source).toBe('state');
  expect(twinOf(story()).get('/products?limit=0').doubt).toBe('the recording does not settle what limit means');
  const told = twinOf(story().get('/products?limit=0', products));
  expect(told.get('/products?limit=0&_=1798176663422')).toMatchObject({ body: products, source: 'state' });
});

test('a field that is the same in every row is not taken for the order', () => {
  const boards = [
    { id: 'k6x9q2m4z8w1', name: 'Sales', summary: '' },
    { id: 'r2d7h5t1c9b3', name: 'Energy', summary: '' },
    { id: 'a8f3j6n0v4y7', name: 'Waste', summary: '' },
  ];
  const twin = twinOf(recording().get('/boards', boards).patch('/boards/r2d7h5t1c9b3', { name: 'Energy' }, boards[1]));

  twin.patch('/boards/k6x9q2m4z8w1', { summary: 'Tills and orders' });
  expect(idsOf(twin.get('/boards').body)).toEqual(idsOf(boards));
});
