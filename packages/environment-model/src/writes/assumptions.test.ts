import { authors, books, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

describe('where no read follows a write', () => {
  test('a name under a list member is taken to be added and removed, as a guess', () => {
    const image = (id: number, name: string, ...tags: string[]) => ({ id, name, tags });
    const twin = twinOf(
      recording()
        .get('/images', [image(1, 'Base', 'old'), image(2, 'Build', 'large', 'slow')])
        .put('/images/1/tags/fresh', undefined)
        .put('/images/2/tags/spare', undefined)
        .delete('/images/2/tags/large')
        .delete('/images/1/tags/old'),
    );

    twin.put('/images/2/tags/new');
    twin.delete('/images/2/tags/slow');
    expect(twin.get('/images')).toMatchObject({
      source: 'guess',
      body: [image(1, 'Base', 'old'), image(2, 'Build', 'large', 'new')],
    });
  });

  test('a new row gets the commonest value of a choice that no row is without', () => {
    const bug = (id: number, severity: string) => ({ id, title: `Bug ${id}`, severity });
    const bugs = ['minor', 'minor', 'major', 'minor', 'major', 'minor'].map((one, index) => bug(index + 1, one));
    const twin = twinOf(recording().get('/bugs', bugs).post('/bugs', { title: 'Bug 7' }, { id: 7 }, { status: 201 }));

    twin.post('/bugs', { title: 'Bug 7' });
    expect(twin.get('/bugs')).toMatchObject({ source: 'guess', body: [...bugs, bug(7, 'minor')] });
  });

  test('a number that is named for a collection counts it', () => {
    const shelf = (id: number, name: string) => ({ id, name, boxes: 2 });
    const box = (id: number, shelf_id: number) => ({ id, shelf_id, label: `Box ${id}` });
    const twin = twinOf(
      recording()
        .get('/shelves', [shelf(1, 'Top'), shelf(2, 'Low')])
        .get('/boxes', [box(1, 1), box(2, 1), box(3, 2), box(4, 2)])
        .post('/boxes', { shelf_id: 1, label: 'Box 5' }, box(5, 1), { status: 201 }),
    );

    twin.post('/boxes', { shelf_id: 2, label: 'Box 5' });
    expect(twin.get('/shelves').body).toMatchObject([{ boxes: 2 }, { boxes: 3 }]);
  });
});

test('a term that searches one collection is taken to search another', () => {
  const twin = twinOf(library().get('/books?needle=sua', [books[2]]).get('/books?needle=dun', [books[1]]));

  expect(twin.get('/authors?needle=herb')).toMatchObject({ source: 'guess', body: [authors[1]] });
});

describe('a write to a row that a list seen in part may hold', () => {
  const note = (id: number, folder_id: number) => ({ id, folder_id, text: `Note ${id}` });
  const folders = [
    { id: 1, name: 'Home', notes_count: 20 },
    { id: 2, name: 'Work', notes_count: 31 },
  ];
  const firstPage = () =>
    recording()
      .get('/folders', folders)
      .get('/notes?limit=3', { total: 51, items: [note(1, 1), note(2, 2), note(3, 2)] });

  test('is taken, when its answer only names the row', () => {
    const twin = twinOf(firstPage().delete('/notes/2', { id: 2 }).delete('/notes/3', { id: 3 }));

    expect(twin.delete('/notes/40')).toMatchObject({ source: 'guess', status: 200, body: { id: 40 } });
  });

  test('is refused otherwise, and makes a guess of what it would have changed', () => {
    const twin = twinOf(
      firstPage()
        .delete('/notes/2', note(2, 2))
        .get('/folders', [folders[0], { ...folders[1], notes_count: 30 }])
        .delete('/notes/9999', { error: 'No such note' }, { status: 404 }),
    );

    expect(twin.delete('/notes/40')).toMatchObject({ source: 'guess', status: 404 });
    expect(twin.get('/folders')).toMatchObject({ source: 'guess', doubt: expect.stringContaining('may exist') });
  });
});

test('a state that was never seen is guessed to set the time named for it, and raises the count of changes', () => {
  const created_at = '2025-03-01T08:00:00Z';
  const task = (id: number, status: string, status_version = 0) => ({
    id,
    status,
    status_version,
    cancelled_at: null,
    created_at,
  });
  const twin = twinOf(
    recording()
      .get('/tasks', [task(1, 'todo'), task(2, 'todo'), task(3, 'done'), task(4, 'done')])
      .patch('/tasks/1', { status: 'done' }, task(1, 'done', 1))
      .patch('/tasks/2', { status: 'todo' }, task(2, 'todo')),
  );

  expect(twin.patch('/tasks/2', { status: 'cancelled' })).toMatchObject({
    source: 'guess',
    body: { status_version: 1, cancelled_at: expect.stringMatching(/^2026/) },
  });
});

test('a date that copies a sent one is no clock, though it is the latest', () => {
  const payment = (id: number, day: number) => {
    const date = `2024-03-${day}T12:00:00.000Z`;
    return { id, date, debit_date: date };
  };
  const twin = twinOf(
    recording()
      .get(
        '/payments',
        [11, 12, 13].map((day, index) => payment(index + 1, day)),
      )
      .post('/payments', { date: payment(4, 21).date }, payment(4, 21), { status: 201 }),
  );
  expect(twin.post('/payments', { date: payment(4, 23).date }).body).toEqual(payment(4, 23));
});

test('a time of completion that was only ever null is guessed to be set when a task is done', () => {
  const task = (id: number, status: string) => ({ id, status, createdAt: '2025-03-01T09:00:00Z', completedAt: null });
  const twin = twinOf(
    recording()
      .get('/tasks', [task(1, 'todo'), task(2, 'todo')])
      .patch('/tasks/1', { status: 'blocked' }, task(1, 'blocked')),
  );

  const { body, source } = twin.patch('/tasks/2', { status: 'done' });
  expect([typeof body.completedAt, source]).toEqual(['string', 'guess']);
});
