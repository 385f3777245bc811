import { shapeIssues } from '@rea/evidence-core/schemas';
import { refusal } from '@rea/test-kit/format-contract';
import { event, qlogFile, qlogSequence, received, sent, spelled, streamFrame } from '@rea/test-kit/qlog';
import { fixture } from '@rea/test-kit/scratch';
import fc from 'fast-check';
import { readQlog } from '../index.ts';
import { QlogFactsSchema } from '../schemas.ts';

const LARGEST = 2n ** 62n - 1n;

async function traceOf(file: Buffer | string, options = {}) {
  const { qlog } = await readQlog(file, options);
  expect(shapeIssues(QlogFactsSchema, qlog)).toEqual([]);
  return qlog.traces[0]!;
}

test('ranges are joined, gaps stay, and overlap is counted', async () => {
  const events = [
    sent(streamFrame(20, 10), streamFrame(5, 5)),
    sent(streamFrame(25, 10), streamFrame(10, 2), streamFrame(50, 0)),
  ];
  const [stream] = (await traceOf(qlogFile(events))).streams;

  expect(stream).toMatchObject({
    ...{ unique_bytes: '22', frame_length_sum: '27', repeated_bytes: '5', final_sizes: [] },
    ranges: [
      { start: '5', end: '12' },
      { start: '20', end: '35' },
    ],
  });
  expect(stream!.contributions[2]).toEqual({
    record_ordinal: 1,
    frame_index: 0,
    time: 1767607200000.5,
    offset: '25',
    length: '10',
    fin: false,
  });
});

test('a stream is one id and direction of one trace, whatever is selected', async () => {
  const on = (stream_id: number) => streamFrame(0, 1, { stream_id });
  const file = qlogFile([sent(on(10), on(2)), received(on(2))], [sent(on(2))]);
  const { qlog, records } = await readQlog(file, { recordOrdinals: [1] });

  expect(records).toHaveLength(1);
  expect(qlog.scope).toBe('all-recorded-events-before-selection');
  expect(
    qlog.traces.map(({ streams }) =>
      streams.map((s) => `${s.stream_id} ${s.direction} #${s.contributions[0]!.record_ordinal}`),
    ),
  ).toEqual([['2 received #1', '2 sent #0', '10 sent #0'], ['2 sent #2']]);
});

test('final sizes that conflict all stay', async () => {
  const fin = (offset: number, length: number) => streamFrame(offset, length, { fin: true });

  expect((await traceOf(qlogFile([sent(fin(100, 0), fin(5, 4), fin(0, 9))]))).streams[0]!.final_sizes).toEqual([
    '9',
    '100',
  ]);
});

test.each([
  ['4611686018427387903', '4611686018427387903'],
  ['4.611686018427387903e18', '4611686018427387903'],
  ['9007199254740993', '9007199254740993'],
  ['1E+3', '1000'],
  ['1200.00e-2', '12'],
  ['0e999999999', '0'],
])('the integer %s is exact', async (literal, value) => {
  const { streams } = await traceOf(
    qlogFile([sent(streamFrame(spelled(literal), 0, { stream_id: spelled(literal) }))]),
  );

  expect(streams).toMatchObject([{ stream_id: value, contributions: [{ offset: value }] }]);
});

test.each([
  -1,
  1.5,
  '5',
  true,
  {},
  ...['4611686018427387904', '9007199254740993.5', '1e999999999', '1e-999'].map(spelled),
])('%j is no QUIC integer, even beside a missing member', async (bad) => {
  const events = [
    sent(streamFrame(bad, undefined)),
    sent(streamFrame(undefined, 1, { stream_id: bad })),
    event('recovery:packet_lost', { packet_number: bad }),
  ];

  for (const each of events) {
    expect((await refusal(readQlog(qlogFile([each]), { recordOrdinals: [] }))).message).toContain('2^62 - 1');
  }
});

test('an offset and its length must fit together, and sums may pass that range', async () => {
  const whole = streamFrame(0, spelled(String(LARGEST)));

  expect((await refusal(readQlog(qlogFile([sent({ ...whole, offset: 1 })])))).details.pointer).toBe(
    '/traces/0/events/0/data/frames/0',
  );
  expect((await traceOf(qlogFile([sent(whole, whole, whole)]))).streams[0]!.frame_length_sum).toBe(
    String(3n * LARGEST),
  );
});

test('what is missing is unknown, and the rest of its event still counts', async () => {
  const events = [
    sent(streamFrame(undefined, 9), streamFrame(0, 1)),
    sent(streamFrame(1, 1, { fin: undefined })),
    event('transport:packet_sent'),
    sent({}),
    sent(streamFrame(5, 1, { frame_type: 'STREAM' })),
    sent({ frame_type: 'ack', offset: -1 }),
    event('vendor:packet_sent', { frames: [streamFrame(-1, 1)] }),
  ];

  expect(await traceOf(qlogFile(events))).toMatchObject({
    incomplete_records: [0, 1, 2, 3, 4],
    streams: [{ unique_bytes: '2', contributions: [{ fin: false }, { fin: null }] }],
  });
});

