import { recording } from './recording.ts';

// A small application for stories to begin from.

export const authors = [
  { id: 1, name: 'Jane Austen', country: 'GB' },
  { id: 2, name: 'Frank Herbert', country: 'US' },
  { id: 3, name: 'Italo Calvino', country: 'IT' },
];

export const books = [
  { id: 1, title: 'Emma', year: 1815, genre: 'novel', author_id: 1 },
  { id: 2, title: 'Dune', year: 1965, genre: 'fantasy', author_id: 2 },
  { id: 3, title: 'Persuasion', year: 1817, genre: 'novel', author_id: 1 },
  { id: 4, title: 'Cosmicomics', year: 1964, genre: 'fantasy', author_id: 3 },
  { id: 5, title: 'Sanditon', year: 1925, genre: 'novel', author_id: 1 },
];

export const booksWithIds = (...ids: number[]) => ids.map((id) => books[id - 1]!);
export const idsOf = (rows: { id: unknown }[]) => rows.map(({ id }) => id);

/** A story that has listed the authors and the books, and read one book. */
export const library = () => recording().get('/authors', authors).get('/books', books).get('/books/1', books[0]);
