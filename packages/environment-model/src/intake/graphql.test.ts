import { type Asked, DOCUMENTS, graphqlApp, graphqlStory, graphqlVisit } from '@rea/test-kit/graphql-app';
import { authors, books, idsOf } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const { list, book, create, update, remove } = DOCUMENTS;

/** A twin beside a new application. `same` sends a request to both, and gives the twin's source. */
function pair(more: Asked[] = [], idOf?: (type: string, number: number) => string) {
  const twin = twinOf(graphqlStory([...graphqlVisit(idOf), ...more], graphqlApp(idOf)));
  const real = graphqlApp(idOf);
  const ask = (query: string, variables?: object) => twin.post('/graphql', { query, variables });
  function same(query: string, variables?: object) {
    const { body, source } = ask(query, variables);
    // As text, since members come in the order in which they were asked for.
    expect(JSON.stringify(body)).toBe(JSON.stringify(real(query, variables)));
    return source;
  }
  return { twin, real, ask, same };
}

test('recorded documents are answered with other variables, from a state that mutations change', () => {
  const { same } = pair();
  expect(same(create, { input: { title: 'Marcovaldo', year: 1963, authorId: '3' } })).toBe('state');
  expect(same(update, { id: '2', input: { title: 'Arrakis' } })).toBe('state');
  expect(same(remove, { id: '1' })).toBe('state');
  expect(same(book, { id: '6' })).toBe('state');
  expect(same(book, { id: '1' })).toBe('state');
  same(list, { filter: { genre: 'novel', year_gt: 1816 }, orderBy: 'title', first: 2, offset: 1 });
});

test('a failure comes as the application gives it: among the errors, or as a type of result', () => {
  const { same } = pair();
  same(update, { id: '77', input: { title: 'Nothing' } });
  same(create, { input: { title: 'Dune', year: 1999, authorId: '1' } });
  same(list);
});

test('a document that was never recorded gets the members that any answer showed', () => {
  const { same } = pair();
  expect(same('{ a: book(id: 2) { name: title title author { country } } b: book(id: "3") { year } }')).toBe('state');
  expect(same('{ books(filter: { genre: "novel" }) { edges { node { id } } totalCount } }')).toBe('state');
  expect(same('mutation { updateBook(id: 5, input: { year: 1817 }) { year } }')).toBe('state');
  const conditional =
    'query ($full: Boolean!) { book(id: 5) { id year @include(if: $full) ... @skip(if: $full) { genre } } }';
  for (const full of [true, false]) expect(same(conditional, { full })).toBe('state');
});

test('a field that no answer showed is refused, unless it is named after a relation', () => {
  const { twin, ask, same } = pair();
  const state = twin.state();
  expect(ask('{ book(id: 1) { isbn } }').source).toBe('replay');
  expect(ask('mutation { deleteBook(id: 1) { isbn } }').source).toBe('refused');
  expect(twin.state()).toBe(state);
  expect(same('{ authors { name books { title } } }')).toBe('guess');
});

test('an inner field with other arguments than were recorded is a guess', () => {
  const { ask } = pair([['{ authors { id books(first: 1) { id title } } }']]);
  expect(ask('{ authors { id books(first: 2) { id title } } }').source).toBe('guess');
  expect(ask('{ authors { id books { id } } }').source).toBe('guess');
});

test('a selection without keys is answered from the rows that others showed', () => {
  const years = 'query ($genre: String) { books(filter: { genre: $genre }) { edges { node { year } } } }';
  expect(pair([[years, { genre: 'novel' }]]).same(years, { genre: 'fantasy' })).toBe('state');
});

test('a field that only counts a collection follows its rows', () => {
  const count = 'query ($filter: BookFilter) { booksMeta(filter: $filter) { count } }';
  const { same } = pair([[count], [count, { filter: { genre: 'fantasy' } }]]);
  same(remove, { id: '5' });
  expect(same(count, { filter: { genre: 'novel' } })).toBe('state');
});

test('a mutation inside a namespace is a procedure of its own', () => {
  const rename =
    'mutation ($id: ID!, $title: String!) { shelf { rename(id: $id, title: $title) { __typename id title year } } }';
  const { same } = pair([[rename, { id: '1', title: 'Emily' }]]);
  expect(same(rename, { id: '2', title: 'Sand' })).toBe('state');
  same(book, { id: '2' });
});

test('global ids count on as the application counts', () => {
  const idOf = (type: string, number: number) => btoa(`${type}:${number}`);
  const { same } = pair([], idOf);
  for (const title of ['One', 'Two', 'Three', 'Four', 'Five'])
    same(create, { input: { title, year: 1990, authorId: idOf('Author', 3) } });
  expect(same(book, { id: idOf('Book', 10) })).toBe('state');
});

