import { Answer, find, type Habit, missesOf, pick, type Row, type Visitor } from '@rea/test-kit/tracker';

const TIES = [
  [1, 1],
  [1, 3],
  [2, 2],
  [2, 3],
  [3, 4],
  [4, 1],
  [4, 4],
];

/** How a project shows the people on it, one tie at a time. */
const SHOWN = {
  rows: (_, user) => user,
  'join rows': (tie) => pick(tie, 'id', 'project_id', 'user_id'),
  'join rows with no id': (tie, user) => ({ ...pick(tie, 'project_id', 'user_id', 'since'), user }),
} satisfies Record<string, (tie: Row, user: Row) => Row>;

type Write = (visitor: Visitor, isTying: boolean, project: number, user: number) => void;

const WRITES = {
  'the path': ({ call }, isTying, project, user) =>
    call(isTying ? 'PUT' : 'DELETE', `/projects/${project}/users/${user}`),
  'a table of ties': ({ call }, isTying, project_id, user_id) =>
    isTying
      ? call('POST', '/seats', { project_id, user_id })
      : call('DELETE', `/seats?project_id=${project_id}&user_id=${user_id}`),
  'two verbs': ({ call }, isTying, project, user_id) =>
    call('POST', `/projects/${project}/${isTying ? 'invite' : 'dismiss'}`, { user_id }),
  'a name': ({ call }, isTying, project, user) => {
    const name = ['ada', 'ben', 'eva', 'tom'][user - 1];
    if (isTying) call('POST', `/projects/${project}/users`, { name });
    else call('DELETE', `/projects/${project}/users/${name}`);
  },
  'lists of ids': ({ call }, isTying, project, user) =>
    call('PATCH', `/projects/${project}`, { [isTying ? 'add_user_ids' : 'remove_user_ids']: [user] }),
} satisfies Record<string, Write>;

function withPeople(shown: keyof typeof SHOWN, write: keyof typeof WRITES, answer: 'nothing' | 'the tie' | 'the list') {
  let app: Parameters<NonNullable<Habit['start']>>[0];
  const userOf = (named: unknown) => app.users.find(({ id, name }) => id === Number(named) || name === named)!;
  const tiesOf = (project: unknown) => app.extras.filter(({ project_id }) => project_id === Number(project));
  const listOf = (project: unknown) => tiesOf(project).map((tie) => SHOWN[shown](tie, find(app.users, tie.user_id)));
  function tie(project: unknown, user: unknown) {
    const made = app.insert(app.extras, { project_id: Number(project), user_id: userOf(user).id, since: app.now() });
    if (answer === 'the tie') return new Answer(201, pick(made, 'project_id', 'user_id'));
    return answer === 'the list' ? listOf(project) : undefined;
  }
  function untie(project: unknown, user: unknown) {
    app.extras.splice(app.extras.indexOf(tiesOf(project).find(({ user_id }) => user_id === userOf(user).id)!), 1);
    return answer === 'the list' ? listOf(project) : undefined;
  }
  return {
    start(started) {
      app = started;
      for (const [project, user] of TIES) {
        app.clockMs += 60_000;
        tie(project, user);
      }
    },
    project: (_, { id }) => ({ users: listOf(id) }),
    routes: {
      'PUT /projects/*/users/*': (_, { path }) => tie(path[0], path[1]),
      'DELETE /projects/*/users/*': (_, { path }) => untie(path[0], path[1]),
      'POST /projects/*/users': (_, { path, body }) => tie(path[0], body.name),
      'POST /seats': (_, { body }) => tie(body.project_id, body.user_id),
      'DELETE /seats': (_, { query }) => untie(query.project_id, query.user_id),
      'POST /projects/*/invite': (_, { path, body }) => tie(path[0], body.user_id),
      'POST /projects/*/dismiss': (_, { path, body }) => untie(path[0], body.user_id),
      'PATCH /projects/*': (_, { path: [id], body: { add_user_ids = [], remove_user_ids = [], ...fields } }) => {
        for (const user of add_user_ids) tie(id, user);
        for (const user of remove_user_ids) untie(id, user);
        return app.showProject(Object.assign(find(app.projects, id), fields));
      },
    },
    act(visitor) {
      const steps = visitor.either<[boolean, number, number][]>(
        [
          [true, 1, 2],
          [true, 3, 1],
          [false, 2, 3],
        ],
        [
          [false, 4, 1],
          [true, 2, 4],
          [true, 5, 3],
          [false, 2, 4],
        ],
      );
      for (const step of steps) {
        WRITES[write](visitor, ...step);
        visitor.call('GET', '/projects');
      }
    },
  } satisfies Habit;
}

test.each<Parameters<typeof withPeople>>([
  ['rows', 'a table of ties', 'the tie'],
  ['rows', 'two verbs', 'nothing'],
  ['rows', 'a name', 'the list'],
  ['join rows', 'the path', 'nothing'],
  ['join rows', 'a table of ties', 'nothing'],
  ['join rows', 'a name', 'the list'],
  ['join rows', 'lists of ids', 'nothing'],
  ['join rows with no id', 'the path', 'nothing'],
  ['join rows with no id', 'two verbs', 'nothing'],
])('a list of %s follows writes through %s, which answer with %s', (...habit) => {
  expect(missesOf(withPeople(...habit))).toEqual([]);
});
