import { recording } from '@rea/test-kit/recording';
import { find, type Habit, missesOf, type Row } from '@rea/test-kit/tracker';
import { twinOf } from '@rea/test-kit/twin';

const idsOf = (rows: Row[]) => rows.map(({ id }) => id);

test.each<[string, Habit['project']]>([
  ['nothing of them', undefined],
  ['a few of them', (_, { crew = [] }) => ({ featured_users: crew.slice(0, 1).map((id: number) => ({ id })) })],
])(
  'users are tied to a project by a list of ids, where it shows %s and they were first read from the other end',
  (_, shown) => {
    const crewOf = (project: Row): number[] => (project.crew ??= []);
    const habit: Habit = {
      start: ({ projects }) => projects.forEach((project) => (project.crew = project.id === 1 ? [1, 2] : [2, 3])),
      project: (tasks, project) => ({ ...shown?.(tasks, project), crew: undefined }),
      routes: {
        'GET /users/*/projects': (app, { path: [id] }) =>
          app.projects.filter((project) => crewOf(project).includes(Number(id))).map(app.showProject),
        'GET /projects/*/users': (app, { path: [id] }) =>
          app.users.filter((user) => crewOf(find(app.projects, id)).includes(user.id)),
        'POST /projects/*/users': (app, { path: [id], body }) =>
          void crewOf(find(app.projects, id)).push(...body.userIds),
      },
      act({ call, either }) {
        for (const target of ['/users/2/projects', '/projects/1/users', '/projects/2/users']) call('GET', target);
        call('POST', either('/projects/1/users', '/projects/2/users'), { userIds: either([3, 4], [4]) });
        for (const target of ['/projects/1/users', '/projects/2/users']) call('GET', target);
      },
    };

    expect(missesOf(habit)).toEqual([]);
  },
);

test('a scope that was made under its resource outlives its tie to a role', () => {
  const scopes = ['read', 'write', 'refund'].map((name, index) => ({
    id: index + 1,
    name: `${name}:orders`,
    api_id: 1,
  }));
  const [read, write, refund] = scopes;
  const twin = twinOf(
    recording()
      .get('/roles', [
        { id: 11, title: 'Support' },
        { id: 12, title: 'Audit' },
      ])
      .get('/apis', [{ id: 1, host: 'orders.test' }])
      .post('/apis/1/scopes', { name: refund!.name }, refund)
      .get('/apis/1/scopes', scopes)
      .get('/roles/11/scopes', [read, write])
      .get('/roles/12/scopes', [read])
      .delete('/roles/11/scopes/2')
      .get('/roles/11/scopes', [read]),
  );

  twin.delete('/roles/11/scopes/1');

  expect(idsOf(twin.get('/roles/11/scopes').body)).toEqual([2]);
  expect(idsOf(twin.get('/roles/12/scopes').body)).toEqual([1]);
});
