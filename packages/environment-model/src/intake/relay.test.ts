import { books } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const LIST = `query ($first: Int, $after: String, $genre: String) {
  allBooks(first: $first, after: $after, genre: $genre) {
    totalCount pageInfo { hasNextPage endCursor } edges { cursor node { id pk title genre } }
  }
}`;
const SAVE = 'mutation ($input: BookInput!) { saveBook(input: $input) { book { id pk title genre } } }';

const node = ({ id, title, genre }: { id: number; title: string; genre: string }) => ({
  id: btoa(`BookNode:${id}`),
  pk: id,
  title,
  genre,
});
const cursorAt = (index: number) => btoa(`arrayconnection:${index}`);

function listing(first: number, past?: number, genre?: string) {
  const rows = books.filter((book) => !genre || book.genre === genre);
  const from = past === undefined ? 0 : past + 1;
  const edges = rows
    .slice(from, from + first)
    .map((book, index) => ({ cursor: cursorAt(from + index), node: node(book) }));
  const pageInfo = { hasNextPage: from + first < rows.length, endCursor: edges.at(-1)?.cursor };
  const variables = { first, genre, after: past === undefined ? undefined : cursorAt(past) };
  return [{ query: LIST, variables }, { data: { allBooks: { totalCount: rows.length, pageInfo, edges } } }] as const;
}

const paged = () =>
  recording()
    .post('/graphql', ...listing(3))
    .post('/graphql', ...listing(3, 2))
    .post('/graphql', ...listing(3, undefined, 'novel'));

test("an edge's cursor is its place in the list, and no key", () => {
  const twin = twinOf(paged());

  for (const [asked, answer] of [listing(2, 0), listing(2, undefined, 'fantasy')])
    expect(twin.post('/graphql', asked)).toMatchObject({ source: 'state', body: answer });
});

test('a save that sends a row’s number and its name again goes by the number', () => {
  const saving = (input: object, book: Parameters<typeof node>[0]) =>
    [{ query: SAVE, variables: { input } }, { data: { saveBook: { book: node(book) } } }] as const;
  const twin = twinOf(
    paged()
      .post('/graphql', ...saving({ title: 'Kim', genre: 'novel' }, { id: 6, title: 'Kim', genre: 'novel' }))
      .post('/graphql', ...saving({ title: 'Dune', genre: 'epic', id: 2 }, { id: 2, title: 'Dune', genre: 'epic' })),
  );

  const [asked, answer] = saving(
    { title: 'Arrakis', genre: 'fantasy', id: 2 },
    { id: 2, title: 'Arrakis', genre: 'fantasy' },
  );
  expect(twin.post('/graphql', asked).body).toEqual(answer);
});

test("an edge's cursor may hold the number inside its row's global id", () => {
  const query =
    'query ($genre: String) { allBooks(genre: $genre) { pageInfo { endCursor } edges { cursor node { id title genre } } } }';
  const listed = (genre?: string) => {
    const edges = books
      .filter((book) => !genre || book.genre === genre)
      .map((book) => ({ cursor: btoa(`DC:N:${book.id}`), node: { ...node(book), pk: undefined } }));
    return [
      { query, variables: { genre } },
      { data: { allBooks: { pageInfo: { endCursor: edges.at(-1)?.cursor }, edges } } },
    ] as const;
  };
  const twin = twinOf(recording().post('/graphql', ...listed()));

  const [asked, answer] = listed('fantasy');
  expect(twin.post('/graphql', asked).body).toEqual(answer);
});