test('a batch is answered request by request, and a query may come as a GET', () => {
  const { twin, real } = pair();
  const requests: Asked[] = [[remove, { id: '2' }], [list]];
  expect(
    twin.post(
      '/graphql',
      requests.map(([query, variables]) => ({ query, variables })),
    ).body,
  ).toEqual(requests.map((request) => real(...request)));
  const query = '{ book(id: 3) { title } }';
  expect(twin.get(`/graphql?query=${encodeURIComponent(query)}`).body).toEqual(real(query));
});

test('a mutation that was never recorded leaves the types that it names in doubt', () => {
  const { twin, ask } = pair();
  const call = (query: string) => ({
    method: 'POST',
    path: '/graphql',
    query: '',
    headers: {},
    body: JSON.stringify({ query }),
  });
  const moment = { now_ms: 0, seed: 0 };
  const refused = twin.engine.answer(twin.state(), call('mutation { burnBooks }'), moment);
  expect(ask('{ book(id: 1) { id } }').source).toBe('state');
  const after = (query: string) => twin.engine.answer((refused as { state: unknown }).state, call(query), moment);
  expect(after('{ book(id: 1) { id } }')).toMatchObject({ source: 'guess' });
  expect(after('{ authors { id } }')).toMatchObject({ source: 'state' });
});

test('the address of a root field is none that HTTP reaches', () => {
  expect(pair().twin.get('/graphql/authors').source).toBe('unknown');
});

test.each([
  ['is cut short', '{ book(id: 1) { id '],
  ['lacks a fragment', '{ book(id: 1) { ...Absent } }'],
  ['has fragments in a ring', '{ book(id: 1) { ...A } } fragment A on Book { ...A }'],
  ['is nested without end', `{${'a{'.repeat(40_000)}`],
  ['is a subscription', 'subscription { book(id: 1) { id } }'],
  [
    'doubles at each fragment',
    `{ book(id: 1) { ...F0 } } ${Array.from({ length: 40 }, (_, at) => `fragment F${at} on Book { ...F${at + 1} ...F${at + 1} }`).join(' ')} fragment F40 on Book { id }`,
  ],
])('a document that %s is left to the recordings', (_, query) => {
  expect(pair().ask(query).source).toBe('unknown');
});

test('objects that name other types are never one type, however alike', () => {
  const rows = (__typename: string) =>
    [1, 2, 3].map((id) => ({ __typename, id, name: `Name ${id}`, slug: `slug-${id}` }));
  const products = rows('Product').map((row, at) => ({ ...row, text: rows('Translation').slice(at, at + 1) }));
  const query = '{ products { __typename id name slug text { __typename id name slug } } }';
  const { model } = twinOf(recording().post('/graphql', { query }, { data: { products } }));
  expect(Object.keys(model.types)).toEqual(['product', 'translation']);
});

test('an object that an answer repeats by its id alone is learned whole, and repeated so', () => {
  const query = 'query ($genre: String) { books(genre: $genre) { __typename id genre author { __typename id name } } }';
  const author = (id: number, name?: string) => ({ __typename: 'Author', id, name });
  const [emma, dune, sanditon] = ['novel', 'fantasy', 'letters'].map((genre, at) => ({
    __typename: 'Book',
    id: at + 1,
    genre,
  }));
  const all = [
    { ...emma, author: author(1, 'Jane') },
    { ...dune, author: author(2, 'Frank') },
    { ...sanditon, author: author(1) },
  ];
  const ask = (genre?: string) => ({ query, variables: { genre } });
  const twin = twinOf(
    recording()
      .post('/graphql', ask(), { data: { books: all } })
      .post('/graphql', ask('fantasy'), { data: { books: [all[1]] } }),
  );
  expect(twin.post('/graphql', ask()).body).toEqual({ data: { books: all } });
  expect(twin.post('/graphql', ask('letters')).body.data.books).toEqual([{ ...sanditon, author: author(1, 'Jane') }]);
});

test.each<[string, (title: string) => string]>([
  ['can be read, the twin pages by them', (title) => title],
  ['cannot be read, the twin pages by cursors of its own', btoa],
])('where cursors %s', (_, spell) => {
  const query =
    'query ($after: String) { books(first: 2, after: $after) { nodes { id title } pageInfo { endCursor } } }';
  const cursor = (at: number) => btoa(JSON.stringify([spell(books[at]!.title), books[at]!.id]));
  const page = (from: number, to: number) => ({
    data: {
      books: {
        nodes: books.slice(from, to + 1).map(({ id, title }) => ({ id, title })),
        pageInfo: { endCursor: cursor(to) },
      },
    },
  });
  const twin = twinOf(
    recording()
      .post('/graphql', { query }, page(0, 1))
      .post('/graphql', { query, variables: { after: cursor(1) } }, page(2, 3))
      .post('/graphql', { query, variables: { after: cursor(3) } }, page(4, 4)),
  );

  let after: string | undefined;
  const pages = [0, 1, 2].map(() => {
    const { nodes, pageInfo } = twin.post('/graphql', { query, variables: { after } }).body.data.books;
    after = pageInfo.endCursor;
    return idsOf(nodes);
  });
  expect(pages).toEqual([[1, 2], [3, 4], [5]]);

  // No recorded page ends here, so no replay can give this cursor.
  const { endCursor } = twin.post('/graphql', { query: query.replace('first: 2', 'first: 3') }).body.data.books
    .pageInfo;
  expect(idsOf(twin.post('/graphql', { query, variables: { after: endCursor } }).body.data.books.nodes)).toEqual([
    4, 5,
  ]);
});

