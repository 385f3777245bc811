import { recording } from '@rea/test-kit/recording';
import { find, type Habit, missesOf } from '@rea/test-kit/tracker';
import { twinOf } from '@rea/test-kit/twin';

const PAGES = ['Welcome', 'Holidays', 'Expenses', 'Travel'].map((title, index) => ({
  id: index + 1,
  title,
  space: 'hr',
}));
const paged = (items: object[]) => ({ items, meta: { limit: 20, page: 1, hasNextPage: false } });

test('a pager is no row in a collection of pages, and the trash and the caller are read by POST', () => {
  const twin = twinOf(
    recording()
      .post('/users/me', undefined, { id: 7, name: 'Ada Marsh' })
      .post('/pages/recent', { page: 1, limit: 20 }, paged(PAGES))
      .post('/pages/info', { pageId: 1 }, PAGES[0])
      .post('/pages/trash', { page: 1, limit: 20 }, paged([]))
      .post('/pages/update', { pageId: 2, title: 'Leave' }, { ...PAGES[1], title: 'Leave' }),
  );

  twin.post('/pages/update', { pageId: 3, title: 'Costs' });

  expect(Object.keys(twin.model.types).sort()).toEqual(['me', 'page']);
  expect(twin.post('/users/me').body).toEqual({ id: 7, name: 'Ada Marsh' });
  expect(twin.post('/pages/recent', { page: 1, limit: 20 }).body).toEqual(
    paged(PAGES.with(2, { ...PAGES[2]!, title: 'Costs' })),
  );
});

test('`/page` after a noun lists its rows, and the envelope that all answers share is no row', () => {
  const around = (data: unknown) => ({ code: 200, reason: 'base.success', data });
  const notes = PAGES.map(({ id, title }) => ({ note_id: id, text: `On ${title}`, votes: 0 }));
  const twin = twinOf(
    recording()
      .get('/question/page?page=1', around({ list: PAGES }))
      .get('/note/page?page=1', around({ list: notes }))
      .post('/note/vote', { note_id: 1 }, around({ votes: 1 }))
      .get('/note/page?page=1', around({ list: notes.with(0, { ...notes[0]!, votes: 1 }) }))
      .call('DELETE', '/note', { note_id: 2 }, around(null)),
  );

  expect(twin.post('/note/vote', { note_id: 3 }).body).toEqual(around({ votes: 1 }));
  expect(twin.get('/note/page?page=1').body.data.list[2].votes).toBe(1);
});

test('rows go by resource names, whatever lists they hold', () => {
  const memo = (id: string, more: object = {}) => ({
    name: `memos/${id}`,
    content: `Memo ${id}`,
    reactions: [],
    relations: [],
    ...more,
  });
  const memos = [
    memo('M42JeRgve83Awp5eradAet', { reactions: [{ kind: 'like', by: 'ada' }] }),
    memo('srecdoeMAeZ4vU8J3viDic', { relations: [{ to: 'memos/1', type: 'comment' }] }),
    memo('WeFFB8HvkKqNDUCkCGTeZX'),
  ];
  const story = recording().get('/memos', { memos });
  for (const one of memos.slice(0, 2)) story.get(`/${one.name}`, one);

  expect(twinOf(story).get(`/${memos[2]!.name}`)).toMatchObject({ source: 'state', body: memos[2] });
});

