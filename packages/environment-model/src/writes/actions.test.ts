import { recording } from '@rea/test-kit/recording';
import { Answer, find, type Habit, inState, missesOf, pick, remove, STATES } from '@rea/test-kit/tracker';
import { twinOf } from '@rea/test-kit/twin';

const HABITS: Record<string, Habit> = {
  'an action adds the amount that it is sent': {
    routes: {
      'POST /tasks/*/adjust': (app, { path: [id], body }) =>
        app.changeTask(id, { estimate: find(app.tasks, id).estimate + body.amount }),
    },
    act: ({ call, either }) => call('POST', either('/tasks/1/adjust', '/tasks/5/adjust'), { amount: either(4, 7) }),
  },
  'an action moves a row on to its next state': {
    routes: {
      'POST /tasks/*/advance': (app, { path: [id] }) =>
        app.changeTask(id, { status: STATES[STATES.indexOf(find(app.tasks, id).status) + 1] }),
    },
    act: ({ call, either }) => either([1, 6], [13, 12]).forEach((id) => call('POST', `/tasks/${id}/advance`)),
  },
  'a count follows a flag, and the answer shows both without the key': {
    made: (task) => Object.assign(task, { liked: false, likes: task.id < 15 ? task.id % 4 : 0 }),
    routes: {
      'POST /tasks/*/like': (app, { path: [id] }) => {
        const { liked, likes } = find(app.tasks, id);
        return pick(app.changeTask(id, { liked: !liked, likes: likes + (liked ? -1 : 1) }), 'liked', 'likes');
      },
    },
    act: ({ call, either }) => either([3, 6, 3], [5, 5, 13]).forEach((id) => call('POST', `/tasks/${id}/like`)),
  },
  'an action adds the caller to a list': {
    made: (task) => (task.watchers = task.id < 6 ? [2 + (task.id % 2)] : []),
    routes: { 'PUT /tasks/*/watch': (app, { path: [id] }) => void find(app.tasks, id).watchers.push(1) },
    act: ({ call, either }) => call('PUT', either('/tasks/1/watch', '/tasks/2/watch')),
  },
  'a path holds a new value, or the row to refer to': {
    routes: {
      'PUT /tasks/*/status/*': (app, { path: [id, status] }) => app.changeTask(id, { status }),
      'POST /tasks/*/assign/*': (app, { path: [id, user] }) => app.changeTask(id, { assignee_id: Number(user) }),
    },
    act({ call, either }) {
      call('PUT', either('/tasks/1/status/doing', '/tasks/13/status/closed'));
      call('POST', either('/tasks/6/assign/3', '/tasks/11/assign/1'));
    },
  },
  'a link writes': {
    routes: {
      'GET /tasks/*/close': (app, { path: [id] }) => ({ ok: !!app.changeTask(id, { status: 'closed' }) }),
      'GET /tasks/*/delete': (app, { path: [id] }) => void remove(app.tasks, find(app.tasks, id)),
    },
    act: ({ call, either }) =>
      either(['1/close', '2/delete'], ['13/close', '5/delete']).forEach((link) => call('GET', `/tasks/${link}`)),
  },
  'a copy is named after its source': {
    routes: {
      'POST /tasks/*/duplicate': (app, { path: [source] }) => {
        const { id: _id, ...fields } = find(app.tasks, source);
        return new Answer(201, app.makeTask({ ...fields, title: `Copy of ${fields.title}` }));
      },
    },
    act: ({ call, either }) => call('POST', either('/tasks/2/duplicate', '/tasks/5/duplicate')),
  },
  'an action on a parent changes its children': {
    project: (_, { closed = false }) => ({ closed }),
    routes: {
      'POST /projects/*/close': (app, { path: [id] }) => {
        for (const task of app.tasksOf(find(app.projects, id))) task.status = 'closed';
        return app.showProject(Object.assign(find(app.projects, id), { closed: true }));
      },
    },
    act: ({ call, either }) => call('POST', either('/projects/1/close', '/projects/4/close')),
  },
  'a delete hands the children to another parent': {
    routes: {
      'DELETE /projects/*': (app, { path: [id], query }) => {
        for (const task of app.tasksOf(remove(app.projects, find(app.projects, id))))
          task.project_id = Number(query.move_to);
      },
    },
    act: ({ call, either }) => call('DELETE', either('/projects/1?move_to=3', '/projects/4?move_to=2')),
  },
  'one delete takes all the rows in a state': {
    routes: {
      'DELETE /tasks/completed': ({ tasks }) => ({
        deleted: inState(tasks, 'closed').map((task) => remove(tasks, task)).length,
      }),
    },
    act: ({ call }) => call('DELETE', '/tasks/completed'),
  },
  'a create answers with the row that has the name already': {
    routes: {
      'POST /tags': (app, { body }) => app.tags.find(({ name }) => name === body.name) ?? app.insert(app.tags, body),
    },
    reads: ['/tags'],
    act: ({ call, either }) =>
      either(['later', 'bulk'], ['organic', 'soon']).forEach((name) => call('POST', '/tags', { name })),
  },
  'a new parent comes with its first children': {
    start: (app) =>
      app.projects.forEach(({ id }) => app.insert(app.extras, { project_id: id, heading: `Inbox ${id}` })),
    routes: {
      'GET /columns': ({ extras }) => extras,
      'POST /projects': (app, { body }) => {
        const project = app.insert(app.projects, body);
        for (const heading of ['Inbox', 'Done']) app.insert(app.extras, { project_id: project.id, heading });
        return new Answer(201, project);
      },
    },
    reads: ['/columns'],
  },
  'any edit marks its row as edited': {
    made: (task) => (task.edited = false),
    changed: (task) => (task.edited = true),
  },
};

test.each(Object.entries(HABITS))('%s', (_, habit) => {
  expect(missesOf(habit)).toEqual([]);
});

test('an action sets the flag that it is named for, and the reason that goes with it', () => {
  const node = (id: number, reason: string | null = null) => ({
    id,
    name: `rack-${id}`,
    maintenance: reason !== null,
    maintenance_reason: reason,
  });
  const twin = twinOf(
    recording()
      .get('/nodes', [node(1), node(2), node(3)])
      .put('/nodes/1/maintenance', { reason: 'Bad disk' })
      .get('/nodes/1', node(1, 'Bad disk')),
  );

  twin.put('/nodes/2/maintenance', { reason: 'Loud fan' });
  expect(twin.get('/nodes/2').body).toEqual(node(2, 'Loud fan'));
});
