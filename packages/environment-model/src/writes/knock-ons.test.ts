import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const orders = [1, 2, 3].map((id) => ({ id, reference: `Order no. ${id}`, state: 'open', owed: 500 * id }));
const payment = { id: 1, order_id: 1, amount: 120 };
const shop = () =>
  twinOf(
    recording()
      .get('/orders', orders)
      .get('/payments', [])
      .post('/payments', { order_id: 1, amount: 120 }, payment, { status: 201 })
      .get('/orders', orders.with(0, { ...orders[0]!, state: 'paying', owed: 380 }))
      .get('/payments', [payment]),
  );

test('a write to a child may put its parent in a state, which is a guess', () => {
  const twin = shop();

  twin.post('/payments', { order_id: 3, amount: 70 });
  const { body, source } = twin.get('/orders');
  expect([body.map(({ state }: any) => state), source]).toEqual([['open', 'open', 'paying'], 'guess']);
});

test('it may take an amount off its parent', () => {
  const twin = shop();

  twin.post('/payments', { order_id: 2, amount: 70 });
  expect(twin.get('/orders').body[1].owed).toBe(930);
});
