import { isUtf8 } from 'node:buffer';
import { mitmproxyFormat, readMitmproxy } from '@rea/capture-mitmproxy';
import { bytesSource, sha256, streamSource, valueAt } from '@rea/evidence-core';
import { flowFile, httpFlow, Tagged, tnetstring } from '@rea/test-kit/flows';
import { collect, refusal } from '@rea/test-kit/format-contract';
import fc from 'fast-check';

const read = async (flow: unknown) => (await readMitmproxy(tnetstring(flow))).records[0]!;
const nested = (levels: number): unknown => (levels === 0 ? 'leaf' : { inner: nested(levels - 1) });

test('each flow is a record at its byte range, unmigrated and with its unknown fields', async () => {
  const flows = [
    { version: [0, 10, 1], extra: { by: 'addon' } },
    { version: 99, type: 'quic' },
  ];
  const { records } = await readMitmproxy(flowFile(flows));
  const [first, second] = flows.map((flow) => tnetstring(flow).length);

  expect(records.map(({ reported }) => reported)).toEqual(flows);
  expect(records.map(({ location }) => location)).toEqual([
    { kind: 'byte-range', offset: 0, bytes: first },
    { kind: 'byte-range', offset: first, bytes: second },
  ]);
});

test('bytes have a sidecar, and a text view only when they are UTF-8', async () => {
  const [marked, binary] = [Buffer.from('\uFEFFé\uFFFD'), Buffer.from([0xff, 0])];
  const record = await read({ marked, binary, empty: Buffer.alloc(0), missing: null, text: 'no sidecar' });

  expect(record.reported).toEqual({
    marked: '\uFEFFé\uFFFD',
    binary: null,
    empty: '',
    missing: null,
    text: 'no sidecar',
  });
  expect(record.binary_fields).toMatchObject([
    { pointer: '/binary', state: 'retained', content_base64: '/wA=', bytes: 2, sha256: sha256(binary) },
    { pointer: '/empty', content_base64: '', bytes: 0 },
    { pointer: '/marked', sha256: sha256(marked) },
  ]);
});

test.each([
  ['9223372036854775809', '#', null, 'integer'],
  ['inf', '^', null, 'float'],
  ['-inf', '^', null, 'float'],
  ['nan', '^', null, 'float'],
  ['1e-07', '^', 1e-7, 'float'],
  ['2.0', '^', 2, 'float'],
  ['-0.0', '^', 0, 'float'],
])('the number %s keeps its spelling', async (literal, tag, value, producer_type) => {
  expect(await read({ 'a/b': new Tagged(literal, tag), plain: 1.5 })).toMatchObject({
    reported: { 'a/b': value, plain: 1.5 },
    numeric_literals: [{ pointer: '/a~1b', producer_type, literal }],
  });
});

test('keys can be bytes, integers or __proto__', async () => {
  const record = await read(
    new Map<unknown, unknown>([
      [Buffer.from('old'), 1],
      [7, 2],
      ['__proto__', { x: 3 }],
    ]),
  );

  expect(JSON.stringify(record.reported)).toBe('{"7":2,"__proto__":{"x":3},"old":1}');
  expect(record.limitations).toEqual([expect.stringContaining('bytes or numbers')]);
});

test('a repeated key has its last value, and the earlier one leaves no sidecar', async () => {
  const record = await read(new Tagged('1:k;5:first,1:k;4:last;', '}'));

  expect(record).toMatchObject({ reported: { k: 'last' }, binary_fields: [] });
  expect(record.limitations).toEqual([expect.stringContaining('Only the last')]);
});

test.each([
  ['a prefix that is no number', 'x:}', 0],
  ['a prefix of too many digits', '1234567890123:}', 0],
  ['a length past the end', '999:1:a;0:~}', 0],
  ['a length that is too short', '6:1:a;0:~}', 8],
  ['a broken prefix inside', '7:1:a;-:~}', 6],
  ['a value longer than its dictionary', '8:1:a;9:x,}', 6],
  ['a key without a value', '4:1:a;}', 6],
  ['a list as a key', '6:0:]0:~}', 4],
  ['an unknown tag', '8:1:a;1:x?}', 9],
  ['a false integer', '8:1:a;1:x#}', 8],
  ['a false float', '7:1:a;0:^}', 8],
  ['a false boolean', '8:1:a;1:x!}', 8],
  ['a null with content', '8:1:a;1:x~}', 8],
  ['text that is not UTF-8', '8:1:a;1:\xff;}', 8],
  ['a malformed value that a later one replaces', '15:1:a;1:x#1:a;0:~}', 9],
  ['a flow that is no dictionary', '0:]', 2],
  ['a prefix that the file ends in', '12', 0],
])('%s is refused at its offset', async (_, text, offset) => {
  const good = tnetstring({ version: 21 });
  const error = await refusal(readMitmproxy(Buffer.concat([good, Buffer.from(text, 'latin1')])));

  expect(error).toMatchObject({ code: 'invalid_request', details: { ordinal: 1, byte_offset: good.length + offset } });
  expect(error.message).toContain(`byte ${good.length + offset}`);
});

