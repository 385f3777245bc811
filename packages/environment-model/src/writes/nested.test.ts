import { books, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

type Sent = [name: string, quantity: number, price: number];

const sent = (...lines: Sent[]) => lines.map(([name, quantity, price]) => ({ name, quantity, price }));

function invoice(id: number, firstLine: number, ...lines: Sent[]) {
  const made = sent(...lines).map((line, index) => ({
    id: firstLine + index,
    ...line,
    amount: line.quantity * line.price,
  }));
  return { id, client: `Client ${id}`, lines: made, total: made.reduce((sum, { amount }) => sum + amount, 0) };
}

const invoices = [
  invoice(1, 1, ['Ink', 2, 7], ['Pen', 3, 4]),
  invoice(2, 3, ['Pad', 5, 3]),
  invoice(3, 4, ['Clip', 4, 2], ['Tape', 1, 9]),
];
const billing = () =>
  recording()
    .get('/invoices', invoices)
    .post(
      '/invoices',
      { client: 'Client 4', lines: sent(['Glue', 6, 5], ['Cord', 2, 11]) },
      invoice(4, 6, ['Glue', 6, 5], ['Cord', 2, 11]),
      { status: 201 },
    );

test('the rows inside a create are made too, with their amounts and their total', () => {
  const twin = twinOf(billing());

  const made = twin.post('/invoices', {
    client: 'Client 4',
    lines: sent(['Wax', 3, 13], ['Seal', 1, 8], ['Box', 2, 6]),
  });
  expect(made).toMatchObject({ source: 'state', body: invoice(4, 6, ['Wax', 3, 13], ['Seal', 1, 8], ['Box', 2, 6]) });
});

test('an update keeps the lines that it names, makes the others and drops the rest', () => {
  const [ink] = invoices[0]!.lines;
  const lines = [
    { ...ink, quantity: 4, amount: 28 },
    { id: 8, name: 'Nib', quantity: 2, price: 3, amount: 6 },
  ];
  const twin = twinOf(
    billing().put(
      '/invoices/1',
      { lines: [{ ...ink, quantity: 4 }, ...sent(['Nib', 2, 3])] },
      { ...invoices[0], lines, total: 34 },
    ),
  );

  const { body } = twin.put('/invoices/3', {
    lines: [{ ...invoices[2]!.lines[1], quantity: 2 }, ...sent(['Wax', 3, 13])],
  });
  expect(body).toMatchObject({
    lines: [
      { id: 5, amount: 18 },
      { id: 6, amount: 39 },
    ],
    total: 57,
  });
});

test('a write may add an entry to a log', () => {
  const entry = (id: number, book_id: number, action: string, at: string) => ({
    id,
    book_id,
    action,
    text: `${books[book_id - 1]!.title} was ${action}`,
    at,
  });
  const old = entry(1, 5, 'shelved', '2025-03-01T08:00:00Z');
  const twin = twinOf(
    library()
      .post('/books/2/lend', undefined, { ...books[1], genre: 'lent' })
      .post('/books/4/lend', undefined, { ...books[3], genre: 'lent' })
      .get('/log', [old, entry(2, 2, 'lent', '2026-01-05T10:00:03Z'), entry(3, 4, 'lent', '2026-01-05T10:00:04Z')]),
  );

  twin.post('/books/3/lend');
  expect(twin.get('/log').body).toEqual([old, entry(2, 3, 'lent', expect.stringMatching(/^2026/))]);
});

test('a tag that was sent as an object with a new name is made, and its random key is no mismatch', () => {
  const [baking, gardens, preserves] = [
    { id: '1LMDcr4DECXkwdDE4H6MAaWqo0w1zAFe', name: 'Baking' },
    { id: 'bFhIp7sObX7vq1H3AwRMYEv4yZQj12ee', name: 'Gardens' },
    { id: '94p2C7TQS5Mnej70dVCKmY1Ugf5hXjJl', name: 'Preserves' },
  ];
  const posts = [baking, gardens, baking, preserves].map((tag, index) => ({
    id: index + 1,
    title: ['Rye', 'Ponds', 'Oats', 'Quince'][index],
    tags: [tag],
  }));
  const twin = twinOf(
    recording()
      .get('/tags', [baking, gardens])
      .get('/posts', posts.slice(0, 2))
      .post('/posts', { title: 'Oats', tags: [{ name: 'Baking' }] }, posts[2])
      .post('/posts', { title: 'Quince', tags: [{ name: 'Preserves' }] }, posts[3])
      .get('/tags', [baking, gardens, preserves])
      .get('/posts', posts),
  );

  const made = twin.post('/posts', { title: 'Hills', tags: [{ name: 'Walking' }] });
  expect(made).toMatchObject({ body: { tags: [{ name: 'Walking' }] }, source: 'state' });
  expect(twin.get('/posts').source).toBe('state');
});
