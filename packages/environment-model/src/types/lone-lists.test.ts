import { authors, books } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { find, type Habit, missesOf, remove, type Row } from '@rea/test-kit/tracker';
import { twinOf } from '@rea/test-kit/twin';

const opening = (show: (task: Row, project: Row) => Row, more: Habit = {}): Habit => ({
  ...more,
  routes: {
    'GET /tasks/*': (app, { path: [id] }) =>
      show(find(app.tasks, id), find(app.projects, find(app.tasks, id).project_id)),
  },
  act: ({ call, either }) => either([1, 8, 13], [3, 6, 14]).forEach((id) => call('GET', `/tasks/${id}`)),
});

test('a row may be embedded as a list of one, beside its id', () => {
  expect(missesOf(opening((task, project) => ({ ...task, project: [project] })))).toEqual([]);
});

test('a row may be a stub in one answer and a list of one in another', () => {
  const habit = opening((task, project) => ({ ...task, project_id: undefined, project: [project] }), {
    task: (task) => ({ project_id: undefined, project: { id: task.project_id } }),
  });

  expect(missesOf(habit)).toEqual([]);
});

test("a row's address may answer with a list of that row, and with an empty list where there is none", () => {
  const twin = twinOf(
    recording()
      .get('/books', { d: books })
      .get('/books/1', { d: [books[0]] })
      .get('/books/2', { d: [books[1]] })
      .get('/books/80', { d: [] }),
  );

  expect(twin.get('/books/3').body).toEqual({ d: [books[2]] });
  expect(twin.get('/books/41')).toMatchObject({ status: 200, body: { d: [] } });
});

test('rows that embed what their own list gives as ids are the rows of that list', () => {
  const credits = [1, 2, 3, 4].map((id) => ({ id, book_id: Math.ceil(id / 2), author_id: 1 + (id % 2), rank: 1 }));
  const opened = (book: Row) => ({
    ...book,
    credits: credits
      .filter(({ book_id }) => book_id === book.id)
      .map(({ id, author_id }) => ({ id, author: authors.find((author) => author.id === author_id) })),
  });
  const twin = twinOf(
    recording()
      .get('/authors', authors)
      .get('/books', books)
      .get('/credits', credits)
      .get('/books/1', opened(books[0]!))
      .get('/books/2', opened(books[1]!))
      .delete('/credits/4')
      .get('/credits', credits.slice(0, 3)),
  );

  twin.delete('/credits/1');
  expect(twin.get('/books/1').body.credits).toEqual(opened(books[0]!).credits.slice(1));
});

test('a delete whose filter names the two ends of a link deletes the link, and neither end', () => {
  const habit: Habit = {
    start: (app) =>
      [1, 2, 3, 4].forEach((project_id) =>
        [project_id, 1 + (project_id % 4)].forEach((user_id) => app.insert(app.extras, { project_id, user_id })),
      ),
    routes: {
      'GET /seats': (app) => app.extras,
      'DELETE /seats': (app, { query }) =>
        void remove(
          app.extras,
          app.extras.find((seat) => `${seat.project_id} ${seat.user_id}` === `${query.project_id} ${query.user_id}`)!,
        ),
    },
    reads: ['/seats'],
    act: ({ call, either }) => call('DELETE', either('/seats?project_id=1&user_id=2', '/seats?project_id=3&user_id=4')),
  };

  expect(missesOf(habit)).toEqual([]);
});
