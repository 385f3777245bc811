import { recording } from '@rea/test-kit/recording';
import { type Habit, missesOf, PRIORITIES, type Row } from '@rea/test-kit/tracker';
import { twinOf } from '@rea/test-kit/twin';

/** Respells the members that have a rule, and leaves the others. */
const respelling =
  (rules: Record<string, (value: any) => Row>) =>
  (fields: Row): Row =>
    Object.assign({}, ...Object.entries(fields).map(([name, value]) => rules[name]?.(value) ?? { [name]: value }));

const EVENTS = { open: 'reopen', doing: 'start', closed: 'close' };

test('a code and an event stand for choices, and a number is stored in another unit', () => {
  const habit: Habit = {
    send: respelling({
      priority: (word) => ({ priority: PRIORITIES.indexOf(word) }),
      status: (state: keyof typeof EVENTS) => ({ event: EVENTS[state] }),
      estimate: (quarters) => ({ estimate: quarters / 4 }),
    }),
    read: respelling({
      priority: (code) => ({ priority: PRIORITIES[code] }),
      event: (event) => ({ status: Object.entries(EVENTS).find(([, name]) => name === event)![0] }),
      estimate: (hours) => ({ estimate: hours * 4 }),
    }),
  };

  expect(missesOf(habit)).toEqual([]);
});

test('a date is stored as the application spells it, and null as its zero', () => {
  const habit: Habit = {
    send: respelling({ due: (date) => ({ due: date.replace(/(.*)-(.*)-(.*)/, '$2/$3/$1') }) }),
    read: respelling({ due: (date) => ({ due: date.replace(/(.*)\/(.*)\/(.*)/, '$3-$1-$2') }) }),
    task: ({ due, assignee_id }) => ({ due: due && `${due}T00:00:00.000Z`, assignee_id: assignee_id ?? 0 }),
  };

  expect(missesOf(habit)).toEqual([]);
});

test.each<[string, (value: any) => boolean]>([
  ['null', (value) => value === null],
  ['blank', (value) => !value || value.length === 0],
])('answers leave out the members that are %s', (_, isLeftOut) => {
  const task: Habit['task'] = (row) =>
    Object.fromEntries(
      Object.keys(row)
        .filter((name) => isLeftOut(row[name]))
        .map((name) => [name, undefined]),
    );

  expect(missesOf({ task })).toEqual([]);
});

test('a new row is numbered under its parent: from zero, and after the parent’s code', () => {
  const made: Habit['made'] = (task, app) => {
    const project = app.projects[task.project_id - 1]!;
    const numbers = app.tasksOf(project).flatMap(({ position }) => position ?? []);
    task.position = Math.max(-1, ...numbers) + 1;
    task.ref = `${project.code}-${task.position + 1}`;
  };

  expect(missesOf({ made })).toEqual([]);
});

test('a slug that is taken gets a number', () => {
  const habit: Habit = {
    made(task, { tasks }) {
      const slug = task.title.normalize('NFD').toLowerCase().replace(/\p{M}/gu, '').replaceAll(' ', '-');
      task.slug = tasks.some((other) => other.slug === slug) ? `${slug}-2` : slug;
    },
    act: ({ call, either }) => call('POST', '/tasks', { title: either('Honey', 'Almonds'), project_id: 1 }),
  };

  expect(missesOf(habit)).toEqual([]);
});

test('the first new rows get the short ids that the recording gave, and later ones get others', () => {
  const [first, second] = [
    { id: 'gAW2rePBxn', name: 'Ovens' },
    { id: '3YA5VN5rNB', name: 'Tills' },
  ];
  const twin = twinOf(recording().get('/sites', [first]).post('/sites', { name: 'Tills' }, second));

  expect(twin.post('/sites', { name: 'Vans' }).body.id).toBe(second.id);
  expect(twin.post('/sites', { name: 'Bins' }).body.id).toEqual(expect.not.stringMatching(`${first.id}|${second.id}`));
});

