import { decompress } from '../index.ts';

const MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
const rawBlock = (text: string, last = 0) => [(text.length << 3) | last, 0, 0, ...Buffer.from(text)];
const frame = (window: number, ...blocks: number[][]) => Buffer.from([...MAGIC, 0, window, ...blocks.flat()]);
const read = (bytes: Buffer) => String(decompress('zstd', bytes, 2 ** 20));

test('frames of every layout are read', () => {
  const repeated = [(3 << 3) | 2, 0, 0, 0x61];
  const skippable = Buffer.from([0x50, 0x2a, 0x4d, 0x18, 1, 0, 0, 0, 0xff]);
  const singleSegment = Buffer.from([...MAGIC, 0x24, 2, ...rawBlock('cd', 1), 0, 0, 0, 0]);

  expect(read(Buffer.concat([frame(0, repeated, rawBlock('b', 1)), skippable, singleSegment]))).toBe('aaabcd');
  expect(read(frame(0, rawBlock('a')))).toBe('corrupt');
});

test.each([
  ['a window of a gibibyte', frame(0xa0, rawBlock('a', 1))],
  ['a large window and many blocks', frame(0x88, ...Array(1000).fill(rawBlock('a')), rawBlock('a', 1))],
])('a few bytes that declare %s are refused unread', (_, bytes) => {
  expect(read(bytes)).toBe('too-large');
});
