import { gzipSync } from 'node:zlib';
import { collect, refusal } from '@rea/test-kit/format-contract';
import { event, qlogDocument, qlogFile, qlogSequence, sent, spelled, streamFrame } from '@rea/test-kit/qlog';
import { qlogFormat, readQlog, streamQlog } from '../index.ts';

const PING = event('transport:ping');
const CONTAINED = 'urn:ietf:params:qlog:file:contained';
const of = (header: object, trace: object = {}) => qlogDocument({ traces: [{ events: [PING], ...trace }], ...header });

test('events have global ordinals and their own pointers, and traces stay in the container', async () => {
  const capture = await readQlog(qlogFile([PING, PING], [], [PING]));

  expect(capture.records.map(({ ordinal, location }) => [ordinal, (location as any).pointer])).toEqual([
    [0, '/traces/0/events/0'],
    [1, '/traces/0/events/1'],
    [2, '/traces/2/events/0'],
  ]);
  expect(capture.container).toMatchObject({
    records_pointer: null,
    reported: { traces: Array(3).fill({ events: null }) },
  });
  expect(capture.qlog.traces).toMatchObject([
    { event_count: 2, odcid: 'c0ffee', pointer: '/traces/0' },
    { event_count: 0 },
    { event_count: 1 },
  ]);
});

test('a time keeps its spelling, and a headline gives the nearest number', async () => {
  const [record] = (await readQlog(qlogFile([event('x:y', {}, spelled('1767607200000.1234567'))]))).records;

  expect(record!.numeric_literals).toMatchObject([{ pointer: '/time', literal: '1767607200000.1234567' }]);
  expect(qlogFormat.headline(record!)).toMatchObject({ name: 'x:y', time: 1767607200000.1235, url: null });
});

test('a JSON-SEQ record is placed by its bytes, across chunks and empty records', async () => {
  const long = event('x:y', { padding: 'p'.repeat(2 ** 21) });
  const file = Buffer.concat([
    Buffer.from('\uFEFF\x1e\x1e\r\n'),
    qlogSequence([PING, long, PING]),
    Buffer.from('\x1e'),
  ]);
  const { records } = await readQlog(file);

  expect(
    records.map(({ location: { offset, bytes } }: any) => JSON.parse(file.toString('utf8', offset, offset + bytes))),
  ).toEqual([PING, long, PING]);
  expect((await readQlog(gzipSync(file))).total_records).toBe(3);
});

test('a stream gives the events before a JSON-SEQ record that was cut short', async () => {
  const stream = streamQlog(qlogSequence([PING, PING]).subarray(0, -5));

  expect((await stream.next()).value).toMatchObject({ reported: PING });
  expect((await refusal(stream.next())).details).toMatchObject({ reason: 'truncated' });
});

test.each([
  [qlogFile([PING]), 'aioquic-1.5.0-qlog-0.3', 'unix-epoch-milliseconds', 'assumed-by-profile'],
  [
    of({ qlog_version: '0.3' }, { common_fields: { time_format: 'delta' } }),
    'aioquic-1.5.0-qlog-0.3',
    'relative-to-previous-event',
    'declared',
  ],
  [qlogSequence([PING]), 'qlog-0.3-json-seq', 'unknown', 'none'],
  [qlogSequence([PING], { qlog_version: '0.4' }), 'qlog-0.4-json-seq', 'unknown', 'none'],
  [of({ qlog_version: '0.4' }), 'qlog-0.4-json', 'unknown', 'none'],
  [
    qlogSequence([PING], { trace: { common_fields: { time_format: 'relative' } } }),
    'qlog-0.3-json-seq',
    'relative-to-reference-time',
    'declared',
  ],
  [of({ file_schema: CONTAINED }), 'qlog-draft-json', 'unix-epoch-milliseconds', 'assumed-by-profile'],
  [
    qlogSequence([PING], {
      file_schema: 'urn:ietf:params:qlog:file:sequential',
      trace: { common_fields: { reference_time: { epoch: 'unknown' } } },
    }),
    'qlog-draft-json-seq',
    'relative-to-reference-time',
    'declared',
  ],
  [
    of({
      qlog_version: '0.3',
      traces: [{ events: [PING] }, { events: [PING], common_fields: { time_format: 'relative' } }],
    }),
    'aioquic-1.5.0-qlog-0.3',
    'per-trace',
    'none',
  ],
])('the profile and its clock are stated (%#)', async (file, profile, basis, source) => {
  const { qlog, decoder } = await readQlog(file);

  expect(qlog).toMatchObject({ profile, clock: { basis, source }, body_bytes: 'not-reported' });
  expect(decoder.profile).toEqual({ qlog: profile, clock: qlog.clock });
});

