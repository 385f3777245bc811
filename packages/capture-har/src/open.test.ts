import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { bytesSource, canonicalJson, LIMITS } from '@rea/evidence-core';
import { bodyText } from '@rea/http-exchange';
import { collect, refusal } from '@rea/test-kit/format-contract';
import { base64Content, harBytes, literal } from '@rea/test-kit/har';
import { fixture, scratchFolder } from '@rea/test-kit/scratch';
import { harFormat, readHar, streamHar } from './index.ts';

const scratch = scratchFolder();
const detects = (bytes: Uint8Array) => harFormat.detect(bytesSource(bytes));
const zip = (members: Record<string, string | Buffer>) =>
  zipSync(Object.fromEntries(Object.entries(members).map(([name, data]) => [name, new Uint8Array(Buffer.from(data))])));

describe('a HAR saved again by an editor or by Windows gives the same records', () => {
  const original = harBytes((entry, log) => {
    entry.request.headers.push({ name: 'Cookie', value: 'sid=1' }, { name: 'X-Title', value: 'Café 𝄞 </a>' });
    entry.response.headers.push({ name: 'Set-Cookie', value: 'sid=2' });
    entry.response.content = base64Content('\0bytes');
    log.entries.push({ ...entry, time: null });
  });
  const document = JSON.parse(original.toString());
  const reversed = (_: string, value: any) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).reverse())
      : value;
  const windows = `\ufeff${JSON.stringify(document, null, 4).replaceAll('\n', '\r\n')}\r\n`;
  const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const essence = async (input: string | Buffer) => {
    const { artifact, ...rest } = await readHar(input, { validation: 'tolerant' });
    return canonicalJson(rest);
  };

  test.each<[string, string | Uint8Array]>([
    ['tabs.har', JSON.stringify(document, null, '\t')],
    ['other member order.json', JSON.stringify(document, reversed)],
    [
      'escaped.txt',
      original
        .toString()
        .replace(/[^ -~]|[<>]/g, escape)
        .replaceAll('/', '\\/'),
    ],
    ['Séance (2) - Copy.HAR', windows],
    ['utf-16le.har', Buffer.from(windows, 'utf16le')],
    ['utf-16be.har', Buffer.from(windows, 'utf16le').swap16()],
    ['gzipped.har.gz', gzipSync(windows)],
    ['zipped.zip', zip({ '__MACOSX/logs/._a.har': 'x', 'logs/a.HAR': Buffer.from(windows, 'utf16le') })],
  ])('%s', async (name, content) => {
    const path = scratch.write(name, content);

    expect(await detects(readFileSync(path))).toBe(true);
    expect(await essence(path)).toBe(await essence(original));
    expect((await readHar(path, { validation: 'tolerant' })).artifact.bytes).toBe(Buffer.byteLength(content));
  });
});

test('the container has null for its entries, and each part keeps its own numbers', async () => {
  const { container, records } = await readHar(
    harBytes((entry, log) => {
      log._build = literal('1.50');
      entry._id = literal('9007199254740993');
    }),
  );

  expect(container).toMatchObject({
    reported: { log: { entries: null, _build: 1.5 } },
    records_pointer: '/log/entries',
    numeric_literals: [{ pointer: '/log/_build', literal: '1.50' }],
  });
  expect(records[0]).toMatchObject({
    location: { kind: 'json-pointer', pointer: '/log/entries/0' },
    reported: { _id: null },
    numeric_literals: [{ pointer: '/_id', literal: '9007199254740993' }],
  });
});

test('a SAZ archive and a gzipped qlog are not taken for HAR', async () => {
  expect(await detects(zip({ 'raw/1_c.txt': 'GET / HTTP/1.1\r\n\r\n' }))).toBe(false);
  expect(await detects(gzipSync('{"qlog_version":"0.3","traces":[{"log":1}]}'))).toBe(false);
});

test('an export that was cut short is streamed up to the cut, which the error places', async () => {
  const stream = streamHar(fixture('har-quirks/truncated-export.har'));

  expect((await stream.next()).value).toMatchObject({ ordinal: 0 });
  expect((await refusal(stream.next())).message).toBe(
    'The capture ends early, at /log/entries/1/request/headers/0/value (byte 1754).',
  );
});

test('gzip past 32 MiB is refused whole, but streams', async () => {
  const bytes = gzipSync(Buffer.concat([harBytes(), Buffer.alloc(LIMITS.captureBytes, ' ')]), { level: 1 });

  expect((await refusal(readHar(bytes))).remediation.action).toContain('rea list');
  expect(await collect(streamHar(bytes))).toHaveLength(1);
});

describe('a zipped HAR', () => {
  const attaching = (_file: string, entries = 1) =>
    harBytes((entry, log) => {
      entry.response.content = { size: 1, mimeType: 'text/plain', _file };
      log.entries = Array(entries).fill(entry);
    });

  test('takes its bodies from the members that _file names', async () => {
    const { records } = await readHar(fixture('har-quirks/attached-bodies.har.zip'));
    const { request, response } = harFormat.toExchange(records[1]!)!;

    expect([request, response].map((message) => bodyText(message!.body)!.length)).toEqual([17, 24]);
    expect(records[1]!.binary_fields.map(({ pointer, representation }) => [pointer, representation])).toEqual([
      ['/request/postData/text', 'har-attached-file'],
      ['/response/content/text', 'har-attached-file'],
    ]);
  });

  test('says when a body is not there', async () => {
    const [record] = (await readHar(zip({ 'har.har': attaching('gone.txt') }))).records;

    expect(record).toMatchObject({ binary_fields: [], limitations: [expect.stringContaining('does not hold')] });
  });

  test('loses a body that holds a declared value', async () => {
    const archive = zip({ 'a/har.har': attaching('b.txt'), 'a/b.txt': 'my hunter2' });
    const [record] = (await readHar(archive, { sensitiveValues: ['hunter2'] })).records;

    expect(harFormat.toExchange(record!)!.response!.body).toEqual({ state: 'redacted' });
  });

  test.each([
    ['a declared value', 'text/plain', 'my hunter2'],
    ['a credential trailer', 'application/grpc-web', Buffer.from('\x80\0\0\0\x0fset-cookie: a=b', 'latin1')],
  ])('loses the name of a body with %s, which is its digest', async (_, mimeType, body) => {
    const har = harBytes((entry) => (entry.response.content = { size: 1, mimeType, _file: '5ba1ab1e.bin' }));
    const { records } = await readHar(zip({ 'har.har': har, '5ba1ab1e.bin': body }), { sensitiveValues: ['hunter2'] });

    expect(JSON.stringify(records)).not.toContain('5ba1ab1e');
    expect(harFormat.toExchange(records[0]!)!.response!.body).toEqual({ state: 'redacted' });
  });

  test('counts a body against the budget each time it is named', async () => {
    const archive = zip({ 'har.har': attaching('b.txt', 40), 'b.txt': Buffer.alloc(2 ** 20) });

    expect((await refusal(readHar(archive))).details.limit_bytes).toBe(LIMITS.captureBytes);
  });

  test('is refused when it holds two documents, or is cut short', async () => {
    const cut = zip({ 'a.har': harBytes() }).subarray(0, -30);

    expect((await refusal(readHar(zip({ 'a.har': harBytes(), 'b.har': harBytes() })))).message).toContain('2 .har');
    expect(await detects(cut)).toBe(true);
    expect((await refusal(readHar(cut))).code).toBe('invalid_request');
  });
});
