import { recording } from '@rea/test-kit/recording';
import { Answer, find, type Habit, missesOf, remove, type Visitor } from '@rea/test-kit/tracker';
import { twinOf } from '@rea/test-kit/twin';

const TIES = [
  [1, 1],
  [1, 2],
  [2, 2],
  [2, 3],
  [3, 4],
  [4, 1],
  [4, 3],
];

/** A tracker that lists its memberships, and the rows at either end of them. */
const withMembers = (...writes: ((visitor: Visitor) => void)[]): Habit => ({
  start: (app) =>
    TIES.forEach(([project_id, user_id]) => app.insert(app.extras, { project_id, user_id, role: 'member' })),
  routes: {
    'GET /memberships': (app) => app.extras,
    'POST /memberships': (app, { body }) => new Answer(201, app.insert(app.extras, body)),
    'DELETE /memberships/*': (app, { path: [id] }) => void remove(app.extras, find(app.extras, id)),
    'GET /projects/*/users': (app, { path: [id] }) =>
      app.users.filter((user) => app.extras.some((tie) => tie.project_id === Number(id) && tie.user_id === user.id)),
    'GET /users/*/projects': (app, { path: [id] }) =>
      app.projects.filter((project) =>
        app.extras.some((tie) => tie.user_id === Number(id) && tie.project_id === project.id),
      ),
    'PUT /projects/*/users/*': (app, { path }) =>
      void app.insert(app.extras, { project_id: Number(path[0]), user_id: Number(path[1]), role: 'member' }),
    'DELETE /projects/*/users/*': (app, { path }) =>
      void remove(
        app.extras,
        app.extras.find((tie) => [tie.project_id, tie.user_id].join() === path.join())!,
      ),
  },
  act(visitor) {
    const sides = visitor.either(
      ['/projects/1/users', '/projects/2/users', '/users/3/projects'],
      ['/projects/3/users', '/projects/4/users', '/users/1/projects'],
    );
    const look = () => ['/memberships', ...sides].forEach((target) => visitor.call('GET', target));
    look();
    for (const write of writes) {
      write(visitor);
      look();
    }
  },
});

test('the lists at both ends follow the rows that tie them', () => {
  const habit = withMembers(
    ({ call, either }) =>
      call(
        'POST',
        '/memberships',
        either({ project_id: 1, user_id: 3, role: 'owner' }, { project_id: 3, user_id: 1, role: 'guest' }),
      ),
    ({ call, either }) => call('DELETE', either('/memberships/4', '/memberships/6')),
  );

  expect(missesOf(habit)).toEqual([]);
});

test('a write at one end makes such a row, or deletes it', () => {
  const habit = withMembers(
    ({ call, either }) => call('PUT', either('/projects/1/users/3', '/projects/3/users/1')),
    ({ call, either }) => call('DELETE', either('/projects/2/users/3', '/projects/4/users/1')),
  );

  expect(missesOf(habit)).toEqual([]);
});

test('rows that exist only under a parent stay there when nothing refers to them any more', () => {
  const milestones = [1, 2, 3].map((id) => ({ id, title: `Release ${id}` }));
  const issues = milestones.map(({ id }) => ({ id, title: `Fault ${id}`, repo_id: 1, milestone_id: id }));
  const twin = twinOf(
    recording()
      .get('/repos', [
        { id: 1, name: 'shop' },
        { id: 2, name: 'till' },
      ])
      .get('/issues', issues)
      .get('/repos/1/milestones', milestones)
      .delete('/issues/3'),
  );

  twin.delete('/issues/1');
  expect(twin.get('/repos/1/milestones').body).toEqual(milestones);
});
