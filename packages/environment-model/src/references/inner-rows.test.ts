import { Answer, find, type Habit, missesOf, type Row } from '@rea/test-kit/tracker';

type Show = (user: Row, role: string) => Row;

/** Projects that embed their members, each of whom has a role there. */
function withMembers(show: Show, more: Pick<Habit, 'routes' | 'act'>): Habit {
  let users: Row[] = [];
  return {
    start(app) {
      users = app.users;
      for (const [index, project] of app.projects.entries())
        project.members = [
          { user_id: 1 + index, role: 'owner' },
          { user_id: 1 + ((index + 1) % 4), role: 'guest' },
        ];
    },
    project: (_, { members = [] }) => ({
      members: members.map(({ user_id, role }: Row) => show(find(users, user_id), role)),
    }),
    ...more,
    routes: {
      'PATCH /users/*': (app, { path: [id], body }) => Object.assign(find(app.users, id), body),
      ...more.routes,
    },
  };
}

const SHAPES: [string, Show][] = [
  ['a user beside the role', ({ id, name }, role) => ({ user: { id, name }, role })],
  ['the role among the members of the user', ({ id, name }, role) => ({ id, name, role })],
  ["the user's id and the user", (user, role) => ({ user_id: user.id, role, user })],
  ["the user's id and name", ({ id, name }, role) => ({ user_id: id, user_name: name, role })],
  ["the user's id alone", ({ id }, role) => ({ user_id: id, role })],
];

test.each(SHAPES)('members are added, changed and removed one by one: %s', (_, show) => {
  const memberOf = (project: Row, id: unknown) => project.members.find(({ user_id }: Row) => user_id === Number(id));
  const habit = withMembers(show, {
    routes: {
      'POST /projects/*/members': (app, { path: [id], body }) => {
        find(app.projects, id).members.push(body);
        return new Answer(201, app.showProject(find(app.projects, id)));
      },
      'PATCH /projects/*/members/*': (app, { path: [id, user], body }) =>
        void Object.assign(memberOf(find(app.projects, id), user), body),
      'DELETE /projects/*/members/*': (app, { path: [id, user] }) => {
        const project = find(app.projects, id);
        project.members = project.members.filter((one: Row) => one !== memberOf(project, user));
      },
    },
    act({ call, either, look }) {
      call(
        'POST',
        either('/projects/1/members', '/projects/2/members'),
        either({ user_id: 4, role: 'editor' }, { user_id: 1, role: 'guest' }),
      );
      look();
      call('PATCH', either('/projects/2/members/3', '/projects/4/members/1'), { role: either('editor', 'owner') });
      look();
      call('DELETE', either('/projects/3/members/4', '/projects/1/members/2'));
      look();
      call('PATCH', either('/users/2', '/users/1'), { name: either('benno', 'adele') });
    },
  });

  expect(missesOf(habit)).toEqual([]);
});

test.each(SHAPES)('members are set whole by their ids and roles: %s', (_, show) => {
  const habit = withMembers(show, {
    act({ call, either, look }) {
      const members = either(
        [
          { user_id: 4, role: 'editor' },
          { user_id: 3, role: 'owner' },
        ],
        [
          { user_id: 1, role: 'guest' },
          { user_id: 2, role: 'guest' },
          { user_id: 4, role: 'owner' },
        ],
      );
      call('PATCH', either('/projects/1', '/projects/3'), { members });
      look();
      call('PATCH', either('/users/3', '/users/4'), { name: either('evelyn', 'tomas') });
    },
  });

  expect(missesOf(habit)).toEqual([]);
});
