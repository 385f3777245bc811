import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const TENANT = '5d1c7a0e9b3f4e62a8c4f07b21d6e93a';
const plan = (id: string, name: string, price: number) => ({ id: `${id}7k2q9x4m1z8w3`, name, price });
const plans = [plan('m', 'trial', 13), plan('c', 'bronze', 22), plan('x', 'silver', 31), plan('f', 'gold', 40)];
const made = plan('q', 'platinum', 12);

test.each(['', `/v3/${TENANT}`])(
  'a new row at the top of %s/plans means newest first, though it is the cheapest',
  (base) => {
    const twin = twinOf(
      recording()
        .get(`${base}/plans`, plans)
        .post(`${base}/plans`, { name: made.name, price: made.price }, made)
        .get(`${base}/plans`, [made, ...plans]),
    );

    const { body } = twin.post(`${base}/plans`, { name: 'copper', price: 30 });
    expect(twin.get(`${base}/plans`).body).toEqual([body, ...plans]);
  },
);
