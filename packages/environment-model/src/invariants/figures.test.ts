import { createHash } from 'node:crypto';
import { authors, books, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test('the other rows make way for one that moves', () => {
  const placed = (...ids: number[]) => books.map((book) => ({ ...book, position: ids.indexOf(book.id) + 1 }));
  const twin = twinOf(
    recording()
      .get('/books', placed(1, 2, 3, 4, 5))
      .patch('/books/4', { position: 2 })
      .get('/books', placed(1, 4, 2, 3, 5)),
  );

  twin.patch('/books/1', { position: 4 });
  expect(twin.get('/books').body).toEqual(placed(2, 3, 4, 1, 5));
});

test('a count can reach through a parent', () => {
  const reviews = [1, 1, 2, 3, 4, 4].map((book_id, index) => ({ id: index + 1, book_id, text: `Review ${index}` }));
  const counted = (...counts: number[]) => authors.map((author, index) => ({ ...author, review_count: counts[index] }));
  const twin = twinOf(
    recording()
      .get('/authors', counted(3, 1, 2))
      .get('/books', books)
      .get('/reviews', reviews)
      .delete('/reviews/1')
      .patch('/books/5', { author_id: 2 }, { ...books[4], author_id: 2 })
      .get('/authors', counted(2, 1, 2)),
  );

  twin.delete('/reviews/5');
  twin.patch('/books/1', { author_id: 2 });
  expect(twin.get('/authors').body).toEqual(counted(1, 3, 1));
});

test('a flag follows whether a text is there', () => {
  const noted = (book: (typeof books)[number], note: string) => ({ ...book, note, has_note: note !== '' });
  const rows = books.map((book) => noted(book, book.id % 2 ? '' : `On ${book.id}`));
  const twin = twinOf(recording().get('/books', rows).patch('/books/1', { note: 'Witty' }, noted(books[0]!, 'Witty')));

  expect(twin.patch('/books/2', { note: '' }).body.has_note).toBe(false);
});

test('a reference may repeat its parent’s', () => {
  const review = (id: number, book_id: number) => ({
    id,
    book_id,
    author_id: books[book_id - 1]!.author_id,
    text: `Review ${id}`,
  });
  const twin = twinOf(
    library()
      .get('/reviews', [review(1, 1), review(2, 2)])
      .post('/reviews', { book_id: 3, text: 'Review 3' }, review(3, 3)),
  );

  expect(twin.post('/reviews', { book_id: 4, text: 'Review 3' }).body).toEqual(review(3, 4));
});

test('an avatar holds the digest of an email address, and tags are those that a text marks', () => {
  const user = (id: number, email: string, tag: string) => ({
    id,
    email,
    avatar: `/avatar/${createHash('md5').update(email).digest('hex')}`,
    bio: `Reads #${tag} daily`,
    tags: [tag],
  });
  const [zoe, tom] = [user(3, 'zoe@a.test', 'plays'), user(3, 'tom@a.test', 'essays')];
  const twin = twinOf(
    recording()
      .get('/users', [user(1, 'ann@a.test', 'novels'), user(2, 'ben@a.test', 'poems')])
      .post('/users', { email: zoe.email, bio: zoe.bio }, zoe),
  );

  expect(twin.post('/users', { email: tom.email, bio: tom.bio }).body).toEqual(tom);
});

test('the year one stands for no time', () => {
  const never = '0001-01-01T00:00:00Z';
  const rows = books.map((book) => ({ ...book, done: false, done_at: never }));
  const twin = twinOf(
    recording()
      .get('/books', rows)
      .put('/books/1', { ...rows[0], done: true }, { ...rows[0], done: true, done_at: '2026-01-05T10:00:01Z' }),
  );

  expect(twin.put('/books/2', { ...rows[1], done: true }).body.done_at).toMatch(/^2026/);
  expect(twin.put('/books/3', { ...rows[2], year: 1818 }).body.done_at).toBe(never);
});

test('a list may show its children by their links, or by a few members', () => {
  const linked = (rows: typeof books) => rows.map((book) => ({ ...book, url: `/books/${book.id}` }));
  const listing = (rows: typeof books) =>
    authors.map((author) => {
      const own = linked(rows).filter(({ author_id }) => author_id === author.id);
      return { ...author, books: own.map(({ url }) => url), works: own.map(({ title, year }) => ({ title, year })) };
    });
  const twin = twinOf(
    recording()
      .get('/books', linked(books))
      .get('/authors', listing(books))
      .patch('/books/1', { title: 'Sanditon' }, linked([{ ...books[0]!, title: 'Sanditon' }])[0])
      .delete('/books/5'),
  );

  twin.patch('/books/2', { title: 'Renamed' });
  twin.patch('/books/4', { author_id: 1 });
  twin.delete('/books/3');
  const left = [books[0]!, { ...books[1]!, title: 'Renamed' }, { ...books[3]!, author_id: 1 }, books[4]!];
  expect(twin.get('/authors').body).toEqual(listing(left));
});

test('a count that fell before its row was deleted does not fall again with the delete', () => {
  const counted = authors.map((author, index) => ({ ...author, book_count: [3, 1, 1][index] }));
  const twin = twinOf(
    recording()
      .get('/authors', counted)
      .get('/books', books)
      .post(
        '/books',
        { title: 'Messiah', year: 1969, genre: 'fantasy', author_id: 2 },
        { ...books[1], id: 6, title: 'Messiah', year: 1969 },
      )
      .get('/authors/2', { ...counted[1], book_count: 2 })
      .delete('/books/4', books[3])
      .delete('/authors/3', { ...counted[2], book_count: 0 }),
  );

  twin.delete('/books/2');
  expect(twin.delete('/authors/2').body.book_count).toBe(0);
});
