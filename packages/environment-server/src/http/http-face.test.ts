import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { serveEngine, type ServeOptions } from '@rea/environment-server';
import { bookEngine } from '@rea/test-kit/book-engine';
import { ORIGIN, Raw, recording } from '@rea/test-kit/recording';
import { closeAfterEach, httpClient } from '@rea/test-kit/twin-clients';

const closing = closeAfterEach();

async function start(options?: ServeOptions, story = recording()) {
  const twin = await closing(serveEngine(bookEngine, story.build(), options));
  return { twin, port: Number(new URL(twin.url).port), ...httpClient(twin.url) };
}

test('an idle connection is kept for longer than a test pauses', async () => {
  const { get } = await start();
  expect((await get('/books')).headers['keep-alive']).toBe('timeout=120');
});

describe('links', () => {
  test('in bodies and headers point at the twin, by the name that the client used', async () => {
    const { post, twin } = await start();
    const { body, headers } = await post('/books', { title: 'Dune' }, { host: 'localhost:8080' });
    expect([body.url, headers.location]).toEqual(Array(2).fill('http://localhost:8080/books/b1'));
    expect(twin.state().entities[1]!.fields.url).toBe(`${ORIGIN}/books/b1`);
  });

  test('that a client sends back are stored as the application would spell them', async () => {
    const { post, twin } = await start();
    expect((await post('/books', { title: `${twin.url}/books/emma` })).body.title).toBe(`${twin.url}/books/emma`);
    expect(twin.state().entities[1]!.fields.title).toBe(`${ORIGIN}/books/emma`);
  });

  test('are found in each spelling, and other hosts are left alone', async () => {
    const others = 'é http://app.test.example/ http://app.test:81/ http://app.testing/ me@app.test';
    const page = `https://app.test/a http:\\/\\/app.test\\/b ?to=http%3A%2F%2Fapp.test%2Fc "//app.test/d" ${others}`;
    const { get } = await start({}, recording().get('/page', new Raw(page), { contentType: 'text/html' }));
    expect((await get('/page', { host: 'localhost:9' })).body).toBe(
      `http://localhost:9/a http:\\/\\/localhost:9\\/b ?to=http%3A%2F%2Flocalhost%3A9%2Fc "//localhost:9/d" ${others}`,
    );
  });
});

test('HEAD has the headers of GET and no body', async () => {
  const { get, send } = await start();
  const [{ headers }, head] = [await get('/books'), await send('HEAD', '/books')];
  expect(head).toMatchObject({ status: 200, body: '', headers: { ...headers, date: expect.any(String) } });
});

describe('on loopback', () => {
  test('a foreign Host or Origin is refused, and changes nothing', async () => {
    const { get, post, twin } = await start();
    expect((await get('/books', { host: 'elsewhere.test' })).status).toBe(403);
    expect((await get('/books', { host: 'localhost"' })).status).toBe(400);
    expect((await post('/books', { title: 'Dune' }, { origin: 'http://localhost:5173' })).status).toBe(403);
    expect((await post('/__rea/reset', {}, { origin: 'null' })).status).toBe(403);
    expect(twin.state().entities).toHaveLength(1);
  });

  test("the twin's own origin and the application's are not foreign", async () => {
    const { get, twin } = await start();
    for (const origin of [twin.url, ORIGIN]) expect((await get('/books', { origin })).status).toBe(200);
  });

  test('cors lets the named origins in, with their credentials and headers', async () => {
    const origin = 'http://localhost:5173';
    const { get, send } = await start({ cors: [`${origin}/`] });
    const asking = { origin, 'access-control-request-method': 'POST', 'access-control-request-headers': 'rea-session' };
    expect(await send('OPTIONS', '/books', undefined, asking)).toMatchObject({
      status: 204,
      headers: { 'access-control-allow-methods': 'POST', 'access-control-allow-headers': 'rea-session' },
    });
    expect((await get('/books', { origin })).headers).toMatchObject({
      'access-control-allow-origin': origin,
      'access-control-allow-credentials': 'true',
      'access-control-expose-headers': expect.stringContaining('x-total-count'),
    });
    expect((await get('/books', { origin: 'http://localhost:1' })).status).toBe(403);
    expect((await (await start({ cors: true })).get('/books', { origin: 'http://localhost:1' })).status).toBe(200);
  });
});

test('an oversized, compressed or misaddressed request gets a 4xx', async () => {
  const { get, post, twin } = await start();
  const large = { title: 'x'.repeat(9 * 2 ** 20) };
  expect((await post('/books', large)).status).toBe(413);
  expect((await post('/books', large, { 'transfer-encoding': 'chunked' })).status).toBe(413);
  expect((await post('/books', { title: 'Dune' }, { 'content-encoding': 'gzip' })).status).toBe(415);
  expect((await get(`${twin.url}/books`)).status).toBe(400);
  expect((await get('/books', { 'rea-session': 'x'.repeat(129) })).status).toBe(400);
  expect(twin.state().entities).toHaveLength(1);
});

test('a client that drops half-way writes nothing, and the twin goes on', async () => {
  const { get, port } = await start();
  const socket = connect(port, '127.0.0.1');
  socket.end('POST /books HTTP/1.1\r\nhost: localhost\r\ncontent-length: 99\r\n\r\n{"title":"Half"}');
  await once(socket.resume(), 'close');
  expect((await get('/books')).body).toHaveLength(1);
});

test('calls that arrive together take effect in order, and are answered though the client has stopped sending', async () => {
  const { port, post } = await start();
  await post('/books', { title: 'Dune' });
  const reads = Array(20).fill('GET /books');
  const calls = [...reads, 'POST /__rea/reset', ...reads];
  const socket = connect(port, '127.0.0.1');
  socket.end(calls.map((call) => `${call} HTTP/1.1\r\nhost: localhost\r\n\r\n`).join(''));

  const answers = (await text(socket)).split('HTTP/1.1 200').slice(1);
  expect(answers.map((answer) => answer.includes('Dune'))).toEqual(calls.map((_, index) => index < reads.length));
});

test('a port in use is a typed error, for either face', async () => {
  const { port } = await start();
  const inUse = { code: 'capability_unavailable', details: { port, system_code: 'EADDRINUSE' } };
  await expect(start({ port })).rejects.toMatchObject(inUse);
  await expect(start({ mcpPort: port })).rejects.toMatchObject(inUse);
});
