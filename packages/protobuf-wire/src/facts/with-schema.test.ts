import { readFileSync } from 'node:fs';
import { bytes, field, hex } from '@rea/test-kit/protobuf';
import { type DecodeChoices, decodeSaved } from '@rea/test-kit/protobuf-capture';
import { fixture } from '@rea/test-kit/scratch';

const descriptor_set_path = fixture('protobuf/api.pb');

const decode = (body: Buffer, message_type = 'sample.api.Item', choices: DecodeChoices = {}) =>
  decodeSaved({ body }, { schema: { descriptor_set_path, message_type }, ...choices });

test('a body names its descriptor set and the parser that read it', async () => {
  const manifest = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  const { body, capture } = await decode(field(1, 7), '.sample.api.Item');

  expect(body.schema).toEqual({
    descriptor_set_path,
    descriptor_sha256: 'a2a8b2fe66d9c6aee35f50f52cdb52129709f44c126b9da2fe80dcd767590dc2',
    descriptor_bytes: 2301,
    message_type: 'sample.api.Item',
    parser: { id: 'protobufjs', version: manifest.dependencies.protobufjs },
  });
  expect(capture.limitations.join()).toContain('the sender');
});

test('values are added beside wire facts that do not change', async () => {
  const message = bytes(
    field(1, 7),
    field(3, [1, 2]),
    field(3, 3),
    field(7, [4]),
    field(8, '\uFEFFhi'),
    field(5, hex('0000000000000080')),
  );
  const { fields } = (await decode(message)).body;

  expect(fields).toMatchObject((await decodeSaved({ body: message })).body.fields);
  expect(fields.map(({ schema_name, schema_value }) => [schema_name, schema_value])).toEqual([
    ['id', '7'],
    ['packed_int32', [1, 2]],
    ['packed_int32', 3],
    ['unpacked_int32', [4]],
    ['labels', '\uFEFFhi'],
    ['packed_double', ['-0']],
  ]);
});

test('nested messages and map entries are flat fields with a parent', async () => {
  const { fields } = (await decode(bytes(field(9, field(1, 3)), field(14, field(1, 'hits'), field(2, 5))))).body;

  expect(fields).toMatchObject([
    { schema_name: 'path', schema_type: 'sample.common.Point', schema_status: 'interpreted' },
    { schema_name: 'x', schema_value: -2, parent_field_id: 'field-0', offset: 2 },
    { schema_name: 'counters' },
    { schema_name: 'key', schema_value: 'hits', parent_field_id: 'field-4' },
    { schema_name: 'value', schema_value: '5', parent_field_id: 'field-4' },
  ]);
});

test('an enum keeps its number, with every name that it has', async () => {
  const { fields } = (await decode(field(11, [2, 99, 2]))).body;

  expect(fields[0]).toMatchObject({
    schema_value: [2, 99, 2],
    enum_aliases: [
      { number: 2, names: ['HIGH', 'URGENT'] },
      { number: 99, names: [] },
    ],
  });
});

test('each disagreement is local, and later fields are still read', async () => {
  const message = bytes(
    field(9, field(1, 1), [0x10]),
    field(1, 'x'),
    field(8, [0xff]),
    field(6, [1]),
    field(99, 1),
    field(18, 4),
  );
  const { body, record } = await decode(message);

  expect(body.fields.map(({ schema_status, schema_error }) => [schema_status, schema_error?.reason])).toEqual([
    ['invalid-message', 'truncated'],
    ['interpreted', undefined],
    ['wire-type-mismatch', 'wire-type-mismatch'],
    ['invalid-value', 'invalid-utf8'],
    ['invalid-value', 'invalid-packed-values'],
    ['unknown-field', undefined],
    ['interpreted', undefined],
  ]);
  expect(body.fields[0].schema_error.offset).toBe(4);
  expect(record.limitations.join()).toContain('disagrees');
});

test('a recursive message stops at 64 levels', async () => {
  let note = field(1, 'end');
  for (let depth = 0; depth < 100; depth++) note = field(2, note);
  const { body } = await decode(note, 'sample.api.Item.Note');

  expect(body).toMatchObject({ status: 'partial', error: { reason: 'too-deep' } });
  expect(body.fields).toHaveLength(65);
});

test('an unknown type is named, with the nearest ones', async () => {
  const { failure, capture } = await decode(field(1, 7), 'Iten');

  expect(failure?.message).toContain('protobuf.schema.message_type');
  expect(failure?.remediation.action).toContain('nearest are sample.api.Item,');
  expect(capture.artifact.sha256).not.toBeNull();
});

test('declared values cover what the schema adds', async () => {
  const declared = ['-4242', 'URGENT', 'owner_name', 'api.pb'];
  const { capture, body } = await decode(bytes(field(9, field(1, 8483)), field(10, 2), field(12, 'Ann')), undefined, {
    declared,
  });

  expect(declared.filter((value) => JSON.stringify(capture).includes(value))).toEqual([]);
  expect(body.fields[1].excluded).toEqual(['unsigned', 'schema_value']);
  expect(body.fields[3]).toMatchObject({ schema_value: 'Ann', excluded: ['schema_name'] });
});
