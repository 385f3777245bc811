import { loadRecording } from '@rea/capture-formats';
import { serveEngine } from '@rea/environment-server';
import { bookEngine } from '@rea/test-kit/book-engine';
import { ORIGIN, Raw, recording, type Story } from '@rea/test-kit/recording';
import { closeAfterEach, httpClient } from '@rea/test-kit/twin-clients';

const closing = closeAfterEach();
const HTML = { contentType: 'text/html' };

/** `edit` changes the HAR's entries before it is read. */
async function start(story: Story, edit?: (entries: any[]) => void) {
  const har = story.har();
  edit?.(har.log.entries);
  const twin = await closing(serveEngine(bookEngine, await loadRecording(Buffer.from(JSON.stringify(har)))));
  return { twin, ...httpClient(twin.url) };
}

test('a call gets its earliest successful recording', async () => {
  const { get } = await start(
    recording()
      .get('/me', { later: true }, { at: 3000 })
      .get('/me', { error: 'log in' }, { status: 401, at: 0 })
      .get('/me', undefined, { status: 302, at: 1000 })
      .get('/me', { earliest: true }, { at: 2000 }),
  );
  expect(await get('/me')).toMatchObject({ status: 200, source: 'recording', body: { earliest: true } });
});

test('a call that never succeeded, or lost its body, is refused with that reason', async () => {
  const story = recording().get('/gone', {}, { status: 500 }).get('/app.js', new Raw('1'));
  const { get } = await start(story, ([, script]) => delete script.response.content.text);
  expect(await get('/gone')).toMatchObject({ status: 501, body: { reason: expect.stringContaining('status 500') } });
  expect((await get('/app.js')).body.reason).toMatch(/without its body/);
});

test.each([
  [{ size: 0, mimeType: 'text/css' }, {}, 501],
  [{ size: 0, mimeType: 'text/css', text: '' }, { 'content-length': '90' }, 501],
  [{ size: 0, mimeType: 'text/css' }, { 'content-length': '0' }, 200],
  [{ size: 0, mimeType: 'text/css', text: '' }, {}, 200],
  [{ size: 0, mimeType: 'x-unknown' }, {}, 200],
])('a body is served as empty only when it was: %j with %j gives %d', async (content, headers, status) => {
  const story = recording().get('/a', undefined, { status: 200, headers });
  const { get } = await start(story, ([entry]) => (entry.response.content = content));
  expect((await get('/a')).status).toBe(status);
});

test.each([
  ['/a?x=1&y=2', '/a?y=2&x=1', 200],
  ['/a?f[x]=a%20b', '/a?f%5Bx%5D=a+b', 200],
  ['/a?x=1&_=1767607200000', '/a?x=1&_=1', 200],
  ['/a?t=1767607200000', '/a?t=1767607299999', 200],
  ['/a?1767607200000', '/a', 200],
  ['/a?access_token=old', '/a?access_token=new', 200],
  ['/app.js?v=3', '/app.js?v=4', 200],
  ['/%7Eann', '/~ann', 200],
  ['/a?t=5', '/a?t=6', 501],
  ['/a?x=1', '/a', 501],
  ['/a?s=1&s=2', '/a?s=2&s=1', 501],
  ['/a%2Fb', '/a/b', 501],
])('a recording of %s answers %s with %d', async (recorded, asked, status) => {
  const { get } = await start(recording().get(recorded, { ok: true }));
  expect((await get(asked)).status).toBe(status);
});

test('a 304 is answered with the body that it stood for', async () => {
  const tagged = { headers: { etag: '"1"' } };
  const { get } = await start(
    recording()
      .get('/a', { cached: 'in the capture' }, { status: 304 })
      .get('/b?page=1', { cached: 'earlier' }, tagged)
      .get('/b', undefined, { status: 304, ...tagged })
      .get('/c', undefined, { status: 304 })
      .get('/d', { untyped: true }, { contentType: '' }),
  );
  expect(await get('/a', { 'if-none-match': '"1"' })).toMatchObject({
    status: 200,
    body: { cached: 'in the capture' },
  });
  expect(await get('/b')).toMatchObject({ status: 200, body: { cached: 'earlier' } });
  expect((await get('/c')).status).toBe(501);
  expect((await get('/d')).body).toEqual({ untyped: true });
});

