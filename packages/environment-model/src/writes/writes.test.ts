import { authors, books, library } from '@rea/test-kit/library';
import { Raw, recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const post = (id: string, title: string, slug: string, at: string) => ({
  id,
  title,
  slug,
  html: `<h1>${title.replace('&', '&amp;')}</h1>`,
  views: 0,
  created_at: at,
  updated_at: at,
});
const first = post('3f1c9a52-7be0-4d11-9c3a-5e2f8b7d6a01', 'Old News', 'old-news', '2025-06-01T08:00:00Z');
const second = post('9d4e7c10-2ab3-4f65-8e97-1c0b3a5d7f02', 'Salt & Pâté', 'salt-pate', '2026-01-05T10:00:01Z');
const blog = () => recording().get('/posts', [first]).post('/posts', { title: second.title }, second, { status: 201 });

test('a new row gets an id, its clocks, its defaults and its texts', () => {
  const { body, status, source } = twinOf(blog()).post('/posts', { title: 'Crème & Sugar' });

  expect({ status, source }).toEqual({ status: 201, source: 'state' });
  expect(body).toEqual(post(body.id, 'Crème & Sugar', 'creme-sugar', '2026-01-05T10:00:02Z'));
  expect(body.id).toMatch(/^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-/);
  expect([first.id, second.id]).not.toContain(body.id);
});

test('an update moves its clock, and leaves the members that a form only sent back', () => {
  const edited = { ...first, views: 5, updated_at: '2026-01-05T10:00:02Z' };
  const twin = twinOf(blog().put(`/posts/${first.id}`, { ...first, views: 5 }, edited));

  expect(twin.put(`/posts/${first.id}`, { ...first, views: 7, created_at: null }).body).toEqual({
    ...first,
    views: 7,
    updated_at: '2026-01-05T10:00:03Z',
  });
});

test('an action counts, or sets a fixed value', () => {
  const tool = (id: number, loans: number, available: boolean) => ({ id, name: `Tool ${id}`, loans, available });
  const twin = twinOf(
    recording()
      .get('/tools', [tool(1, 4, true), tool(2, 9, true)])
      .post('/tools/1/lend', undefined, tool(1, 5, false)),
  );

  expect(twin.post('/tools/2/lend').body).toEqual(tool(2, 10, false));
});

test('a form body is converted as the application converted it', () => {
  const form = { requestContentType: 'application/x-www-form-urlencoded' };
  const twin = twinOf(library().post('/books/2', new Raw('year=1966'), { ...books[1], year: 1966 }, form));

  expect(twin.post('/books/4', new URLSearchParams({ year: '1970' })).body.year).toBe(1970);
});

test('connect and disconnect change a list of references', () => {
  const club = (...members: unknown[]) => ({ id: 71, name: 'Monday', members });
  const twin = twinOf(
    library()
      .get('/clubs/71', club(authors[0]))
      .put('/clubs/71', { members: { connect: [{ id: 2 }], disconnect: [] } }, club(authors[0], authors[1])),
  );

  expect(twin.put('/clubs/71', { members: { connect: [{ id: 3 }], disconnect: [{ id: 1 }] } }).body).toEqual(
    club(authors[2]),
  );
});

test('a receipt is followed by the row that was sent', () => {
  const twin = twinOf(
    library()
      .post('/authors', { name: 'Ann Petry', country: 'US' }, { ok: true, id: 4 })
      .get('/authors', [...authors, { id: 4, name: 'Ann Petry', country: 'US' }]),
  );

  expect(twin.post('/authors', { name: 'Tove Jansson', country: 'FI' }).body).toEqual({ ok: true, id: 4 });
  expect(twin.get('/authors').body[3]).toEqual({ id: 4, name: 'Tove Jansson', country: 'FI' });
});

test('a write puts an item into a list inside the row', () => {
  const model = (...tags: unknown[]) => ({ id: 1, name: 'eta', tags });
  const twin = twinOf(
    recording()
      .get('/models/1', model())
      .post('/models/set-tag', { id: 1, key: 'team', value: 'north' }, {})
      .get('/models/1', model({ key: 'team', value: 'north' })),
  );

  for (const value of ['east', 'west']) twin.post('/models/set-tag', { id: 1, key: 'zone', value });
  expect(twin.get('/models/1').body).toEqual(model({ key: 'zone', value: 'west' }));
});

test('a member that no row has is not silently dropped, and its write taints the type', () => {
  const twin = twinOf(blog());

  expect(twin.post('/posts', { title: 'Hello', colour: 'red' })).toMatchObject({
    source: 'guess',
    doubt: expect.stringContaining('colour'),
  });
  expect(twin.get('/posts').source).toBe('guess');
});

test('a JSON Patch sets whichever members it names', () => {
  const twin = twinOf(
    library().patch('/books/2', [{ op: 'replace', path: '/year', value: 1966 }], { ...books[1], year: 1966 }),
  );

  expect(twin.patch('/books/4', [{ op: 'replace', path: '/title', value: 'T Zero' }]).body).toEqual({
    ...books[3],
    title: 'T Zero',
  });
});

test('a name that ends in a number goes on counting, at its width', () => {
  const task = (id: string, title: string) => ({ id, title });
  const twin = twinOf(
    recording()
      .get('/tasks', [task('TASK-008', 'Sweep'), task('TASK-009', 'Dust')])
      .post('/tasks', { title: 'Polish' }, task('TASK-010', 'Polish'), { status: 201 }),
  );

  expect(['Mop', 'Wax'].map((title) => twin.post('/tasks', { title }).body.id)).toEqual(['TASK-010', 'TASK-011']);
});

test("a form's empty field counts as left out, or as null, as the application takes it", () => {
  const page = (id: number, title: string, slug: string, note: string | null) => ({ id, title, slug, note });
  const twin = twinOf(
    recording()
      .get('/pages', [page(1, 'About us', 'about-us', 'Old'), page(2, 'Our team', 'our-team', null)])
      .post('/pages', { title: 'Open jobs', slug: '', note: '' }, page(3, 'Open jobs', 'open-jobs', null))
      .post('/pages', { title: 'Price list', slug: 'prices', note: 'New' }, page(4, 'Price list', 'prices', 'New')),
  );

  expect(twin.post('/pages', { title: 'Find us', slug: '', note: '' }).body).toEqual(
    page(3, 'Find us', 'find-us', null),
  );
});

test("a write to a row's list of children shows in the children", () => {
  const user = (name: string, ...groups: string[]) => ({ name, groups });
  const twin = twinOf(
    recording()
      .get('/users', [user('ada', 'chess'), user('ben'), user('cat', 'choir'), user('dan', 'choir')])
      .get('/groups', [
        { name: 'chess', users: ['ada'] },
        { name: 'choir', users: ['cat', 'dan'] },
      ])
      .post('/groups/chess/users', { users: ['ben'] }, { name: 'chess', users: ['ada', 'ben'] })
      .get('/users/ben', user('ben', 'chess')),
  );

  twin.post('/groups/chess/users', { users: ['dan'] });
  twin.post('/groups/choir/users', { users: ['ada'] });
  expect([twin.get('/users/dan').body, twin.get('/users/ada').body]).toEqual([
    user('dan', 'choir', 'chess'),
    user('ada', 'chess', 'choir'),
  ]);
});

test('a create that answers with nothing, and whose row no read shows, still takes the next number', () => {
  const twin = twinOf(library().post('/books', { title: 'Lady Susan', year: 1871 }, { ok: true }));

  twin.post('/books', { title: 'Juvenilia', year: 1793 });
  expect(twin.get('/books/6')).toMatchObject({ source: 'guess', body: { id: 6, title: 'Juvenilia' } });
});

test('a list of names is kept sorted once the application is seen to sort it', () => {
  const note = (id: number, ...tags: string[]) => ({ id, tags });
  const twin = twinOf(
    recording()
      .get('/notes', [note(1), note(2)])
      .patch('/notes/1', { tags: ['work', 'home'] }, note(1, 'home', 'work')),
  );

  expect(twin.patch('/notes/2', { tags: ['tea', 'milk'] }).body).toEqual(note(2, 'milk', 'tea'));
});
