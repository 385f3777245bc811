import { authors, books } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const documents = books.map(({ id, title, genre, author_id }) => ({
  '@odata.id': `/books(${id})`,
  id,
  title,
  author: author_id,
  ...(id % 2 === 1 && { genre }),
}));

test('a member that was selected, and did not come, is one that its row lacks', () => {
  const twin = twinOf(
    recording()
      .get('/books?$select=title,genre,author', { value: documents })
      .get('/books/2?$select=title,genre,author', documents[1])
      .get('/books/1?$select=title,genre,author', documents[0]),
  );

  expect(twin.get('/books?$select=title,genre,author').body).toEqual({ value: documents });
  expect(twin.get('/books/4?$select=title,genre').body).toEqual({
    '@odata.id': '/books(4)',
    id: 4,
    title: 'Cosmicomics',
  });
});

test('a member that is both selected and expanded is embedded only for the expansion', () => {
  const rows = books.map(({ id, title, author_id }) => ({ id, title, author: author_id }));
  const opened = (index: number) => ({ ...rows[index], author: authors[rows[index]!.author - 1] });
  const twin = twinOf(
    recording()
      .get('/authors', authors)
      .get('/books', rows)
      .get('/books/1?$select=title,author&$expand=author', opened(0))
      .get('/books/2?$select=title,author&$expand=author', opened(1))
      .get('/books/1', rows[0]),
  );

  expect(twin.get('/books/3?$select=title,author').body).toEqual(rows[2]);
  expect(twin.get('/books/4?$select=title,author&$expand=author').body).toEqual(opened(3));
});
