// Ordinary applications that only resemble one with a rarer habit.
import { authors, books, idsOf } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

test('the size of a page does not cut the lists inside its rows', () => {
  const tags = ['travel', 'food', 'music', 'sport'].map((name, at) => ({ id: at + 1, name }));
  const post = (id: number, title: string, ...ids: number[]) => ({ id, title, tags: ids.map((one) => tags[one - 1]) });
  const posts = [post(1, 'Rome', 1, 2), post(2, 'Jazz', 3), post(3, 'Tennis', 4)];
  const tagged = post(1, 'Rome', 1, 2, 3);
  const twin = twinOf(
    recording()
      .get('/tags', tags)
      .get('/posts?page=1&per_page=2', posts.slice(0, 2))
      .get('/posts?page=2&per_page=2', posts.slice(2))
      .patch('/posts/1', { tag_ids: [1, 2, 3] }, tagged)
      .get('/posts/1', tagged),
  );

  twin.patch('/posts/2', { tag_ids: [1, 3, 4] });

  expect(twin.get('/posts?page=1&per_page=2')).toMatchObject({ body: [{ id: 1 }, post(2, 'Jazz', 1, 3, 4)] });
});

describe('an action that a row stores', () => {
  const rules = [22, 80, 443].map((port, at) => ({ id: at + 1, port, action: at === 1 ? 'deny' : 'allow' }));

  test('is sent to one create, which may answer with the id alone', () => {
    const made = [
      { id: 4, port: 25, action: 'deny' },
      { id: 5, port: 53, action: 'allow' },
    ];
    const story = recording().get('/rules', rules);
    for (const { id, ...sent } of made) story.post('/rules', sent, { id }, { status: 201 });
    const twin = twinOf(story.get('/rules', [...rules, ...made]));

    twin.post('/rules', { port: 21, action: 'throttle' });

    expect(twin.get('/rules').body?.at(-1)).toEqual({ id: 4, port: 21, action: 'throttle' });
  });
});

describe('a PUT with a term in its query', () => {
  test('changes only the row that its body names', () => {
    const edited = { ...books[2], year: 1818 };
    const twin = twinOf(
      recording()
        .get('/authors', authors)
        .get('/books', books)
        .put('/books?author_id=1', edited, edited)
        .get('/books', books.with(2, edited as any)),
    );

    twin.put('/books?author_id=1', { ...books[0], year: 1816 });

    expect(twin.get('/books')).toMatchObject({ body: [{ ...books[0], year: 1816 }, ...books.slice(1)] });
  });

  test('may make a row', () => {
    const made = { id: 6, title: 'Lady Susan', year: 1871, genre: 'novel', author_id: 1 };
    const twin = twinOf(
      recording()
        .get('/authors', authors)
        .get('/books', books)
        .put('/books?author_id=1', { title: made.title, year: 1871, genre: 'novel' }, made)
        .get('/books', [...books, made]),
    );

    twin.put('/books?author_id=2', { title: 'Whipping Star', year: 1970, genre: 'fantasy' });

    expect(twin.get('/books')).toMatchObject({ body: [...books, { title: 'Whipping Star' }] });
  });

  test('leaves the other rows that the term matches, when it answers with a receipt', () => {
    const edited = { ...books[2], year: 1818 };
    const twin = twinOf(
      recording()
        .get('/authors', authors)
        .get('/books', books)
        .put('/books?author_id=1', { id: 3, year: 1818 }, { ok: true })
        .get('/books', books.with(2, edited as any)),
    );

    twin.put('/books?author_id=1', { id: 1, year: 1816 });

    expect(twin.get('/books').body.filter(({ year }: any) => year === 1816)).toEqual([{ ...books[0], year: 1816 }]);
  });
});

test('rows that share a name and count their edits in a version keep their own key', () => {
  const product = (sku: string, name: string, version: number, price: number) => ({ sku, name, version, price });
  const products = [product('MUG-S', 'Mug', 1, 5), product('MUG-L', 'Mug', 3, 7), product('CAP-M', 'Cap', 1, 12)];
  const edited = product('CAP-M', 'Cap', 2, 14);
  const twin = twinOf(
    recording()
      .get('/products', products)
      .get('/products/CAP-M', products[2])
      .patch('/products/CAP-M', { price: 14 }, edited)
      .get('/products', products.with(2, edited)),
  );

  twin.patch('/products/MUG-S', { price: 6 });

  expect(twin.get('/products')).toMatchObject({ body: [{ sku: 'MUG-S', price: 6 }, products[1], { sku: 'CAP-M' }] });
});

