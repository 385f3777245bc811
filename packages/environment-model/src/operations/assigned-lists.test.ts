import { find, type Habit, missesOf, type Visitor } from '@rea/test-kit/tracker';

type Setting = (call: Visitor['call'], task: number, users: number[]) => void;

/** A tracker whose tasks have watchers, which only an address below each task shows. */
const watching = (set: Setting, more: Habit = {}): Habit => ({
  start: (app) => app.tasks.forEach((task, index) => (task.watcher_ids = index % 3 ? [1 + (index % 4)] : [1, 3])),
  task: () => ({ watcher_ids: undefined }),
  ...more,
  routes: {
    'GET /tasks/*/watchers': (app, { path: [id] }) =>
      app.users.filter((user) => find(app.tasks, id).watcher_ids?.includes(user.id)),
    ...more.routes,
  },
  act({ call, either }) {
    for (const id of [1, 2, 5, 6]) call('GET', `/tasks/${id}/watchers`);
    for (const [task, users] of [
      [either(1, 2), either([2, 4], [1, 3, 4])],
      [either(5, 6), either([3], [1])],
    ] as const) {
      set(call, task, users);
      call('GET', `/tasks/${task}/watchers`);
    }
  },
});

const replacing = (method: string, idsIn: (body: any) => number[]): Habit => ({
  routes: {
    [`${method} /tasks/*/watchers`]: (app, { path: [id], body }) =>
      void (find(app.tasks, id).watcher_ids = idsIn(body)),
  },
});

test.each<[string, Habit]>([
  [
    "its parent's update",
    watching((call, id, ids) => call('PATCH', `/tasks/${id}`, { title: `Task ${id}`, watcher_ids: ids })),
  ],
  [
    'a member of any name in that update',
    watching((call, id, people) => call('PATCH', `/tasks/${id}`, { title: `Task ${id}`, people }), {
      read: ({ people, ...rest }) => ({ ...rest, ...(people && { watcher_ids: people }) }),
    }),
  ],
  [
    'a PUT of bare ids',
    watching(
      (call, id, ids) => call('PUT', `/tasks/${id}/watchers`, ids),
      replacing('PUT', (ids) => ids),
    ),
  ],
  [
    'a PUT of rows',
    watching(
      (call, task, ids) => call('PUT', `/tasks/${task}/watchers`, { users: ids.map((id) => ({ id })) }),
      replacing('PUT', ({ users }) => users.map(({ id }: any) => id)),
    ),
  ],
  [
    'a POST that was seen to drop some',
    watching(
      (call, id, user_ids) => call('POST', `/tasks/${id}/watchers`, { user_ids }),
      replacing('POST', ({ user_ids }) => user_ids),
    ),
  ],
])('a list below a row is set whole by %s', (_, habit) => {
  expect(missesOf(habit)).toEqual([]);
});

test("a project's tags are those of its tasks, and no new task sets them whole", () => {
  const habit: Habit = {
    routes: {
      'GET /projects/*/tags': (app, { path: [id] }) =>
        app.tags.filter((tag) => app.tasksOf({ id: Number(id) }).some((task) => task.tag_ids.includes(tag.id))),
    },
    act: ({ call, either }) => either([1, 2, 5], [3, 4, 5]).forEach((id) => call('GET', `/projects/${id}/tags`)),
  };

  expect(missesOf(habit)).toEqual([]);
});
