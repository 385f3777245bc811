import { readFileSync } from 'node:fs';
import { recording } from '@rea/test-kit/recording';
import { frame } from '@rea/test-kit/protobuf';
import { decodeSaved } from '@rea/test-kit/protobuf-capture';
import { fixture } from '@rea/test-kit/scratch';
import fc from 'fast-check';
import protobuf from 'protobufjs';
import { type DescriptorSet, describeProtobufBody, loadDescriptorSet, renderProtobufDescription } from './index.ts';

const descriptor_set_path = fixture('protobuf/api.pb');
const root = (protobuf.Root as any).fromDescriptor(readFileSync(descriptor_set_path), { keepCase: true });
const Item = root.lookupType('sample.api.Item');
const encode = (item: object) => Buffer.from(Item.encode(Item.fromObject(item)).finish());

// Each value is generated as proto3 JSON, which protobufjs also takes. Defaults are left out, as it leaves them out.
const big = (min: bigint, max: bigint) =>
  fc
    .oneof(fc.constantFrom(min, max, 2n ** 53n + 1n), fc.bigInt({ min, max }))
    .filter(Boolean)
    .map(String);
const int64 = big(-(2n ** 63n), 2n ** 63n - 1n);
const uint64 = big(1n, 2n ** 64n - 1n);
const int32 = fc.integer().filter(Boolean);
const uint32 = fc.integer({ min: 1, max: 2 ** 32 - 1 });
const double = fc.double({ noNaN: true, noDefaultInfinity: true }).filter(Boolean);
const text = fc.string({ unit: 'binary', minLength: 1 });
const some = <Item>(item: fc.Arbitrary<Item>) => fc.array(item, { minLength: 1, maxLength: 4 });
const message = (fields: any) => fc.record<any>(fields, { requiredKeys: [], noNullPrototype: true });

const scalars = message({
  ...{ f_double: double, f_float: fc.float({ noNaN: true, noDefaultInfinity: true }).filter(Boolean) },
  ...{ f_int32: int32, f_sint32: int32, f_sfixed32: int32, f_uint32: uint32, f_fixed32: uint32 },
  ...{ f_int64: int64, f_sint64: int64, f_sfixed64: int64, f_uint64: uint64, f_fixed64: uint64 },
  ...{ f_bool: fc.constant(true), f_string: text },
  f_bytes: fc.uint8Array({ minLength: 1 }).map((bytes) => Buffer.from(bytes).toString('base64')),
});

const items = message({
  ...{ id: uint64, scalars, labels: some(text), level: fc.constantFrom('LOW', 'HIGH', 'BELOW_ZERO'), owner_id: int64 },
  ...{
    packed_int32: some(int32),
    packed_sint64: some(int64),
    packed_double: some(double),
    unpacked_int32: some(int32),
  },
  path: some(message({ x: int32, y: int32 })),
  counters: fc.dictionary(fc.stringMatching(/^[a-z]{1,3}$/), int64, { minKeys: 1, noNullPrototype: true }),
  note: message({ text, reply: message({ text }) }),
});

let schema: DescriptorSet;

beforeAll(async () => {
  schema = await loadDescriptorSet(descriptor_set_path);
});

const exchange: any = recording().post('/sample.api.Catalog/Get', undefined, {}).build().exchanges[0];

function describeBytes(bytes: Buffer, type: string, typed: boolean) {
  Object.assign(exchange.response, { headers: [], content_type: { state: 'present', value: type } });
  Object.assign(exchange.response.body, { form: 'base64', data: bytes.toString('base64') });
  return describeProtobufBody(exchange, 'response', typed ? { schema } : {})!;
}

test('every value that protobufjs encodes is read back as JSON', () => {
  const property = fc.property(items, (item) => {
    const [{ json, fields, problems }]: any = describeBytes(encode(item), 'application/protobuf', true).messages;
    if (json.scalars?.f_float) json.scalars.f_float = Math.fround(json.scalars.f_float);

    expect({ json, fields, problems }).toEqual({ json: item, fields: [], problems: [] });
  });
  fc.assert(property, { seed: 4, numRuns: 200 });
});

test('every scalar is read back as a fact', async () => {
  const property = fc.asyncProperty(scalars, async (values) => {
    const request = { schema: { descriptor_set_path, message_type: 'sample.api.Item' } };
    const { body } = await decodeSaved({ body: encode({ scalars: values }) }, request);
    const read = body.fields
      .slice(1)
      .map(({ schema_name: name, schema_value: value }) => [name, name === 'f_float' ? Math.fround(value) : value]);

    expect(Object.fromEntries(read)).toEqual(values);
  });
  await fc.assert(property, { seed: 4, numRuns: 40 });
});

test('a message cut at any byte gives exactly the fields before the cut, and a fault if one was split', () => {
  const property = fc.property(items, (item) => {
    const whole = encode(item);
    const { fields } = describeBytes(whole, 'application/protobuf', false).messages[0]!;
    const ends = [...fields.slice(1).map(({ offset }) => offset), whole.length];
    for (let length = 1; length < whole.length; length++) {
      const cut = describeBytes(whole.subarray(0, length), 'application/protobuf', false).messages[0]!;
      const typed = describeBytes(frame(whole).subarray(0, length), 'application/grpc', true);

      expect([cut.fields.length, cut.problems.length]).toEqual([
        ends.filter((end) => end <= length).length,
        ends.includes(length) ? 0 : 1,
      ]);
      expect(typed.notes[0]).toContain('The framing is malformed');
    }
  });
  fc.assert(property, { seed: 4, numRuns: 12 });
});

test('damaged bytes never throw, as a message or as a descriptor set', async () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 3 });
  const damaged = (bytes: Buffer, changes: [number, number][]) => {
    for (const [at, value] of changes) bytes[at % bytes.length] = value;
    return bytes;
  };
  const property = fc.asyncProperty(items, damage, async (item, changes) => {
    const body = damaged(encode({ ...item, id: '1' }), changes);
    const outcome = await loadDescriptorSet(damaged(readFileSync(descriptor_set_path), changes)).catch(
      (error) => error,
    );

    expect(outcome.code ?? 'invalid_request').toBe('invalid_request');
    expect(outcome.name ?? 'ReaError').toBe('ReaError');
    expect(renderProtobufDescription(describeBytes(body, 'application/protobuf', true))[0]).toContain(
      'sample.api.Item',
    );
    expect((await decodeSaved({ body })).failure).toBeUndefined();
  });
  await fc.assert(property, { seed: 4, numRuns: 80 });
});
