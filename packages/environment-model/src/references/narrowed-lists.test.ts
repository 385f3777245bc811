import { type Habit, missesOf } from '@rea/test-kit/tracker';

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