test.each<[string, Habit]>([
  [
    'its number',
    {
      made: (task) => (task.ref = task.id + 100),
      routes: { 'GET /tasks/by_ref': (app, { query }) => find(app.tasks, Number(query.ref) - 100) },
      act: ({ call, either }) =>
        either([103, 105], [101, 109]).forEach((ref) => call('GET', `/tasks/by_ref?ref=${ref}`)),
    },
  ],
  [
    'its owner and its name',
    {
      routes: { 'GET /get-user': (app, { query }) => app.users.find(({ name }) => query.id === `shop/${name}`) },
      act: ({ call, either }) =>
        either(['ada', 'ben'], ['eva', 'tom']).forEach((name) => call('GET', `/get-user?id=shop/${name}`)),
    },
  ],
  [
    'a list of ids that is posted',
    {
      routes: { 'POST /users': (app, { body }) => body.map((id: number) => find(app.users, id)) },
      act: ({ call, either }) => either([[2, 1], [3]], [[4, 2, 3]]).forEach((ids) => call('POST', '/users', ids)),
    },
  ],
  [
    'an address under a tenant that no answer shows',
    {
      routes: {
        'GET /accounts/9/tasks/*/tag_ids': (app, { path: [id] }) => ({ payload: find(app.tasks, id).tag_ids }),
        'GET /accounts/9/tasks': (app) => app.tasks,
      },
      reads: ['/accounts/9/tasks'],
      act: ({ call, either }) =>
        either([1, 4], [8, 13]).forEach((id) => call('GET', `/accounts/9/tasks/${id}/tag_ids`)),
    },
  ],
  [
    'whether a list of its own is empty',
    {
      made: (task) => (task.pinned_by = task.id % 4 === 1 ? ['ada'] : []),
      choose: (tasks, { pinnedOnly }) => tasks.filter(({ pinned_by }) => !pinnedOnly || pinned_by.length > 0),
      queries: [['pinnedOnly=true'], ['pinnedOnly=true']],
    },
  ],
  [
    'a condition in SQL',
    {
      choose: (tasks, { query }) =>
        tasks.filter(({ title }) => !query || new RegExp(query.split("'")[1]!, 'i').test(title)),
      queries: [["query=(title ~* 'salt')", "query=(title ~* 'TEA')"], ["query=(title ~* 'oil')"]],
    },
  ],
])('a row is found by %s', (_, habit) => {
  expect(missesOf(habit)).toEqual([]);
});

test.each([
  ['where it begins', [0, 5, 10]],
  ['its number', [1, 2, 3]],
])('a path asks for a page by %s and its size', (_, starts) => {
  const page = (start: unknown, size: unknown) =>
    starts[0] === 0 ? Number(start) : (Number(start) - 1) * Number(size);
  const habit: Habit = {
    routes: {
      'GET /tasks/*/*': (app, { path: [start, size] }) =>
        app.tasks.slice(page(start, size), page(start, size) + Number(size)),
    },
    act: ({ call, either }) =>
      either([`${starts[0]}/5`, `${starts[1]}/5`], [`${starts[2]}/5`, `${starts[0]}/10`]).forEach((end) =>
        call('GET', `/tasks/${end}`),
      ),
  };

  expect(missesOf(habit)).toEqual([]);
});

test('a collection stays one although its rows hold its name', () => {
  const users = ['ada', 'ben', 'eva'].map((name, index) => ({ id: index + 1, name, path: 'users' }));
  const twin = twinOf(
    recording()
      .get('/core/users', users)
      .get('/core/users/2', users[1])
      .post('/core/users', { name: 'tom', path: 'users' }, { id: 4, name: 'tom', path: 'users' }),
  );

  expect(twin.model.routes.map(({ path }) => path)).toContain('/core/users/{user}');
  expect(twin.post('/core/users', { name: 'uma', path: 'guests' }).body).toEqual({
    id: 4,
    name: 'uma',
    path: 'guests',
  });
});

test('a row that is shown without its key is no table, whatever lists it holds', () => {
  const study = (id: number, more: object) => ({
    name: `Study ${id}`,
    ...more,
    trials: [{ trial_id: id * 10, study_id: id }],
  });
  const twin = twinOf(
    recording()
      .get(
        '/studies',
        [1, 2, 3].map((id) => ({ study_id: id, name: `Study ${id}` })),
      )
      .get('/studies/1', study(1, { attributes: [{ key: 'owner', value: 'ada' }] }))
      .get('/studies/2', study(2, { attributes: [] }))
      .delete('/studies/2'),
  );

  expect(twin.delete('/studies/3').status).toBe(204);
  expect(twin.get('/studies').body).toEqual([
    { study_id: 1, name: 'Study 1' },
    { study_id: 2, name: 'Study 2' },
  ]);
});

test("a tenant's number above a row names no row of another type", () => {
  const agents = ['Ada Marsh', 'Ben Okafor'].map((name, index) => ({ id: index + 1, name }));
  const twin = twinOf(
    recording()
      .get('/accounts/1/agents', agents)
      .get('/accounts/1/chats', [
        { id: 7, subject: 'Late parcel' },
        { id: 8, subject: 'Refund' },
      ])
      .post('/accounts/1/chats/7/assignments', {}, agents[0]),
  );

  expect(twin.model.routes.filter(({ path }) => path.includes('{agent}/chats'))).toEqual([]);
});