describe('with a story of single documents', () => {
  const shelf = books.map(({ id, title, year, author_id }) => ({ id, title, year, author_id }));
  const asking = (...calls: [query: string, data: object][]) =>
    calls.reduce((story, [query, data]) => story.post('/graphql', { query }, { data }, { status: 200 }), recording());
  const listing: [string, object] = ['{ books { id title year author_id } }', { books: shelf }];

  test('a payload that holds a row beside its global id is no row itself', () => {
    const removal = (id: number) =>
      `mutation { deleteBookById(input: { id: ${id} }) { deletedBookId book { id title } } }`;
    const payload = { deletedBookId: 'WyJwcm9kdWN0cyIsMTJd', book: { id: 2, title: 'Dune' } };
    const twin = twinOf(asking(listing, [removal(2), { deleteBookById: payload }]));

    expect(twin.post('/graphql', { query: removal(3) }).body.data.deleteBookById.book).toEqual({
      id: 3,
      title: 'Persuasion',
    });
    expect(idsOf(twin.post('/graphql', { query: listing[0] }).body.data.books)).toEqual([1, 2, 4, 5]);
  });

  test('a mutation whose payload says that it failed is a refusal', () => {
    const saving = (id: number) => `mutation { updateBook(id: ${id}, title: "New") { ok node { id title } } }`;
    const twin = twinOf(
      asking(
        listing,
        [saving(2), { updateBook: { ok: true, node: { id: 2, title: 'New' } } }],
        [saving(77), { updateBook: { ok: false, node: null } }],
      ),
    );

    expect(twin.post('/graphql', { query: saving(78) }).body.data.updateBook).toEqual({ ok: false, node: null });
    expect(twin.post('/graphql', { query: saving(3) }).source).toBe('state');
  });

  test('rows that one document selected without their ids do not stand for a reference', () => {
    const of = (author: number, ...names: ('id' | 'title' | 'year')[]) =>
      shelf
        .filter(({ author_id }) => author_id === author)
        .map((one) => Object.fromEntries(names.map((name) => [name, one[name]])));
    const people = [...authors, { id: 4, name: 'Primo Levi' }].map(({ id, name }) => ({ id, name }));
    const one = (id: number) => `{ author(id: ${id}) { id name books { id title } } }`;
    const twin = twinOf(
      asking(
        listing,
        ['{ authors { id name } }', { authors: people }],
        [one(1), { author: { id: 1, name: 'Jane Austen', books: of(1, 'id', 'title') } }],
        ['mutation { deleteBook(id: 5) { id } }', { deleteBook: { id: 5 } }],
        [
          '{ authors { name books { title year } } }',
          { authors: people.map(({ id, name }) => ({ name, books: of(id, 'title', 'year').slice(0, 2) })) },
        ],
      ),
    );

    twin.post('/graphql', { query: 'mutation { deleteBook(id: 1) { id } }' });
    const shown = (id: number) => twin.post('/graphql', { query: one(id) }).body.data.author.books;
    expect([idsOf(shown(1)), idsOf(shown(2))]).toEqual([[3, 5], [2]]);
  });

  test('a row is guessed to outlive one that it refers to', () => {
    const query = '{ books { id title author { id name } } }';
    const people = [...authors, { id: 4, name: 'Primo Levi' }].map(({ id, name }) => ({ id, name }));
    const shelf = books.map(({ id, title, author_id }) => ({ id, title, author: people[author_id - 1] }));
    const twin = twinOf(
      asking(
        [query, { books: shelf }],
        ['{ authors { id name } }', { authors: people }],
        ['mutation { deleteAuthor(id: 4) { id } }', { deleteAuthor: { id: 4 } }],
        ['{ authors { id name } }', { authors: people.slice(0, 3) }],
      ),
    );

    twin.post('/graphql', { query: 'mutation { deleteAuthor(id: 2) { id } }' });
    expect(twin.post('/graphql', { query })).toMatchObject({
      source: 'guess',
      body: { data: { books: shelf.with(1, { ...shelf[1]!, author: null as never }) } },
    });
  });
});
