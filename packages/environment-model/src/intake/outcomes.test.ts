import { books } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const made = { ...books[0], id: 6, title: 'Lady Susan' };

test.each([
  ['errno', 0, 1001],
  ['code', 20000, 50008],
  ['code', 1, 0],
  ['status', 'ok', 'error'],
])('where answers have %s %s, a message with %s is a refusal', (name, usual, odd) => {
  const answer = (data: unknown) => ({ [name]: usual, msg: '', data });
  const refusal = { [name]: odd, msg: 'title is required' };
  const { id, ...sent } = made;
  const twin = twinOf(
    recording()
      .get('/books', answer(books))
      .post('/books', sent, answer(made))
      .post('/books', { ...sent, title: '' }, refusal)
      .get(`/books/${id}`, answer(made))
      .get('/books', answer([...books, made])),
  );
  expect(twin.post('/books', { ...sent, year: 1900, title: '' }).body).toEqual(refusal);
  expect(twin.get('/books').body).toEqual(answer(books));
});

test('a message with the usual code is a success', () => {
  const answer = (data: unknown) => ({ code: 7, msg: 'Done', data });
  const twin = twinOf(
    recording()
      .get('/books', answer(books))
      .get('/books/1', answer(books[0]))
      .delete('/books/1', answer(null))
      .get('/books', answer(books.slice(1))),
  );
  twin.delete('/books/5');
  expect(twin.get('/books').body.data).toEqual(books.slice(0, 4));
});
