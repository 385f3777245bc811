import type { Random } from './random.ts';

/** Spellings that mean something to one of the parsers, as Latin-1. */
const TOKENS = [
  ...['"', '\\', '\\u', '\\ud800', '{', '}', '[', ']', ',', ':', '"__proto__":', '1e999', '-0', '9007199254740993'],
  ...[
    '\r\n',
    '\r\n\r\n',
    '\n',
    '\0',
    '\x1e',
    '\xff',
    '\xc3',
    '\xef\xbb\xbf',
    '\xff\xff\xff\xff',
    '\x80\x80\x80\x80\x80',
  ],
  ...['<', '>', '<!DOCTYPE', '<![CDATA[', '&#', '&amp;', '%', '%zz', '%u', '@', '=', '==', ';', '--', '?', '#', '/'],
  ...['0:', '999999999999:', '~', '^', 'nan', 'password=', 'Cookie: a=b', 'Transfer-Encoding: chunked\r\n'],
].map((token) => Buffer.from(token, 'latin1'));

type Mutation = (bytes: Buffer, at: number, random: Random) => Buffer;

function splice(bytes: Buffer, at: number, removed: number, inserted: Buffer): Buffer {
  return Buffer.concat([bytes.subarray(0, at), inserted, bytes.subarray(at + removed)]);
}

function someSpan(bytes: Buffer, random: Random): Buffer {
  const start = random.below(bytes.length);
  return bytes.subarray(start, start + 1 + random.below(64));
}

const overwrite = (bytes: Buffer, at: number, inserted: Buffer): Buffer => splice(bytes, at, inserted.length, inserted);

/** The first four keep the length, which lets a mutant past the checks of a length-prefixed format. */
const MUTATIONS: Mutation[] = [
  (bytes, at, random) => overwrite(bytes, at, Buffer.of(random.below(256))),
  (bytes, at, random) => overwrite(bytes, at, Buffer.of((bytes[at] ?? 0) ^ (1 << random.below(8)))),
  (bytes, at, random) => overwrite(bytes, at, random.pick(TOKENS)),
  (bytes, at, random) => overwrite(bytes, at, someSpan(bytes, random)),
  (bytes, at, random) => splice(bytes, at, 0, random.pick(TOKENS)),
  (bytes, at, random) => splice(bytes, at, 1 + random.below(32), Buffer.alloc(0)),
  (bytes, at, random) =>
    splice(bytes, at, 0, Buffer.concat(Array<Buffer>(random.below(40) ** 2).fill(random.pick(TOKENS)))),
  (bytes, at) => bytes.subarray(0, at),
];

export function mutateBytes(seed: Buffer, random: Random): Buffer {
  const choices = random.below(2) === 0 ? MUTATIONS.slice(0, 4) : MUTATIONS;
  let bytes = seed;
  for (let count = 1 + random.below(4); count > 0; count--)
    bytes = random.pick(choices)(bytes, random.below(bytes.length), random);
  return bytes;
}