test('other stacks omit a false fin, quote integers and name events after quic', async () => {
  const frames = [streamFrame('9007199254740993', 1, { fin: undefined })];

  expect(await traceOf(qlogSequence([event('quic:packet_received', { frames })]))).toMatchObject({
    incomplete_records: [],
    streams: [{ direction: 'received', contributions: [{ offset: '9007199254740993', fin: false }] }],
  });
});

test('only the current drafts give a length in raw, where a payload length comes first', async () => {
  const inRaw = (offset: number, raw: object) => sent(streamFrame(offset, undefined, { raw }));
  const events = [inRaw(0, { length: 5 }), inRaw(5, { length: 14, payload_length: 10 }), inRaw(15, { length: -1 })];
  const draft = qlogSequence(events, { file_schema: 'urn:ietf:params:qlog:file:sequential' });

  expect(await traceOf(draft)).toMatchObject({ incomplete_records: [2], streams: [{ frame_length_sum: '15' }] });
  for (const earlier of [qlogFile(events), qlogSequence(events, { qlog_version: '0.4' })])
    expect(await traceOf(earlier)).toMatchObject({ incomplete_records: [0, 1, 2], streams: [] });
});

test("a loss declaration is the endpoint's report, and its frames add no bytes", async () => {
  const events = [
    event('recovery:packet_lost', { type: '1RTT', packet_number: 7 }, 1),
    event('quic:packet_lost', { header: { packet_type: 'initial', packet_number: 0 }, frames: [streamFrame(0, 9)] }, 2),
    event('recovery:packet_lost', {}, 3),
  ];
  const { loss_declarations, streams } = await traceOf(qlogFile(events));

  expect(streams).toEqual([]);
  expect(loss_declarations).toEqual([
    { record_ordinal: 0, time: 1, packet_number: '7', packet_type: '1RTT' },
    { record_ordinal: 1, time: 2, packet_number: '0', packet_type: 'initial' },
    { record_ordinal: 2, time: 3, packet_number: null, packet_type: null },
  ]);
});

test('a trace of several connections is pointed out', async () => {
  const { limitations } = await readQlog(qlogSequence(['a', 'b'].map((group_id) => ({ ...sent(), group_id }))));

  expect(limitations.join()).toContain('several group ids');
});

describe('declared values', () => {
  const file = qlogFile([
    sent(streamFrame(spelled('4e4'), 1111)),
    sent(streamFrame(41111, 2222)),
    sent(streamFrame(0, 5, { stream_id: 4 })),
  ]);

  test.each([
    ['an offset as it is normalized', '40000', [0], 2],
    ['an offset as it is spelled', '4e4', [0], 2],
    ['a total', '3333', [0, 1], 1],
    ['the end of a range', '43333', [0, 1], 1],
    ['a member name', 'stream_id', [0, 1, 2], 0],
    ['an event name', 'packet_sent', [0, 1, 2], 0],
  ])('cover %s', async (_, value, incomplete, streams) => {
    const trace = await traceOf(file, { sensitiveValues: [value] });

    expect(JSON.stringify(trace)).not.toContain(value);
    expect([trace.incomplete_records, trace.streams.length]).toEqual([incomplete, streams]);
  });

  test("cover a trace's pointer and connection id", async () => {
    expect(await traceOf(file, { sensitiveValues: ['traces/0', 'c0ffee'] })).toMatchObject({
      pointer: null,
      odcid: null,
    });
  });
});

test.each([
  ['aioquic-lossy-server.qlog', 4, '105'],
  ['ngtcp2-lossy-server.sqlog', 3, '21'],
])('%s gives its losses and its request', async (name, losses, requestBytes) => {
  const { loss_declarations, streams, incomplete_records } = await traceOf(fixture(`qlog/${name}`));

  expect([loss_declarations.length, incomplete_records]).toEqual([losses, []]);
  expect(streams[0]).toMatchObject({
    stream_id: '0',
    direction: 'received',
    unique_bytes: requestBytes,
    final_sizes: [requestBytes],
  });
});

test('the ranges hold exactly the bytes that some frame covers, at any height', async () => {
  const frames = fc.array(fc.tuple(fc.nat(60), fc.nat(12)), { minLength: 1, maxLength: 12 });
  const bases = fc.constantFrom(0n, 2n ** 53n - 30n, LARGEST - 72n);
  const property = fc.asyncProperty(frames, bases, async (spans, base) => {
    const events = spans.map(([offset, length]) => sent(streamFrame(spelled(String(base + BigInt(offset))), length)));
    const { ranges, unique_bytes, repeated_bytes } = (await traceOf(qlogFile(events))).streams[0]!;
    const bytesOf = (start: number, length: number) => Array.from({ length }, (_, index) => start + index);
    const every = spans.flatMap(([offset, length]) => bytesOf(offset, length));
    const distinct = [...new Set(every)].sort((a, b) => a - b);

    expect(
      ranges.flatMap(({ start, end }) => bytesOf(Number(BigInt(start) - base), Number(BigInt(end) - BigInt(start)))),
    ).toEqual(distinct);
    expect(ranges).toHaveLength(distinct.filter((byte) => !distinct.includes(byte - 1)).length);
    expect([unique_bytes, repeated_bytes]).toEqual([distinct.length, every.length - distinct.length].map(String));
  });
  await fc.assert(property, { seed: 3, numRuns: 100 });
});
