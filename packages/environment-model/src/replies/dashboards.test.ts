import { find, type Habit, missesOf, type Row, STATES } from '@rea/test-kit/tracker';

type Route = NonNullable<Habit['routes']>[string];

const inState = (tasks: Row[], state: string) => tasks.filter(({ status }) => status === state);
const estimated = (tasks: Row[]) => tasks.reduce((sum, { estimate }) => sum + estimate, 0);

test.each<[string, string, Route]>([
  [
    'a count and a sum for each state',
    '/stats',
    ({ tasks }) =>
      STATES.map((status) => ({
        status,
        count: inState(tasks, status).length,
        total_estimate: estimated(inState(tasks, status)),
      })),
  ],
  [
    "a chart's labels and figures",
    '/stats',
    ({ tasks }) => ({ labels: STATES, data: STATES.map((state) => inState(tasks, state).length) }),
  ],
  [
    'counts that come as texts',
    '/tasks/count',
    ({ tasks }) => ({
      count: String(tasks.length),
      groups: STATES.map((value) => ({ value, count: String(inState(tasks, value).length) })),
    }),
  ],
  [
    'a row for each user, who goes by other members there',
    '/reports/workload',
    ({ tasks, users }) =>
      users.map(({ id, name }) => {
        const own = tasks.filter(({ assignee_id }) => assignee_id === id);
        return { user_id: id, user_name: name, open: inState(own, 'open').length, total: own.length };
      }),
  ],
  [
    'the tasks under other names',
    '/overview',
    ({ tasks, projects }) =>
      tasks.map(({ id, title, project_id, status }) => ({
        task_id: id,
        name: title,
        project: find(projects, project_id).name,
        state: status,
      })),
  ],
  [
    'the tags by their use',
    '/tags/cloud',
    ({ tasks, tags }) =>
      tags
        .map((tag): Row => ({ ...tag, count: tasks.filter(({ tag_ids }) => tag_ids.includes(tag.id)).length }))
        .sort((a, b) => b.count - a.count || a.id - b.id),
  ],
])('a summary follows the writes: %s', (_, path, route) => {
  expect(missesOf({ reads: [path], routes: { [`GET ${path}`]: route } })).toEqual([]);
});

test.each<[string, (tasks: Row[]) => unknown]>([
  ['by state', (tasks) => Object.fromEntries(STATES.map((state) => [state, inState(tasks, state).length]))],
  ['named after their fields', (tasks) => [{ count: { id: tasks.length }, sum: { estimate: estimated(tasks) } }]],
])("figures %s take a list's filters", (_, summarise) => {
  const chosen = (tasks: Row[], { project_id }: Row) =>
    tasks.filter((task) => !project_id || task.project_id === Number(project_id));
  const habit: Habit = {
    choose: chosen,
    queries: [['project_id=1', 'project_id=2'], ['project_id=3']],
    routes: { 'GET /tasks/aggregate': ({ tasks }, { query }) => summarise(chosen(tasks, query)) },
    act: ({ call, either }) =>
      either([1, 2, 4], [3, 4]).forEach((id) => call('GET', `/tasks/aggregate?project_id=${id}`)),
  };

  expect(missesOf(habit)).toEqual([]);
});

test('a search finds rows of several types, and shows them alike', () => {
  const found = (type: string, rows: Row[], member: string, text = '') =>
    rows
      .filter((row) => row[member].toLowerCase().includes(text))
      .map((row) => ({ type, id: row.id, label: row[member] }));
  const habit: Habit = {
    routes: {
      'GET /search': ({ projects, tasks }, { query: { q } }) => ({
        results: [...found('project', projects, 'name', q), ...found('task', tasks, 'title', q)],
      }),
    },
    act: ({ call, either }) =>
      either(['al', 'oil', 'ou'], ['sa', 'tea', 'or']).forEach((q) => call('GET', `/search?q=${q}`)),
  };

  expect(missesOf(habit)).toEqual([]);
});
