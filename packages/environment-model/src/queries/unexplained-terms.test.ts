import { booksWithIds } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test('a list that always asked for one state is whole for that state alone', () => {
  const shelved = (shelfId: number, ...ids: number[]) => booksWithIds(...ids).map((book) => ({ ...book, shelfId }));
  const twin = twinOf(
    recording()
      .get(
        '/shelves',
        ['Hall', 'Attic'].map((name, index) => ({ id: index + 1, name })),
      )
      .get('/books?read_status=STARTED', [...shelved(1, 1, 2), ...shelved(2, 3)])
      .get('/shelves/1/books', shelved(1, 1, 2)),
  );

  expect(twin.get('/books?read_status=STARTED').source).toBe('state');
  expect(twin.get('/shelves/2/books')).toMatchObject({ source: 'guess', body: shelved(2, 3) });
});

test('a search for `#word` is for that text, where no recorded search took a tag so', () => {
  const notes = ['Pack #travel', 'Read on travel', 'Water plants', 'Call Ada'].map((text, index) => ({
    id: index + 1,
    text,
  }));
  const twin = twinOf(
    recording().get('/notes', notes).get('/notes?q=plants', [notes[2]]).get('/notes?q=ada', [notes[3]]),
  );

  expect(twin.get('/notes?q=%23travel')).toMatchObject({ body: [notes[0]], source: 'state' });
  expect(twin.get('/notes?q=pack%20%23travel').body).toEqual([notes[0]]);
});
