import { readFileSync } from 'node:fs';
import { deflateSync, gzipSync } from 'node:zlib';
import { shapeIssues } from '@rea/evidence-core/schemas';
import {
  type Answer,
  bytes,
  compile,
  descriptorSet,
  field,
  frame,
  harOfAnswers,
  hex,
  SAVED_AS,
  trailerFrame,
} from '@rea/test-kit/protobuf';
import { readSaved } from '@rea/test-kit/protobuf-capture';
import { fixture } from '@rea/test-kit/scratch';
import {
  type DescribeOptions,
  type DescriptorSet,
  describeProtobufBody,
  loadDescriptorSet,
  renderProtobufDescription,
} from '../index.ts';
import { ProtobufDescriptionSchema } from '../schemas.ts';

const GRPC = 'application/grpc';
let schema: DescriptorSet;

beforeAll(async () => {
  schema = await loadDescriptorSet(fixture('protobuf/api.pb'));
});

async function described(saved: Parameters<typeof readSaved>[0], options: DescribeOptions = {}, ordinal = 0) {
  const { format, capture } = await readSaved(saved);
  const description = describeProtobufBody(format.toExchange(capture.records[ordinal]!)!, 'response', options);
  if (description) expect(shapeIssues(ProtobufDescriptionSchema, description)).toEqual([]);
  return description!;
}

const lines = async (answer: Answer, options?: DescribeOptions) =>
  renderProtobufDescription(await described(answer, options));
const item = async (body: Buffer) =>
  (await described({ body }, { schema, messageType: 'sample.api.Item' })).messages[0]!;

describe('without a schema', () => {
  test('fields are an indented tree, with each guess marked', async () => {
    const body = bytes(
      field(1, 150),
      field(2, field(1, 'a name that is thirty-two bytes.'), hex('10 feffffffffffffffff01')),
      hex('1d 0000c03f  23 0801 24'),
      field(5, [1, 2, 3]),
      field(6, [0xff]),
      field(7, 'left\u202eright'),
      hex('42 05'),
    );

    expect(await lines({ body })).toEqual([
      'protobuf, no schema',
      '1: 150',
      '2 {  (guess: message)',
      '  1: "a name that is thirty-two bytes."  (guess: string)',
      '  2: 18446744073709551614  (guess: signed -2)',
      '}',
      '3: 1069547520  (guess: float 1.5)',
      '4 {  (group)',
      '  1: 1',
      '}',
      '5: [1, 2, 3]  (guess: packed varints)',
      '6: 0xff  (guess: bytes)',
      '7: "left\\u202eright"  (guess: string)',
      'It is malformed: a field declares more bytes than remain (byte 81).',
    ]);
  });

  test('another content type is not described, unless a type is named', async () => {
    const answer = { body: field(1, 7), type: 'application/octet-stream' };

    expect(await described(answer)).toBeUndefined();
    expect((await described(answer, { schema, messageType: 'sample.api.Query' })).messages[0]!.json).toEqual({
      id: '7',
    });
  });
});

