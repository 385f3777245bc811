import { authors, books, booksWithIds, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test('lists of one answer that each have an address are two types, though their rows look alike', () => {
  const accounts = ['Cash', 'Bank', 'Card'].map((label, index) => ({
    id: index + 1,
    label,
    currency: 'EUR',
    iban: null,
  }));
  const views = accounts.map(({ id, label }) => ({ id, label, pinned: false }));
  const twin = twinOf(
    recording()
      .get('/all', { accounts, views })
      .put('/accounts/1', { currency: 'CHF' }, { ...accounts[0], currency: 'CHF' })
      .post('/views', { label: 'Both' }, { id: 4, label: 'Both', pinned: false }, { status: 201 }),
  );

  twin.post('/views', { label: 'Mine' });
  expect(twin.get('/all').body).toEqual({ accounts, views: [...views, { id: 4, label: 'Mine', pinned: false }] });
});

test('a list beside others may move an updated row to its end', () => {
  const renamed = (index: number, name: string) => ({ ...authors[index]!, name });
  const all = (people: unknown[]) => ({ books, authors: people });
  const twin = twinOf(
    recording()
      .get('/all', all(authors))
      .put('/authors/1', { name: 'A Lady' }, renamed(0, 'A Lady'))
      .get('/all', all([authors[1], authors[2], renamed(0, 'A Lady')])),
  );

  twin.put('/authors/2', { name: 'F. H.' });
  expect(twin.get('/all').body.authors).toEqual([authors[0], authors[2], renamed(1, 'F. H.')]);
});

test('a page may come alone in an array, and count its pages from zero', () => {
  const page = (pageIndex: number, ...ids: number[]) => [{ totalCount: 5, pageIndex, items: booksWithIds(...ids) }];
  const twin = twinOf(
    recording()
      .get('/books?limit=5', page(0, 1, 2, 3, 4, 5))
      .get('/books?limit=2&start=0', page(0, 1, 2)),
  );
  expect(twin.get('/books?limit=2&start=2').body).toEqual(page(1, 3, 4));
});

test("a member of a write's answer that is named after a parent's field is that field", () => {
  const answer = (index: number) => ({
    book: { ...books[index], year: 2000 },
    authorCountry: authors[books[index]!.author_id - 1]!.country,
  });
  const twin = twinOf(library().put('/books/1', { year: 2000 }, answer(0)));
  expect(twin.put('/books/2', { year: 2000 }).body).toEqual(answer(1));
});

test('an embedded list that came in two orders is a guess', () => {
  const austen = (...ids: number[]) => ({ ...authors[0], books: booksWithIds(...ids) });
  const herbert = { ...authors[1], books: booksWithIds(2) };
  const story = (...ids: number[]) =>
    recording()
      .get('/authors', [austen(1, 3, 5), herbert])
      .get('/authors?country=GB', [austen(...ids)])
      .get('/authors/2', herbert);
  expect([story(1, 3, 5), story(5, 1, 3)].map((one) => twinOf(one).get('/authors/1').source)).toEqual([
    'state',
    'guess',
  ]);
});
