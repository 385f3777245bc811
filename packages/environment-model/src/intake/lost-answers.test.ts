import { books, booksWithIds, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

/** A recording in which the browser did not keep the bodies of some answers. */
function losing(story: ReturnType<typeof recording>, ...ordinals: number[]) {
  const built = story.build();
  for (const ordinal of ordinals) Object.assign(built.exchanges[ordinal]!.response!, { body: { state: 'absent' } });
  return built;
}

const [ulysses, orlando] = ['Ulysses', 'Orlando'].map((title, index) => ({
  title,
  year: 1922 + index,
  genre: 'novel',
  author_id: 3,
}));
const created = { status: 201 };

test('a create whose answer was lost made the row that the next list shows', () => {
  const story = library()
    .post('/books', ulysses, { id: 6, ...ulysses }, created)
    .post('/books', orlando, { id: 7, ...orlando }, created)
    .get('/books', [...books, { id: 6, ...ulysses }, { id: 7, ...orlando }]);
  const twin = twinOf(losing(story, 4));

  expect(twin.get('/books').body).toEqual(books);
  expect(twin.post('/books', orlando)).toMatchObject({ source: 'state', body: { id: 6, ...orlando } });
});

test('a write whose only answer was lost is guessed to answer as a read of its row does', () => {
  const story = library()
    .patch('/books/1', { year: 1816 }, { ...books[0], year: 1816 })
    .get('/books/1', { ...books[0], year: 1816 });

  expect(twinOf(losing(story, 3)).patch('/books/2', { year: 1966 })).toMatchObject({
    source: 'guess',
    doubt: expect.stringContaining('lacks the body'),
    body: { ...books[1], year: 1966 },
  });
});

test('a search whose answer was lost found no fewer rows for that', () => {
  const story = recording()
    .post('/books/search', {}, books)
    .post('/books/search', { genre: 'novel' }, booksWithIds(1, 3, 5))
    .post('/books/search', { genre: 'fantasy' }, booksWithIds(2, 4));

  expect(twinOf(losing(story, 2)).post('/books/search', { genre: 'fantasy' })).toMatchObject({
    source: 'state',
    body: booksWithIds(2, 4),
  });
});

test('a read that came from the cache without its body is no page', () => {
  const twin = twinOf(library().get('/books/2', undefined, { status: 304 }));

  expect(twin.get('/books/2')).toMatchObject({ source: 'state', body: books[1] });
});

test('a redirect to the same call is no second write', () => {
  const twin = twinOf(
    library()
      .post('/books', ulysses, undefined, { status: 307, headers: { location: '/books/' } })
      .post('/books/', ulysses, { id: 6, ...ulysses }, created),
  );

  expect(twin.post('/books/', orlando)).toMatchObject({ status: 201, source: 'state', body: { id: 6, ...orlando } });
});

test('a call that was refused and then taken as it was teaches no refusal', () => {
  const twin = twinOf(
    library().delete('/books/5', { error: 'The token for this novel has expired' }, { status: 403 }).delete('/books/5'),
  );

  expect(twin.model.routes.find(({ method }) => method === 'DELETE')).toMatchObject({ record_ordinals: [4] });
});