describe('streams', () => {
  test('each message is shown, inflated, and the status is named', async () => {
    const trailers = frame(gzipSync('grpc-status: 5\r\ngrpc-message: no%20caf%C3%A9%1b'), 0x81);
    const body = bytes(frame(field(1, 1)), frame(''), frame(gzipSync(field(1, 2)), 1), trailers);

    expect(await lines({ body, type: 'application/grpc-web' })).toEqual([
      'gRPC-web, 3 messages, no schema',
      'Message 1, 2 bytes',
      '  1: 1',
      'Message 2, 0 bytes',
      '  (empty)',
      'Message 3, 22 bytes, compressed (gzip)',
      '  1: 2',
      'Trailers',
      '  grpc-status: 5',
      '  grpc-message: no%20caf%C3%A9%1b',
      'gRPC status: 5 NOT_FOUND: no café\\u001b',
    ]);
  });

  test('a recorded call gives its types by its path, and its status from trailers or headers', async () => {
    const recorded = readFileSync(fixture('protobuf/grpc-native.mitm'));

    expect(await described(recorded, { schema }, 2)).toMatchObject({
      message_type: 'sample.api.Summary',
      messages: [{ json: { count: 4 } }],
      grpc_status: { code: 0, name: 'OK' },
    });
    expect((await described(recorded, { schema }, 4)).grpc_status).toEqual({
      code: 5,
      name: 'NOT_FOUND',
      message: 'no such item',
    });
  });

  test.each([
    ['deflate', deflateSync(field(1, 2)), undefined],
    ['snappy', field(1, 2), 'is not gzip, deflate'],
    ['gzip', gzipSync(field(1, 2)).subarray(0, -2), 'not whole gzip'],
    ['gzip', gzipSync(Buffer.alloc(2 ** 25 + 1), { level: 1 }), 'more than 32 MiB'],
  ])('a %s frame is inflated, or says why not (%#)', async (coding, payload, problem) => {
    const { messages } = await described({ body: frame(payload, 1), type: GRPC, headers: [['grpc-encoding', coding]] });

    expect(messages[0]!.fields).toHaveLength(problem ? 0 : 1);
    expect(messages[0]!.problems.join()).toContain(problem ?? '');
  });

  test('a description is cut at a million values', async () => {
    const description = await described(
      { body: bytes(field(1, 1), field(3, Buffer.alloc(1_000_001))) },
      { schema, messageType: 'sample.api.Item' },
    );

    expect(description).toMatchObject({
      messages: [{ json: { id: '1' } }],
      notes: ['Only the first 1,000,000 values are shown.'],
    });
  });

  test('an HTTP coding is undone, and a credential trailer is never shown', async () => {
    const coded = SAVED_AS.saz({ body: gzipSync(field(1, 7)), headers: [['Content-Encoding', 'gzip']] });
    const leaky = await described({ body: trailerFrame('cookie: a=s3cret'), type: 'application/grpc-web' });

    expect((await described(coded)).messages[0]!.fields).toMatchObject([{ unsigned: '7' }]);
    expect(JSON.stringify(leaky)).not.toContain('s3cret');
  });
});

describe('a body stored as text', () => {
  function asText(text: string, answer: Partial<Answer>) {
    const har = harOfAnswers({ body: bytes(), ...answer });
    Object.assign(har.log.entries[0].response.content, { text, encoding: undefined });
    return described(har);
  }
  const sized = (length: number): Partial<Answer> => ({ headers: [['Content-Length', String(length)]] });

  test.each([
    ['\b\uFFFD\x02', sized(3)],
    ['\b\xAC\x02', sized(3)],
    ['\b?\x10\x02', sized(4)],
    ['\b\x02', sized(3)],
    ['\b\x02', {}],
    ['\0\0\0\0\x03\b\x02', { type: GRPC }],
  ])('%j is said to be lossy', async (text, answer) => {
    expect(await asText(text, answer)).toMatchObject({ messages: [], notes: [expect.stringContaining('lossy')] });
  });

  test.each([
    ['\b\x02', sized(2)],
    ['\0\0\0\0\x02\b\x02', { type: GRPC }],
    ['AAAAAAIIAg==', { type: 'application/grpc-web-text' }],
  ])('%j has kept every byte', async (text, answer) => {
    expect((await asText(text, answer)).messages[0]!.fields).toMatchObject([{ unsigned: '2' }]);
  });
});

