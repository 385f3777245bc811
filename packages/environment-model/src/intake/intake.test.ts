import { authors, books, library } from '@rea/test-kit/library';
import { Raw, recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test('the origin with the most JSON is modelled, unless another is named', () => {
  const story = library().get('http://metrics.test/events', [{ id: 1, name: 'click' }]);

  expect(twinOf(story).get('/events').source).toBe('unknown');
  expect(twinOf(story, { origin: 'http://metrics.test' }).get('/events').body).toEqual([{ id: 1, name: 'click' }]);
});

test('calls before a login, aborted calls and cache busters teach nothing', () => {
  const story = recording()
    .get('/books?_=1767607200001', { error: 'Sign in' }, { status: 401 })
    .get('/books?_=1767607200002', undefined, { status: 0 })
    .get('/books?_=1767607200003&_xsrf=one', books);

  expect(twinOf(story).get('/books?_=1767607299999&_xsrf=two')).toMatchObject({ source: 'state', body: books });
});

test('a login is left to its recording, and makes no row', () => {
  const twin = twinOf(library().post('/auth/login', { user: 'jo', password: 'secret' }, { id: 7, token: 'abc' }));

  expect(twin.post('/auth/login', { user: 'jo', password: 'secret' }).source).toBe('replay');
  expect(Object.keys(twin.model.types)).toEqual(['author', 'book']);
});

test('a revalidated answer with no content type is still read', () => {
  const twin = twinOf(recording().get('/books', books, { contentType: '' }).get('/books/1', books[0]));

  expect(twin.get('/books/4').body).toEqual(books[3]);
});

test('a read that raced a write is not held against the model', () => {
  const dune = { ...books[1], year: 1966 };
  const story = library()
    .patch('/books/2', { year: 1966 }, dune, { at: 5000, duration: 300 })
    .get('/books', books, { at: 5100, duration: 50 });

  expect(twinOf(story).get('/books').source).toBe('state');
});

test('a page is not taken for a row', () => {
  const story = library().get('/books/cover.png', new Raw('PNG'), { contentType: 'image/png' });

  expect(twinOf(story).get('/books/cover.png').source).toBe('replay');
});

test('a long poll that a write wakes shows the state after that write', () => {
  const made = { ...books[0], id: 6, title: 'Lady Susan' };
  const twin = twinOf(
    library()
      .get('/books?wait=1', [...books, made], { at: 5000, duration: 4015 })
      .post('/books', { title: 'Lady Susan' }, { id: 6 }, { at: 9000 }),
  );

  expect(twin.get('/books').body).toEqual(books);
  expect(twin.post('/books', { title: 'Juvenilia' }).body).toEqual({ id: 6 });
});

test('a read that began before a write, and shows what that write did, was served after it', () => {
  const post = (id: number, status: string, updated_at: string) => ({ id, status, updated_at });
  const [first, second] = [post(1, 'draft', '2025-03-01T08:00:00.000Z'), post(2, 'draft', '2025-03-02T08:00:00.000Z')];
  const published = post(1, 'published', '2026-01-05T10:00:01.050Z');
  const twin = twinOf(
    recording()
      .get('/posts', [first, second])
      .get('/posts/1', published, { at: 1000, duration: 200 })
      .post('/posts/1/publish', undefined, published, { at: 1005, duration: 170 }),
  );

  twin.post('/posts/2/publish');
  expect(twin.get('/posts')).toMatchObject({ source: 'state', body: [first, { status: 'published' }] });
});

test('JSON may come after a guard, which the twin then sends too', () => {
  const guarded = (body: unknown) => new Raw(`)]}'\n${JSON.stringify(body)}`);
  const twin = twinOf(recording().get('/books', guarded(books)).get('/books/1', guarded(books[0])));

  expect(twin.get('/books/2')).toMatchObject({ source: 'state', guard: ")]}'\n", body: books[1] });
});

test('JSON may come inside a comment', () => {
  const twin = twinOf(recording().get('/books', new Raw(`/*-secure-${JSON.stringify(books)}*/`)));

  expect(twin.get('/books')).toMatchObject({ source: 'state', guard: '/*-secure-', body: books });
});

test('a cache buster may be a bare time in base 36', () => {
  const twin = twinOf(recording().get('/books?mye11uft', books).get('/books/1?mye12k45', books[0]));

  expect(twin.get('/books/2?mye13ahb')).toMatchObject({ body: books[1], source: 'state' });
  expect(twin.get('/books?only2024').source).toBe('guess');
});

test('a term that was new on each call of one list is as idle on another', () => {
  const nonces = ['ee2d0b70-21bd', '85f44c18-18c6', 'af7496dc-8fc4', 'dbcf977b-37a1', '8f9932d9-d213'];
  const call = (index: number) => `invoke=${nonces[index]}-4026-865f-bd9017bb6287`;
  const story = [0, 1, 2].reduce((told, index) => told.get(`/books?${call(index)}`, books), recording());
  const twin = twinOf(story.get(`/authors?${call(3)}`, authors));

  expect(twin.get(`/authors?${call(4)}`)).toMatchObject({ body: authors, source: 'state' });
});

test('what OPTIONS said of two rows is the guess for a third, and its choices are no rows', () => {
  const fields = Array.from({ length: 150 }, (_, id) => ({ id, name: `field_${id}`, required: false }));
  const described = { name: 'Book', actions: { PUT: fields } };
  const twin = twinOf(
    library()
      .call('OPTIONS', '/books/1', undefined, described)
      .call('OPTIONS', '/books/2', undefined, described)
      .call('OPTIONS', '/authors', undefined, undefined, { status: 204 }),
  );

  expect(twin.call('OPTIONS')('/books/3')).toMatchObject({ source: 'guess', body: described });
  expect(twin.call('OPTIONS')('/authors').source).toBe('unknown');
  expect(Object.keys(twin.model.types).sort()).toEqual(['author', 'book']);
});