describe('a table of ties that is called after one of its ends', () => {
  const users = ['Ann', 'Bob', 'Cyd', 'Dee'].map((name, at) => ({ id: at + 1, name }));
  const teams = ['Red', 'Blue'].map((name, at) => ({ id: at + 1, name }));
  const tie = (team_id: number, member_id: number, role = 'player') => ({ team_id, member_id, role });
  const ties = [tie(1, 1), tie(1, 2), tie(2, 1), tie(2, 3), tie(2, 4)];

  test('changes the one that a filter names', () => {
    const twin = twinOf(
      recording()
        .get('/users', users)
        .get('/teams', teams)
        .get('/members', ties)
        .patch('/members?team_id=eq.2&member_id=eq.4', { role: 'coach' })
        .get('/members', ties.with(4, tie(2, 4, 'coach'))),
    );

    twin.patch('/members?team_id=eq.2&member_id=eq.1', { role: 'captain' });

    expect(twin.get('/members').body.slice(0, 3)).toEqual([ties[0], ties[1], tie(2, 1, 'captain')]);
  });
});

describe('a parent whose name is an ordinary word', () => {
  const lists = ['Tasks', 'Groceries', 'Holiday'].map((name, at) => ({ id: at + 1, name }));
  const task = (id: number, title: string) => ({ id, title, list_id: 1, url: `/api/tasks/${id}` });
  const tasks = ['Pay rent', 'Call Bob', 'Fix tap', 'Mow lawn', 'Oil hinges'].map((title, at) => task(at + 1, title));

  test('is no part of a new row’s address', () => {
    const story = recording().get('/api/lists', lists).get('/api/tasks', tasks.slice(0, 3));
    for (const one of tasks.slice(3)) story.post('/api/tasks', { title: one.title, list_id: 1 }, one);
    const twin = twinOf(story.get('/api/tasks', tasks));

    expect(twin.post('/api/tasks', { title: 'Milk', list_id: 2 })).toMatchObject({ body: { url: '/api/tasks/4' } });
  });

  test('is no part of the kind of an answer', () => {
    const page = (...items: object[]) => ({ kind: 'tasks#page', items });
    const made = { id: 9, title: 'Milk' };
    const twin = twinOf(
      recording()
        .get('/lists', lists)
        .get('/lists/1/tasks', page({ id: 7, title: 'Pay rent' }, { id: 8, title: 'Call Bob' }))
        .post('/lists/1/tasks', { title: 'Milk' }, made)
        .get('/lists/1/tasks', page({ id: 7, title: 'Pay rent' }, { id: 8, title: 'Call Bob' }, made)),
    );

    expect(twin.get('/lists/2/tasks')).toMatchObject({ body: { kind: 'tasks#page' } });
  });
});

test('a new row is the caller’s under any team, although the caller is the first of one', () => {
  const teams = ['Red', 'Blue'].map((name, at) => ({ id: at + 1, name }));
  const users = ['Ann', 'Bob', 'Cyd', 'Dee'].map((name, at) => ({ id: at + 11, name, team_id: at < 2 ? 1 : 2 }));
  const note = (id: number, text: string, team_id: number, user_id: number) => ({ id, text, team_id, user_id });
  const notes = [note(1, 'Kick-off', 1, 12), note(2, 'Budget', 2, 14), note(3, 'Venue', 2, 12)];
  const made = [note(4, 'Agenda', 1, 11), note(5, 'Minutes', 1, 11)];
  const story = recording().get('/teams', teams).get('/users', users).get('/notes', notes);
  for (const one of made) story.post('/notes', { text: one.text, team_id: 1 }, one);
  const twin = twinOf(story.get('/notes', [...notes, ...made]));

  expect(twin.post('/notes', { text: 'Hello', team_id: 2 })).toMatchObject({ body: { user_id: 11 } });
});