describe('with a schema', () => {
  test.each([
    [{ path: '/gateway/sample.api.Catalog/Upload?a=b/c' }, 'sample.api.Summary', undefined],
    [{ type: 'application/x-protobuf; messageType="sample.api.Query"' }, 'sample.api.Query', undefined],
    [{ path: '/api/Upload' }, 'sample.api.Summary', 'is a guess'],
    [{ path: '/other.Service/Upload' }, null, '--response-message'],
  ])('%j gives the type %s', async (answer, type, note) => {
    const { message_type, notes } = await described({ body: bytes(), ...answer }, { schema });

    expect(message_type).toBe(type);
    expect(notes).toEqual(note ? [expect.stringContaining(note)] : []);
  });

  test('a named type must exist, and needs a schema', async () => {
    await expect(described({ body: bytes() }, { schema, messageType: 'Query' })).rejects.toMatchObject({
      details: { nearest: expect.arrayContaining(['sample.api.Query']) },
    });
    await expect(described({ body: bytes() }, { messageType: 'Query' })).rejects.toThrow('needs a schema');
  });

  test('maps, enums, oneofs and repeated occurrences follow the rules of proto3', async () => {
    const body = bytes(
      ...[field(1, 1), field(1, 2), field(12, 'Ann'), field(13, 5), field(11, [2, 99]), field(11, 1)],
      ...[
        field(14, field(1, '__proto__'), field(2, 1)),
        field(14, field(1, 'a'), field(2, 1)),
        field(14, field(1, 'a')),
      ],
      ...[field(15, ''), field(16, field(1, 'one')), field(16, field(2, field(1, 'two')))],
    );

    expect(JSON.stringify((await item(body)).json)).toBe(
      '{"id":"2","owner_id":"5","levels":["HIGH",99,"LOW"],"counters":{"__proto__":"1","a":"0"},"places":{"0":{}},"note":{"text":"one","reply":{"text":"two"}}}',
    );
  });

  test('what the schema does not explain is still shown', async () => {
    const body = bytes(field(5, hex('0000000000000080')), field(16, field(9, 4)), field(1, 'x'));

    expect(await lines({ body }, { schema, messageType: 'sample.api.Item' })).toEqual([
      'protobuf, sample.api.Item',
      ...['{', '  "packed_double": [', '    -0', '  ],', '  "note": {}', '}'],
      'Fields that the schema does not explain:',
      '  1: "x"  (guess: string)',
      '  note.9: 4',
      'At id: a field has another wire type than its declaration (byte 15).',
    ]);
  });

  test('groups and delimited messages are read', async () => {
    const inner = { name: 'Inner', field: [{ name: 'n', number: 1, type: 5 }] };
    const fields = [
      { name: 'old', number: 1, type: 10, typeName: '.Inner' },
      { name: 'new', number: 2, type: 11, typeName: 'Inner', options: { features: { messageEncoding: 2 } } },
    ];
    const set = await loadDescriptorSet(
      descriptorSet({ name: 'a', messageType: [inner, { name: 'M', field: fields }] }),
    );
    const { messages } = await described({ body: hex('0b 0801 0c 13 0802 14') }, { schema: set, messageType: 'M' });

    expect(messages[0]!.json).toEqual({ old: { n: 1 }, new: { n: 2 } });
  });

  describe('well-known types', () => {
    const { set } = compile(
      'syntax = "proto3"; message Plain { int32 n = 1; }',
      'any',
      'duration',
      'field_mask',
      'struct',
      'timestamp',
      'wrappers',
    );
    const url = (type: string) => `type.googleapis.com/${type}`;

    test.each([
      ['Timestamp', bytes(field(1, 86400), field(2, 20_000_000)), '1970-01-02T00:00:00.020Z'],
      ['Timestamp', field(1, 2 ** 50), { seconds: '1125899906842624' }],
      ['Duration', hex('10 98f8ffffffffffffff01'), '-0.000001s'],
      ['Duration', field(1, 3), '3s'],
      ['FieldMask', bytes(field(1, 'a.user_name'), field(1, 'b')), 'a.userName,b'],
      ['Int64Value', bytes(), '0'],
      ['BoolValue', field(1, 1), true],
      [
        'Struct',
        field(1, field(1, 'k'), field(2, field(6, field(1, field(1, 0)), field(1, field(3, 'v'))))),
        { k: [null, 'v'] },
      ],
      ['Any', bytes(field(1, url('Plain')), field(2, field(1, 4))), { '@type': url('Plain'), n: 4 }],
      [
        'Any',
        bytes(field(1, url('google.protobuf.Duration'))),
        { '@type': url('google.protobuf.Duration'), value: '0s' },
      ],
      ['Any', bytes(field(1, url('Gone')), field(2, [1])), { '@type': url('Gone'), value: 'AQ==' }],
    ])('%s has its own JSON (%#)', async (name, body, json) => {
      const options = { schema: await loadDescriptorSet(set), messageType: `google.protobuf.${name}` };

      expect((await described({ body }, options)).messages[0]!.json).toEqual(json);
    });
  });
});
