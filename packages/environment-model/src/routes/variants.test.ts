import { authors, books, booksWithIds, idsOf, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const brief = ({ id, title }: (typeof books)[number]) => ({ id, title });

test('a switch that shortens the rows gets a view of its own', () => {
  const twin = twinOf(
    library()
      .get('/books?brief=true', books.map(brief))
      .patch('/books/1', { title: 'Emma!' }, { ...books[0], title: 'Emma!' }),
  );

  twin.patch('/books/2', { title: 'Dune II' });
  expect(twin.get('/books?brief=true').body[1]).toEqual({ id: 2, title: 'Dune II' });
  expect(twin.get('/books').body[1]).toEqual({ ...books[1], title: 'Dune II' });
});

test('a selection with brackets is answered as it was recorded', () => {
  const withAuthor = (book: (typeof books)[number]) => ({
    ...book,
    writer: { id: book.author_id, name: authors[book.author_id - 1]!.name },
  });
  const select = 'select=*,writer:authors(id,name)';
  const twin = twinOf(
    recording()
      .get(`/books?${select}`, books.map(withAuthor))
      .get(`/books?${select}&genre=eq.fantasy`, booksWithIds(2, 4).map(withAuthor))
      .get('/books?select=*&genre=eq.novel', booksWithIds(1, 3, 5)),
  );

  expect(twin.get(`/books?${select}&genre=eq.novel`).body).toEqual(booksWithIds(1, 3, 5).map(withAuthor));
  expect(twin.get('/books?select=*&genre=eq.fantasy').body).toEqual(booksWithIds(2, 4));
});

test('one address takes one row or a list of them', () => {
  const author = (name: string) => ({ name, country: 'FR' });
  const twin = twinOf(
    library()
      .post('/authors', author('Colette'), { id: 4, ...author('Colette') }, { status: 201 })
      .post(
        '/authors',
        [author('Zola'), author('Sand')],
        [
          { id: 5, ...author('Zola') },
          { id: 6, ...author('Sand') },
        ],
        { status: 201 },
      ),
  );

  expect(idsOf(twin.post('/authors', [author('Hugo'), author('Verne')]).body)).toEqual([4, 5]);
  expect(twin.post('/authors', author('Proust')).body).toEqual({ id: 6, ...author('Proust') });
});

test('a term that only some calls send chooses a count, or a read in place of a create', () => {
  const twin = twinOf(
    library()
      .get('/books?genre=novel', booksWithIds(1, 3, 5))
      .get('/books?genre=novel&__action=count', { count: 3 })
      .post('/authors', { name: 'Colette', country: 'FR' }, { id: 4, name: 'Colette', country: 'FR' }, { status: 201 })
      .post('/authors?__action=get', { where: { 'id.in': [1, 3] } }, [authors[0], authors[2]]),
  );

  expect(twin.get('/books?genre=fantasy&__action=count').body).toEqual({ count: 2 });
  expect(idsOf(twin.post('/authors?__action=get', { where: { 'id.in': [2, 3] } }).body)).toEqual([2, 3]);
  expect(twin.get('/authors').body).toHaveLength(3);
});

test('a term can name the table', () => {
  const twin = twinOf(
    recording()
      .get('/find?type=author', { rows: authors })
      .get('/find?type=book', { rows: books })
      .get('/find?type=book&genre=novel', { rows: booksWithIds(1, 3, 5) }),
  );

  expect(Object.keys(twin.model.types).sort()).toEqual(['author', 'book']);
  expect(twin.get('/find?type=book&genre=fantasy').body).toEqual({ rows: booksWithIds(2, 4) });
});

test('a number at the start of every path is a version', () => {
  const twin = twinOf(recording().get('/1/books', books).get('/1/books/1', books[0]));

  expect(twin.model.routes.map(({ path }) => path)).toEqual(['/1/books', '/1/books/{book}']);
});

test('a POST that asks for a page is a read, even when the page is empty', () => {
  const twin = twinOf(
    recording()
      .post('/books.list', { limit: 20 }, { data: books })
      .post('/books.archived', { limit: 20 }, { data: [] }),
  );

  expect(twin.engine.operations.map(({ effect }) => effect)).toEqual(['read', 'read']);
});

test('a key may have slashes in it', () => {
  const stored = (path: string, value: string) => ({ path, value });
  const values = [stored('shop/web', 'on'), stored('shop/mail/out', 'off'), stored('office/web', 'idle')];
  const twin = twinOf(
    recording()
      .get('/v1/values', values)
      .get('/v1/value/shop/web', values[0])
      .put('/v1/value/office/web', { value: 'busy' }, stored('office/web', 'busy')),
  );

  twin.put('/v1/value/shop/mail/out', { value: 'slow' });
  expect(twin.get('/v1/value/shop/mail/out').body).toEqual(stored('shop/mail/out', 'slow'));
});

test('a term may ask for the different values of a field in place of the rows', () => {
  const twin = twinOf(
    library()
      .get('/books?distinct=genre', ['fantasy', 'novel'])
      .patch('/books/1', { genre: 'satire' }, { ...books[0], genre: 'satire' })
      .get('/books?distinct=genre', ['fantasy', 'novel', 'satire']),
  );

  twin.patch('/books/2', { genre: 'epic' });
  expect(twin.get('/books?distinct=genre').body).toEqual(['epic', 'fantasy', 'novel']);
  expect(twin.get('/books')).toMatchObject({ source: 'state', body: { length: 5 } });
});

describe('a database console that takes every procedure at one path', () => {
  const columnsOf = (row: object) =>
    Object.fromEntries(Object.entries(row).map(([path, value]) => [path, { path, instance: typeof value }]));
  const page = (docs: object[], like: object) => ({ docs, columns: columnsOf(like) });
  const find = (model: string, searchText?: string) => ({ action: 'Model.getDocuments', model, searchText });
  const story = () =>
    recording()
      .post('/studio', { action: 'Model.listModels' }, { models: ['Author', 'Book'] })
      .post('/studio', find('Author'), page(authors, authors[0]!))
      .post('/studio', find('Book'), page(books, books[0]!))
      .post('/studio', find('Book', "{ genre: 'fantasy' }"), page([books[1]!, books[3]!], books[0]!));

  test('has a type for each model that its calls name, with the columns of each', () => {
    const twin = twinOf(story());

    expect(twin.post('/studio', find('Author', "{ country: 'US' }")).body).toEqual(page([authors[1]!], authors[0]!));
  });

  test.each([
    ['{ year: { $gt: 1964 } }', [2]],
    ['{ title: /^Per/ }', [3]],
    ['{"genre": "novel", author_id: 1}', [1, 3, 5]],
    ['{}', [1, 2, 3, 4, 5]],
  ])('reads the filter %s', (filter, ids) => {
    expect(idsOf(twinOf(story()).post('/studio', find('Book', filter)).body.docs)).toEqual(ids);
  });

  test.each(['{ year: ', '{ year: new Date() }'])('claims no answer to the filter %s', (filter) => {
    expect(twinOf(story()).post('/studio', find('Book', filter)).source).not.toBe('state');
  });
});

test('a word that brings the list in an envelope of its own chooses an operation', () => {
  const paged = (rows: unknown[]) => ({ total: rows.length, items: rows });
  const managed = (rows: unknown[]) => ({ role: 'admin', found: rows });
  const twin = twinOf(
    recording()
      .get('/books', paged(books))
      .get('/books?genre=fantasy', paged(books.filter(({ genre }) => genre === 'fantasy')))
      .get('/books?for=export', books)
      .get('/books?for=admin', managed(books)),
  );
  const novels = books.filter(({ genre }) => genre === 'novel');
  expect(['', '&for=export', '&for=admin'].map((form) => twin.get(`/books?genre=novel${form}`).body)).toEqual([
    paged(novels),
    novels,
    managed(novels),
  ]);
});
