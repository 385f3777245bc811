import { authors } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { find, type Habit, missesOf } from '@rea/test-kit/tracker';
import { twinOf } from '@rea/test-kit/twin';

test.each<[string, Habit['task']]>([
  [
    'in wrappers',
    (task, app) => ({
      tag_ids: undefined,
      tags: app.tagsOf(task).map((tag) => ({ task_id: task.id, tag_id: tag.id, tag })),
    }),
  ],
  [
    'with the keys of both sides',
    (task, app) => ({ tags: app.tagsOf(task).map((tag) => ({ ...tag, pivot: { task_id: task.id, tag_id: tag.id } })) }),
  ],
  [
    'by their names alone',
    ({ project_id, assignee_id }, { projects, users }) => ({
      project_id: undefined,
      assignee_id: undefined,
      project: find(projects, project_id).name,
      assignee: assignee_id && find(users, assignee_id).email,
    }),
  ],
])('a row shows the rows that it is tied to %s', (_, task) => {
  expect(missesOf({ task })).toEqual([]);
});

test('an embedded row that differs by its holder is kept as it came', () => {
  const teams = ['lead', 'guest'].map((role, index) => ({
    id: index + 1,
    name: `Team ${role}`,
    people: [{ ...authors[0], role }],
  }));
  const twin = twinOf(recording().get('/authors', authors).get('/teams', teams).get('/teams/1', teams[0]));

  expect(twin.get('/teams/2').body).toEqual(teams[1]);
});

test('the options of a select box are rows of the type that they name', () => {
  const routes: Habit['routes'] = {
    'GET /projects/options': (app) => app.projects.map(({ id, name }) => ({ value: id, label: name })),
  };

  expect(missesOf({ routes, reads: ['/projects/options'] })).toEqual([]);
});

test('rows that only link two others are one type at both of their addresses', () => {
  const links = [1, 1, 2].map((team_id, index) => ({ id: index + 1, team_id, user_id: 3 - index }));
  const twin = twinOf(
    recording()
      .get('/teams', [
        { id: 1, name: 'Classics' },
        { id: 2, name: 'Modern' },
      ])
      .get('/seats', links)
      .get('/teams/1/places', links.slice(0, 2))
      .delete('/seats/3'),
  );

  twin.delete('/seats/1');
  expect(twin.get('/teams/1/places').body).toEqual([links[1]]);
});

test('rows that hold the key of another type are not of that type', () => {
  const studies = ['Oats', 'Rye'].map((name, index) => ({ study_id: index + 1, name }));
  const trials = [1, 2].map((trial_id) => ({ trial_id, study_id: 1, state: 'done' }));
  const { model } = twinOf(
    recording()
      .get('/studies', studies)
      .get('/studies/1', { trials })
      .post('/studies', { name: 'Corn' }, { study_id: 3, name: 'Corn' }),
  );

  expect(Object.values(model.types).map(({ key }) => key)).toEqual(['study_id', 'trial_id']);
});

test('an id may come in a box that tells its type', () => {
  const [first, second] = ['a', 'b'].map((letter) => ({
    _id: { $oid: `6b372eb19660d1212ab3de3${letter}` },
    city: 'Leeds',
  }));
  const twin = twinOf(recording().get('/shops', [first, second]).get(`/shops/${first!._id.$oid}`, first));

  expect(twin.get(`/shops/${second!._id.$oid}`).body).toEqual(second);
});
