import { find, type Habit, missesOf, type Row, sortedBy } from '@rea/test-kit/tracker';

const STEPS = 'Mix,Knead,Rest,Shape,Prove,Score,Bake'.split(',');

/** What a client sends to put the step at one index of a list at another. */
const MOVES = {
  'an index': (_, __, to) => ({ to_index: to }),
  'the row before': (rest, _, to) => ({ after_id: rest[to - 1]?.id ?? null }),
  'the row after': (rest, _, to) => ({ before_id: rest[to]?.id ?? null }),
  'a direction': (_, from, to) => ({ direction: to < from ? 'up' : 'down' }),
} satisfies Record<string, (rest: Row[], from: number, to: number) => Row>;

function withSteps(move: keyof typeof MOVES | 'all the ids', isNumbered: boolean): Habit {
  let steps: Row[] = [];
  const shown = () => steps.map((step, index) => ({ ...step, ...(isNumbered && { position: index + 1 }) }));
  return {
    start(app) {
      steps = STEPS.map((name) => app.insert(app.extras, { name }));
    },
    routes: {
      'GET /steps': shown,
      'POST /steps/reorder': (_, { body }) => {
        steps = body.ids.map((id: number) => find(steps, id));
        return shown();
      },
      'POST /steps/*/move': (_, { path: [id], body }) => {
        const step = find(steps, id);
        const rest = steps.filter((other) => other !== step);
        const at = (id: unknown) => rest.findIndex((other) => other.id === id);
        const stepped = steps.indexOf(step) + (body.direction === 'up' ? -1 : 1);
        const before = body.before_id === null ? rest.length : at(body.before_id);
        const to = body.to_index ?? (body.direction ? stepped : 'after_id' in body ? at(body.after_id) + 1 : before);
        steps = rest.toSpliced(to, 0, step);
      },
    },
    reads: ['/steps'],
    act({ call, either }) {
      for (const [from = 0, to = 0] of either(
        [
          [4, 1],
          [0, 3],
          [5, 0],
        ],
        [
          [1, 6],
          [3, 2],
          [2, 5],
        ],
      )) {
        const rest = steps.toSpliced(from, 1);
        if (move === 'all the ids')
          call('POST', '/steps/reorder', { ids: rest.toSpliced(to, 0, steps[from]!).map(({ id }) => id) });
        else call('POST', `/steps/${steps[from]!.id}/move`, MOVES[move](rest, from, to));
        call('GET', '/steps');
      }
    },
  };
}

describe.each([
  ['show their places', true],
  ['only come in their order', false],
])('rows that %s', (_, isNumbered) => {
  test.each([...(Object.keys(MOVES) as (keyof typeof MOVES)[]), 'all the ids' as const])('are moved by %s', (move) => {
    expect(missesOf(withSteps(move, isNumbered))).toEqual([]);
  });
});

test('a row that goes to another parent comes last there', () => {
  const goLast: Habit['made'] = (task, app) => {
    const others = app.tasksOf({ id: task.project_id }).filter((other) => other !== task);
    task.position = (sortedBy(others, ({ position }) => position).at(-1)?.position ?? 0) + 1;
  };
  const changed: Habit['changed'] = (task, before, app) =>
    void (task.project_id !== before.project_id && goLast(task, app));

  expect(missesOf({ made: goLast, changed })).toEqual([]);
});
