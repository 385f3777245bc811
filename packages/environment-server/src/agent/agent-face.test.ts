import { serveEngine, type ServeOptions } from '@rea/environment-server';
import { bookEngine } from '@rea/test-kit/book-engine';
import { Raw, recording } from '@rea/test-kit/recording';
import { agentClient, closeAfterEach, httpClient } from '@rea/test-kit/twin-clients';

const closing = closeAfterEach();

async function start(options: ServeOptions = {}, story = recording().get('/api/v1/about?full=1', { version: 7 })) {
  const twin = await closing(serveEngine(bookEngine, story.build(), { mcpPort: 0, ...options }));
  return { twin, http: httpClient(twin.mcpUrl!), ...(await closing(agentClient(twin.mcpUrl!))) };
}

test('each served operation is a typed tool, in the MCP catalog and on the card', async () => {
  const { client, http } = await start();
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual([
    'list_books',
    'get_book',
    'add_book',
    'remove_book',
    'rank_books',
    'get_about',
  ]);
  expect(tools[2]!.inputSchema).toMatchObject({ required: ['body'], properties: { body: { required: ['title'] } } });
  expect((await http.get('/.well-known/agent-env.json')).body).toEqual({
    name: 'books',
    protocolVersion: '1.0',
    url: '/agentenv',
    preferredTransport: 'JSONRPC',
    additionalInterfaces: [{ url: '/mcp', transport: 'mcp' }],
    capabilities: {
      operations: ['data/reset', 'data/add', 'data/get'],
      tools: tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema })),
    },
  });
});

test('a long catalog is paged', async () => {
  const story = recording();
  for (let index = 0; index < 210; index++) story.get(`/report-${index}`, {});
  const { client } = await start({}, story);
  const first = await client.listTools();
  const second = await client.listTools({ cursor: first.nextCursor });
  expect([first.tools.length, second.tools.length, second.nextCursor]).toEqual([200, 15, undefined]);
});

test('tools share the state of the HTTP face, session by session', async () => {
  const { call, twin } = await start();
  const url = `${twin.url}/books/b1`;
  expect(await call('add_book', { body: { title: 'A & B' } })).toMatchObject({ status: 201, body: { url } });
  expect(await call('list_books', { query: { title: 'A & B' } })).toEqual({
    status: 200,
    content_type: 'application/json',
    body: [(await httpClient(twin.url).get('/books/b1')).body],
    source: 'state',
    headers: { 'x-total-count': '1' },
  });
  const other = await closing(agentClient(twin.mcpUrl!, { 'rea-session': 'other' }));
  expect((await other.call('get_book', { id: 'b1' })).status).toBe(404);
  expect(await call('remove_book', { id: 'b1' })).toMatchObject({
    body: null,
    source: 'guess',
    doubt: expect.any(String),
  });
  expect(await call('get_about', { query: { full: 1 } })).toMatchObject({ source: 'recording', body: { version: 7 } });
});

test('a path argument stays one segment', async () => {
  const { call, twin } = await start();
  await call('get_book', { id: '../__rea/state?x' });
  expect(twin.calls()).toMatchObject([{ target: '/books/..%2F__rea%2Fstate%3Fx', status: 404 }]);
});

test('a wrong tool or argument is a clear error, and changes nothing', async () => {
  const { client, http, twin } = await start();
  expect(await client.callTool({ name: 'add_book', arguments: { body: { title: 'Dune' }, shelf: 1 } })).toMatchObject({
    isError: true,
    structuredContent: { status: 400, body: { details: { pointer: '/shelf' } } },
  });
  await expect(client.callTool({ name: 'lend_book' })).rejects.toMatchObject({ code: -32602 });
  expect(await http.post('/mcp', new Raw('{'))).toMatchObject({ status: 400, body: { error: { code: -32700 } } });
  expect(twin.state().entities).toHaveLength(1);
});

test('data/get, data/add and data/reset round-trip', async () => {
  const { call, rpc, twin } = await start();
  await call('add_book', { body: { title: 'Dune' } });
  const { result } = await rpc('data/get');
  expect(result).toEqual({ parts: [{ kind: 'data', data: { rea_state: twin.state() } }] });
  expect(await rpc('data/reset')).toEqual({ jsonrpc: '2.0', id: 1, result: {} });
  expect((await call('list_books')).body).toHaveLength(1);
  expect((await rpc('data/add', result)).result).toEqual({});
  expect((await call('list_books')).body).toHaveLength(2);
  expect((await rpc('data/get')).result).toEqual(result);
});

test('the data plane gives JSON-RPC errors on status 200', async () => {
  const { http, twin } = await start();
  const add = (part: object) => ({ jsonrpc: '2.0', id: 1, method: 'data/add', params: { parts: [part] } });
  const cases = [
    [new Raw('{'), -32700],
    [[], -32600],
    [new Raw(' '.repeat(34 * 2 ** 20)), -32600],
    [{ jsonrpc: '2.0', id: 1, method: 'toString' }, -32601],
    [add({ kind: 'text', text: '' }), -32602],
    [add({ kind: 'data', data: { rea_state: { version: 1 } } }), -32602],
  ] as const;
  for (const [sent, code] of cases) {
    expect(await http.post('/agentenv', sent)).toMatchObject({ status: 200, body: { error: { code } } });
  }
  expect(twin.state().entities).toHaveLength(1);
});

test('the control token guards the data plane and the control routes, and not the tools', async () => {
  const { call, http } = await start({ controlToken: 's3cret', agentOnly: true });
  const reset = { jsonrpc: '2.0', id: 1, method: 'data/reset' };
  expect((await http.post('/agentenv', reset)).status).toBe(401);
  expect((await http.post('/__rea/reset')).status).toBe(401);
  expect((await http.post('/agentenv', reset, { authorization: 'Bearer s3cret' })).body.result).toEqual({});
  expect((await call('list_books')).status).toBe(200);
  expect((await http.post('/mcp', {}, { origin: 'http://elsewhere.test' })).status).toBe(403);
});
