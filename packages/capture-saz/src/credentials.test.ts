import { gzipSync } from 'node:zlib';
import { readSaz, sazFormat } from '@rea/capture-saz';
import { visibleText } from '@rea/test-kit/format-contract';
import { httpMessage, sazFile, sazFrames, sazMetadata, type SazSession } from '@rea/test-kit/saz';

const SECRET = 's3cret';
const CHUNKED = 'Transfer-Encoding: chunked';
const sending = (...headers: string[]) => ({
  request: httpMessage(
    'GET / HTTP/1.1',
    headers.map((line) => Buffer.from(line, 'latin1')),
  ),
});
const asking = (line: string, body = '') => ({ request: httpMessage(`${line} HTTP/1.1`, [], body) });
const answering = (headers: string[], body: string | Buffer) => ({
  response: httpMessage('HTTP/1.1 200 OK', headers, body),
});
const flagged = (flags: object) => ({ metadata: sazMetadata({ flags }) });
const read = async (session: SazSession, sensitiveValues?: string[]) =>
  (await readSaz(sazFile([session]), { sensitiveValues })).records[0]!;

const HEADER = '/request/headers/0/value';
const FLAG = '/metadata/children/1/children/0/attributes/V';

test.each([
  ['a header', sending(`proxy-authorization: Basic ${SECRET}`), HEADER],
  ['a header that is not UTF-8', sending(`Cookie: a=${SECRET}\xff`), HEADER],
  ['a folded header', sending('Cookie: a=1;', ` b=${SECRET}`), HEADER],
  ['a header with a stray line break', sending('Cookie: a=1;', `b=${SECRET}:2`), '/request/headers/1/name'],
  ['a URL header', sending(`Referer: http://u:${SECRET}@a.test/\xff`), HEADER],
  ['the Host header', sending(`Host: u:${SECRET}@a.test`), HEADER],
  ['the target', asking(`GET http://u:${SECRET}@a.test/`), '/request/target'],
  ['a target without slashes', asking(`GET http:u:${SECRET}@a.test/`), '/request/target'],
  ['the target of a tunnel', asking(`CONNECT u:${SECRET}@a.test:443`), '/request/target'],
  ['the body of a tunnel', asking('CONNECT a.test:443', `Sent:\nCookie: ${SECRET}`), '/request/body'],
  ['a broken start line', { request: `GET http://u:${SECRET}@a.test/\r\n\r\n` }, '/request/start_line'],
  ['a chunked trailer', answering([CHUNKED], `1\r\nx\r\n0\r\nSet-Cookie: a=${SECRET}\r\n\r\n`), '/response/body'],
  [
    'a trailer after a false chunk size',
    answering([CHUNKED], `9\r\nx\r\n0\r\nCookie: ${SECRET}\r\n\r\n`),
    '/response/body',
  ],
  [
    'a response after an interim one',
    answering([], `HTTP/1.1 200 OK\r\nSet-Cookie: a=${SECRET}\r\n\r\n`),
    '/response/body',
  ],
  [
    'a compressed TRACE echo',
    answering(
      ['Content-Type: message/http', 'Content-Encoding: gzip'],
      gzipSync(`TRACE / HTTP/1.1\r\nCookie: ${SECRET}`),
    ),
    '/response/body',
  ],
  ['x-autoauth', flagged({ 'X-AutoAuth': `u:${SECRET}` }), FLAG],
  ['a flag that holds a URL', flagged({ 'x-redirected-from': `http://u:${SECRET}@a.test/` }), FLAG],
  ['a flag that quotes a header', flagged({ 'x-httpprotocol-violation': `Bad line "Cookie: ${SECRET}"` }), FLAG],
])('a credential in %s is excluded, with its bytes and their digest', async (_, session, pointer) => {
  const record = await read(session);

  expect(visibleText([record, sazFormat.toExchange(record)])).not.toContain(SECRET);
  expect(record.redactions).toContainEqual(expect.objectContaining({ pointer, reason: 'transport-credential' }));
  for (const field of record.binary_fields.filter((each) => each.pointer === pointer)) {
    expect(field).toMatchObject({ state: 'redacted', content_base64: null, bytes: null, sha256: null });
  }
});

test.each([
  ['an unknown header', sending(`X-Token: ${SECRET}`)],
  ['a path that looks like an authority', asking(`GET //${SECRET}@2x.png`)],
  ['a query', asking(`GET http://a.test/?to=${SECRET}@a.test`)],
  ['a chunk', answering([CHUNKED], `e\r\nCookie: ${SECRET}\r\n0\r\nX-Sum: 1\r\n\r\n`)],
  ['an unknown flag', flagged({ 'x-token': SECRET })],
])('text in %s is not taken for a credential', async (_, session) => {
  expect((await read(session)).redactions).toEqual([]);
});

test('an exchange keeps the scheme, the cookie names and the rest of a URL', async () => {
  const headers = [`Authorization: NTLM ${SECRET}`, `Cookie: sid=${SECRET}`];
  const record = await read({ request: httpMessage(`GET http://u:${SECRET}@a.test/x HTTP/1.1`, headers) });

  expect(sazFormat.toExchange(record)?.request).toMatchObject({
    url: { value: 'http://a.test/x' },
    headers: [
      { name: 'Authorization', value: null, scheme: 'NTLM' },
      { name: 'Cookie', value: null, cookies: [{ name: 'sid' }] },
    ],
  });
});

test.each([
  [
    'a masked WebSocket frame',
    { websocket: sazFrames([{ fromClient: true, payload: 'a.test/x' }]) },
    '/websocket/body',
  ],
  ['two chunks', answering([CHUNKED], '4\r\na.te\r\n4\r\nst/x\r\n0\r\n\r\n'), '/response/body'],
  ['a compressed body', answering(['Content-Encoding: gzip'], gzipSync('a.test/x'.repeat(9))), '/response/body'],
  [
    'a host and a path',
    { request: 'GET /x HTTP/1.1\r\nHost: a.test\r\n\r\n', metadata: sazMetadata() },
    '/request/target',
  ],
])('a declared value in %s is excluded', async (_, session, pointer) => {
  expect((await read(session, ['a.test/x'])).redactions).toEqual([{ pointer, reason: 'explicit-sensitive-value' }]);
});

test('a declared value in the name of a member hides the location', async () => {
  expect((await read(sending(), ['1_c'])).location).toEqual({ kind: 'unknown' });
});