test('a text that holds JSON may be written anew, with spaces', () => {
  const site = (id: number, settings: string) => ({ id, name: `Site ${id}`, settings });
  const twin = twinOf(
    recording()
      .get('/sites', [site(1, '{"zone": "east"}'), site(2, '{}')])
      .patch('/sites/1', { settings: '{"zone":"west"}' }, site(1, '{"zone": "west"}')),
  );

  expect(twin.patch('/sites/2', { settings: '{"a":[1,2],"b":"c,d"}' }).body).toEqual(
    site(2, '{"a": [1, 2], "b": "c,d"}'),
  );
});

test('a name that is sent in place of an id sets the reference', () => {
  const flows = ['Bake', 'Pack', 'Ship'].map((name, index) => ({ id: index + 1, name }));
  const timer = (id: number, flow: number) => ({ id, flow_id: flow, flow_name: flows[flow - 1]!.name });
  const twin = twinOf(
    recording()
      .get('/flows', flows)
      .get('/timers', [timer(1, 3), timer(2, 1)])
      .post('/timers', { flow_name: 'Pack' }, timer(3, 2), { status: 201 }),
  );

  expect(twin.post('/timers', { flow_name: 'Ship' }).body).toEqual(timer(3, 3));
});

describe('a time that a create sets in the future', () => {
  const invite = (id: number, ends: string) => ({ id, email: `guest${id}@example.com`, ends });
  const invited = (ends: string) =>
    twinOf(
      recording()
        .get('/invites', [invite(1, '2025-03-08T08:00:00Z')])
        .post('/invites', { email: 'guest2@example.com' }, invite(2, ends), { status: 201 }),
    ).post('/invites', { email: 'guest2@example.com' });

  test('is as many days after the call', () => {
    expect(invited('2026-01-12T10:00:01Z')).toMatchObject({ source: 'state', body: invite(2, '2026-01-12T10:00:02Z') });
  });

  test('is a guess when it follows no term', () => {
    expect(invited('2026-06-01T21:00:00Z').source).toBe('guess');
  });
});

test.each([
  ['a number is stored with its decimals', 10, '10.0000', 2.5, '2.5000'],
  ['a text is stored inside its markup', 'Well said', '<p>Well said</p>\n', 'Not so', '<p>Not so</p>\n'],
])('%s', (_, sent, stored, other, expected) => {
  const first = { id: 1, name: 'First', entry: stored };
  const twin = twinOf(
    recording()
      .get('/records', [])
      .post('/records', { name: 'First', entry: sent }, first, { status: 201 })
      .get('/records', [first]),
  );
  expect(twin.post('/records', { name: 'Next', entry: other }).body.entry).toBe(expected);
});

test("a write's answer spells an amount as the database does, and repeats the key as its driver does", () => {
  const rates = [4, 7].map((rate, at) => ({ id: at + 1, name: `Duty ${'AB'[at]}`, rate }));
  const made = { id: 3, name: 'Duty C', rate: 10 };
  const twin = twinOf(
    recording()
      .get('/rates', rates)
      .post('/rates', { name: made.name, rate: 10 }, { ...made, rate: '10.0000', insertId: 3 })
      .get('/rates', [...rates, made]),
  );
  twin.post('/rates', { name: 'Duty D', rate: 1 });
  expect(twin.post('/rates', { name: 'Duty E', rate: 14 }).body).toEqual({
    id: 4,
    name: 'Duty E',
    rate: '14.0000',
    insertId: 4,
  });
});

test('a text that is stored after many tags and a word is a guess', () => {
  const first = { id: 1, name: 'First', entry: `${'<>'.repeat(200)}Note: Well said` };
  const twin = twinOf(
    recording()
      .get('/records', [])
      .post('/records', { name: 'First', entry: 'Well said' }, first, { status: 201 })
      .get('/records', [first]),
  );
  expect(twin.post('/records', { name: 'Next', entry: 'Not so' }).source).toBe('guess');
});
