import { describeEntities } from '@rea/environment-engine';
import { authors, books, booksWithIds, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const relationsOf = (story: Parameters<typeof twinOf>[0], type: string) =>
  describeEntities(twinOf(story).model).find(({ name }) => name === type)?.relations;

test('a field that is named for a type and holds its keys is a reference', () => {
  expect(relationsOf(library(), 'book')).toEqual([{ field: 'author_id', type: 'author', many: false, hidden: false }]);
});

test('one number under a plural name is not a reference', () => {
  const counted = authors.map((author) => ({ ...author, open_books: author.id }));

  expect(relationsOf(recording().get('/authors', counted).get('/books', books), 'author')).toEqual([]);
});

test('a list of embedded rows keeps the order that it always had', () => {
  const [austen, herbert, calvino] = authors;
  const prize = (id: number, ...winners: unknown[]) => ({ id, name: `Prize ${id}`, winners });
  const twin = twinOf(
    recording()
      .get('/authors', authors)
      .get('/prizes', [prize(1, herbert, austen), prize(2, calvino, austen), prize(3, herbert, calvino)])
      .patch('/prizes/1', { winners: [2] }, prize(1, herbert)),
  );

  expect(twin.patch('/prizes/2', { winners: [1, 2, 3] }).body.winners).toEqual([herbert, calvino, austen]);
});

test('a board embeds its lists, and each list its cards', () => {
  const card = (id: number, title: string, list_id: number) => ({ id, title, list_id });
  const board = (todo: object[], done: object[]) => [
    { id: 1, title: 'To do', cards: todo },
    { id: 2, title: 'Done', cards: done },
  ];
  const [a, b, c] = [card(1, 'Sweep', 1), card(2, 'Dust', 1), card(3, 'Mop', 2)];
  const twin = twinOf(
    recording()
      .get('/lists', board([a, b], [c]))
      .post('/lists/2/cards', { title: 'Wax' }, card(4, 'Wax', 2))
      .post('/cards/1/move', { list_id: 2 }, { ...a, list_id: 2 })
      .get('/lists', board([b], [{ ...a, list_id: 2 }, c, card(4, 'Wax', 2)])),
  );

  twin.post('/lists/1/cards', { title: 'Iron' });
  twin.post('/cards/2/move', { list_id: 2 });
  expect(twin.get('/lists').body).toEqual(board([a, card(4, 'Iron', 1)], [{ ...b, list_id: 2 }, c]));
});

test('an expansion comes in a member of its own, and a filter is text', () => {
  const expanded = (...ids: number[]) =>
    booksWithIds(...ids).map((book) => ({ ...book, expand: { author_id: authors[book.author_id - 1] } }));
  const page = (items: object[]) => ({ page: 1, totalItems: items.length, items });
  const twin = twinOf(
    recording()
      .get('/api/collections/authors/records', page(authors))
      .get('/api/collections/books/records', page(books))
      .get(
        `/api/collections/books/records?expand=author_id&filter=${encodeURIComponent("(title~'un' || genre~'un')")}`,
        page(expanded(2)),
      )
      .get('/api/collections/books/records?expand=author_id&sort=-year', page(expanded(2, 4, 5, 3, 1))),
  );

  expect(
    twin.get(
      `/api/collections/books/records?expand=author_id&filter=${encodeURIComponent("(title~'an' || genre~'an')")}`,
    ).body,
  ).toEqual(page(expanded(2, 4, 5)));
  expect(twin.get('/api/collections/books/records?sort=year').body).toEqual(page(booksWithIds(1, 3, 5, 4, 2)));
});

test('an embedded list is a guess when one of its rows was never shown', () => {
  const book = (id: number, held: unknown[]) => ({ id, title: `Book ${id}`, authors: held });
  const twin = twinOf(
    recording()
      .get('/books', [book(1, [1, 2]), book(2, [2, 3]), book(3, [1, 9])])
      .get('/books/1?expand=authors', book(1, authors.slice(0, 2)))
      .get('/books/2?expand=authors', book(2, authors.slice(1)))
      .get('/books/1', book(1, [1, 2])),
  );

  expect(twin.get('/books/1?expand=authors').source).toBe('state');
  expect(twin.get('/books/3?expand=authors')).toMatchObject({
    source: 'guess',
    doubt: expect.stringContaining('never shown'),
  });
});

test('one long embedded list shows that it is kept in the order of its names', () => {
  const shelved = [4, 2, 1, 3, 5].map((id) => ({ id, title: books[id - 1]!.title }));
  const sent = { title: 'Baron in the Trees', shelf_id: 1 };
  const twin = twinOf(
    recording()
      .get(
        '/books',
        books.map(({ id, title }) => ({ id, title, shelf_id: 1 })),
      )
      .get('/shelves/1', { id: 1, name: 'Hall', books: shelved })
      .post('/books', { ...sent, title: 'Ulysses' }, { ...sent, id: 6, title: 'Ulysses' }),
  );

  twin.post('/books', sent);
  expect(twin.get('/shelves/1').body.books.map(({ id }: { id: number }) => id)).toEqual([6, 4, 2, 1, 3, 5]);
});
