// A task tracker that is given some habit, recorded once, and then used in other ways beside its twin.
import { isDeepStrictEqual } from 'node:util';
import { recording, START } from './recording.ts';
import { twinOf } from './twin.ts';
import { type Conduct, Tracker } from './tracker/application.ts';
import type { Row } from './tracker/data.ts';

export { Answer } from './tracker/application.ts';
export * from './tracker/data.ts';

export interface Visitor {
  call(method: string, target: string, body?: unknown): void;
  /** The first in the recorded visit, and the second in the later one. */
  either<Value>(recorded: Value, later: Value): Value;
  /** Lists the tasks and the projects, and reads whatever else the habit shows. */
  look(): void;
}

export interface Habit extends Conduct {
  /** How a client spells a task's fields. */
  send?(fields: Row): Row;
  /** The queries of the task list: those of the recorded visit, and those of the later one. */
  queries?: [string[], string[]];
  reads?: string[];
  act?(visitor: Visitor): void;
}

function visit(habit: Habit, call: Visitor['call'], either: Visitor['either']): void {
  const look = () => ['/tasks', '/projects', ...(habit.reads ?? [])].forEach((target) => call('GET', target));
  const search = () => either(...(habit.queries ?? [[], []])).forEach((query) => call('GET', `/tasks?${query}`));
  const write = (method: string, target: string, fields: Row) => call(method, target, habit.send?.(fields) ?? fields);

  look();
  for (const target of ['/users', '/tags', either('/tasks/2', '/tasks/5')]) call('GET', target);
  search();
  call('POST', '/projects', either({ name: 'River Orchard', code: 'RIV' }, { name: 'Hill & Dale', code: 'HIL' }));
  write('POST', '/tasks', {
    title: either('Pear cider', 'Crème brûlée'),
    notes: either(
      'Ask the orchard for a sample of their new pressing',
      'Find a supplier of fresh cream and vanilla pods',
    ),
    ...either(
      {
        status: 'doing',
        priority: 'high',
        estimate: 13,
        due: '2027-04-02',
        project_id: 5,
        assignee_id: 2,
        tag_ids: [2, 4],
      },
      {
        status: 'closed',
        priority: 'low',
        estimate: 17,
        due: '2027-05-09',
        project_id: 2,
        assignee_id: 3,
        tag_ids: [1, 5],
      },
    ),
  });
  look();
  write('POST', '/tasks', either({ title: 'Fig paste', project_id: 1 }, { title: 'Iced tea', project_id: 5 }));
  write(
    'PATCH',
    either('/tasks/3', '/tasks/6'),
    either(
      { title: 'Red rice', status: 'closed', estimate: 21, project_id: 2 },
      { title: 'Wild rice', status: 'open', estimate: 19, project_id: 3 },
    ),
  );
  look();
  write(
    'PATCH',
    either('/tasks/4', '/tasks/8'),
    either<Row>(
      { notes: '', priority: 'low', assignee_id: 1, due: '2027-06-01', tag_ids: [5] },
      { notes: 'Short', priority: 'high', assignee_id: null, due: '2027-07-03', tag_ids: [2, 3] },
    ),
  );
  write(
    'PATCH',
    either('/tasks/9', '/tasks/2'),
    either<Row>(
      { notes: 'Long enough to be cut short by a list view of it', assignee_id: null, status: 'open' },
      { notes: '', assignee_id: 4, status: 'doing' },
    ),
  );
  call('PATCH', either('/projects/2', '/projects/3'), { name: either('Alps', 'Zed Works') });
  call('DELETE', either('/tasks/7', '/tasks/10'));
  look();
  habit.act?.({ call, either, look });
  look();
  search();
}

/** The twin has a clock of its own, so any time since the recording began is as good as another. */
function timeless({ status = 0, body }: { status?: number | undefined; body?: unknown }): unknown {
  const since = (text: string) => (Date.parse(text) >= START ? 'now' : text);
  return status >= 400
    ? status
    : [status, JSON.parse((JSON.stringify(body) ?? 'null').replace(/2026-01-\d\dT[\d:.]+Z/g, since))];
}

/** The calls of the later visit that the twin of the recorded one answers otherwise than the tracker does. */
export function missesOf(habit: Habit): unknown[] {
  const [story, misses] = [recording(), [] as unknown[]];
  const use = (
    either: Visitor['either'],
    heed: (method: string, target: string, body: unknown, real: ReturnType<Tracker['answer']>) => void,
  ) => {
    const app = new Tracker(habit);
    app.clockMs = START;
    visit(
      habit,
      (method, target, body) => {
        heed(method, target, body, app.answer(method, target, body));
        app.clockMs += 1000;
      },
      either,
    );
  };

  use(
    (recorded) => recorded,
    (method, target, body, real) => story.call(method, target, body, real.body, { status: real.status }),
  );
  const twin = twinOf(story);
  use(
    (_, later) => later,
    (method, target, body, real) => {
      const served = twin.call(method)(target, body);
      const [wanted, given] = [real, served].map(timeless);
      if (!isDeepStrictEqual(wanted, given))
        misses.push({ call: `${method} ${target}`, doubt: served.doubt, wanted, given });
    },
  );
  return misses;
}