test('a redirect points at the twin, and headers about the recorded connection are dropped', async () => {
  const headers = { location: `${ORIGIN}/home`, 'content-encoding': 'br', 'x-version': '7\r\nx-injected: 1' };
  const { get, twin } = await start(recording().get('/', undefined, { status: 301, headers }));
  const answer = await get('/');
  expect(answer).toMatchObject({ status: 301, headers: { location: `${twin.url}/home` } });
  expect(Object.keys(answer.headers).filter((name) => /^x-|encoding/.test(name))).toEqual(['x-version']);
});

test('a browser gets the page at a URL whose JSON comes from the state', async () => {
  const { get } = await start(recording().get('/books', new Raw('<h1>Books</h1>'), HTML));
  expect((await get('/books', { accept: 'text/html,*/*' })).body).toBe('<h1>Books</h1>');
  expect((await get('/books')).source).toBe('state');
});

test("a file is served though its path fits an entity's route, and a deleted entity is not", async () => {
  const { get, send } = await start(
    recording()
      .get('/books/cover.svg', new Raw('<svg/>'), { contentType: 'image/svg+xml' })
      .get('/books/all.csv', new Raw('id,title'), { contentType: 'text/csv' })
      .get('/books/emma', { id: 'emma' }, { contentType: 'text/plain' }),
  );
  await send('DELETE', '/books/emma');
  const answers = await Promise.all(['cover.svg', 'all.csv', 'emma'].map((name) => get(`/books/${name}`)));
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 404]);
});

test('a recording stands in when the engine fails, and for a body that is labelled JSON wrongly', async () => {
  const { get, post } = await start(recording().get('/fault', { ok: true }).post('/search', new Raw('q=1'), []));
  expect([(await get('/fault')).source, (await post('/search', new Raw('q=1'))).source]).toEqual([
    'recording',
    'recording',
  ]);
});

test('a front end on another origin is served too, and no third party is', async () => {
  const { get, twin } = await start(
    recording()
      .get('http://ui.test/', new Raw(`<script>fetch('${ORIGIN}/me')</script>`), HTML)
      .get('http://ads.test/ad', new Raw('ad'), HTML)
      .get('/me', {}, { requestHeaders: { origin: 'http://ui.test' } }),
  );
  expect((await get('/')).body).toBe(`<script>fetch('${twin.url}/me')</script>`);
  expect((await get('/ad')).status).toBe(501);
});

