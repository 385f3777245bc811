import { find, type Habit, missesOf, pick, type Row } from '@rea/test-kit/tracker';

const openSome: Habit['act'] = ({ call, either }) =>
  either([1, 6, 8, 12], [3, 9, 11, 16]).forEach((id) => call('GET', `/tasks/${id}`));

test.each<[string, (before: Row | undefined, after: Row | undefined) => Row]>([
  ['by their ids', (before, after) => ({ previous_id: before?.id ?? null, next_id: after?.id ?? null })],
  [
    'embedded',
    (before, after) => ({
      neighbors: {
        previous: before ? pick(before, 'id', 'title') : null,
        next: after ? pick(after, 'id', 'title') : null,
      },
    }),
  ],
])('a task shows its neighbours in its project, %s', (_, show) => {
  const habit: Habit = {
    routes: {
      'GET /tasks/*': (app, { path: [id] }) => {
        const task = find(app.tasks, id);
        const peers = app.tasksOf({ id: task.project_id });
        return { ...task, ...show(peers[peers.indexOf(task) - 1], peers[peers.indexOf(task) + 1]) };
      },
    },
    act: openSome,
  };

  expect(missesOf(habit)).toEqual([]);
});

test('a task shows the line of projects above it, also after one of them has moved', () => {
  const line = (projects: Row[], id: unknown): Row[] =>
    id ? [...line(projects, find(projects, id).parent_id), pick(find(projects, id), 'id', 'name')] : [];
  const habit: Habit = {
    start: ({ projects }) => projects.forEach((project, index) => (project.parent_id = [null, 1, 2, 1][index])),
    project: (_, { parent_id = null }) => ({ parent_id }),
    routes: {
      'GET /tasks/*': (app, { path: [id] }) => {
        const task = find(app.tasks, id);
        return { ...task, breadcrumbs: line(app.projects, task.project_id) };
      },
    },
    act(visitor) {
      visitor.call('PATCH', visitor.either('/projects/4', '/projects/3'), { parent_id: visitor.either(2, 4) });
      openSome(visitor);
    },
  };

  expect(missesOf(habit)).toEqual([]);
});
