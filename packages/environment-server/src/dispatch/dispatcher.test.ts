import { serveEngine, type ServeOptions } from '@rea/environment-server';
import { bookEngine } from '@rea/test-kit/book-engine';
import { Raw, recording, START } from '@rea/test-kit/recording';
import { closeAfterEach, httpClient } from '@rea/test-kit/twin-clients';

const closing = closeAfterEach();

const story = recording()
  .get('/books', [{ id: 'recorded' }])
  .post('/books', { title: 'Dune' }, { id: 'dune' }, { status: 201 })
  .post('/books/emma/lend', { to: 'Ann' }, { ok: true })
  .post('/ranking', { by: 'year', top: 3 }, ['emma'])
  .post('/login', { password: 'right' }, { ok: true });

async function start(options?: ServeOptions) {
  const twin = await closing(serveEngine(bookEngine, story.build(), options));
  const as = (session: string) => httpClient(twin.url, { 'rea-session': session });
  return { twin, as, ...httpClient(twin.url) };
}

const titles = ({ body }) => body.map(({ title }) => title);

describe('a call', () => {
  test('is answered from the state, where a write shows in the next read', async () => {
    const { get, post } = await start();
    expect(await post('/books', { title: 'Ulysses' })).toMatchObject({ status: 201, source: 'state' });
    const list = await get('/books');
    expect([titles(list), list.headers['x-total-count']]).toEqual([['Emma', 'Ulysses'], '2']);
  });

  test('that the model leaves to recordings is replayed, or refused with the reason', async () => {
    const { post } = await start();
    expect(await post('/ranking', { top: 3, by: 'year' })).toMatchObject({ source: 'recording', body: ['emma'] });
    expect(await post('/ranking', { top: 4, by: 'year' })).toMatchObject({
      status: 501,
      source: 'refused',
      body: { reason: 'Not modelled.', hint: 'Record it.', nearest_operation: { name: 'rank_books' } },
    });
  });

  test('that nothing knows is refused with the nearest operation', async () => {
    const { get, send } = await start();
    expect((await get('/bokos/emma')).body).toMatchObject({
      nearest_operation: { name: 'get_book', method: 'GET', path_template: '/books/{id}' },
      hint: expect.stringContaining('Record'),
    });
    expect((await send('PUT', '/books/emma/lend', {})).body.nearest_operation.name).toBe('lend_book');
  });

  test('that is a withheld write is refused though it repeats a recording, and leaves its doubt', async () => {
    const { get, post } = await start();
    expect(await post('/books/emma/lend', { to: 'Ann' })).toMatchObject({
      status: 501,
      body: { reason: 'No read showed its effect.', hint: 'Read the book afterwards.' },
    });
    const { source, headers } = await get('/books');
    expect([source, decodeURI(headers['rea-doubt'])]).toEqual(['guess', 'A write “may” have changed it.\n']);
  });

  test('that is a login replays though the model refuses it, and leaves no doubt', async () => {
    const { get, post, twin } = await start();
    expect(await post('/login', { password: 'wrong' })).toMatchObject({ status: 200, source: 'recording' });
    expect((await get('/books')).source).toBe('state');
    expect(twin.coverage.operations.find(({ name }) => name === 'log_in')).toMatchObject({ served: 'recording' });
  });

  test('that is at fault gets a 4xx and changes nothing', async () => {
    const { post, twin } = await start();
    const before = twin.state();
    expect(await post('/books', {})).toMatchObject({ status: 422, body: { reason: 'It needs a title.' } });
    expect((await post('/books', new Raw('{"title":'))).status).toBe(400);
    expect((await post('/books', new Raw('['.repeat(5000) + ']'.repeat(5000)))).status).toBe(400);
    expect(twin.state()).toEqual(before);
  });

  test('that breaks the engine gets a typed error, and the twin goes on', async () => {
    const { get } = await start();
    expect(await get('/fault')).toMatchObject({ status: 500, body: { error: 'execution_failure' } });
    expect((await get('/books')).status).toBe(200);
  });
});

test('without guesses, a guessed write is refused and not applied', async () => {
  const { get, send, twin } = await start({ guesses: false });
  expect(await send('DELETE', '/books/emma')).toMatchObject({
    status: 501,
    body: { reason: expect.stringContaining('guess') },
  });
  expect(await get('/books/emma')).toMatchObject({ status: 200, source: 'state' });
  expect(twin.coverage.operations.find(({ name }) => name === 'remove_book')?.served).toBe('withheld');
});

test('replay-only serves recordings alone, and no write', async () => {
  const { get, post } = await start({ replayOnly: true });
  expect(await get('/books')).toMatchObject({ source: 'recording', body: [{ id: 'recorded' }] });
  expect((await post('/ranking', { by: 'year', top: 3 })).source).toBe('recording');
  expect((await get('/books/emma')).status).toBe(501);
  expect((await post('/books', { title: 'Dune' })).status).toBe(501);
});

