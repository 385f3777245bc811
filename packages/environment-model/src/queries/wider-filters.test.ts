import { booksWithIds, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { type Task, tasks } from '@rea/test-kit/tasks';
import { twinOf } from '@rea/test-kit/twin';

const users = ['Ada', 'Bo', 'Cy'].map((name, at) => ({ id: at + 1, name }));
const comments = [1, 2, 2, 5, 10].map((task_id, at) => ({ id: at + 1, task_id, text: `Comment ${at}` }));

test.each<[string, (task: Task, query: any) => boolean, string[], string]>([
  [
    'a period that rows overlap',
    (task, { from, to }) => task.end >= from && task.start <= to,
    ['from=2025-03-01&to=2025-03-31', 'from=2025-04-01&to=2025-04-30'],
    'from=2025-02-01&to=2025-02-28',
  ],
  [
    'a day within a row’s span',
    (task, { on }) => task.start <= on && task.end >= on,
    ['on=2025-03-20', 'on=2025-04-11'],
    'on=2025-02-20',
  ],
  [
    'a year and a month',
    (task, { month }) => Number(task.start.slice(5, 7)) === Number(month),
    ['year=2025&month=3', 'year=2025&month=4'],
    'year=2025&month=2',
  ],
  [
    'two dates in one term',
    (task, { period }) => task.start >= period.slice(0, 10) && task.start <= period.slice(-10),
    ['period=2025-03-01,2025-04-15'],
    'period=2025-01-01,2025-02-25',
  ],
  [
    'a person in either role',
    (task, { who }) => [task.author_id, task.assignee_id].includes(Number(who)),
    ['who=2'],
    'who=3',
  ],
  [
    'children that no member shows',
    (task, { discussed }) => comments.some(({ task_id }) => task_id === task.id) === (discussed === 'true'),
    ['discussed=true'],
    'discussed=false',
  ],
  [
    'a switch between any and all',
    (task, { tags, mode }) =>
      tags.split(',')[mode === 'all' ? 'every' : 'some']((tag: string) => task.tags.includes(tag)),
    ['tags=red,blue&mode=any', 'tags=red,blue&mode=all'],
    'tags=blue,green&mode=all',
  ],
])('a list is filtered by %s', (_, passes, recorded, fresh) => {
  const chosen = (query: string) =>
    tasks.filter((task) => passes(task, Object.fromEntries(new URLSearchParams(query))));
  const story = recording().get('/users', users).get('/tasks', tasks).get('/comments', comments);
  for (const query of recorded) story.get(`/tasks?${query}`, chosen(query));

  expect(twinOf(story).get(`/tasks?${fresh}`).body).toEqual(chosen(fresh));
});

test('a switch brings the rows that a list leaves out by itself', () => {
  const marked = (...gone: number[]) => tasks.map((task) => ({ ...task, removed: gone.includes(task.id) }));
  const twin = twinOf(
    recording()
      .get('/tasks', marked())
      .delete('/tasks/6')
      .get(
        '/tasks',
        marked(6).filter(({ removed }) => !removed),
      )
      .get('/tasks?all=true', marked(6)),
  );
  twin.delete('/tasks/2');

  expect(['/tasks', '/tasks?all=true'].map((list) => twin.get(list).body.length)).toEqual([11, 12]);
});

test('`me` stands for one person, however long the ids are', () => {
  const idOf = (n: number) => `7c9e6679-7425-40de-944b-e07fc1f90ae${n}`;
  const rows = tasks.map(({ id, title, assignee_id }) => ({ id, title, assignee_id: idOf(assignee_id) }));
  const twin = twinOf(
    recording()
      .get(
        '/users',
        users.map((user) => ({ ...user, id: idOf(user.id) })),
      )
      .get('/tasks', rows)
      .get(
        '/tasks?assignee=me',
        rows.filter(({ assignee_id }) => assignee_id === idOf(1)),
      )
      .delete('/tasks/12'),
  );
  twin.delete('/tasks/1');

  expect(twin.get('/tasks?assignee=me').body).toEqual(
    rows.slice(1).filter(({ assignee_id }) => assignee_id === idOf(1)),
  );
});

test('a filter may name a row that lists the rows which it asks for', () => {
  const shelves = [
    { id: 7, name: 'Hall', books: [1, 4] },
    { id: 8, name: 'Study', books: [2, 3] },
  ];
  const twin = twinOf(
    library()
      .get('/shelves', shelves)
      .get('/books?shelf_id=7', booksWithIds(1, 4))
      .patch('/shelves/7', { books: [1, 5] }, { ...shelves[0], books: [1, 5] })
      .get('/books?shelf_id=7', booksWithIds(1, 5)),
  );

  twin.patch('/shelves/8', { books: [3, 4] });

  expect(twin.get('/books?shelf_id=8').body).toEqual(booksWithIds(3, 4));
});

test('a filter in a syntax of its own is read by what stands around its value', () => {
  const framed = (text: string) => `/books?filters=${encodeURIComponent(`${text};;String^^`)}`;
  const twin = twinOf(library().get(framed('title=dun'), booksWithIds(2)).get(framed('title=on'), booksWithIds(3, 5)));

  expect(twin.get(framed('title=comic'))).toMatchObject({ source: 'state', body: booksWithIds(4) });
  expect(twin.get(framed('genre=novel')).source).toBe('guess');
  expect(twin.get(framed('title=e;;String^^genre=novel')).source).toBe('guess');
});
