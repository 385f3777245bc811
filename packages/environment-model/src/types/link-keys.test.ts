import { books, booksWithIds } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test('rows that only their own links identify', () => {
  const shown = ({ id, title, year }: { id: number; title: string; year: number }) => ({
    title,
    year,
    _links: { self: { href: `http://app.test/books/${id}` } },
  });
  const page = (rows: object[]) => ({
    _embedded: { books: rows },
    page: { size: 20, totalElements: rows.length, number: 0 },
  });
  const made = shown({ id: 6, title: 'Lady Susan', year: 1871 });
  const twin = twinOf(
    recording()
      .get('/books', page(books.map(shown)))
      .get('/books/2', shown(books[1]!))
      .post('/books', { title: 'Lady Susan', year: 1871 }, made, { status: 201 })
      .delete('/books/5')
      .get('/books', page([...books.slice(0, 4).map(shown), made])),
  );

  expect(twin.get('/books/3').body).toEqual(shown(books[2]!));
  twin.delete('/books/1');
  twin.post('/books', { title: 'Juvenilia', year: 1793 });
  expect(twin.get('/books').body).toEqual(
    page([...books.slice(1), { id: 6, title: 'Juvenilia', year: 1793 }].map(shown)),
  );
});

test('linked data, whose rows go by their addresses', () => {
  const shown = ({ id, title, author_id }: Omit<(typeof books)[number], 'year' | 'genre'>) => ({
    '@id': `/books/${id}`,
    '@type': 'Book',
    title,
    author: `/authors/${author_id}`,
  });
  const page = (rows: object[]) => ({
    '@id': '/books',
    '@type': 'hydra:Collection',
    'hydra:member': rows,
    'hydra:totalItems': rows.length,
  });
  const twin = twinOf(
    recording()
      .get('/books', page(books.map(shown)))
      .get('/books?author=/authors/1', page(booksWithIds(1, 3, 5).map(shown)))
      .get('/books/2', shown(books[1]!))
      .post(
        '/books',
        { title: 'Lady Susan', author: '/authors/1' },
        shown({ id: 6, title: 'Lady Susan', author_id: 1 }),
        { status: 201 },
      ),
  );

  expect(twin.get('/books/3').body).toEqual(shown(books[2]!));
  twin.post('/books', { title: 'Whipping Star', author: '/authors/2' });
  expect(twin.get('/books?author=/authors/2').body).toEqual(
    page([books[1]!, { id: 6, title: 'Whipping Star', author_id: 2 }].map(shown)),
  );
});

test('rows whose names are their paths', () => {
  const memo = (id: number, content: string) => ({ name: `memos/${id}`, content, pinned: false });
  const twin = twinOf(
    recording()
      .get('/api/v1/memos', { memos: [memo(2, 'Dust'), memo(1, 'Sweep')], nextPageToken: '' })
      .post('/api/v1/memos', { content: 'Polish' }, memo(3, 'Polish'))
      .patch('/api/v1/memos/1?updateMask=content', { content: 'Swept' }, memo(1, 'Swept'))
      .delete('/api/v1/memos/2', {})
      .get('/api/v1/memos', { memos: [memo(3, 'Polish'), memo(1, 'Swept')], nextPageToken: '' }),
  );

  twin.post('/api/v1/memos', { content: 'Wax' });
  twin.patch('/api/v1/memos/2?updateMask=content', { content: 'Dusted' });
  twin.delete('/api/v1/memos/1');
  expect(twin.get('/api/v1/memos').body.memos).toEqual([memo(3, 'Wax'), memo(2, 'Dusted')]);
});

test('a create that answers only with its key is known by what it sent, and a boxed copy of a key is no row', () => {
  const rows = (member: string, ...texts: string[]) =>
    texts.map((text, at) => ({ id: at + 1, [member]: text, ref: { id: at + 1 } }));
  const [fruit, towns] = [
    ['Apple', 'Quince', 'Medlar', 'Damson'],
    ['Leeds', 'Basel', 'Ghent', 'Porto'],
  ];
  const twin = twinOf(
    recording()
      .get('/tables/fruit/items', rows('name', ...fruit))
      .get('/tables/towns/items', rows('title', ...towns))
      .put('/tables/fruit/add-item', { id: 5, name: 'Greengage' }, { id: 5 })
      .put('/tables/towns/add-item', { id: 5, title: 'Turin' }, { id: 5 })
      .get('/tables/fruit/items', rows('name', ...fruit, 'Greengage'))
      .get('/tables/towns/items', rows('title', ...towns, 'Turin')),
  );

  twin.put('/tables/towns/add-item', { id: 5, title: 'Lyon' });
  expect(twin.get('/tables/towns/items').body).toEqual(rows('title', ...towns, 'Lyon'));
  expect(Object.keys(twin.model.types)).toHaveLength(2);
});
