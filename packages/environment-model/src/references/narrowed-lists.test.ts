import { recording } from '@rea/test-kit/recording';
import { type Habit, missesOf } from '@rea/test-kit/tracker';
import { twinOf } from '@rea/test-kit/twin';

test.each<[string, Habit]>([
  [
    "a filter chooses among each project's tasks",
    {
      routes: {
        'GET /board': (app, { query: { status } }) =>
          app.projects.map((project) => ({
            ...project,
            tasks: app.tasksOf(project).filter((task) => !status || task.status === status),
          })),
      },
      reads: ['/board'],
      act: ({ call, either }) =>
        either(['open', 'closed'], ['doing', 'closed']).forEach((status) => call('GET', `/board?status=${status}`)),
    },
  ],
  [
    'a switch lets the closed tasks in',
    {
      routes: {
        'GET /board': (app, { query }) =>
          app.projects.map((project) => ({
            ...project,
            tasks: app.tasksOf(project).filter(({ status }) => query.with_closed || status !== 'closed'),
          })),
      },
      reads: ['/board', '/board?with_closed=true'],
    },
  ],
  [
    'a filter through a join leaves each task only the tags that it asks for',
    {
      task: (task, app) => ({ tag_ids: undefined, tags: app.tagsOf(task) }),
      envelope: (shown, { 'tags.name': name }) =>
        shown
          .map((task) => ({ ...task, tags: task.tags.filter((tag: any) => !name || tag.name === name) }))
          .filter(({ tags }) => !name || tags.length > 0),
      queries: [
        ['tags.name=urgent', 'tags.name=imported'],
        ['tags.name=organic', 'tags.name=bulk'],
      ],
    },
  ],
])('an embedded list is narrowed: %s', (_, habit) => {
  expect(missesOf(habit)).toEqual([]);
});

test('a term may say how many rows each embedded list shows', () => {
  const jobs = (limit: number, paused: number[] = []) =>
    [1, 2, 3].map((id) => ({
      id,
      name: ['Backup', 'Export', 'Report'][id - 1],
      paused: paused.includes(id),
      runs: [3, 2, 1].map((at) => ({ id: 10 * id + at, job_id: id, host: `host-${id}${at}` })).slice(0, limit),
    }));
  const twin = twinOf(
    recording()
      .get('/jobs?runs_limit=14', jobs(14))
      .get('/jobs?runs_limit=1', jobs(1))
      .patch('/jobs/1', { paused: true }, undefined, { status: 204 })
      .get('/jobs?runs_limit=1', jobs(1, [1])),
  );

  twin.patch('/jobs/2', { paused: true });

  expect(twin.get('/jobs?runs_limit=1')).toMatchObject({ source: 'state', body: jobs(1, [2]) });
  expect(twin.get('/jobs?runs_limit=2').body).toEqual(jobs(2, [2]));
});
