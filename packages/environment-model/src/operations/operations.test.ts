import { authors, books, idsOf, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test('a parent that only the path names scopes its rows, and numbers them', () => {
  const note = (id: number, number: number, text: string) => ({ id, number, text });
  const twin = twinOf(
    library()
      .get('/books/1/notes', [note(11, 1, 'Witty'), note(12, 2, 'Long')])
      .get('/books/2/notes', [note(13, 1, 'Sandy')])
      .post('/books/2/notes', { text: 'Spicy' }, note(14, 2, 'Spicy'), { status: 201 })
      .get('/books/2/notes/2', note(14, 2, 'Spicy')),
  );

  expect(twin.post('/books/1/notes', { text: 'Kind' }).body).toEqual(note(14, 3, 'Kind'));
  expect(twin.get('/books/2/notes/1').body.text).toBe('Sandy');
  expect(idsOf(twin.get('/books/2/notes').body)).toEqual([13]);
});

test('a PUT to a new key makes the row, with a status of its own', () => {
  const twin = twinOf(
    recording()
      .get('/api/shelves', [
        { name: 'attic', size: 3 },
        { name: 'hall', size: 9 },
      ])
      .put('/api/shelves/cellar', { name: 'cellar', size: 1 }, undefined, { status: 201 })
      .put('/api/shelves/hall', { name: 'hall', size: 8 })
      .get('/api/shelves', [
        { name: 'attic', size: 3 },
        { name: 'cellar', size: 1 },
        { name: 'hall', size: 8 },
      ]),
  );

  expect(twin.put('/api/shelves/den', { name: 'den', size: 2 }).status).toBe(201);
  expect(twin.put('/api/shelves/den', { name: 'den', size: 4 }).status).toBe(204);
  expect(twin.get('/api/shelves').body[1]).toEqual({ name: 'den', size: 4 });
});

test('a row that goes by its name can be renamed', () => {
  const shelf = (name: string, size: number) => ({ name, size });
  const twin = twinOf(
    recording()
      .get('/api/shelves', [shelf('hall', 9), shelf('attic', 3), shelf('study', 5)])
      .patch('/api/shelves/attic', { name: 'loft' }, shelf('loft', 3))
      .get('/api/shelves', [shelf('hall', 9), shelf('loft', 3), shelf('study', 5)]),
  );

  twin.patch('/api/shelves/hall', { name: 'lobby' });
  expect(twin.get('/api/shelves').body).toEqual([shelf('lobby', 9), shelf('attic', 3), shelf('study', 5)]);
});

test('a list of ids deletes each of its rows', () => {
  const twin = twinOf(
    library()
      .post('/books/delete', { ids: [1, 2] })
      .get('/books', books.slice(2)),
  );

  twin.post('/books/delete', { ids: [2, 3, 5] });
  expect(idsOf(twin.get('/books').body)).toEqual([1, 4]);
});

test('a path of two rows ties them together, and unties them', () => {
  const twin = twinOf(
    library()
      .get('/clubs', [
        { id: 71, name: 'Monday' },
        { id: 72, name: 'Friday' },
      ])
      .get('/clubs/71/authors', [authors[0]])
      .get('/clubs/72/authors', [authors[0], authors[1]])
      .put('/clubs/71/authors/3', undefined)
      .delete('/clubs/72/authors/1')
      .get('/clubs/71/authors', [authors[0], authors[2]]),
  );

  twin.put('/clubs/71/authors/2');
  twin.delete('/clubs/71/authors/1');
  expect([idsOf(twin.get('/clubs/71/authors').body), idsOf(twin.get('/clubs/72/authors').body)]).toEqual([[2], [1, 2]]);
});

test('a delete that leaves its row readable is an update', () => {
  const task = (id: number, archived = false) => ({ id, title: `Task ${id}`, archived });
  const twin = twinOf(
    recording()
      .get('/tasks', [task(1), task(2), task(3)])
      .delete('/tasks/1')
      .get('/tasks/1', task(1, true))
      .get('/tasks', [task(2), task(3)]),
  );

  twin.delete('/tasks/3');
  expect([twin.get('/tasks/3').body, idsOf(twin.get('/tasks').body)]).toEqual([task(3, true), [1, 2]]);
});

test('a write that no read shows is only acknowledged, as a guess', () => {
  const twin = twinOf(library().post('/telemetry', { page: '/home' }));

  expect(twin.post('/telemetry', { page: '/books' })).toMatchObject({ source: 'guess', status: 204 });
});

test('a sign-in that answers with its user makes none, and a call that creates one with a password does', () => {
  const user = (id: number, email: string) => ({ id, email });
  const [olga, ben] = [user(1, 'olga@example.com'), user(2, 'ben@example.com')];
  const twin = twinOf(
    recording()
      .post('/api/auth/sign-in/email', { email: olga.email, password: 'p' }, { user: olga })
      .get('/api/auth/list-users', { users: [olga] })
      .post('/api/auth/create-user', { email: ben.email, password: 'p' }, { user: ben })
      .get('/api/auth/list-users', { users: [olga, ben] }),
  );

  twin.post('/api/auth/create-user', { email: 'cy@example.com', password: 'p' });
  expect(twin.get('/api/auth/list-users').body).toEqual({ users: [olga, user(2, 'cy@example.com')] });
});

test('a read that failed for a row which exists fails for the others too', () => {
  const twin = twinOf(
    library().get('/preview/books?id=1', { error: 'No preview is set up' }, { status: 404 }).get('/books', books),
  );

  expect(twin.get('/preview/books?id=2').status).toBe(404);
});

test('one POST that answers with a known row does not settle that it always writes that row', () => {
  const twin = twinOf(library().post('/featured/books', { reason: 'prize' }, books[2], { status: 200 }));

  expect(twin.post('/featured/books', { reason: 'sale' }).doubt).toMatch(/always writes the same book/);
});
