import { find, type Habit, missesOf } from '@rea/test-kit/tracker';

const unassigning: Habit = {
  routes: { 'DELETE /tasks/*/assignee': (app, { path: [id] }) => app.changeTask(id, { assignee_id: null }) },
  act: ({ call, either }) => call('DELETE', either('/tasks/5/assignee', '/tasks/12/assignee')),
};

test.each<[string, Habit['task']]>([
  ['zero', ({ assignee_id }) => ({ assignee_id: assignee_id ?? 0 })],
  ['left out', ({ assignee_id }) => ({ assignee_id: assignee_id ?? undefined })],
  [
    'left out with the name beside it',
    ({ assignee_id }, { users }) => ({
      assignee_id: assignee_id ?? undefined,
      assignee_name: find(users, assignee_id)?.name,
    }),
  ],
])('a reference that is cleared is then %s', (_, task) => {
  expect(missesOf({ ...unassigning, task })).toEqual([]);
});
