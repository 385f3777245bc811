import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const typesOf = (story: Parameters<typeof twinOf>[0]) => Object.keys(twinOf(story).model.types).sort();

test('a first user and a first entry that were made in the same second are of two types', () => {
  const created_at = '2025-03-01T08:00:00.000Z';
  const story = recording()
    .get('/profile', { id: 1, created_at, username: 'ada', verified: true, locale: 'en' })
    .get('/entries', [
      { id: 1, created_at, cause: 'Blocked nozzle', printer: 'Alder', done: false },
      { id: 2, created_at: '2025-03-02T09:00:00.000Z', cause: 'Bent rod', printer: 'Larch', done: true },
    ]);

  expect(typesOf(story)).toEqual(['entry', 'profile']);
});

test('a tree of folders and files does not make one type of the two', () => {
  const uuid = (number: number) => `3f2b8c1e-7a4d-4e9b-b6f0-5c1d9e8a720${number}`;
  const folders = ['Garage', 'Attic'].map((name, index) => ({ id: uuid(index), name, colour: 'red' }));
  const files = ['Drill', 'Ladder'].map((name, index) => ({ id: uuid(index + 2), name, size: index + 40 }));
  const node = (type: string, { id, name }: { id: string; name: string }, children: object[] = []) => ({
    id,
    name,
    type,
    children,
  });
  const story = recording()
    .get('/folders', folders)
    .get('/files', files)
    .get('/folders/tree', [
      node('folder', folders[0]!, [node('folder', folders[1]!), ...files.map((file) => node('file', file))]),
    ]);

  expect(typesOf(story)).toEqual(['file', 'folder']);
});

test('an action that answers with a row is about the type of the rows that were made', () => {
  const twin = twinOf(
    recording()
      .post('/floors', { name: 'Garage', level: 6 }, { id: 5, name: 'Garage', level: 6 })
      .patch('/floors/2/name', { name: 'Workshop' }, { id: 2, name: 'Workshop', level: 3 }),
  );

  expect(Object.keys(twin.model.types)).toEqual(['floor']);
});

test("who completed a row is not that row's number, although both were 1", () => {
  const open = { completed_by_user_id: null };
  const entries = ['Blocked nozzle', 'Bent rod', 'Cold bed'].map((cause, index) => ({ id: index + 1, cause, ...open }));
  const twin = twinOf(
    recording()
      .get(
        '/users',
        ['ada', 'ben', 'eva'].map((name, index) => ({ id: index + 1, name })),
      )
      .get('/entries', entries)
      .post('/entries/1/complete', {}, { ...entries[0], completed_by_user_id: 1 }),
  );

  expect(twin.post('/entries/3/complete', {}).body.completed_by_user_id).toBe(1);
});

test('the short form that a GraphQL schema has of a type shows the same rows, under its own name', () => {
  const users = ['Ada Marsh', 'Ben Okafor', 'Eva Lind'].map((name, index) => ({ id: index + 1, name }));
  const list = { query: '{ users { __typename id name } }' };
  const one = (id: number) => ({ query: `{ user(id: ${id}) { __typename id name } }` });
  const rename = (id: number, name: string) => ({
    query: `mutation { updateUser(id: ${id}, name: "${name}") { __typename succeeded slug message } }`,
  });
  const listed = (rows: object[]) => ({ data: { users: rows.map((row) => ({ __typename: 'UserMinimal', ...row })) } });
  const report = { __typename: 'Status', succeeded: true, slug: 'ok', message: 'Saved' };
  const twin = twinOf(
    recording()
      .post('/graphql', list, listed(users))
      .post('/graphql', one(1), { data: { user: { __typename: 'User', ...users[0] } } })
      .post('/graphql', rename(1, 'Ada Stone'), { data: { updateUser: report } })
      .post('/graphql', one(1), { data: { user: { __typename: 'User', id: 1, name: 'Ada Stone' } } }),
  );

  twin.post('/graphql', rename(2, 'Ben Birch'));

  expect(twin.post('/graphql', list).body).toEqual(listed(users.with(1, { id: 2, name: 'Ben Birch' })));
  expect(twin.post('/graphql', one(3)).body).toEqual({ data: { user: { __typename: 'User', ...users[2] } } });
});

test('objects of one shape that each say what kind they are, and are read at addresses of their own, are of two types', () => {
  const resource = (kind: string, name: string) => ({
    apiVersion: 'v1',
    kind,
    metadata: { name },
    spec: { title: name },
    status: { ready: true },
  });
  const posts = ['harbour-morning', 'night-train'].map((name) => resource('Post', name));
  const twin = twinOf(
    recording()
      .get('/categories', { items: ['garden', 'travel'].map((name) => resource('Category', name)) })
      .get('/posts', { items: posts.map((post) => ({ post, views: 0 })) })
      .get('/posts/harbour-morning', posts[0]),
  );

  expect(Object.keys(twin.model.types).sort()).toEqual(['category', 'post']);
  expect(twin.get('/posts/night-train').body).toEqual(posts[1]);
});

test("a book's list of chapters and pages does not make a chapter of a new page", () => {
  const chapters = ['Arriving', 'Leaving'].map((name, index) => ({ id: index + 1, name, summary: `On ${name}` }));
  const pages = ['Keys', 'Desks', 'Lunch', 'Bikes'].map((name, index) => ({ id: index + 1, name, draft: false }));
  const contents = [...chapters.map((one) => ({ ...one, type: 'chapter' })), { ...pages[3], type: 'page' }];
  const twin = twinOf(
    recording()
      .get('/chapters', chapters)
      .get('/pages', pages.slice(0, 3))
      .post('/pages', { name: 'Bikes' }, pages[3])
      .get('/books/1', { id: 1, title: 'Handbook', contents }),
  );

  twin.post('/pages', { name: 'Parking' });

  expect(twin.get('/chapters').body).toEqual(chapters);
  expect(twin.get('/pages').body.at(-1)).toEqual({ id: 4, name: 'Parking', draft: false });
});

test('a short link goes by its code, and not by the address that is made of it', () => {
  const link = (shortCode: string, longUrl: string) => ({
    shortUrl: `https://s.test/${shortCode}`,
    shortCode,
    longUrl,
  });
  const links = [link('prices', 'https://shop.test/prices'), link('careers', 'https://shop.test/jobs')];
  const made = link('survey', 'https://shop.test/ask');
  const twin = twinOf(
    recording().get('/short-urls', links).post('/short-urls', { shortCode: 'survey', longUrl: made.longUrl }, made),
  );

  expect(twin.model.types.short_url?.key).toBe('shortCode');
});
