import { type Habit, inState, missesOf, PRIORITIES, type Row, STATES } from '@rea/test-kit/tracker';

const withPriority = (tasks: Row[], wanted: string) => tasks.filter(({ priority }) => priority === wanted);
const byState = (tasks: Row[]) => STATES.map((status) => ({ status, count: inState(tasks, status).length }));
const chosen = (tasks: Row[], query: Record<string, string>) =>
  tasks.filter((task) => Object.entries(query).every(([name, value]) => String(task[name]) === value));

test.each<[string, Habit]>([
  [
    'by priority and then by state',
    {
      reads: ['/stats'],
      routes: {
        'GET /stats': ({ tasks }) =>
          Object.fromEntries(
            PRIORITIES.map((priority) => [
              priority,
              Object.fromEntries(byState(withPriority(tasks, priority)).map(({ status, count }) => [status, count])),
            ]),
          ),
      },
    },
  ],
  [
    'in a row for each priority',
    {
      reads: ['/overview'],
      routes: {
        'GET /overview': ({ tasks }) =>
          PRIORITIES.map((_id) => {
            const own = withPriority(tasks, _id);
            return { _id, total: own.length, open: inState(own, 'open').length };
          }),
      },
    },
  ],
  [
    'by state under each project',
    {
      reads: ['/projects/1/stats', '/projects/2/stats'],
      routes: { 'GET /projects/*/stats': (app, { path: [id] }) => byState(app.tasksOf({ id: Number(id) })) },
      act: ({ call, either }) => call('GET', either('/projects/3/stats', '/projects/4/stats')),
    },
  ],
  [
    'beside a list, in the order of the states',
    {
      choose: chosen,
      envelope: (hits) => ({ hits, facets: byState(hits).filter(({ count }) => count > 0) }),
      queries: [
        ['project_id=1', 'project_id=2'],
        ['project_id=3', 'project_id=4'],
      ],
    },
  ],
  [
    'for each tab of a list, under its other filters',
    {
      choose: chosen,
      envelope(items, { status: _, ...others }, { tasks }) {
        const [open, closed] = ['open', 'closed'].map((state) => inState(chosen(tasks, others), state).length);
        return { items, open_count: open, closed_count: closed };
      },
      queries: [
        ['project_id=1&status=open', 'project_id=2&status=closed', 'status=doing'],
        ['project_id=3&status=doing', 'project_id=4&status=open'],
      ],
    },
  ],
])('tasks are counted %s', (_, habit) => {
  expect(missesOf(habit)).toEqual([]);
});
