import { Budget, type Capture } from '@rea/evidence-core';
import { bytes, field, frame, harOfAnswers } from '@rea/test-kit/protobuf';
import { decodeSaved, readSaved } from '@rea/test-kit/protobuf-capture';
import { fixture } from '@rea/test-kit/scratch';
import { previewProtobuf, projectProtobuf } from '../index.ts';

let capture: Capture;

beforeAll(async () => {
  const stream = {
    body: bytes(frame(bytes(field(1, 1), field(8, 'a'))), frame(field(10, 2))),
    type: 'application/grpc',
  };
  const schema = { descriptor_set_path: fixture('protobuf/api.pb'), message_type: 'sample.api.Item' };
  ({ capture } = await decodeSaved(harOfAnswers(stream, { body: bytes(field(1, 2), [0x08]) }), { schema }));
});

const page = (collection: string, view = {}, parent = capture): any =>
  projectProtobuf(parent, { kind: 'protobuf', collection, ...view } as any).result;

test('body rows and previews give counts in place of lists', () => {
  expect(page('bodies').items).toMatchObject([
    { record_ordinal: 0, body_pointer: '/response/content/text', status: 'decoded', frame_count: 2, field_count: 3 },
    { record_ordinal: 1, status: 'partial', error: { offset: 2 } },
  ]);
  expect(page('bodies').items[0]).not.toHaveProperty('fields');
  expect(previewProtobuf(capture.records[0]!)).toEqual({ bodies: 1, frames: 2, fields: 3 });
});

test('pages run across bodies, and an exhausted one still says that the source is partial', () => {
  expect(page('fields', { limit: 2 }).coverage).toEqual({ examined: 2, total: 4, next_offset: 2, exhausted: false });
  expect(page('fields', { offset: 2, limit: 2 })).toMatchObject({
    items: [
      { record_ordinal: 0, number: 10 },
      { record_ordinal: 1, number: 1 },
    ],
    coverage: { next_offset: null, exhausted: true },
    protobuf_coverage: { status: 'partial' },
  });
  expect(page('fields', { offset: 9 }).items).toEqual([]);
});

test.each([
  [{ field_numbers: [1] }, 2],
  [{ field_numbers: [1], record_ordinals: [1] }, 1],
  [{ field_numbers: [1], frame_indices: [1] }, 0],
  [{ schema_names: ['labels', 'level'] }, 2],
  [{ field_ids: ['field-5'] }, 1],
  [{ body_pointers: ['/request/postData/text'] }, 0],
  [{ field_numbers: [] }, 0],
  [{ record_ordinals: [] }, 0],
])('the filters %j intersect', (filters, total) => {
  expect(page('fields', filters).coverage.total).toBe(total);
});

test('frames can be chosen, and a field filter does not apply to them', () => {
  expect(page('frames', { frame_indices: [1] }).items).toMatchObject([{ record_ordinal: 0, offset: 10, length: 2 }]);
  expect(() => page('frames', { field_numbers: [1] })).toThrow('field_numbers does not apply');
});

test('values must be asked for, and identity survives any choice of columns', () => {
  const [chosen] = page('fields', { field_numbers: [8], fields: ['text', 'unsigned'] }).items;

  expect(JSON.stringify(page('fields').items)).not.toMatch(/"(?:text|schema_value|enum_aliases)":/);
  expect(chosen).toEqual({
    record_ordinal: 0,
    body_pointer: '/response/content/text',
    body_sha256: capture.records[0]!.binary_fields[0]!.sha256,
    side: 'response',
    offset_basis: 'retained-body',
    body_status: 'decoded',
    field_id: 'field-7',
    frame_index: 0,
    parent_field_id: null,
    text: 'a',
    unsigned: null,
  });
});

test('a frozen parent is scanned once for a filter, and a mutable one each time', () => {
  const copy: any = structuredClone(capture);
  const [body] = copy.records[0].protobuf.bodies;
  const total = (numbers: number[]) => page('fields', { field_numbers: numbers }, copy).coverage.total;

  expect(total([8])).toBe(1);
  body.fields[0].number = 8;
  expect(total([8])).toBe(2);

  Object.freeze(copy);
  total([8]);
  body.fields[0].number = 1;
  expect([total([8]), total([1]), total([8])]).toEqual([2, 2, 1]);
});

test('a parent without facts, and a page past the budget, are refused', async () => {
  const whole = (await readSaved({ body: field(1, 1) })).capture;
  const view = { kind: 'protobuf', collection: 'fields' } as const;

  expect(() => projectProtobuf(whole, view)).toThrow('only for selected records');
  expect(() => projectProtobuf(capture, view, new Budget('The page', '', 100))).toThrow('budget');
});
