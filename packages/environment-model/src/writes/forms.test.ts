import { relationalEngine } from '@rea/environment-engine';
import { authors, books, idsOf, library } from '@rea/test-kit/library';
import { recording, START } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const created = { status: 201 };

test('a new reference wins over the row that a form sends back beside it', () => {
  const rows = books.map((book) => ({ ...book, author: authors[book.author_id - 1] }));
  const edited = { ...rows[0], year: 1816 };
  const twin = twinOf(recording().get('/authors', authors).get('/books', rows).put('/books/1', edited, edited));

  expect(twin.put('/books/2', { ...rows[1], author_id: 3 }).body).toMatchObject({ author_id: 3, author: authors[2] });
});

test('a member beside the row is stored, although it was only ever sent as it was', () => {
  const { author_id, ...book } = { ...books[0]!, year: 1816, title: 'Emma, revised' };
  const twin = twinOf(library().put('/books/1', { book, author_id }, { ...book, author_id }));

  expect(twin.put('/books/1', { book, author_id: 2 }).body.author_id).toBe(2);
});

test('a create may name its parent in the query', () => {
  const twin = twinOf(
    library()
      .get('/reviews', [{ id: 1, text: 'Witty', book: 1 }])
      .post('/reviews?book=3', { text: 'Quiet' }, { id: 2, text: 'Quiet', book: 3 }, created),
  );

  expect(twin.post('/reviews?book=4', { text: 'Odd' })).toMatchObject({ source: 'state', body: { book: 4 } });
});

test('an object may be stored as a list of names and values', () => {
  const pairs = (settings: object) => Object.entries(settings).map(([key, value]) => ({ key, value }));
  const machines = [{ CPUS: '2' }, { DISK: '40', RAM: '8' }].map((settings, index) => ({
    id: index + 1,
    name: `Host ${index}`,
    settings: pairs(settings),
  }));
  const sent = { name: 'Spare', settings: { ARCH: 'arm' } };
  const twin = twinOf(
    recording()
      .get('/machines', machines)
      .post('/machines', sent, { id: 3, name: 'Spare', settings: pairs(sent.settings) }, created),
  );

  expect(twin.post('/machines', { name: 'New', settings: { RAM: '4', CPUS: '1' } }).body.settings).toEqual(
    pairs({ CPUS: '1', RAM: '4' }),
  );
});

describe('an object of which a write changes one member', () => {
  const chats = ['Lisbon', 'Bread', 'Taxes'].map((title, index) => ({
    id: index + 1,
    title,
    chat: { title, model: 'small', messages: [`About ${title}`] },
  }));
  const retitled = (index: number, title: string) => ({
    ...chats[index]!,
    title,
    chat: { ...chats[index]!.chat, title },
  });
  const story = () =>
    recording()
      .get('/chats', chats)
      .post('/chats', { chat: chats[0]!.chat }, { ...chats[0], id: 4 }, created);

  test('keeps its others', () => {
    const twin = twinOf(story().patch('/chats/1', { title: 'Porto' }, retitled(0, 'Porto')));

    expect(twin.patch('/chats/2', { title: 'Rye' }).body).toEqual(retitled(1, 'Rye'));
  });

  test('keeps them in a copy', () => {
    const twin = twinOf(
      story().post('/chats/1/clone', { title: 'Porto' }, { ...retitled(0, 'Porto'), id: 5 }, created),
    );

    expect(twin.post('/chats/3/clone', { title: 'Dues' }).body.chat).toEqual(retitled(2, 'Dues').chat);
  });
});

test('rows that one call makes are numbered one after another under their parent', () => {
  const task = (id: number, project: number, number: number) => ({ id, project, number, text: `Task ${id}` });
  const tasks = [task(1, 1, 1), task(2, 1, 2), task(3, 2, 1)];
  const made = [task(4, 2, 2), task(5, 2, 3)];
  const twin = twinOf(
    recording()
      .get(
        '/projects',
        [1, 2].map((id) => ({ id, name: `Project ${id}` })),
      )
      .get('/tasks', tasks)
      .post(
        '/projects/2/tasks',
        made.map(({ text }) => ({ text })),
        made,
        created,
      ),
  );

  expect(
    twin.post('/projects/1/tasks', [{ text: 'One' }, { text: 'Two' }]).body.map(({ number }: any) => number),
  ).toEqual([3, 4]);
});

