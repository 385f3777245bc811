import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

type Line = { item: string; quantity: number; price: number };

const line = (item: string, quantity: number, price: number): Line => ({ item, quantity, price });
const fresh = [line('Twine', 7, 3), line('Stakes', 12, 5), line('Netting', 2, 19), line('Gloves', 3, 8)];

function twinThatStores(stored: (one: Line, index: number) => object, sent = (one: Line): object => one) {
  const order = (id: number, customer: string, lines: Line[]) => ({ id, customer, lines: lines.map(stored) });
  const lines = [line('Seeds', 5, 4), line('Compost', 2, 11)];
  return twinOf(
    recording()
      .get('/orders', [
        order(1, 'Ada Moss', [line('Spade', 1, 24), line('Pots', 6, 3), line('Hose', 2, 17)]),
        order(2, 'Ben Reed', [line('Rake', 3, 15)]),
      ])
      .post('/orders', { customer: 'Eva Lind', lines: lines.map(sent) }, order(3, 'Eva Lind', lines)),
  );
}

test.each<[string, (one: Line, index: number) => object]>([
  ['its place, counted from 0', (one, index) => ({ ...one, position: index })],
  ['its place, counted from 1', (one, index) => ({ ...one, position: index + 1 })],
  ['the product of two of its numbers', (one) => ({ ...one, amount: one.quantity * one.price })],
  [
    'a place, a product and a default at once',
    (one, index) => ({ ...one, position: index + 1, amount: one.quantity * one.price, packed: false }),
  ],
])('each item of a sent list gets %s', (_, stored) => {
  const twin = twinThatStores(stored);

  expect(twin.post('/orders', { customer: 'Tom Hale', lines: fresh }).source).toBe('state');
  expect(twin.get('/orders').body.at(-1).lines).toEqual(fresh.map(stored));
});

test('a product replaces the placeholder that the form sends for it', () => {
  const sent = (one: Line) => ({ ...one, amount: 0 });
  const twin = twinThatStores((one) => ({ ...one, amount: one.quantity * one.price }), sent);

  const { body } = twin.post('/orders', { customer: 'Tom Hale', lines: fresh.map(sent) });

  expect(body.lines).toMatchObject([21, 60, 38, 24].map((amount) => ({ amount })));
});

test('a product that the form works out itself is stored as it is sent', () => {
  const priced = (one: Line) => ({ ...one, amount: one.quantity * one.price });
  const lines = [{ ...line('Twine', 7, 3), amount: 18 }];

  expect(twinThatStores(priced, priced).post('/orders', { customer: 'Tom Hale', lines }).body.lines).toEqual(lines);
});

test('a number that an older row shows to be no product is a guess', () => {
  const twin = twinThatStores((one) => ({ ...one, amount: one.item === 'Pots' ? 15 : one.quantity * one.price }));

  expect(twin.post('/orders', { customer: 'Tom Hale', lines: fresh }).source).toBe('guess');
});
