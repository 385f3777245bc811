import type { Capture } from '@rea/evidence-core';
import { event, qlogFile, sent, streamFrame } from '@rea/test-kit/qlog';
import { projectQlog, readQlog, summarizeQlog } from '../index.ts';

const STREAM = { trace_index: 0, stream_id: '0', direction: 'sent' };
let capture: Capture;

beforeAll(async () => {
  const events = Array.from({ length: 70 }, (_, index) => sent(streamFrame(index * 2, 1, { fin: index === 69 })));
  capture = await readQlog(qlogFile([...events, sent({}), event('recovery:packet_lost')], []), { recordOrdinals: [] });
});

const page = (facet: string, view = {}, parent = capture) =>
  projectQlog(parent, { kind: 'qlog', facet, ...view } as any).result;

test('trace and stream rows give counts in place of lists', () => {
  expect(page('traces').items).toMatchObject([
    { stream_count: 1, loss_declaration_count: 1, incomplete_record_count: 1 },
    { trace_index: 1 },
  ]);
  expect(page('traces').items[0]).not.toHaveProperty('streams');
  expect(page('streams', { trace_index: 0 }).items).toEqual([
    {
      ...{ stream_id: '0', direction: 'sent', unique_bytes: '70', frame_length_sum: '70', repeated_bytes: '0' },
      ...{ contribution_count: 70, range_count: 70, final_size_count: 1 },
    },
  ]);
  expect(summarizeQlog(capture)?.counts).toEqual({
    traces: 2,
    streams: 1,
    contributions: 70,
    loss_declarations: 1,
    incomplete_records: 1,
  });
});

test('each list is paged, 64 rows at a time', () => {
  expect(page('contributions', STREAM).coverage).toEqual({
    examined: 64,
    total: 70,
    next_offset: 64,
    exhausted: false,
  });
  expect(page('ranges', { ...STREAM, offset: 69 })).toMatchObject({
    items: [{ start: '138', end: '139' }],
    coverage: { exhausted: true },
  });
  expect(page('final-sizes', STREAM).items).toEqual(['139']);
  expect(page('loss-declarations', { trace_index: 0 }).items).toMatchObject([{ record_ordinal: 71 }]);
  expect(page('incomplete-records', { trace_index: 0 }).items).toEqual([70]);
});

test.each([
  ['streams', {}, 'needs trace_index'],
  ['ranges', { trace_index: 0, stream_id: '0' }, 'needs direction'],
  ['traces', { trace_index: 0 }, 'does not take trace_index'],
  ['loss-declarations', STREAM, 'does not take stream_id'],
  ['streams', { trace_index: 2 }, 'no trace'],
  ['ranges', { ...STREAM, trace_index: 1 }, 'no stream'],
])('%s with %j is refused', (facet, view, message) => {
  expect(() => page(facet, view)).toThrow(message);
});

test('an ambiguous parent, and one of another format, are refused', () => {
  const doubled: any = structuredClone(capture);
  doubled.qlog.traces[1].trace_index = 0;

  expect(() => page('streams', { trace_index: 0 }, doubled)).toThrow('more than one trace');
  expect(() => page('traces', {}, { ...capture, qlog: undefined })).toThrow('needs the Evidence of a qlog');
});