test('a trace that reports an error has no events', async () => {
  expect((await readQlog(of({ file_schema: CONTAINED, traces: [{ error_description: 'lost' }] }))).total_records).toBe(
    0,
  );
});

test.each([
  ['columnar', of({ qlog_version: 'draft-01' }, { events: [[0, 'transport', 'ping', {}]] })],
  ['columnar', of({ qlog_version: 'draft-00' }, { events: [], event_fields: ['time'] })],
  ['qlog 0.2', of({ qlog_version: '0.2' })],
  ['qlog draft-02', of({ qlog_version: 'draft-02' }, { events: [{ time: 0, category: 'transport', type: 'ping' }] })],
  ['another version', of({ qlog_version: 'private text' })],
  ['file_schema', of({ file_schema: 'urn:other' })],
  ['JSON lines', Buffer.from('{"qlog_format":"NDJSON","qlog_version":"0.3","trace":{}}\n{"name":"a"}\n')],
])('%s is refused by name (%#)', async (name, file) => {
  expect(await refusal(readQlog(file))).toMatchObject({
    code: 'unsupported_target',
    message: expect.stringContaining(name),
  });
});

const edited = (from: string, to: string) => Buffer.from(qlogFile([PING, PING]).toString().replace(from, to), 'latin1');
const second = (bad: unknown) => qlogFile([PING, bad]);

test.each([
  ['/qlog_version', of({})],
  ['/traces', of({ qlog_version: '0.3', traces: {} })],
  ['/traces/0', of({ qlog_version: '0.3', traces: [7] })],
  ['/traces/0/events', of({ qlog_version: '0.3' }, { events: null })],
  ['/traces/0/events/0/name', qlogFile([{ time: 0, data: {} }, PING])],
  ['/traces/0/events/1', second([])],
  ['/traces/0/events/1/name', second({ ...PING, name: 7 })],
  ['/traces/0/events/1/time', second({ ...PING, time: '7' })],
  ['/traces/0/events/1/time', second({ ...PING, time: spelled('1e999') })],
  ['/traces/0/events/1/data', second({ ...PING, data: [] })],
  ['/traces/0/events/0/name', edited('"name"', '"name":"a","name"')],
  ['/traces/0/events/0', edited('ping', '\xff')],
  ['/traces/0/events/0/data', edited('{}', `{"a":${'['.repeat(100_000)}`)],
  ['/trace', qlogSequence([], { trace: undefined })],
  ['/trace/events', qlogSequence([], { trace: { events: [] } })],
])('a fault at %s fails the read, whatever is selected (%#)', async (pointer, file) => {
  const error = await refusal(readQlog(file, { recordOrdinals: [] }));

  expect([error.code, error.details.pointer.slice(0, pointer.length)]).toEqual(['invalid_request', pointer]);
});

test('a fault in a JSON-SEQ event gives its byte offset', async () => {
  const file = qlogSequence([sent(streamFrame(-1, 1))]);

  expect((await refusal(collect(streamQlog(file)))).details).toMatchObject({
    pointer: '/data/frames/0/offset',
    byte_offset: file.lastIndexOf(0x1e) + 1,
  });
});
