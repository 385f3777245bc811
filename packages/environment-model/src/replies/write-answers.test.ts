import { Answer, find, type Habit, missesOf, remove, type Row } from '@rea/test-kit/tracker';

type App = Parameters<NonNullable<Habit['task']>>[1];

const withProject = ({ project_id }: Row, { projects }: App) => {
  const { id, name } = find(projects, project_id);
  return { project: { id, name } };
};
/** An update that answers with something made of the row before it, the row after it, and what was sent. */
const updating = (answer: (before: Row, after: Row, sent: Row) => unknown): Habit['routes'] => ({
  'PATCH /tasks/*': (app, { path: [id], body }) =>
    answer(app.showTask(find(app.tasks, id)), app.changeTask(id, body), body),
});
const creating = (answer: (made: Row, sent: Row) => unknown): Habit['routes'] => ({
  'POST /tasks': (app, { body }) => new Answer(201, answer(app.makeTask(body), body)),
});
const echoing = {
  ...creating((made, sent) => ({ ...made, ...sent })),
  ...updating((_, after, sent) => ({ ...after, ...sent })),
};
const NULLS = { title: null, notes: null, status: null, priority: null, estimate: null, due: null, assignee_id: null };
const stamped: Habit = {
  made: (task) => (task.updated_at = task.created_at),
  changed: (task, _, app) => (task.updated_at = app.now()),
};

const HABITS: Record<string, Habit> = {
  'an update answers with the row as it was': { routes: updating((before) => before) },
  'an update answers with the row as it was, clock and parent too': {
    ...stamped,
    task: withProject,
    routes: updating((before) => before),
  },
  'an update answers with the parent that the row had': {
    task: withProject,
    routes: updating(({ project }, after) => ({ ...after, project })),
  },
  'an update answers with both versions': { routes: updating((before, after) => ({ old: before, new: after })) },
  'an update answers without the parent': {
    task: withProject,
    routes: updating((_, { project: _project, ...after }) => after),
  },
  'a create answers with only what was sent, its id and its clock': {
    routes: creating(({ id, created_at }, sent) => ({ ...sent, id, created_at })),
  },
  'a create answers with a parent that is not loaded': {
    task: withProject,
    routes: creating((made) => ({ ...made, project: null })),
  },
  'a write answers with the number that was sent, and a read with a decimal': {
    task: ({ estimate }) => ({ estimate: estimate.toFixed(2) }),
    routes: echoing,
  },
  'a write answers with the day that was sent, and a read with its midnight': {
    task: ({ due }) => ({ due: due && `${due}T00:00:00.000Z` }),
    routes: echoing,
  },
  'a write answers with the empty text that was sent, and a read with null': {
    made: (task) => (task.notes ||= null),
    changed: (task) => (task.notes ||= null),
    routes: echoing,
  },
  'an update answers with the old time of change': {
    ...stamped,
    routes: updating(({ updated_at }, after) => ({ ...after, updated_at })),
  },
  'an update answers with a count and the rows': { routes: updating((_, after) => [1, [after]]) },
  'a create answers with null for what was not sent': {
    routes: creating(({ id, created_at }, sent) => ({ ...NULLS, ...sent, id, created_at })),
  },
  'an update answers with zeros for what was not sent': {
    routes: updating((_, { id }, sent) => ({
      title: '',
      notes: '',
      estimate: 0,
      created_at: '0001-01-01T00:00:00Z',
      ...sent,
      id,
    })),
  },
  'a write answers with an empty form of the parent': {
    task: withProject,
    routes: {
      ...creating((made) => ({ ...made, project: { id: 0, name: '' } })),
      ...updating((_, after) => ({ ...after, project: { id: 0, name: '' } })),
    },
  },
  'a delete answers with the row, less its id': {
    routes: {
      'DELETE /tasks/*': (app, { path: [id] }) => {
        const { id: _id, ...rest } = find(app.tasks, id);
        remove(app.tasks, find(app.tasks, id));
        return rest;
      },
    },
  },
};

test.each(Object.keys(HABITS))('%s', (name) => {
  expect(missesOf(HABITS[name]!)).toEqual([]);
});