describe('sessions', () => {
  test("never see each other's writes", async () => {
    const { as, get } = await start();
    const names = Array.from({ length: 12 }, (_, index) => `worker ${index}`);
    await Promise.all(
      names.map(async (name) => {
        for (let round = 1; round <= 3; round++) {
          await as(name).post('/books', { title: name });
          expect(titles(await as(name).get('/books'))).toEqual(['Emma', ...Array(round).fill(name)]);
        }
      }),
    );
    expect(titles(await get('/books'))).toEqual(['Emma']);
  });

  test('have the same ids and clock, which reads leave alone and a reset rewinds', async () => {
    const { as } = await start();
    const add = async (name: string) => (await as(name).post('/books', { title: 'Dune' })).body;
    const first = await add('a');
    await as('a').get('/books');
    expect([first.added, (await add('a')).added].map(Date.parse)).toEqual([START + 1000, START + 2000]);
    expect(await add('b')).toEqual(first);
    await as('a').post('/__rea/reset');
    expect(await add('a')).toEqual(first);
    expect(titles(await as('b').get('/books'))).toHaveLength(2);
  });

  test('are bounded in number, and a reset frees one', async () => {
    const { as, post } = await start({ maxSessions: 1 });
    await as('a').post('/books', { title: 'Dune' });
    expect(await as('b').post('/books', { title: 'Dune' })).toMatchObject({
      status: 429,
      body: { hint: expect.stringContaining('reset') },
    });
    expect((await as('b').get('/books')).status).toBe(200);
    expect((await post('/books', { title: 'Dune' })).status).toBe(201);
    await as('a').post('/__rea/reset');
    expect((await as('b').post('/books', { title: 'Dune' })).status).toBe(201);
  });

  test('are bounded by what they hold, not by how much they have written', async () => {
    const { get, post, send } = await start({ maxStateBytes: 3000 });
    const book = { title: 'x'.repeat(2000) };
    for (let round = 0; round < 3; round++) {
      const { status, body } = await post('/books', book);
      expect([status, (await post('/books', book)).status]).toEqual([201, 429]);
      expect((await get('/books')).body).toHaveLength(2);
      await send('DELETE', `/books/${body.id}`);
    }
  });
});

describe('the control routes', () => {
  test('export a state that another session takes up, with its ids going on', async () => {
    const { as } = await start();
    await as('a').post('/books', { title: 'Dune' });
    const { body: state } = await as('a').get('/__rea/state');
    expect((await as('b').send('PUT', '/__rea/state', state)).status).toBe(200);
    expect((await as('b').get('/__rea/state')).body).toEqual(state);
    expect((await as('b').post('/books', { title: 'Next' })).body.id).toBe('b2');
  });

  test.each([
    ['/entities/0/type', { entities: [{ type: 'film', collection: '/films', id: 1, fields: {} }] }],
    ['/entities/0/fields', { entities: [{ type: 'book', collection: '/books', id: 1 }] }],
    ['/extra', { extra: 1 }],
    ['/version', { version: 2 }],
    ['/engine/twin_writes', { engine: { twin_writes: -1 } }],
  ])('refuse a state that is wrong at %s, and change nothing', async (pointer, changes) => {
    const { send, twin } = await start();
    const before = twin.state();
    const refused = await send('PUT', '/__rea/state', { ...before, ...changes });
    expect(refused).toMatchObject({ status: 400, body: { details: { pointer } } });
    expect(twin.state()).toEqual(before);
  });

  test("list a session's calls until it is reset", async () => {
    const { as, twin } = await start();
    await as('a').get('/books?title=Emma');
    await as('a').get(`/${'x'.repeat(900)}`);
    await as('b').get('/books');
    expect((await as('a').get('/__rea/calls')).body.calls).toEqual([
      { method: 'GET', target: '/books?title=Emma', operation: 'list_books', status: 200, source: 'state' },
      expect.objectContaining({ target: `/${'x'.repeat(511)}`, operation: null, status: 501, source: 'refused' }),
    ]);
    twin.reset('a');
    expect([twin.calls('a').length, twin.calls('b').length]).toEqual([0, 1]);
  });

  test('need the control token when one is set, and the application does not', async () => {
    const { get } = await start({ controlToken: 's3cret' });
    expect((await get('/__rea/coverage')).status).toBe(401);
    expect((await get('/__rea/coverage', { authorization: 'Bearer other' })).status).toBe(401);
    expect((await get('/__rea/coverage', { authorization: 'Bearer s3cret' })).body.name).toBe('books');
    expect((await get('/books')).status).toBe(200);
  });

  test('say what they take', async () => {
    const { get } = await start();
    expect(await get('/__rea/reset')).toMatchObject({ status: 405, headers: { allow: 'POST' } });
    expect((await get('/__rea/constructor')).status).toBe(404);
  });
});

test('a state that the library gives out is a copy', async () => {
  const { get, twin } = await start();
  twin.state().entities[0]!.fields.title = 'Changed';
  expect(titles(await get('/books'))).toEqual(['Emma']);
});
