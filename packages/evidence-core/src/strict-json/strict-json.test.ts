import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { collect, refusal } from '@rea/test-kit/format-contract';
import { checkInflation, isIntegerLiteral, MIB, openText, parseJson, sniffMember, splitJson } from '../index.ts';

/** Bytes that arrive `step` at a time. */
function input(content: string | Buffer, step = Infinity) {
  const bytes = Buffer.from(content);
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += step) yield bytes.subarray(at, at + step);
  }
  return { size: bytes.length, chunks };
}

async function split(content: string | Buffer, path = ['items'], step = Infinity) {
  const { items, container } = splitJson(await openText(input(content, step)), path);
  return { items: await collect(items), container: container() };
}

const parse = (text: string | Buffer) => parseJson(Buffer.from(text));
const faultOf = async (text: string | Buffer) => (await refusal((async () => parse(text))())).details;
const nested = (levels: number) => '['.repeat(levels) + ']'.repeat(levels);

describe('splitting', () => {
  test('items come with their place, and the container has null in theirs', async () => {
    expect(await split('{"a":1.0, "items":[{"n":1e2}, "é"],"z":[]}')).toEqual({
      items: [
        {
          value: { n: 100 },
          numeric_literals: [{ pointer: '/n', producer_type: 'json-number', literal: '1e2' }],
          pointer: '/items/0',
          offset: 19,
          bytes: 9,
        },
        { value: 'é', numeric_literals: [], pointer: '/items/1', offset: 30, bytes: 4 },
      ],
      container: {
        value: { a: 1, items: null, z: [] },
        numeric_literals: [{ pointer: '/a', producer_type: 'json-number', literal: '1.0' }],
        arrays: ['/items'],
      },
    });
  });

  test('a star follows every item, and what is no array stays in the container', async () => {
    const text = '{"t":[{"e":[1]},{"e":{"x":2}},7,{"\\u0065":[3,4]},{"e":[]}]}';
    const { items, container } = await split(text, ['t', '*', 'e']);

    expect(items.map(({ pointer }) => pointer)).toEqual(['/t/0/e/0', '/t/3/e/0', '/t/3/e/1']);
    expect(container.value).toEqual({ t: [{ e: null }, { e: { x: 2 } }, 7, { e: null }, { e: null }] });
    expect(container.arrays).toEqual(['/t/0/e', '/t/3/e', '/t/4/e']);
  });

  test('any document gives what JSON.parse gives, however it is indented and chunked', async () => {
    const tricky = fc.string({ unit: fc.constantFrom('\\', '"', 'a', ':', '{', 'é', '\n', '𝄞'), maxLength: 30 });
    const values = fc.array(fc.oneof(tricky, fc.integer(), fc.dictionary(tricky, fc.array(tricky))));
    const property = fc.asyncProperty(values, fc.nat(4), fc.integer({ min: 1, max: 40 }), async (all, indent, step) => {
      const { items } = await split(JSON.stringify({ items: all }, null, indent), ['items'], step);
      expect(JSON.stringify(items.map(({ value }) => value))).toBe(JSON.stringify(all));
    });

    await fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test('a damaged document is refused exactly when JSON.parse refuses it', async () => {
    const text = '{"head":{"k":"v\\n"},"items":[{"first":[1.5,true,null],"second":"x\\u00e9\\\\"},-2e3],"tail":0}';
    const marks = fc.constantFrom('', ...'{}[]",:\\ \v\t0-.eux');
    const property = fc.asyncProperty(fc.nat(text.length), fc.nat(2), marks, async (at, cut, mark) => {
      const damaged = text.slice(0, at) + mark + text.slice(at + cut);
      const verdicts = await Promise.allSettled(
        [JSON.parse, parse, (each: string) => split(each, ['items'], 7)].map(async (read) => read(damaged)),
      );
      for (const verdict of verdicts.slice(1)) {
        expect(verdict.status).toBe(verdicts[0]!.status);
        if (verdict.status === 'rejected') expect(verdict.reason.code).toBe('invalid_request');
      }
    });

    await fc.assert(property, { seed: 2, numRuns: 500 });
  });

  test('a document cut at any byte ends early, at that byte', async () => {
    const bytes = Buffer.from('{"items":[{"a":"é\\u00e9","b":[-1.5e+3,false]},12],"n":null}');

    for (let length = 1; length < bytes.length; length++) {
      const { details } = await refusal(split(bytes.subarray(0, length), ['items'], 5));
      expect(details).toMatchObject({ reason: 'truncated', byte_offset: length });
    }
  });

  test.each([
    ['', 'empty', '', 0],
    ['<html>', 'not-json', '', 0],
    ['{"items":[]} {}', 'trailing', '', 13],
    ['{"items":[1,]}', 'syntax', '/items/1', 12],
    ['{"items":[{"a":[1,oops]}]}', 'syntax', '/items/0/a/1', 18],
    ['{"items":[],"items":[]}', 'duplicate', '/items', 12],
    ['{"items":[0,{"a/b":1,"a\\/b":1}]}', 'duplicate', '/items/1/a~1b', 21],
    [`{"items":[${nested(63)}]}`, 'nesting', '/items/0' + '/0'.repeat(62), 72],
  ])('%s is refused as %s', async (text, reason, pointer, byte_offset) => {
    expect((await refusal(split(text))).details).toEqual({ reason, pointer, byte_offset });
  });

  test('an item past 256 MiB is refused', async () => {
    const filler = Buffer.alloc(64 * MIB, 'x');
    async function* chunks() {
      yield Buffer.from('{"items":["');
      for (;;) yield filler;
    }
    const { items } = splitJson(await openText({ size: Infinity, chunks }), ['items']);

    expect(await refusal(collect(items))).toMatchObject({
      code: 'resource_constraint',
      details: { reason: 'too-large', pointer: '/items/0', byte_offset: 10 },
    });
  });
});

describe('one value', () => {
  test('64 levels are read, and more are refused without overflowing the stack', async () => {
    expect(JSON.stringify(parse(nested(64)).value)).toBe(nested(64));
    expect(await faultOf(nested(65))).toMatchObject({ reason: 'nesting', byte_offset: 64 });
    expect(await faultOf(nested(200_000))).toMatchObject({ reason: 'nesting', byte_offset: 64 });
  });

  test.each([[[0xff]], [[0xc0, 0xaf]], [[0xed, 0xa0, 0x80]], [[0xe2, 0x82]]])(
    'the bytes %j are not UTF-8',
    async (bad) => {
      const bytes = Buffer.concat([Buffer.from('{"a":"é'), Buffer.from(bad), Buffer.from('"}')]);

      expect(await faultOf(bytes)).toEqual({ reason: 'encoding', pointer: '/a', byte_offset: 8 });
    },
  );

  test('__proto__ is an ordinary member, in an item and in the container', async () => {
    const { items, container } = await split('{"__proto__":{"x":1},"items":[{"__proto__":1e999}]}');

    expect(JSON.stringify([items[0]!.value, container.value])).toBe(
      '[{"__proto__":null},{"__proto__":{"x":1},"items":null}]',
    );
    expect(await faultOf('{"__proto__":1,"__proto__":1}')).toMatchObject({ reason: 'duplicate' });
  });

  test('an error gives the place it was told, and no captured text or escape sequence', async () => {
    const bytes = Buffer.from('{"\\u001b[2J":"hunter2" hunter3}');
    const error = await refusal((async () => parseJson(bytes, { subject: 'Record 4', pointer: '/4', offset: 100 }))());

    expect(error.message).toMatch(/^Record 4 has broken JSON, at \/4\/.* \(byte 123\)\.$/);
    expect(error.message).not.toContain('\x1b');
    expect(JSON.stringify(error)).not.toContain('hunter');
  });
});

describe('numbers', () => {
  test.each([
    ['1.0', 1],
    ['-0', 0],
    ['1E+2', 100],
    ['0.0000001', 1e-7],
    ['0e999999999', 0],
    ['9007199254740992', null],
    ['-9007199254740993', null],
    ['1e+21', null],
    ['1e400', null],
    ['1e-400', null],
    ['0.1234567890123456789', null],
  ])('%s is reported as %s, and its spelling is kept', (literal, value) => {
    expect(parse(literal)).toEqual({
      value,
      numeric_literals: [{ pointer: '', producer_type: 'json-number', literal }],
    });
  });

  test('a literal is kept exactly when printing the value would not give it back', () => {
    const literals = fc.stringMatching(/^-?(0|[1-9][019]{0,17})(\.0{0,8}[0159]{1,9})?(e-?[0-9])?$/);
    const property = fc.property(literals, (literal) => {
      const { value, numeric_literals } = parse(literal);
      expect(numeric_literals.length).toBe(String(value) === literal ? 0 : 1);
    });

    fc.assert(property, { seed: 3, numRuns: 1000 });
  });

  test('literals that would dwarf their document are refused', async () => {
    const text = `{"${'k'.repeat(MIB)}":[${'1.0,'.repeat(100_000)}0]}`;

    expect(await faultOf(text)).toMatchObject({ reason: 'too-many-literals' });
    expect((await refusal(split(`{"items":[${text}]}`))).code).toBe('resource_constraint');
  });

  test('whether a number is whole is judged from its spelling', () => {
    expect(['1.0', '1e400', '120e-1', '-0.0', '9007199254740993'].every(isIntegerLiteral)).toBe(true);
    expect(['1.5', '1e-400', '121e-1', '9007199254740993.5'].some(isIntegerLiteral)).toBe(false);
  });
});

describe('encodings', () => {
  const text = '{"items":["é𝄞"]}';
  const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');

  test.each([
    ['a byte order mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16LE', utf16],
    ['UTF-16BE', Buffer.from(utf16).swap16()],
    ['UTF-16 without its mark', utf16.subarray(2)],
    ['gzip', gzipSync(text)],
    ['gzipped UTF-16', gzipSync(utf16)],
  ])('%s is undone, a byte at a time too', async (_, bytes) => {
    expect((await split(bytes, ['items'], 1)).items).toMatchObject([{ value: 'é𝄞' }]);
    expect(await sniffMember(input(bytes), ['items'])).toBe('items');
  });

  test('offsets count a UTF-8 byte order mark', async () => {
    expect((await split('\ufeff{"items":[1]}')).items[0]!.offset).toBe(13);
  });

  test.each([
    ['UTF-16 cut inside a character', utf16.subarray(0, -1), 'truncated'],
    ['UTF-16 with half a pair', Buffer.from('\ufeff["\ud800"]', 'utf16le'), 'encoding'],
    ['gzip cut short', gzipSync(text).subarray(0, -4), 'truncated'],
    ['gzip with a false checksum', gzipSync(text).fill(1, gzipSync(text).length - 8), 'compression'],
  ])('%s is refused', async (_, bytes, reason) => {
    expect(await refusal(split(bytes))).toMatchObject({ code: 'invalid_request', details: { reason } });
  });

  test('gzip that is cut short still shows what it holds', async () => {
    expect(await sniffMember(input(gzipSync(text).subarray(0, -10)), ['items'])).toBe('items');
  });

  test('decompression stops at its limit, and at 500 times the size once past 256 MiB', async () => {
    const opened = openText(input(gzipSync(' '.repeat(MIB))), { inflatedBytes: MIB - 1 });

    expect((await refusal(opened.then(({ chunks }) => collect(chunks)))).details.limit_bytes).toBe(MIB - 1);
    expect(() => checkInflation(MIB, 500 * MIB, Infinity)).not.toThrow();
    expect(() => checkInflation(MIB, 501 * MIB, Infinity)).toThrow('500 times');
  });
});

test.each([
  ['{"x":{"log":1},"y":"log","log":', 'log'],
  ['{"x":{"log":1}}', undefined],
  ['["log"]', undefined],
  ['{"lo', undefined],
  ['\x1f\x8b', undefined],
])('sniffing %j finds %s', async (text, found) => {
  expect(await sniffMember(input(Buffer.from(text, 'latin1'), 3), ['log', 'traces'])).toBe(found);
});
