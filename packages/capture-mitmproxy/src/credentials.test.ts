import { gzipSync } from 'node:zlib';
import { mitmproxyFormat, readMitmproxy } from '@rea/capture-mitmproxy';
import { httpFlow, tnetstring } from '@rea/test-kit/flows';
import { visibleText } from '@rea/test-kit/format-contract';

const SECRET = 's3cret';
const latin1 = (text: string) => Buffer.from(text, 'latin1');
const sending = (name: string, value: string) => httpFlow({ request: { headers: [[latin1(name), latin1(value)]] } });
const withRequest = (parts: object) => ({ ...httpFlow(), request: { ...httpFlow().request, ...parts } });
const read = async (flow: unknown, sensitiveValues?: string[]) =>
  (await readMitmproxy(tnetstring(flow), { sensitiveValues })).records[0]!;

const frame = (flags: number, data: Buffer) => Buffer.concat([Buffer.from([flags, 0, 0, 0, data.length]), data]);
const grpcWeb = (type: string, content: Buffer | string) =>
  httpFlow({ response: { headers: [['Content-Type', `application/grpc-web${type}`]], content } });
const trailer = latin1(`grpc-status: 0\r\nset-cookie: a=${SECRET}\r\n`);

test.each([
  ['a header', sending('AUTHORIZATION', `Bearer ${SECRET}`), '/request/headers/0/1'],
  ['a header that is not UTF-8', sending('Cookie', `a=${SECRET}\xff`), '/request/headers/0/1'],
  ['a header whose name is not UTF-8', sending('Cookie\xa0', `a=${SECRET}`), '/request/headers/0/1'],
  ['a URL header', sending('Referer', `http://u:${SECRET}@a.test/`), '/request/headers/0/1'],
  ['a URL header that is not UTF-8', sending('Referer', `http://u:${SECRET}@a.test/\xff`), '/request/headers/0/1'],
  ['a trailer', httpFlow({ response: { trailers: [['set-cookie', `a=${SECRET}`]] } }), '/response/trailers/0/1'],
  ['headers kept as a dictionary', withRequest({ headers: { Cookie: [latin1(SECRET)] } }), '/request/headers/Cookie'],
  ['the authority', withRequest({ authority: latin1(`u:${SECRET}@a.test`) }), '/request/authority'],
  ['the host', withRequest({ host: `u:${SECRET}@a.test` }), '/request/host'],
  ['an absolute target', withRequest({ path: latin1(`http://u:${SECRET}@a.test/`) }), '/request/path'],
  ['the backup of a backup', { backup: { backup: sending('Cookie', SECRET) } }, '/backup/backup/request/headers/0/1'],
  ['an embedded handshake', { handshake_flow: sending('Cookie', SECRET) }, '/handshake_flow/request/headers/0/1'],
  ['proxyauth', { metadata: { proxyauth: [latin1('u'), latin1(SECRET)] } }, '/metadata/proxyauth'],
  ['a proxy mode', { client_conn: { proxy_mode: `upstream:http://u:${SECRET}@p.test` } }, '/client_conn/proxy_mode'],
  ['an error', { error: { msg: `Invalid header line: b'Cookie: ${SECRET}'` } }, '/error/msg'],
  ['a TCP segment', { type: 'tcp', messages: [[true, latin1(`\r\nCookie: ${SECRET}\r\n\xff`), 1]] }, '/messages/0/1'],
  [
    'a TRACE echo',
    httpFlow({ response: { content: `TRACE / HTTP/1.1\r\nCookie: ${SECRET}\r\n` } }),
    '/response/content',
  ],
  [
    'a gRPC-web trailer',
    grpcWeb('', Buffer.concat([frame(0, latin1('\b\x01')), frame(0x80, trailer)])),
    '/response/content',
  ],
  ['a compressed gRPC-web trailer', grpcWeb('+proto', frame(0x81, gzipSync(trailer))), '/response/content'],
  [
    'a gRPC-web-text trailer',
    grpcWeb('-text', `AAAAAAA=${frame(0x80, trailer).toString('base64')}`),
    '/response/content',
  ],
])('a credential in %s is excluded, with its bytes and their digest', async (_, flow, pointer) => {
  const record = await read(flow);

  expect(visibleText(record)).not.toContain(SECRET);
  expect(record.redactions).toMatchObject([{ pointer, reason: 'transport-credential' }]);
  for (const field of record.binary_fields.filter((each) => each.pointer.startsWith(pointer))) {
    expect(field).toMatchObject({ state: 'redacted', content_base64: null, bytes: null, sha256: null });
  }
});

test.each([
  ['an unknown header', sending('X-Token', SECRET)],
  ['a path that looks like an authority', withRequest({ path: latin1(`//${SECRET}@2x.png`) })],
  ['addon data', { metadata: { headers: [['Cookie', SECRET]] } }],
  ['a body', httpFlow({ response: { content: `Send Cookie: ${SECRET}` } })],
  ['a gRPC-web message', grpcWeb('', frame(0, latin1(`\n\x0ecookie: ${SECRET}`)))],
])('text in %s is not taken for a credential', async (_, flow) => {
  expect((await read(flow)).redactions).toEqual([]);
});

test('an exchange keeps the scheme, the cookie names and the rest of a URL', async () => {
  const headers: [string, string][] = [
    ['Authorization', `Bearer ${SECRET}`],
    ['Cookie', `sid=${SECRET}`],
    ['Referer', `http://u:${SECRET}@a.test/x`],
  ];

  expect(mitmproxyFormat.toExchange(await read(httpFlow({ request: { headers } })))?.request?.headers).toEqual([
    { name: 'Authorization', value: null, scheme: 'Bearer' },
    { name: 'Cookie', value: null, cookies: [{ name: 'sid' }] },
    { name: 'Referer', value: 'http://a.test/x' },
  ]);
});

describe('a declared value is excluded', () => {
  test('from a compressed body, in a backup too', async () => {
    const flow = httpFlow({
      response: { headers: [['Content-Encoding', 'gzip']], content: gzipSync(SECRET.repeat(9)) },
    });
    const { redactions } = await read({ ...flow, backup: flow }, [SECRET.repeat(9)]);

    expect(redactions.map(({ pointer }) => pointer)).toEqual(['/backup/response/content', '/response/content']);
  });

  test('from a Latin-1 header', async () => {
    const record = await read(sending('X-Name', 'Ren\xe9e'), ['Renée']);

    expect(mitmproxyFormat.toExchange(record)?.request?.headers).toEqual([{ name: 'X-Name', value: null }]);
  });

  test('from a URL, though no stored part holds it all', async () => {
    const record = await read(httpFlow({ url: 'https://a.test/private' }), ['a.test/private']);

    expect(mitmproxyFormat.toExchange(record)?.request?.url).toEqual({ state: 'redacted' });
  });
});
