import { bytes, field, hex } from '@rea/test-kit/protobuf';
import { decodeSaved } from '@rea/test-kit/protobuf-capture';

const decode = async (body: Buffer) => (await decodeSaved({ body })).body;

test('numbers keep their exact unsigned bits, and repeated numbers stay apart', async () => {
  const body = await decode(hex('08 ffffffffffffffffff01  08 01  11 0100000000002000  1d ffffffff  f8ffffff0f 00'));

  expect(body).toMatchObject({ status: 'decoded', framing: 'raw', offset_basis: 'retained-body', schema: null });
  expect(body.fields).toMatchObject([
    {
      field_id: 'field-0',
      number: 1,
      wire_type: 0,
      offset: 0,
      value_offset: 1,
      length: 10,
      unsigned: '18446744073709551615',
    },
    { field_id: 'field-11', number: 1, unsigned: '1', frame_index: 0, parent_field_id: null },
    { number: 2, wire_type: 1, unsigned: '9007199254740993' },
    { number: 3, wire_type: 5, unsigned: '4294967295' },
    { number: 536870911, unsigned: '0' },
  ]);
});

test('every reading that fits a length-delimited value is a candidate, and none is expanded', async () => {
  const { fields } = await decode(bytes(field(1, '(A(B'), field(2, [0xff])));

  expect(fields).toHaveLength(2);
  expect(fields[0]).toMatchObject({ text: '(A(B', value_offset: 2, length: 4 });
  expect(fields[0].candidates).toEqual([
    { kind: 'utf8' },
    { kind: 'nested-message', count: 2 },
    { kind: 'packed-varint', count: 4 },
    { kind: 'packed-fixed32', count: 1 },
  ]);
  expect(fields[1].candidates).toEqual([]);
  expect(fields[1]).not.toHaveProperty('text');
});

test("a group's members name it as their parent", async () => {
  const { fields } = await decode(hex('0b 1001 1b 2002 1c 0c 2803'));

  expect(fields.map(({ number, parent_field_id }) => [number, parent_field_id])).toEqual([
    [1, null],
    [2, 'field-0'],
    [3, 'field-0'],
    [4, 'field-3'],
    [5, null],
  ]);
});

test.each([
  ['truncated', '10 80'],
  ['truncated', '11 0102'],
  ['varint-overflow', '10 ffffffffffffffffff02'],
  ['invalid-field-number', '00 00'],
  ['invalid-field-number', '8080808010 00'],
  ['invalid-wire-type', '16'],
  ['length-exceeds-message', '12 ffffffffffffffff7f 41'],
  ['unmatched-end-group', '14'],
  ['unmatched-end-group', '13 1c'],
  ['unterminated-group', '13 0801'],
  ['too-deep', '13'.repeat(100_000)],
])('a message that is %s keeps its prefix and gives the offset (%#)', async (reason, rest) => {
  const { body, record, coverage } = await decodeSaved({ body: hex(`0807 ${rest}`) });

  expect(body).toMatchObject({ status: 'partial', error: { reason, offset: 2 }, fields: [{ unsigned: '7' }] });
  expect(record.limitations.join()).toContain('(byte 2)');
  expect(coverage.status).toBe('partial');
});

test('an empty body is one empty message', async () => {
  expect(await decode(bytes())).toMatchObject({ status: 'decoded', frames: [{ length: 0 }], fields: [] });
});