test('the copy of a draft is settled to be a draft', () => {
  const posts = ['Rome', 'Jazz', 'Tennis'].map((title, at) => ({
    id: at + 1,
    title,
    status: at < 2 ? 'draft' : 'live',
  }));
  const copy = { id: 4, title: 'Copy of Rome', status: 'draft' };
  const twin = twinOf(
    recording()
      .get('/posts', posts)
      .post('/posts/1/duplicate', undefined, copy)
      .get('/posts', [...posts, copy]),
  );

  expect(twin.post('/posts/2/duplicate')).toMatchObject({ source: 'state', body: { status: 'draft' } });
});

test('the rows of a user who goes by an address are deleted with that user', () => {
  const users = ['ann', 'bob', 'cyd'].map((name) => ({ email: `${name}@example.com`, name }));
  const devices = ['Laptop', 'Phone', 'Tablet'].map((name, at) => ({
    id: at + 1,
    name,
    user_email: users[at % 2]!.email,
  }));
  const twin = twinOf(
    recording()
      .get('/users', users)
      .get('/users/ann@example.com/devices', [devices[0], devices[2]])
      .get('/users/bob@example.com/devices', [devices[1]])
      .get('/devices/2', devices[1])
      .delete('/users/cyd@example.com')
      .get('/users', users.slice(0, 2)),
  );

  twin.delete('/users/bob@example.com');

  expect(twin.get('/devices/2')).toMatchObject({ status: 404 });
});

test('a comment that another user left meanwhile is not made by every edit', () => {
  const comment = (id: number, task_id: number, text: string) => ({ id, task_id, text });
  const made = { id: 3, title: 'Fix tap', comments: [] };
  const edited = { id: 3, title: 'Fix the tap', comments: [comment(13, 3, 'On my way')] };
  const tasks = [
    { id: 1, title: 'Pay rent', comments: [comment(11, 1, 'Due Friday')] },
    { id: 2, title: 'Call Bob', comments: [comment(12, 2, 'After six')] },
  ];
  const twin = twinOf(
    recording()
      .get('/tasks', tasks)
      .get('/comments/11', tasks[0]!.comments[0])
      .post('/tasks', { title: 'Fix tap' }, made)
      .patch('/tasks/3', { title: 'Fix the tap' }, edited)
      .get('/tasks', [...tasks, edited]),
  );

  expect(twin.patch('/tasks/1', { title: 'Pay the rent' })).toMatchObject({ body: { comments: tasks[0]!.comments } });
});

test('a comment that is first shown in the answer to an edit is not made by every edit', () => {
  const tasks = ['Pay rent', 'Call Bob', 'Fix tap'].map((title, at) => ({ id: at + 1, title }));
  const comment = (id: number, task_id: number, text: string) => ({ id, task_id, text });
  const twin = twinOf(
    recording()
      .get('/tasks', tasks)
      .get('/tasks/1', { ...tasks[0], comments: [comment(11, 1, 'Due Friday')] })
      .post('/comments', { task_id: 1, text: 'Paid' }, comment(12, 1, 'Paid'))
      .patch('/tasks/2', { title: 'Ring Bob' }, { id: 2, title: 'Ring Bob', comments: [comment(13, 2, 'After six')] }),
  );

  expect(idsOf(twin.patch('/tasks/1', { title: 'Pay the rent' }).body.comments)).toEqual([11]);
});

test('a framed filter that may ask for a whole value is not settled to match a part', () => {
  const users = ['active', 'active', 'banned'].map((status, at) => ({ id: at + 1, name: authors[at]!.name, status }));
  const twin = twinOf(
    recording()
      .get('/users', users)
      .get(`/users?where=${encodeURIComponent('status=active;;String')}`, users.slice(0, 2))
      .get(`/users?where=${encodeURIComponent('status=banned;;String')}`, users.slice(2))
      .patch('/users/3', { status: 'active' }, { ...users[2], status: 'active' }),
  );

  twin.patch('/users/1', { status: 'inactive' });
  const { source, body } = twin.get(`/users?where=${encodeURIComponent('status=active;;String')}`);

  expect(source === 'state' ? idsOf(body) : []).not.toContain(1);
});
