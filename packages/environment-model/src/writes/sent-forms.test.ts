import { recording } from '@rea/test-kit/recording';
import { find, type Habit, missesOf, remove } from '@rea/test-kit/tracker';
import { twinOf } from '@rea/test-kit/twin';

const addName = (project_id: unknown) => ({ project_name: project_id ? 'As the page had it' : undefined });

test.each<[string, Habit]>([
  [
    "a parent's name beside its id is looked up, and follows a rename",
    {
      send: (fields) => ({
        ...fields,
        ...(fields.project_id === 1 && { project_name: 'Northern Mills' }),
        ...(fields.title === 'Iced tea' && addName(5)),
      }),
      read: ({ project_name: _, ...fields }) => fields,
      task: ({ project_id }, { projects }) => ({ project_name: find(projects, project_id).name }),
    },
  ],
  [
    'a document that comes as the text of its JSON is stored parsed',
    {
      start: ({ tasks }) => tasks.forEach((task) => (task.notes = { type: 'doc', content: [{ text: task.notes }] })),
      send: ({ notes = 'None', ...fields }) => ({
        ...fields,
        notes: JSON.stringify({ type: 'doc', content: [{ text: notes }] }),
      }),
      read: (sent) => ({ ...sent, notes: JSON.parse(sent.notes) }),
    },
  ],
  [
    'whoever last changed a row is the caller, although the recording changed only their own',
    {
      start: ({ tasks }) => tasks.forEach((task) => (task.updated_by = [3, 4, 9].includes(task.id) ? 1 : 2)),
      made: (task) => (task.updated_by = 1),
      changed: (task) => (task.updated_by = 1),
    },
  ],
  [
    'a list that is posted with what it holds already is set, and not added to',
    {
      routes: { 'POST /tasks/*/tags': (app, { path: [id], body }) => app.changeTask(id, body) },
      act: ({ call, either }) => call('POST', '/tasks/1/tags', { tag_ids: either([1, 3, 5], [3, 4]) }),
    },
  ],
  [
    'whole rows that are put together with new values are changed, and not made',
    {
      routes: {
        'PUT /tasks': (app, { body }) => {
          for (const { id } of body.tasks) app.changeTask(id, body.newData);
          return { message: 'Saved' };
        },
      },
      act({ call, either }) {
        const tasks = either([1, 2], [5, 11, 12]).map((id) => ({ id, title: 'Pear cider' }));
        call('PUT', '/tasks', { tasks, newData: { estimate: either(30, 40) } });
        call('POST', '/tasks', { title: 'Pear cider', project_id: 1 });
      },
    },
  ],
  [
    'an item goes to the top of a list that has the newest first',
    {
      made: (task) => (task.links = [{ url: `first-${task.title}` }]),
      routes: { 'POST /tasks/*/link': (app, { path: [id], body }) => void find(app.tasks, id).links.unshift(body) },
      act: ({ call, either }) =>
        call('POST', either('/tasks/1/link', '/tasks/5/link'), { url: either('wiki', 'drive') }),
    },
  ],
  [
    'a name that no label has makes that label',
    {
      task: (task, app) => ({ tag_ids: undefined, labels: task.labels ?? app.tagsOf(task).map(({ name }) => name) }),
      send: ({ tag_ids, ...fields }) => fields,
      routes: {
        'GET /tags': () => [{ id: 1, topic: 'Orders' }],
        'GET /labels': (app) => {
          const names = app.tasks.flatMap((task) => app.showTask(task).labels);
          return [...new Set(names)]
            .sort()
            .map((name) => ({ name, count: names.filter((one) => one === name).length }));
        },
      },
      reads: ['/labels'],
      act: ({ call, either }) =>
        call('PATCH', '/tasks/15', { labels: either(['bulk', 'frozen'], ['dried', 'urgent']) }),
    },
  ],
  [
    'an empty text is stored as null, in every member that can be null',
    {
      start: ({ tasks }) =>
        tasks.forEach((task) =>
          Object.assign(task, { phone: task.id % 2 ? `5550${task.id}` : null, room: task.id % 3 ? 'East' : null }),
        ),
      made: (task) => Object.assign(task, { phone: null, room: null }),
      read: (sent) => ({ ...sent, ...(sent.phone === '' && { phone: null }), ...(sent.room === '' && { room: null }) }),
      act({ call, either }) {
        call('PATCH', '/tasks/1', either({ phone: '', room: 'West' }, { phone: '5550199', room: '' }));
      },
    },
  ],
  [
    'a date is stored as the start of that day where the application runs',
    {
      start: ({ tasks }) => tasks.forEach((task) => (task.due &&= `${task.due}T00:00:00+01:00`)),
      read: (sent) => ({ ...sent, ...(sent.due && { due: `${sent.due}T00:00:00+01:00` }) }),
    },
  ],
  [
    'an amount is stored as a text with no zeros to spare',
    {
      start: ({ tasks }) => tasks.forEach((task) => (task.cost = String(task.id * 1.25))),
      made: (task) => (task.cost = '0'),
      read: (sent) => ({ ...sent, ...(sent.cost && { cost: String(Number(sent.cost)) }) }),
      act: ({ call, either }) => call('PATCH', '/tasks/1', { cost: either('7.50', '12.00') }),
    },
  ],
  [
    'the items of a list come back with the rows that they show',
    {
      start: (app) =>
        app.tasks.forEach((task) => (task.checks = app.tagsOf(task).map((tag) => ({ tag, passed: false })))),
      made: (task) => (task.checks = []),
      act({ call, either }) {
        const check = (id: number, name: string) => ({ tag: { id, name }, passed: id > 1 });
        call('PATCH', '/tasks/1', { checks: either([check(1, 'urgent'), check(2, 'bulk')], [check(2, 'bulk')]) });
      },
    },
  ],
])('%s', (_, habit) => {
  expect(missesOf(habit)).toEqual([]);
});

