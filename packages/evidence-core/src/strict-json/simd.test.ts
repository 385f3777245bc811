import fc from 'fast-check';
import { openText, splitJson } from '../index.ts';
import { scanValue } from './scan.ts';
import { SimdWindow, textToParse } from './simd.ts';

/** Enough for a window to be read sixteen bytes at a time, if it arrives whole. */
const PADDING = Buffer.alloc(2 ** 16, ' ');
const padded = (content: string | Buffer) => Buffer.concat([Buffer.from(content), PADDING]);

async function itemsOf(bytes: Buffer, step: number) {
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += step) yield bytes.subarray(at, at + step);
  }
  return splitJson(await openText({ size: bytes.length, chunks }), []).items;
}

/** The items, then the error if there is one. */
async function outcome(bytes: Buffer, step: number) {
  const seen: unknown[] = [];
  try {
    for await (const item of await itemsOf(bytes, step)) seen.push(item);
  } catch (error) {
    seen.push(error);
  }
  return JSON.stringify(seen);
}

async function expectAgreement(bytes: Buffer, step = Infinity) {
  expect(await outcome(bytes, step)).toBe(await outcome(bytes, PADDING.length / 4));
}

const characters = [...'\\\\"a:{]1-\n\x7f\x80éÿĀж€\u2028\uffff𝄞\u{10ffff}', 'sixteen letters.', 'x'.repeat(90)];
const string = fc.string({ unit: fc.constantFrom(...characters), maxLength: 20 }).map((text) => JSON.stringify(text));
const number = fc.oneof(
  fc.stringMatching(/^-?(0|[1-9]\d{0,17})(\.0{0,7}\d{1,9})?([eE][+-]?\d{1,2})?$/),
  fc.double({ noNaN: true, min: -1e3, max: 1e3 }).map(String),
  fc.constantFrom('0', '-0', '-1', '0.5', '1.0', '0.000001', '0.0000001', '1e-7', '9007199254740993'),
);
const { value, container } = fc.letrec<{ value: string; container: string }>((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, string, number, fc.constantFrom('true', 'false', 'null'), tie('container')),
  container: fc.oneof(
    fc.array(tie('value'), { maxLength: 4 }).map((items) => `[${items.join(', ')}]`),
    fc
      .array(fc.tuple(string, tie('value')), { maxLength: 4 })
      .map((members) => `{${members.map((member) => member.join(':')).join(',\n')}}`),
  ),
}));
const list = fc.array(fc.oneof(container, container, value), { maxLength: 4 }).map((items) => `[${items.join()}]`);

test('the outline is that of the scan, and the text has the same value', () => {
  const property = fc.property(container, fc.nat(15), (text, start) => {
    const bytes = padded(`${' '.repeat(start)}${text},{"é":1.0}`);
    const window = SimdWindow.of(bytes)!;
    const { end, members, spellings } = scanValue(bytes, start, bytes.length, 64);

    expect(window.outline(start, 64)).toEqual({ end, members, numbersPrintBack: spellings.length === 0 });
    expect(JSON.stringify(JSON.parse(window.text(start, end)!))).toBe(JSON.stringify(JSON.parse(text)));
    expect(JSON.stringify(JSON.parse(textToParse(Buffer.from(text))))).toBe(JSON.stringify(JSON.parse(text)));
  });

  fc.assert(property, { seed: 1, numRuns: 1500 });
});

test('a stream gives the same items and the same error either way, whatever the damage', async () => {
  const marks = fc.constantFrom(...['', ...'{}[]",:\\\n0-.e€'].map((mark) => Buffer.from(mark)), Buffer.of(0xc3));
  const property = fc.asyncProperty(list, fc.nat(), fc.nat(2), marks, async (text, place, cut, mark) => {
    const bytes = Buffer.from(text);
    const at = place % bytes.length;
    await expectAgreement(padded(bytes));
    await expectAgreement(padded(Buffer.concat([bytes.subarray(0, at), mark, bytes.subarray(at + cut)])));
  });

  await fc.assert(property, { seed: 2, numRuns: 200 });
});

test.each([
  ['a stray backslash before a wide character', `[["${'x'.repeat(40)}\\€"]]`],
  ['a repeated name, once escaped', `[{"€":"${'x'.repeat(40)}","\\u20ac":2}]`],
  ['the deepest nesting', '['.repeat(64) + ']'.repeat(64)],
  ['one level more', '['.repeat(65) + ']'.repeat(65)],
  ['more long numbers than are listed', `[[${'0.30000000000000004,'.repeat(2 ** 16)}1.0]]`],
])('and with %s', (_, text) => expectAgreement(padded(text)));

test('items may straddle windows, and two streams may take turns', async () => {
  const texts = ['a', 'b'].map((name) =>
    JSON.stringify(Array.from({ length: 9000 }, (_, n) => ({ [name]: `é"${n}` }))),
  );
  await expectAgreement(Buffer.from(texts[0]!), PADDING.length + 1);
  const streams = await Promise.all(texts.map((text) => itemsOf(Buffer.from(text), Infinity)));
  const [first, second] = streams.map((items) => items[Symbol.asyncIterator]());

  for (let n = 0; n < 3; n++) {
    expect((await first!.next()).value.value).toEqual({ a: `é"${n}` });
    expect((await second!.next()).value.value).toEqual({ b: `é"${n}` });
  }
});
