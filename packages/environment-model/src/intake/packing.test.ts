import { books, booksWithIds } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';
import { toCrossJSON, toJSON } from 'seroval';

const [LIST, READ, SAVE] = ['a', 'b', 'c'].map((digit) => `/_serverFn/${`${digit}7`.repeat(32)}`) as [
  string,
  string,
  string,
];

// Through text, as on the wire, since the library's nodes have undefined members.
const onWire = (tree: unknown) => JSON.parse(JSON.stringify(tree));
const sent = (data: object) => onWire(toJSON({ data }));
const asking = (path: string, data: object) => `${path}?payload=${encodeURIComponent(JSON.stringify(sent(data)))}`;
const answer = (result: unknown) => onWire(toCrossJSON({ result, error: undefined, context: Object.create(null) }));
const dated = (book: (typeof books)[number]) => ({ ...book, added: new Date(Date.UTC(2020, 0, book.id)) });
const marked = { status: 200, headers: { 'x-app-serialized': 'true' } };

const visit = () =>
  recording()
    .get(asking(LIST, { genre: undefined }), answer(books.map(dated)), marked)
    .get(asking(LIST, { genre: 'novel' }), answer(booksWithIds(1, 3, 5).map(dated)), marked)
    .get(asking(READ, { bookId: 1 }), answer(dated(books[0]!)), marked)
    .post(
      SAVE,
      sent({ bookId: 1, book: { title: 'Emma II' } }),
      answer(dated({ ...books[0]!, title: 'Emma II' })),
      marked,
    );

test('server functions are told apart by their digests, and answered as their own library packs', () => {
  const twin = twinOf(visit());
  const title = 'A "<b>" \\ tale\n';
  const renamed = dated({ ...books[1]!, title });

  expect(twin.post(SAVE, sent({ bookId: 2, book: { title } })).body).toEqual(answer(renamed));
  expect(twin.get(asking(LIST, { genre: 'fantasy' }))).toMatchObject({
    body: answer([renamed, dated(books[3]!)]),
    headers: marked.headers,
    source: 'state',
  });
  expect(Object.keys(twin.model.types)).toEqual(['book']);
});

test('an object that a tree holds twice is read at both places', () => {
  const shelf = { id: 7, name: 'Hall' };
  const twin = twinOf(recording().get(asking(LIST, {}), answer(books.map((book) => ({ ...book, shelf })))));

  expect(Object.values(twin.model.state).map(({ length }) => length)).toEqual([5, 1]);
});

const object = (id: number, ...v: object[]) => ({ t: 10, i: id, p: { k: v.map((_, index) => `m${index}`), v }, o: 0 });
const doubling = Array.from({ length: 40 }, (_, level) =>
  object(level + 2, { t: 4, i: level + 1 }, { t: 4, i: level + 1 }),
);

test.each([
  ['holds itself', object(0, { t: 4, i: 0 })],
  ['doubles at each level', object(0, object(1), ...doubling)],
  ['repeats a long text', object(0, object(1, { t: 1, s: 'a'.repeat(50_000) }), ...Array(2000).fill({ t: 4, i: 1 }))],
  ['asks for more than data', object(0, { t: 6, i: 1, c: '(a+)+$', m: '' })],
  ['lacks a member', { t: 10, i: 0, p: { k: ['a'], v: [] } }],
])('a tree that %s is left as it is', (_, tree) => {
  const twin = twinOf(visit().post('/log', { t: tree, f: 0, m: [] }, tree, { status: 200 }));

  expect(twin.model.routes.find(({ path }) => path === '/log')?.reply?.packing).toBeUndefined();
  expect(twin.get(asking(READ, { bookId: 3 })).body).toEqual(answer(dated(books[2]!)));
});
