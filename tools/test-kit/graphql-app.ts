import { buildSchema, graphqlSync } from 'graphql';
import { authors, books } from './library.ts';
import { recording } from './recording.ts';

const schema = buildSchema(`
  type Author { id: ID!, name: String!, country: String, books(first: Int): [Book!]! }
  type Book { id: ID!, title: String!, year: Int, genre: String, author: Author }
  type BookEdge { node: Book! }
  type BookConnection { totalCount: Int!, nodes: [Book!]!, edges: [BookEdge!]! }
  type Tally { count: Int! }
  type TitleError { message: String! }
  union BookResult = Book | TitleError
  input BookFilter { genre: String, year_gt: Int }
  input BookInput { title: String, year: Int, genre: String, authorId: ID }
  input AuthorInput { name: String, country: String }
  type Shelf { rename(id: ID!, title: String!): Book }
  type Query {
    motto: String
    book(id: ID!): Book
    author(id: ID!): Author
    authors: [Author!]!
    books(filter: BookFilter, first: Int, offset: Int, orderBy: String): BookConnection!
    booksMeta(filter: BookFilter): Tally!
  }
  type Mutation {
    createBook(input: BookInput!): BookResult!
    updateBook(id: ID!, input: BookInput!): Book
    deleteBook(id: ID!): Book
    updateAuthor(id: ID!, input: AuthorInput!): Author
    shelf: Shelf
    burnBooks: Boolean
  }
`);

type Row = Record<string, any>;

/** The library behind a real GraphQL executor. `idOf` spells its ids. */
export function graphqlApp(idOf = (_type: string, number: number) => String(number)) {
  const people: Row[] = authors.map((author) => ({ ...author, id: idOf('Author', author.id) }));
  let shelf: Row[] = books.map((book) => ({
    ...book,
    id: idOf('Book', book.id),
    authorId: idOf('Author', book.author_id),
  }));
  let made = shelf.length;
  const find = (rows: Row[], id: string) => rows.find((row) => row.id === id);
  const asAuthor = (row?: Row): Row | undefined =>
    row && {
      ...row,
      books: ({ first }: Row) =>
        shelf
          .filter((book) => book.authorId === row.id)
          .slice(0, first)
          .map(asBook),
    };
  const asBook = (row?: Row) =>
    row && { ...row, __typename: 'Book', author: () => asAuthor(find(people, row.authorId)) };
  const matching = ({ genre, year_gt = 0 }: Row = {}) =>
    shelf.filter((book) => (!genre || book.genre === genre) && book.year > year_gt);

  function updateBook({ id, input }: Row) {
    const book = find(shelf, id);
    if (!book) throw new Error('No such book');
    return asBook(Object.assign(book, input));
  }

  const rootValue = {
    motto: 'Read more',
    book: ({ id }: Row) => asBook(find(shelf, id)),
    author: ({ id }: Row) => asAuthor(find(people, id)),
    authors: () => people.map(asAuthor),
    books({ filter, first = 50, offset = 0, orderBy }: Row) {
      const rows = matching(filter).sort((a, b) => Number(a[orderBy] > b[orderBy]) - Number(a[orderBy] < b[orderBy]));
      const nodes = rows.slice(offset, offset + first).map(asBook);
      return { totalCount: rows.length, nodes, edges: nodes.map((node) => ({ node })) };
    },
    booksMeta: ({ filter }: Row) => ({ count: matching(filter).length }),
    createBook({ input }: Row) {
      if (shelf.some(({ title }) => title === input.title))
        return { __typename: 'TitleError', message: 'The title is taken' };
      shelf.push({ genre: 'novel', ...input, id: idOf('Book', ++made) });
      return asBook(shelf.at(-1));
    },
    updateBook,
    deleteBook({ id }: Row) {
      const book = find(shelf, id);
      shelf = shelf.filter((other) => other !== book);
      return asBook(book);
    },
    updateAuthor: ({ id, input }: Row) => asAuthor(Object.assign(find(people, id) ?? {}, input)),
    shelf: { rename: ({ id, title }: Row) => updateBook({ id, input: { title } }) },
    burnBooks: () => (shelf = []).length === 0,
  };
  return (source: string, variableValues?: Row) =>
    JSON.parse(JSON.stringify(graphqlSync({ schema, source, rootValue, variableValues })));
}

export type Asked = [query: string, variables?: Row];

/** The recording of these requests to a new application. */
export function graphqlStory(requests: Asked[], ask = graphqlApp()) {
  return requests.reduce(
    (story, [query, variables]) => story.post('/graphql', { query, variables }, ask(query, variables)),
    recording(),
  );
}

const BOOK = 'fragment Row on Book { __typename id title year genre author { __typename id name } }';

export const DOCUMENTS = {
  list: `query List($filter: BookFilter, $first: Int = 50, $offset: Int, $orderBy: String) {
    page: books(filter: $filter, first: $first, offset: $offset, orderBy: $orderBy) { totalCount nodes { ...Row } }
    motto
  } ${BOOK}`,
  authors: '{ authors { __typename id name country } }',
  book: `query Book($id: ID!) { book(id: $id) { ...Row } } ${BOOK}`,
  create: `mutation Create($input: BookInput!) { createBook(input: $input) { ...Row ... on TitleError { __typename message } } } ${BOOK}`,
  update: `mutation Update($id: ID!, $input: BookInput!) { updateBook(id: $id, input: $input) { ...Row } } ${BOOK}`,
  remove: 'mutation Remove($id: ID!) { deleteBook(id: $id) { id } }',
};

/** A visit that lists, filters, sorts, pages, creates, edits and deletes. */
export function graphqlVisit(idOf = (_type: string, number: number) => String(number)): Asked[] {
  const { list, authors: people, book, create, update, remove } = DOCUMENTS;
  const [authorId, bookId] = [idOf('Author', 2), (number: number) => idOf('Book', number)];
  return [
    [people],
    [list],
    [list, { filter: { genre: 'fantasy' } }],
    [list, { filter: { year_gt: 1900 }, orderBy: 'title' }],
    [list, { first: 2, offset: 1, orderBy: 'year' }],
    [book, { id: bookId(1) }],
    [create, { input: { title: 'Whipping Star', year: 1970, genre: 'fantasy', authorId } }],
    [create, { input: { title: 'Lady Susan', year: 1871, authorId: idOf('Author', 1) } }],
    [create, { input: { title: 'Emma', year: 2001, authorId } }],
    [update, { id: bookId(3), input: { title: 'The Elliots', year: 1816 } }],
    [update, { id: bookId(99), input: { title: 'Nothing' } }],
    [remove, { id: bookId(4) }],
    [book, { id: bookId(4) }],
    [list],
  ];
}
