import { recording } from '@rea/test-kit/recording';
import { type Habit, missesOf } from '@rea/test-kit/tracker';
import { twinOf } from '@rea/test-kit/twin';

test.each<[string, Habit]>([
  [
    'a switch leaves a member empty',
    {
      envelope: (shown, { no_notes }) => shown.map((task) => ({ ...task, notes: no_notes ? '' : task.notes })),
      queries: [['no_notes=true'], ['no_notes=true']],
    },
  ],
  [
    'a count is zero unless it is asked for',
    {
      routes: {
        'GET /projects': (app, { query }) =>
          app.projects.map((project) => ({ ...project, task_count: query.counted ? app.tasksOf(project).length : 0 })),
      },
      reads: ['/projects?counted=1'],
    },
  ],
])('an empty value says nothing of its row: %s', (_, habit) => {
  expect(missesOf(habit)).toEqual([]);
});

test('a member that lists never fill in is stored as a write sends it', () => {
  const flows = ['Intake', 'Triage', 'Billing', 'Refunds', 'Surveys'].map((name, index) => ({ id: index + 1, name }));
  const graph = (...steps: string[]) => ({ steps, zoom: steps.length });
  const twin = twinOf(
    recording()
      .get(
        '/flows',
        flows.map((flow) => ({ ...flow, graph: null })),
      )
      .get('/flows/1', { ...flows[0], graph: graph('ask') })
      .patch('/flows/1', { graph: graph('ask', 'answer') }, { ...flows[0], graph: graph('ask', 'answer') }),
  );

  twin.patch('/flows/2', { graph: graph('sort', 'route', 'close') });

  expect(twin.get('/flows/2').body.graph).toEqual(graph('sort', 'route', 'close'));
  expect(twin.get('/flows').body[1]).toEqual({ id: 2, name: 'Triage', graph: null });
});