test('a delete moves a row to the trash, and one with `force` ends it', () => {
  const habit: Habit = {
    made: (task) => (task.deleted_at = null),
    choose: (tasks, { trashed }) => tasks.filter(({ deleted_at }) => !!deleted_at === !!trashed),
    routes: {
      'DELETE /tasks/*': (app, { path: [id], query }) =>
        void (query.force ? remove(app.tasks, find(app.tasks, id)) : app.changeTask(id, { deleted_at: app.now() })),
    },
    reads: ['/tasks?trashed=true'],
    act({ call, either, look }) {
      call('DELETE', either('/tasks/1', '/tasks/3'));
      look();
      call('DELETE', either('/tasks/7?force=true', '/tasks/3?force=true'));
    },
  };

  expect(missesOf(habit)).toEqual([]);
});

test('where the capture lacks what a write sent, its members go by their names, and the answer is a guess', () => {
  const books = ['Emma', 'Persuasion', 'Sanditon'].map((title, index) => ({ id: index + 1, title }));
  const streamed = { requestContentType: 'application/json', requestHeaders: { 'content-length': '22' } };
  const twin = twinOf(
    recording().get('/books', books).patch('/books/1', undefined, { id: 1, title: 'Lady Susan' }, streamed),
  );

  expect(twin.patch('/books/2', { title: 'The Watsons' })).toMatchObject({
    body: { id: 2, title: 'The Watsons' },
    doubt: 'the recording lacks the body that it sent',
  });
});

test('an action switches one member of an object, and leaves the others', () => {
  const posts = ['Harbour morning', 'Night train', 'Green tea'].map((title, index) => ({
    id: index + 1,
    spec: { title, slug: `post-${index}`, pinned: false, publish: false },
  }));
  const published = (index: number) => ({ ...posts[index], spec: { ...posts[index]!.spec, publish: true } });
  const twin = twinOf(
    recording()
      .get('/posts', posts)
      .put('/posts/3', posts[2], posts[2])
      .put('/posts/1/publish', undefined, published(0)),
  );

  expect(twin.put('/posts/2/publish').body).toEqual(published(1));
});

test('the words that one write put around a value are not claimed for other rows', () => {
  const racks = ['R101', 'R201', 'R301'].map((name, index) => ({ id: index + 1, name, facility: null, display: name }));
  const twin = twinOf(
    recording()
      .get('/racks', racks)
      .patch('/racks/2', { facility: 'F11' }, { ...racks[1], facility: 'F11', display: 'R201 (F11)' }),
  );

  expect(twin.patch('/racks/3', { facility: 'F12' })).toMatchObject({
    source: 'guess',
    body: { display: 'R301 (F12)' },
  });
});

test('a list of ids deep inside a request sets a list whole, although the recorded one only grew', () => {
  const habit: Habit = {
    routes: {
      'POST /tasks/*/relabel': (app, { path: [id], body }) => app.changeTask(id, { tag_ids: body.change.input.labels }),
    },
    act: ({ call, either }) =>
      call('POST', '/tasks/1/relabel', { change: { input: { labels: either([1, 3, 5], [2]) } } }),
  };

  expect(missesOf(habit)).toEqual([]);
});
