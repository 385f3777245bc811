import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { bodyText } from '@rea/http-exchange';
import { HttpExchangeSchema } from '@rea/http-exchange/schemas';
import { shapeIssues } from '@rea/evidence-core/schemas';
import { base64Content, type Edit, exchangeOf, harBytes, literal, recordOf } from '@rea/test-kit/har';
import { fixture } from '@rea/test-kit/scratch';
import { harFormat, readHar } from '../index.ts';

const content = (members: object) => (entry: any) => Object.assign(entry.response.content, members);

test('an entry becomes an exchange', async () => {
  const headers = [{ name: 'content-type', value: 'application/json' }];

  expect(await exchangeOf(() => undefined)).toMatchObject({
    ordinal: 0,
    started: '2026-01-05T10:00:00.000Z',
    duration_ms: 20,
    request: { method: 'POST', url: { value: 'http://app.test/books' }, headers, body: { data: '{"title":"Dune"}' } },
    response: { status: 200, content_type: { value: 'application/json' }, body: { form: 'text', data: '{"id":1}' } },
  });
});

describe('a response body', () => {
  test('in base64 has exact bytes, whatever its declared size', async () => {
    const bytes = Buffer.from([0, 255, 10, 128]);

    expect((await recordOf(content({ ...base64Content(bytes), size: 99 }))).binary_fields).toEqual([
      {
        pointer: '/response/content/text',
        representation: 'har-base64',
        state: 'retained',
        content_base64: 'AP8KgA==',
        bytes: 4,
        sha256: createHash('sha256').update(bytes).digest('hex'),
      },
    ]);
  });

  test.each([
    ['text', { text: 'é' }, 'present'],
    ['empty', { text: '', size: 0 }, 'present'],
    ['missing', { text: undefined }, 'absent'],
    ['dropped by its producer', { text: '', size: 120 }, 'absent'],
    ['in a file beside the HAR', { text: undefined, _file: '../package.json' }, 'absent'],
    ['in an unknown encoding', { encoding: 'hex' }, 'opaque'],
    ...['<a/>', 'YQ', 'YR==', 'a-_b', 'YQ==YQ=='].map((text): any => [text, { text, encoding: 'base64' }, 'opaque']),
  ])('that is %s has no sidecar', async (_, members, state) => {
    const record = await recordOf(content(members));

    expect(record.binary_fields).toEqual([]);
    expect(record.reported.response.content.text).toBe('text' in members ? members.text : '{"id":1}');
    expect(harFormat.toExchange(record)!.response!.body.state).toBe(state);
  });

  test.each([
    ['gzip', gzipSync('hello')],
    ['gzip', Buffer.from('hello')],
    ['br', brotliCompressSync('hello')],
    ['br', Buffer.from('hello')],
  ])('declared %s is read whether or not its producer undid that', async (value, bytes) => {
    const { response } = await exchangeOf((entry) => {
      entry.response.headers.push({ name: 'Content-Encoding', value });
      entry.response.content = base64Content(bytes);
    });

    expect(bodyText(response.body)).toBe('hello');
  });

  test.each(['encoding', 'hex'])('is not plain text once %s is excluded', async (declared) => {
    const { response } = await exchangeOf(content({ encoding: 'hex' }), { sensitiveValues: [declared] });

    expect(response.body.state).toBe('opaque');
  });
});

test('listed form fields do not become a body', async () => {
  const postData = { mimeType: 'multipart/form-data', text: '', params: [{ name: 'a', value: '1' }, { name: 'file' }] };
  const { request } = await exchangeOf((entry) => (entry.request.postData = postData));

  expect(request.body.state).toBe('absent');
  expect(request.form_fields).toEqual([
    { name: 'a', value: '1' },
    { name: 'file', value: null },
  ]);
});

test.each(['encoding', '_encoding'])('a request body with %s base64 has bytes', async (name) => {
  const { request } = await exchangeOf((entry) =>
    Object.assign(entry.request.postData, { text: 'AAE=', [name]: 'base64' }),
  );

  expect(request.body).toMatchObject({ form: 'base64', data: 'AAE=', pointer: '/request/postData/text' });
});

test.each<[string, Edit, object]>([
  ['a status of 0 is unknown', (entry) => (entry.response.status = 0), { status: null }],
  ['an empty mimeType is unknown', content({ mimeType: '' }), { content_type: null }],
  ['a missing mimeType is the header', content({ mimeType: undefined }), { content_type: 'application/json' }],
  ['a size of -1 is unknown', content({ size: -1 }), { response_bytes: null }],
  ['a status written as text is read', (entry) => (entry.response.status = '404'), { status: 404 }],
  ['a time in words is unknown', (entry) => (entry.time = 'n/a'), { duration_ms: null }],
  ['a negative time is unknown', (entry) => (entry.time = -1), { duration_ms: null }],
  [
    'a time with too many digits is rounded',
    (entry) => (entry.time = literal('0.10000000000000001')),
    { duration_ms: 0.1 },
  ],
])('in a headline, %s', async (_, edit, expected) => {
  expect(harFormat.headline(await recordOf(edit))).toMatchObject(expected);
});

test('an excluded mimeType is not replaced by the header', async () => {
  const { response } = await exchangeOf(content({ mimeType: 'text/private' }), { sensitiveValues: ['private'] });

  expect(response.content_type).toEqual({ state: 'redacted' });
});

test('a list of values is a header each, and a failure is kept', async () => {
  const { response, error } = await exchangeOf((entry) => {
    entry.response.headers = [{ name: 'Vary', value: ['A', 'B'] }];
    entry.response._error = 'net::ERR_ABORTED';
  });

  expect(response.headers.map(({ value }: any) => value)).toEqual(['A', 'B']);
  expect(error).toBe('net::ERR_ABORTED');
});

test('WebSocket messages keep their direction, time and form', async () => {
  const messages = [
    { type: 'send', time: 1767607200.5, opcode: 1, data: 'ping' },
    { type: 'receive', time: 1767607201, opcode: 2, data: 'AAE=' },
  ];

  expect((await exchangeOf((entry) => (entry._webSocketMessages = messages))).websocket).toMatchObject([
    { direction: 'sent', opcode: 1, time_ms: 1767607200500, body: { form: 'text', data: 'ping' } },
    { direction: 'received', opcode: 2, body: { form: 'base64', data: 'AAE=' } },
  ]);
});

test('an entry with any value at any place still gives a valid exchange, and no credential', async () => {
  const entry = JSON.parse(readFileSync(fixture('sample.har'), 'utf8')).log.entries[8];
  function* damaged(value: any): Generator<unknown> {
    yield* [null, 1.5, '', [[]], { name: {} }];
    if (typeof value !== 'object') return;
    for (const name of Object.keys(value)) {
      // Without its name, a header is not known to hold a credential.
      if (name === 'name') continue;
      for (const member of damaged(value[name])) yield Object.assign(structuredClone(value), { [name]: member });
    }
  }
  const { records } = await readHar(
    harBytes((_, log) => (log.entries = [...damaged(entry)])),
    { validation: 'tolerant' },
  );

  expect(records.flatMap((record) => shapeIssues(HttpExchangeSchema, harFormat.toExchange(record)))).toEqual([]);
  expect(JSON.stringify(records)).not.toContain('not-a-real');
});