test('64 levels are read, and 65 are refused', async () => {
  expect((await read(nested(64))).reported).toEqual(nested(64));
  expect(await refusal(read(nested(65)))).toMatchObject({
    code: 'resource_constraint',
    details: { limit_levels: 64, byte_offset: expect.any(Number) },
  });
});

test('a flow above the record limit is refused from its prefix', async () => {
  const huge = { ...bytesSource(Buffer.from('300000000:4:type;')), size: 400_000_000 };

  expect(await refusal(collect(streamSource(mitmproxyFormat, huge, {}, 'exchanges')))).toMatchObject({
    code: 'resource_constraint',
    details: { byte_offset: 0 },
  });
});

test('a flow of more values than Evidence can hold is refused, with the commands that stream', async () => {
  const error = await refusal(read({ lists: new Tagged('0:]'.repeat(700_000), ']') }));

  expect(error).toMatchObject({
    code: 'resource_constraint',
    remediation: { action: expect.stringContaining('rea list') },
  });
});

describe('for any flow', () => {
  const { dictionary } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.oneof(fc.constant(null), fc.boolean(), fc.maxSafeInteger(), fc.string({ unit: 'grapheme' })),
      fc.double({ noNaN: true, noDefaultInfinity: true }).map((number) => number + 0),
      fc.uint8Array().map((bytes) => Buffer.from(bytes)),
      fc.array(tie('value'), { maxLength: 4 }),
      tie('dictionary'),
    ),
    dictionary: fc.dictionary(fc.stringMatching(/^[xy~/é]{0,3}$/), tie('value'), { maxKeys: 5, noNullPrototype: true }),
  }));

  test('the reported value and its sidecars give back what was written', async () => {
    const roundTrip = fc.asyncProperty(dictionary, async (flow) => {
      const { reported, binary_fields } = await read(flow);
      const restore = (value: any, pointer: string): unknown => {
        const field = binary_fields.find((each) => each.pointer === pointer);
        if (field) return Buffer.from(field.content_base64!, 'base64');
        if (typeof value !== 'object' || value === null) return value;
        const step = (name: string) => `${pointer}/${name.replaceAll('~', '~0').replaceAll('/', '~1')}`;
        const entries = Object.entries(value).map(([name, child]) => [name, restore(child, step(name))]);
        return Array.isArray(value) ? entries.map(([, child]) => child) : Object.fromEntries(entries);
      };

      expect(restore(reported, '')).toEqual(flow);
      for (const { pointer, content_base64 } of binary_fields) {
        const bytes = Buffer.from(content_base64!, 'base64');
        expect(valueAt(reported, pointer)).toBe(isUtf8(bytes) ? bytes.toString() : null);
      }
    });
    await fc.assert(roundTrip, { seed: 11, numRuns: 200 });
  });

  test('where the chunks of the file end makes no difference', async () => {
    const anyCut = fc.asyncProperty(
      fc.array(dictionary, { minLength: 1 }),
      fc.integer({ min: 1, max: 40 }),
      async (flows, size) => {
        const bytes = flowFile(flows);
        async function* chunks() {
          for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
        }
        const streamed = await collect(
          streamSource(mitmproxyFormat, { ...bytesSource(bytes), chunks }, {}, 'evidence'),
        );

        expect(streamed).toEqual((await readMitmproxy(bytes)).records);
      },
    );
    await fc.assert(anyCut, { seed: 12, numRuns: 40 });
  });

  test('a damaged byte gives an exchange or a refusal with an offset', async () => {
    const bytes = tnetstring(httpFlow({ request: { headers: [['Cookie', 'a=b']] } }));
    const byte = fc.constantFrom(...Buffer.from('019:,;#^!~]}\xff', 'latin1'));
    const damage = fc.asyncProperty(fc.nat(bytes.length - 1), byte, async (position, value) => {
      const outcome = await readMitmproxy(Buffer.from(bytes).fill(value, position, position + 1)).catch(
        (error) => error,
      );

      if (outcome.records) expect(mitmproxyFormat.headline(outcome.records[0])).toHaveProperty('url');
      else expect(outcome).toMatchObject({ code: 'invalid_request', details: { byte_offset: expect.any(Number) } });
    });
    await fc.assert(damage, { seed: 13, numRuns: 400 });
  });
});
