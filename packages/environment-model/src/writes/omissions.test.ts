import { authors, books } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const counted = [
  ...authors.map((author) => ({
    ...author,
    book_count: books.filter(({ author_id }) => author_id === author.id).length,
  })),
  { id: 4, name: 'Anna Sewell', country: 'GB' },
];
const lent = books.map((book) => (book.id % 2 === 0 ? { ...book, lent: true } : book));
const story = () =>
  recording()
    .get('/authors', counted)
    .get('/books', lent)
    .get('/books/1', lent[0])
    .get('/books?lent=true', [lent[1], lent[3]])
    .patch('/books/1', { lent: true }, { ...books[0], lent: true })
    .delete('/books/5');

test('where a count of none is left out, so are the blanks of the other types', () => {
  const twin = twinOf(story());

  expect(twin.patch('/books/2', { lent: false }).body).toEqual(books[1]);
  twin.delete('/books/4');
  expect(twin.get('/authors').body[2]).toEqual(authors[2]);
});

test('a filter takes a member that is left out for false', () => {
  expect(twinOf(story()).get('/books?lent=false').body).toEqual([books[0], books[2], books[4]]);
});

test('a member that a form sent empty is left out, though other blanks are kept', () => {
  const users = [1, 2].map((id) => ({ id, name: `User ${id}`, email: `u${id}@club.test`, note: '' }));
  const twin = twinOf(
    recording()
      .get('/users', users)
      .post('/users', { name: 'Cy', email: '', note: '' }, { id: 3, name: 'Cy', note: '' }, { status: 201 })
      .get('/users', [...users, { id: 3, name: 'Cy', note: '' }]),
  );
  const create = (email: string) => twin.post('/users', { name: 'Dee', email, note: '' }).body;
  expect([create(''), create('d@club.test')]).toStrictEqual([
    { id: 3, name: 'Dee', note: '' },
    { id: 4, name: 'Dee', email: 'd@club.test', note: '' },
  ]);
});
