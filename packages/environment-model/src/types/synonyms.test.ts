import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const [FLOUR, SALT, CIDER] = [
  { id: 1, name: 'Rye flour', stock: 4 },
  { id: 2, name: 'Sea salt', stock: 9 },
  { id: 3, name: 'Pear cider', stock: 7 },
];

test('a small number that a receipt keeps in a member of its own goes with the name beside it', () => {
  const twin = twinOf(
    recording()
      .get('/products', [FLOUR, SALT])
      .post('/products', { name: CIDER.name, stock: 7 }, { id: 3, saved: { name: CIDER.name, stock: 7 } })
      .get('/products', [FLOUR, SALT, CIDER]),
  );

  expect(twin.post('/products', { name: 'Oat milk', stock: 2 }).body).toEqual({
    id: 3,
    saved: { name: 'Oat milk', stock: 2 },
  });
});
