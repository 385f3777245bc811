import { books, library } from '@rea/test-kit/library';
import { START } from '@rea/test-kit/recording';
import { type Habit, missesOf } from '@rea/test-kit/tracker';
import { twinOf } from '@rea/test-kit/twin';

const logging = (...fields: string[]): Habit => ({
  reads: ['/activity'],
  routes: { 'GET /activity': (app) => app.extras.toReversed() },
  start: (app) => [app.changeTask(1, { status: 'doing' }), app.changeTask(5, { status: 'open' })],
  changed(task, before, app) {
    for (const field of fields.filter((one) => task[one] !== before[one]))
      app.insert(app.extras, {
        task_id: task.id,
        field,
        old_value: before[field],
        new_value: task[field],
        at: app.now(),
      });
  },
});

test('a log gets a row only when the state changes', () => {
  expect(missesOf(logging('status'))).toEqual([]);
});

test('a log gets a row for each field that changes, in the order of the application', () => {
  expect(missesOf(logging('title', 'status', 'priority'))).toEqual([]);
});

test('a field that no recorded write changed is guessed to be logged as the others are', () => {
  const entry = (id: number, book_id: number, field: string, old_value: string, new_value: string, second: number) => ({
    id,
    book_id,
    field,
    old_value,
    new_value,
    at: new Date(START + second * 1000).toISOString(),
  });
  const log = [
    entry(1, 2, 'title', 'Dune', 'Arrakis', 4),
    entry(2, 2, 'genre', 'fantasy', 'epic', 4),
    entry(3, 1, 'genre', 'novel', 'satire', 7),
  ];
  const twin = twinOf(
    library()
      .get('/activity', [])
      .patch(
        '/books/2',
        { title: 'Arrakis', genre: 'epic', year: 1965 },
        { ...books[1], title: 'Arrakis', genre: 'epic' },
      )
      .get('/activity', log.slice(0, 2))
      .get('/books/1', books[0])
      .patch('/books/1', { genre: 'satire' }, { ...books[0], genre: 'satire' })
      .get('/activity', log),
  );

  twin.patch('/books/3', { year: 1818 });
  expect(twin.get('/activity')).toMatchObject({
    source: 'guess',
    body: [{ book_id: 3, field: 'year', old_value: 1817, new_value: 1818 }],
  });
});

test('a version holds its row as it was before the write', () => {
  const versioning: Habit = {
    changed(task, { title, notes }, app) {
      const version = app.extras.filter(({ task_id }) => task_id === task.id).length + 1;
      app.insert(app.extras, { task_id: task.id, version, title, notes, saved_at: app.now() });
    },
    routes: {
      'GET /tasks/*/versions': (app, { path: [id] }) =>
        app.extras.filter(({ task_id }) => task_id === Number(id)).reverse(),
    },
    act({ call, either }) {
      call('PATCH', either('/tasks/3', '/tasks/6'), { title: either('Again', 'Twice') });
      for (const id of either([3, 4, 9], [6, 8, 2])) call('GET', `/tasks/${id}/versions`);
    },
  };

  expect(missesOf(versioning)).toEqual([]);
});
