import { booksWithIds, idsOf, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { find, type Habit, missesOf, PRIORITIES, type Row, sortedBy } from '@rea/test-kit/tracker';
import { twinOf } from '@rea/test-kit/twin';

const TESTS: Record<string, (held: any, value: string) => boolean> = {
  eq: (held, value) => held === value,
  gt: (held, value) => held > Number(value),
  like: (held, value) => held.includes(value),
};
const CLAUSES = [
  ['status eq open', 'estimate gt 5', 'title like flour'],
  ['status eq closed', 'estimate gt 3', 'title like tea'],
];

test.each<[string, (field: string, operator: string, value: string) => string]>([
  ['between bars', (field, operator, value) => `filter=${field}||$${operator}||${value}`],
  ['between commas', (field, operator, value) => `filter=${field},${operator},${value}`],
  ['with its operator before its value', (field, operator, value) => `filter.${field}=$${operator}:${value}`],
  ['between equals signs', (field, operator, value) => `filter=${field}%3D${operator}%3D${value}`],
  ['in a map by field', (field, type, filter) => `filters=${JSON.stringify({ [field]: { type, filter } })}`],
])('a clause is spelled %s', (_, spell) => {
  const parts = CLAUSES.flat().map((clause) => clause.split(' ') as [string, string, string]);
  const queries = parts.map((clause) => spell(...clause));
  const choose: Habit['choose'] = (tasks, query) => {
    const asked = queries.findIndex((one) => String(new URLSearchParams(one)) === String(new URLSearchParams(query)));
    const [field, operator, value] = parts[asked] ?? [];
    return field ? tasks.filter((task) => TESTS[operator!]!(task[field], value!)) : tasks;
  };

  expect(missesOf({ choose, queries: [queries.slice(0, 3), queries.slice(3)] })).toEqual([]);
});

test('a grid sends its filters and its order as lists of short objects', () => {
  const asking = (id: string, value: string, by: string, desc: boolean) =>
    `filters=${JSON.stringify([{ id, value }])}&sorting=${JSON.stringify([{ id: by, desc }])}`;
  const choose: Habit['choose'] = (tasks, { filters, sorting }) => {
    if (!filters) return tasks;
    const [[filter], [order]] = [JSON.parse(filters), JSON.parse(sorting!)];
    return sortedBy(
      tasks.filter((task) => task[filter.id] === filter.value),
      (task) => task[order.id],
      order.desc,
    );
  };

  expect(
    missesOf({
      choose,
      queries: [[asking('status', 'open', 'title', true)], [asking('status', 'doing', 'estimate', false)]],
    }),
  ).toEqual([]);
});

test('a range, a day, an exclusion and a presence', () => {
  const tests: Record<string, (task: Row, value: string) => boolean> = {
    estimate: ({ estimate }, range) =>
      estimate >= Number(range.split('..')[0]) && estimate <= Number(range.split('..')[1]),
    day: ({ created_at }, day) => created_at.startsWith(day),
    created_to: ({ created_at }, day) => created_at.slice(0, 10) <= day,
    'status!': ({ status }, other) => status !== other,
    has_due: ({ due }, flag) => String(due !== null) === flag,
  };
  const habit: Habit = {
    choose: (tasks, query) =>
      tasks.filter((task) => Object.entries(query).every(([name, value]) => tests[name]!(task, value))),
    queries: [
      ['estimate=2..5', 'day=2025-12-28', 'day=2025-12-29', 'created_to=2025-12-28', 'status!=open', 'has_due=true'],
      ['estimate=4..8', 'day=2025-12-30', 'created_to=2025-12-29', 'status!=closed', 'has_due=false'],
    ],
  };

  expect(missesOf(habit)).toEqual([]);
});

test('a search reaches the name of a parent', () => {
  const choose: Habit['choose'] = (tasks, { q = '' }, { projects }) =>
    tasks.filter(({ title, project_id }) => `${title} ${find(projects, project_id).name}`.toLowerCase().includes(q));

  expect(
    missesOf({
      choose,
      queries: [
        ['q=flour', 'q=dairy'],
        ['q=tea', 'q=harbour'],
      ],
    }),
  ).toEqual([]);
});

test('choices sort by their rank, and a flag of 1 gives the direction', () => {
  const choose: Habit['choose'] = (tasks, { sort, desc }) =>
    sort ? sortedBy(tasks, ({ priority }) => PRIORITIES.indexOf(priority), desc === '1') : tasks;

  expect(
    missesOf({ choose, queries: [['sort=priority&desc=1'], ['sort=priority&desc=0', 'sort=priority&desc=1']] }),
  ).toEqual([]);
});

test('rows without a value come last in either direction', () => {
  const choose: Habit['choose'] = (tasks, { sort }) =>
    sort
      ? [
          ...sortedBy(
            tasks.filter(({ due }) => due),
            ({ due }) => due,
            sort.startsWith('-'),
          ),
          ...tasks.filter(({ due }) => !due),
        ]
      : tasks;
  const queries = ['sort=due', 'sort=-due'];

  expect(missesOf({ choose, queries: [queries, queries] })).toEqual([]);
});

test('a list is sorted by the names of the parents', () => {
  const choose: Habit['choose'] = (tasks, _, { projects }) =>
    sortedBy(
      sortedBy(tasks, ({ title }) => title),
      ({ project_id }) => find(projects, project_id).name,
    );

  expect(missesOf({ choose })).toEqual([]);
});

test('a row moves to the end of its list when it is written', () => {
  const changed: Habit['changed'] = (task, _, { tasks }) => tasks.push(...tasks.splice(tasks.indexOf(task), 1));

  expect(missesOf({ changed })).toEqual([]);
});

test('a search finds the beginnings of words', () => {
  const choose: Habit['choose'] = (tasks, { q = '' }) =>
    tasks.filter(({ title }) => ` ${title.toLowerCase()}`.includes(` ${q}`));

  expect(
    missesOf({
      choose,
      queries: [
        ['q=fl', 'q=o'],
        ['q=s', 'q=r'],
      ],
    }),
  ).toEqual([]);
});

test('a path holds a filter, a page or a list of ids', () => {
  const habit: Habit = {
    routes: {
      'GET /tasks/status/*': ({ tasks }, { path: [wanted] }) => tasks.filter(({ status }) => status === wanted),
      'GET /tasks/page/*': ({ tasks }, { path: [page] }) => tasks.slice(5 * Number(page) - 5, 5 * Number(page)),
      'GET /tasks/many/*': ({ tasks }, { path: [ids] }) => tasks.filter(({ id }) => ids!.split(',').includes(`${id}`)),
    },
    act: ({ call, either }) =>
      either(
        ['status/open', 'status/doing', 'page/1', 'page/2', 'many/1,2'],
        ['status/closed', 'page/3', 'many/9,13'],
      ).forEach((path) => call('GET', `/tasks/${path}`)),
  };

  expect(missesOf(habit)).toEqual([]);
});

test('a comma joins the filters of two fields by "and"', () => {
  const choose: Habit['choose'] = (tasks, { filter }) =>
    tasks.filter((task) =>
      (filter?.split(',') ?? []).every((one) => `${task[one.split(':')[0]!]}` === one.split(':')[1]),
    );
  const queries: Habit['queries'] = [
    ['filter=status:open,priority:high', 'filter=priority:low'],
    ['filter=status:closed,priority:low', 'filter=priority:medium,status:doing'],
  ];

  expect(missesOf({ choose, queries })).toEqual([]);
});

test('a direction under any name, and an operator before the value', () => {
  const twin = twinOf(
    library()
      .get('/books?sort_keys=title&sort_dirs=desc', booksWithIds(5, 3, 1, 2, 4))
      .get('/books?title=has:un', booksWithIds(2)),
  );

  expect(idsOf(twin.get('/books?sort_keys=year&sort_dirs=asc').body)).toEqual([1, 3, 5, 4, 2]);
  expect(idsOf(twin.get('/books?title=has:on').body)).toEqual([3, 5]);
});

test('a clause is spread over a term for its field, one for its operator and one for its value', () => {
  const twin = twinOf(
    library().get('/books?filterField=genre&filterOperator=eq&filterValue=novel', booksWithIds(1, 3, 5)),
  );

  expect(idsOf(twin.get('/books?filterField=year&filterOperator=gt&filterValue=1930').body)).toEqual([2, 4]);
});

test('where one word asks for the rows with a flag, its opposite asks for the others', () => {
  const links = [true, false, true, false].map((flag, index) => ({ id: index + 1, private: flag }));
  const twin = twinOf(recording().get('/links', links).get('/links?visibility=private', [links[0], links[2]]));

  expect(idsOf(twin.get('/links?visibility=public').body)).toEqual([2, 4]);
});

test('a list that an update leaves as it was is not ordered by the time of the last update', () => {
  const macro = (id: string, name: string, mtime: string) => ({ id, name, mtime });
  const [lift, home, park] = [
    macro('k3x9q7w2m5z8', 'Lift', '2025-03-01T08:00:00Z'),
    macro('a7c2e9g4i1k6', 'Home', '2025-03-02T08:00:00Z'),
    macro('z5y3x8w1v4u7', 'Park', '2025-03-03T08:00:00Z'),
  ];
  const raised = macro(lift.id, 'Raise', '2026-01-05T10:00:01Z');
  const twin = twinOf(
    recording()
      .get('/macros', [lift, home, park])
      .put(`/macros/${lift.id}`, { name: 'Raise' }, raised)
      .get('/macros', [raised, home, park]),
  );

  twin.put(`/macros/${home.id}`, { name: 'Rest' });
  expect(idsOf(twin.get('/macros').body)).toEqual(idsOf([lift, home, park]));
});

test('a list comes in blocks by a choice whose spelling does not give their order', () => {
  const priorities = ['low', 'urgent', 'medium', 'low', 'medium', 'urgent', 'low'];
  const tasks = priorities.map((priority, index) => ({ id: index + 1, priority }));
  const twin = twinOf(
    recording()
      .get(
        '/tasks',
        [2, 6, 3, 5, 1, 4, 7].map((id) => tasks[id - 1]),
      )
      .patch('/tasks/7', { priority: 'medium' }, { id: 7, priority: 'medium' }),
  );

  twin.patch('/tasks/4', { priority: 'urgent' });
  expect(idsOf(twin.get('/tasks').body)).toEqual([2, 4, 6, 3, 5, 1, 7]);
});

test('a term that names a row and never brought any is guessed to bring none, and spoils no other term', () => {
  const twin = twinOf(
    library()
      .get('/books?sequelOfId=1&limit=50', [])
      .get('/books?sequelOfId=2&limit=50', [])
      .get('/books?limit=50', booksWithIds(1, 2, 3, 4, 5)),
  );

  expect(twin.get('/books?sequelOfId=3&limit=50')).toMatchObject({ source: 'guess', body: [] });
  expect(idsOf(twin.get('/books?limit=2').body)).toEqual([1, 2]);
});

describe('rows whose own members are one value', () => {
  const item = (id: number, name: string, price: number) => ({ id, data: { name, price } });
  const items = [item(1, 'Rye flour', 4), item(2, 'Green tea', 12), item(3, 'Black tea', 15)];
  const stock = () =>
    twinOf(
      recording()
        .get('/items', items)
        .get('/items?data.price__gt=10', items.slice(1))
        .get('/items?data.name__regex=/flour/i', items.slice(0, 1))
        .post('/items', { data: { name: 'Salt', price: 1 } }, item(4, 'Salt', 1), { status: 201 })
        .post('/items', { data: { price: 2 } }, { error: 'name is required' }, { status: 400 }),
    );

  test('are filtered by what is inside it', () => {
    expect(idsOf(stock().get('/items?data.price__gt=14').body)).toEqual([3]);
    expect(idsOf(stock().get('/items?data.name__regex=/tea/i').body)).toEqual([2, 3]);
  });

  test('are refused when it lacks a member', () => {
    expect(stock().post('/items', { data: { price: 9 } }).status).toBe(400);
  });
});
