import { authors, books, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test('a member that a form only sends back follows its rule', () => {
  const slugged = (book: object, title: string) => ({ ...book, title, slug: title.toLowerCase().replaceAll(' ', '-') });
  const rows = books.map((book) => slugged(book, `The ${book.title}`));
  const twin = twinOf(
    recording()
      .get('/books', rows)
      .put('/books/1', { ...rows[0], title: 'Lady Susan' }, slugged(books[0]!, 'Lady Susan')),
  );

  expect(twin.put('/books/2', { ...rows[1], title: 'Dune Messiah' }).body.slug).toBe('dune-messiah');
});

test('a patch of a dictionary keeps its other members', () => {
  const noted = (id: number, notes: object) => ({ ...authors[id - 1], notes });
  const twin = twinOf(
    recording()
      .get('/authors', [noted(1, { born: 1775 }), noted(2, { wife: 'Beverly' }), noted(3, {})])
      .patch('/authors/1', { notes: { died: 1817 } }, noted(1, { born: 1775, died: 1817 })),
  );

  expect(twin.patch('/authors/2', { notes: { born: 1920 } }).body.notes).toEqual({ wife: 'Beverly', born: 1920 });
});

test('a request may name the one member that it sets, in its body or its path', () => {
  const twin = twinOf(
    library()
      .post('/books/1/set', { field: 'year', value: 1816 }, { ...books[0], year: 1816 })
      .get('/preferences', { theme: 'light', language: 'en' })
      .put('/preferences/theme', { value: 'dark' })
      .get('/preferences', { theme: 'dark', language: 'en' }),
  );

  expect(twin.post('/books/2/set', { field: 'genre', value: 'epic' }).body).toEqual({ ...books[1], genre: 'epic' });
  twin.put('/preferences/language', { value: 'it' });
  expect(twin.get('/preferences').body).toEqual({ theme: 'light', language: 'it' });
});

test('a member named for adding adds to a list', () => {
  const tagged = (id: number, ...tags: string[]) => ({ ...books[id - 1], tags });
  const twin = twinOf(
    recording()
      .get('/books', [tagged(1, 'old'), tagged(2, 'long')])
      .patch('/books/1', { add_tags: 'witty' }, tagged(1, 'old', 'witty')),
  );

  expect(twin.patch('/books/2', { add_tags: 'sandy,vast' }).body.tags).toEqual(['long', 'sandy', 'vast']);
});

test('of two writes with no read between, the one named for a change made it', () => {
  const rows = books.map((book) => ({ ...book, starred: false }));
  const twin = twinOf(
    recording()
      .get('/books', rows)
      .post('/books/1/star', undefined)
      .patch('/books/1', { year: 1816 })
      .get('/books', rows.with(0, { ...rows[0]!, starred: true, year: 1816 })),
  );

  twin.post('/books/2/star');
  twin.patch('/books/3', { year: 1818 });
  expect(twin.get('/books').body.map(({ starred }: { starred: boolean }) => starred)).toEqual([
    false,
    true,
    false,
    false,
    false,
  ]);
});

test('an action may copy one field of its row to another', () => {
  const bills = [1200, 3400, 560].map((due, index) => ({ id: index + 1, due, paid: 0 }));
  const twin = twinOf(
    recording()
      .get('/bills', bills)
      .post('/bills/1/pay', undefined, { ...bills[0], paid: 1200 }),
  );

  expect(twin.post('/bills/3/pay').body.paid).toBe(560);
});

test('every write moves on a revision that all rows share', () => {
  const revised = (row: object | undefined, revision: number) => ({ ...row, revision });
  const twin = twinOf(
    recording()
      .get(
        '/authors',
        authors.map((author) => revised(author, 10 + author.id)),
      )
      .get(
        '/books',
        books.map((book) => revised(book, 20 + book.id)),
      )
      .patch('/books/2', { year: 1966 }, revised({ ...books[1], year: 1966 }, 31))
      .delete('/books/4')
      .patch('/authors/1', { country: 'UK' }, revised({ ...authors[0], country: 'UK' }, 33))
      .patch('/books/1', { year: 1816 }, revised({ ...books[0], year: 1816 }, 34)),
  );

  twin.delete('/books/5');
  expect(twin.patch('/authors/3', { country: 'CU' }).body.revision).toBe(32);
});

test('a new row’s place is a whole step past the last', () => {
  const spaced = authors.map((author) => ({ ...author, position: 1024 * author.id }));
  const twin = twinOf(
    recording()
      .get('/authors', spaced)
      .post('/authors', { name: 'Zola', country: 'FR' }, { id: 4, name: 'Zola', country: 'FR', position: 4096 }),
  );

  twin.post('/authors', { name: 'Sand', country: 'FR' });
  expect(twin.post('/authors', { name: 'Hugo', country: 'FR' }).body.position).toBe(5120);
});

test('a request may carry the row as it was beside what is to change', () => {
  const twin = twinOf(library().put('/books/1', { title: 'Emma!', book: books[0] }, { ...books[0], title: 'Emma!' }));

  expect(twin.put('/books/2', { title: 'Dune II', book: books[1] }).body).toEqual({ ...books[1], title: 'Dune II' });
});

test("a new row's copy of its form holds what each create sent", () => {
  const row = (id: number, name: string, form: object | null) => ({ id, name, form });
  const [older, made] = [[row(1, 'Casa Verde', null)], row(2, 'River Orchard', { name: 'River Orchard', via: 'web' })];
  const twin = twinOf(
    recording()
      .get('/suppliers', older)
      .post('/suppliers', { name: 'River Orchard' }, made, { status: 201 })
      .get('/suppliers', [...older, made]),
  );

  expect(twin.post('/suppliers', { name: 'Hill Farm' }).body).toEqual(
    row(2, 'Hill Farm', { name: 'Hill Farm', via: 'web' }),
  );
});

test('a row that is linked by its type and its id gives the holder neither', () => {
  const linked = (id: string) => ({ data: { type: 'authors', id } });
  const shown = books.map(({ id, title, author_id }) => ({
    type: 'books',
    id: String(id),
    attributes: { title },
    relationships: { author: linked(String(author_id)) },
  }));
  const twin = twinOf(
    recording()
      .get('/authors', {
        data: authors.map(({ id, name }) => ({ type: 'authors', id: String(id), attributes: { name } })),
      })
      .get('/books', { data: shown })
      .patch('/books/1/relationships/author', linked('2'), undefined, { status: 204 }),
  );

  twin.patch('/books/2/relationships/author', linked('3'));
  expect(twin.get('/books').body.data[1]).toEqual({ ...shown[1], relationships: { author: linked('3') } });
});
