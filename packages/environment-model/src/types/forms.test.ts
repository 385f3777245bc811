import { books, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { find, type Habit, missesOf, type Row } from '@rea/test-kit/tracker';
import { twinOf } from '@rea/test-kit/twin';

const brief = ({ id, title, status }: Row) => ({ id, title, status });
const choose: Habit['choose'] = (tasks, { status }) => tasks.filter((task) => !status || task.status === status);
const queriesWith = (term: string): Habit['queries'] => [
  [term, 'status=open'],
  [term, `status=closed&${term}`, 'status=doing'],
];

test.each(['brief=1', 'statusOnly=true', 'view=compact'])('%s takes members out of each row', (term) => {
  const envelope: Habit['envelope'] = (shown, query) => (term.split('=')[0]! in query ? shown.map(brief) : shown);

  expect(missesOf({ choose, envelope, queries: queriesWith(term) })).toEqual([]);
});

test('a term of any name adds members to each row', () => {
  const envelope: Habit['envelope'] = (shown, { verbose }) => (verbose ? shown : shown.map(brief));

  expect(missesOf({ choose, envelope, queries: queriesWith('verbose=true'), reads: ['/tasks?verbose=true'] })).toEqual(
    [],
  );
});

test('a term of any name embeds the parent', () => {
  const envelope: Habit['envelope'] = (shown, { full }, { projects }) =>
    full ? shown.map((task) => ({ ...task, project: find(projects, task.project_id) })) : shown;

  expect(missesOf({ envelope, queries: [['full=1'], ['full=1']] })).toEqual([]);
});

test('a list shows an empty form of the parent that an item shows in full', () => {
  const routes: Habit['routes'] = {
    'GET /tasks/*': ({ tasks, projects }, { path: [id] }) => {
      const { id: parent, name } = find(projects, find(tasks, id).project_id);
      return { ...find(tasks, id), project: { id: parent, name } };
    },
  };

  expect(missesOf({ task: () => ({ project: { id: 0, name: '' } }), routes })).toEqual([]);
});

test('a row comes as a list of one, and a missing row as an empty list', () => {
  const habit: Habit = {
    routes: { 'GET /tasks/*': ({ tasks }, { path: [id] }) => tasks.filter((task) => task.id === Number(id)) },
    act: ({ call, either }) => call('GET', either('/tasks/7', '/tasks/10')),
  };

  expect(missesOf(habit)).toEqual([]);
});

test('a reference that is sent as text is stored as text', () => {
  const send: Habit['send'] = (fields) => ({
    ...fields,
    ...(fields.project_id && { project_id: `${fields.project_id}` }),
  });

  expect(missesOf({ send })).toEqual([]);
});

const shop = (letter: string, city: string) => ({
  _id: { $oid: `6b372eb19660d1212ab3de3${letter}` },
  city,
  open: true,
});

test('a save with a boxed id changes that row, though the first save made one', () => {
  const [leeds, hull, york] = [shop('a', 'Leeds'), shop('b', 'Hull'), shop('c', 'York')];
  const twin = twinOf(
    recording()
      .get('/shops', [leeds, hull])
      .post('/shops', { city: 'York', open: true }, { ok: 1 })
      .get('/shops', [leeds, hull, york])
      .post('/shops', { ...hull, city: 'Bath' }, { ok: 1 })
      .get('/shops', [leeds, { ...hull, city: 'Bath' }, york]),
  );

  twin.post('/shops', { ...leeds, city: 'Derby' });
  expect(twin.get('/shops').body).toEqual([{ ...leeds, city: 'Derby' }, hull]);
});

test('a job that a write answers with is not one of the rows', () => {
  const books = ['Emma', 'Dune', 'Ubik'].map((title, index) => ({ id: index + 1, title, year: 1900 + index }));
  const made = { id: 4, title: 'Kim', year: 1901 };
  const twin = twinOf(
    recording()
      .get('/books', books)
      .post('/books', { title: 'Kim', year: 1901 }, { id: 4 })
      .delete('/books/2', { id: 71, queue: 'default', attempts: 0, worker: 'alpha', done: true })
      .get('/books', [books[0], books[2], made]),
  );

  twin.delete('/books/1');
  expect(twin.get('/books').body).toEqual(books.slice(1));
});

test('a grid that boxes each cell shows the rows that other answers show plain', () => {
  const box = (value: unknown) => ({ type: 'scalar', value, formatted: String(value) });
  const boxed = ({ id, title, year }: (typeof books)[number]) => ({ id: box(id), title: box(title), year: box(year) });
  const sent = { title: 'Marcovaldo', year: 1963, genre: 'novel', author_id: 3 };
  const twin = twinOf(
    library()
      .get('/grid/books', { data: books.map(boxed) })
      .post('/books', sent, { id: 6, ...sent })
      .patch('/books/1', { year: 1816 }, { ...books[0], year: 1816 }),
  );

  twin.patch('/books/2', { year: 1966 });
  const made = twin.post('/books', { ...sent, title: 'Palomar' }).body;
  expect(twin.get('/grid/books').body.data).toEqual(
    [books[0]!, { ...books[1]!, year: 1966 }, ...books.slice(2), made].map(boxed),
  );
});
