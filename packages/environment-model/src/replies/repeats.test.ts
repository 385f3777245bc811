import { books, booksWithIds } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test('an answer that repeats its query does so with terms that were never recorded together', () => {
  const twin = twinOf(
    recording()
      .get('/books', { asked: {}, items: books })
      .get('/books?genre=fantasy', { asked: { genre: 'fantasy' }, items: booksWithIds(2, 4) }),
  );
  expect(twin.get('/books?author_id=2').body.asked).toEqual({ author_id: '2' });
});

test('a filter in JSON is repeated as its text, also when that is encoded', () => {
  const filter = (operator: string, value: string) => JSON.stringify({ title: { operator, value } });
  const target = (text: string) => `/books?filters=${encodeURIComponent(text)}`;
  const answer = (text: string, items: unknown[]) => ({ text, link: encodeURIComponent(text), items });
  const [dune, begun] = [filter('=', 'Dune'), filter('begins_with', 'Em')];
  const twin = twinOf(
    recording()
      .get('/books', answer('', books))
      .get(target(dune), answer(dune, booksWithIds(2))),
  );
  expect(twin.get(target(begun)).body).toEqual(answer(begun, booksWithIds(1)));
});
