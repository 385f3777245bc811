import { Answer, find, type Habit, missesOf, type Row } from '@rea/test-kit/tracker';

const seatOf = (app: any, [project, user]: string[]): Row =>
  app.extras.find((seat: Row) => `${seat.project} ${seat.user}` === `${project} ${user}`);
const shown = (app: any, { user, role }: Row) => ({ ...find(app.users, user), role });

test('members have the ids and names of users, and another role under each parent', () => {
  const habit: Habit = {
    start: (app) =>
      [1, 2, 3, 4].forEach((project) =>
        app.extras.push({ project, user: project, role: 'owner' }, { project, user: 1 + (project % 4), role: 'guest' }),
      ),
    reads: [1, 2, 3, 4].map((id) => `/projects/${id}/members`),
    routes: {
      'GET /projects/*/members': (app, { path: [id] }) =>
        app.extras.filter(({ project }) => project === Number(id)).map((seat) => shown(app, seat)),
      'POST /projects/*/members': (app, { path: [id], body }) => {
        app.extras.push({ project: Number(id), user: body.user_id, role: body.role });
        return new Answer(201, shown(app, app.extras.at(-1)!));
      },
      'PUT /projects/*/members/*': (app, { path, body }) => shown(app, Object.assign(seatOf(app, path), body)),
      'DELETE /projects/*/members/*': (app, { path }) =>
        void app.extras.splice(app.extras.indexOf(seatOf(app, path)), 1),
    },
    act({ call, either, look }) {
      call(
        'POST',
        `/projects/${either(1, 2)}/members`,
        either({ user_id: 4, role: 'editor' }, { user_id: 1, role: 'guest' }),
      );
      look();
      call('PUT', either('/projects/2/members/3', '/projects/4/members/1'), { role: either('editor', 'owner') });
      look();
      call('DELETE', either('/projects/3/members/4', '/projects/1/members/2'));
    },
  };

  expect(missesOf(habit)).toEqual([]);
});