test('a total that is sent beside the lines which it sums is counted once', () => {
  const line = (id: number, invoice_id: number, total: number) => ({
    id,
    invoice_id,
    item_id: 1,
    text: `Line ${id}`,
    total,
  });
  const invoice = (id: number, items: ReturnType<typeof line>[]) => ({
    id,
    total: items.reduce((sum, { total }) => sum + total, 0),
    items,
  });
  const invoices = [
    invoice(1, [line(1, 1, 70), line(2, 1, 45)]),
    invoice(2, [line(3, 2, 310)]),
    invoice(3, [line(4, 3, 25), line(5, 3, 60)]),
  ];
  const sent = (...totals: number[]) => ({
    total: totals.reduce((sum, total) => sum + total),
    items: totals.map((total, index) => ({ item_id: 1, text: `Line ${6 + index}`, total })),
  });
  const twin = twinOf(
    recording()
      .get('/invoices', invoices)
      .post('/invoices', sent(90, 15), invoice(4, [line(6, 4, 90), line(7, 4, 15)]), created),
  );

  expect(twin.post('/invoices', sent(200)).body).toEqual(invoice(4, [line(6, 4, 200)]));
});

test('an action that was only seen to set a flag may be a toggle', () => {
  const rows = books.map((book) => ({ ...book, archived: false }));
  const twin = twinOf(
    recording()
      .get('/books', rows)
      .post('/books/1/archive', undefined, { ...rows[0], archived: true }),
  );

  expect([twin.post('/books/2/archive').source, twin.post('/books/2/archive').source]).toEqual(['state', 'guess']);
});

test('a slug follows its name where that of another type was seen to', () => {
  const named = (id: number, name: string) => ({ id, name, slug: name.toLowerCase().replace(' ', '-') });
  const [tags, shelves] = [
    ['Old maps', 'Sea tales', 'Rare finds'],
    ['Front hall', 'Back room', 'Top floor'],
  ].map((names) => names.map((name, index) => named(index + 1, name)));
  const twin = twinOf(
    recording()
      .get('/tags', tags)
      .get('/shelves', shelves)
      .patch('/tags/1', { name: 'New maps' }, named(1, 'New maps'))
      .post('/shelves', { name: 'Side room' }, named(4, 'Side room'), created)
      .patch('/shelves/1', { name: 'Front hall' }, shelves![0]),
  );

  expect(twin.patch('/shelves/2', { name: 'Dark room' }).body.slug).toBe('dark-room');
});

test('a closing time goes back to the time that stands for none', () => {
  const never = '0001-01-01T00:00:00Z';
  const task = (id: number, done_at = never) => ({ id, title: `Task ${id}`, done: done_at !== never, done_at });
  const twin = twinOf(
    recording()
      .get('/tasks', [task(1), task(2), task(3, '2025-12-01T09:00:00Z'), task(4)])
      .post('/tasks', { title: 'Task 5', done_at: never }, task(5))
      .put('/tasks/1', { ...task(1), done: true }, task(1, new Date(START + 2000).toISOString().replace('.000', ''))),
  );

  const held = twin.get('/tasks').body[2];
  expect(twin.put('/tasks/3', { ...held, done: false }).body.done_at).toBe(never);
});

test('a delete that was recorded for one number is guessed to take several', () => {
  const twin = twinOf(library().delete('/books/5'));

  expect(twin.delete('/books/2,4').source).toBe('guess');
  expect(idsOf(twin.get('/books').body)).toEqual([1, 3, 5]);
});

test('a write that the twin refuses leaves its type in doubt', () => {
  const { engine } = twinOf(library());
  const ask = (state: unknown, method: string, path: string): any =>
    engine.answer(state, { method, path, query: '', headers: {}, body: null }, { now_ms: 0, seed: 1 });
  const { state } = ask(engine.initialState, 'DELETE', '/books/2');

  expect([ask(state, 'GET', '/books').source, ask(state, 'GET', '/authors').source]).toEqual(['guess', 'state']);
});

test.each([2 ** 62, -(2 ** 62)])('a clock that is set to %d still gives a time', (clock_start_ms) => {
  const made = { id: 2, text: 'Buy rye', created_at: '2026-03-02T09:00:01.000Z' };
  const { model } = twinOf(
    recording()
      .get('/notes', [{ id: 1, text: 'Call home', created_at: '2025-01-01T10:00:00.000Z' }])
      .post('/notes', { text: made.text }, made),
  );
  const engine = relationalEngine({ ...model, clock_start_ms });
  const call = { method: 'POST', path: '/notes', query: '', headers: {}, body: '{"text":"Buy oats"}' };

  expect(engine.answer(engine.initialState, call, { now_ms: engine.clockStartMs!, seed: 1 })).toMatchObject({
    answer: { body: { created_at: expect.stringMatching(/^[19]000-01-01T/) } },
  });
});

test('the id of a neighbour is not taken for a place, although the two were the same', () => {
  const inOrder = (...ids: number[]) => ids.map((id, index) => ({ id, name: `Step ${id}`, position: index + 1 }));
  const twin = twinOf(
    recording()
      .get('/steps', inOrder(1, 2, 3, 4, 5))
      .post('/steps/2/move', { after_id: 4 }, undefined)
      .get('/steps', inOrder(1, 3, 4, 2, 5)),
  );

  twin.post('/steps/5/move', { after_id: 1 });
  expect(twin.get('/steps').source).toBe('guess');
});