describe('a write that the model does not know', () => {
  test.each([
    ['POST /api/v1/users/sign_in', {}, {}],
    ['POST /auth/local', { password: 'p' }, { jwt: 't' }],
    ['POST /_session', { name: 'n', password: 'p' }, { ok: true }],
    ['POST /oauth/token', { grant_type: 'refresh_token' }, { access_token: 't' }],
    ['POST /api/v1/auth/refresh', {}, { expires: 900 }],
    ['POST /admin/renew-token', {}, { token: 't' }],
    ['POST /logout', {}, undefined],
    ['DELETE /session', {}, undefined],
    ['POST /notes/search', { text: 'a' }, []],
  ])('replays when it is %s', async (route, sent, answered) => {
    const [method, path] = route.split(' ');
    const { send } = await start(recording().call(method, path, sent, answered));
    expect((await send(method, path, method === 'DELETE' ? undefined : sent)).source).toBe('recording');
  });

  test.each([
    ['POST /notes', { text: 'a' }, { id: 1 }],
    ['POST /sessions', { title: 'Keynote' }, { id: 1 }],
    ['POST /tokens', { name: 'ci' }, { id: 1, token: 't' }],
    ['POST /feeds/3/refresh', {}, { ok: true }],
    ['POST /shifts/3/sign-out', {}, { ok: true }],
    ['POST /events/3/sign-in', {}, { ok: true }],
    ['POST /attachments', { documentId: 'd' }, { id: 1 }],
    ['POST /_bulk', new Raw('{"index":{}}\n{"a":1}\n'), { ok: true }],
    ['POST /auth/register', { password: 'p' }, { jwt: 't' }],
    ['POST /auth/users', { password: 'p' }, { id: 2 }],
    ['POST /auth/admin/create-user', { password: 'p' }, { id: 2 }],
    ['POST /lists/search/items', { text: 'a' }, { id: 1 }],
    ['POST /reports', { name: 'n', query: '{ a }' }, { id: 1 }],
  ])('is refused when it is %s', async (route, sent, answered) => {
    const [method, path] = route.split(' ');
    const { send } = await start(recording().call(method, path, sent, answered));
    expect((await send(method, path, sent, { 'content-type': 'text/plain' })).status).toBe(501);
  });
});

test('a login sets a placeholder cookie whatever it is sent, and a logout clears it', async () => {
  const cookie = 'sid=recorded-secret; Path=/; Domain=app.test; Secure; HttpOnly; Max-Age=60; SameSite=None';
  const { post } = await start(
    recording()
      .post('/login', { password: 'wrong' }, {}, { status: 401 })
      .post('/login', { password: 'right' }, { name: 'Ann' }, { headers: { 'set-cookie': cookie } })
      .post('/logout', {}, undefined, { headers: { 'set-cookie': 'sid=; Path=/; Max-Age=0' } }),
  );
  expect(await post('/login', { password: 'wrong' })).toMatchObject({
    body: { name: 'Ann' },
    headers: { 'set-cookie': ['sid=rea-placeholder; Path=/; HttpOnly'] },
  });
  expect((await post('/logout')).headers['set-cookie']).toEqual(['sid=; Max-Age=0; Path=/']);
});

test('an answer from the state sets the cookies that its route set', async () => {
  const { get } = await start(recording().get('/books', [], { headers: { 'set-cookie': 'csrf=recorded; Path=/' } }));
  expect(await get('/books')).toMatchObject({
    source: 'state',
    headers: { 'set-cookie': ['csrf=rea-placeholder; Path=/'] },
  });
});

test('GraphQL is told apart by operation and variables', async () => {
  const query = 'query Book($id: ID) { book(id: $id) { title } }';
  const { get, post } = await start(
    recording()
      .post('/graphql', { query, variables: { id: 1 } }, { errors: [{ message: 'log in' }] })
      .post('/graphql', { query, variables: { id: 1 } }, { data: 'one' })
      .post('/graphql', { query, variables: { id: 2 } }, { data: 'two' })
      .post('/graphql', { query: '{ me { name } }' }, { data: 'me' })
      .post('/graphql', { query: 'mutation Lend { lend }' }, { data: 'lent' })
      .get(`/graphql?query=${encodeURIComponent('{ shelves }')}`, { data: 'shelves' }),
  );
  const ask = async (sent: object) => (await post('/graphql', sent)).body.data;
  expect(await ask({ variables: { id: 1 }, query })).toBe('one');
  expect(await ask({ operationName: 'Book', query: query.replace('title', 'title id'), variables: { id: 2 } })).toBe(
    'two',
  );
  expect(await ask({ query: '{me{\n  name # who\n}}', variables: {} })).toBe('me');
  expect(await ask({ query: 'mutation Lend { lend }' })).toBe('lent');
  expect((await get('/graphql?query={shelves}')).body.data).toBe('shelves');
  expect((await post('/graphql', { query, variables: { id: 3 } })).status).toBe(501);
});
