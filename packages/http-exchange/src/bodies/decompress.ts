import { brotliDecompressSync, gunzipSync, inflateRawSync, inflateSync } from 'node:zlib';
import { systemCode } from '@rea/evidence-core';
import { Decompress } from 'fzstd';

/** `not-coded`: the bytes do not carry the declared coding, mostly because the producer had undone it. */
export type Decompressed = Buffer | 'not-coded' | 'corrupt' | 'too-large' | 'unknown-coding';

interface Codec {
  /** Whether the bytes start as this coding does. Undefined where it has no signature. */
  signed?: (bytes: Buffer) => boolean;
  inflate: (bytes: Buffer, maxOutputLength: number) => Buffer;
}

function unzstd(bytes: Buffer, limit: number): Buffer {
  const tooLarge = Object.assign(new RangeError('The output passes its limit.'), { code: 'ERR_BUFFER_TOO_LARGE' });
  const blocks: Uint8Array[] = [];
  let size = 0;
  new Decompress((block) => {
    if ((size += block.length) > limit) throw tooLarge;
    blocks.push(block);
  }).push(bytes, true);
  return Buffer.concat(blocks);
}

const gzip: Codec = {
  signed: (bytes) => bytes[0] === 0x1f && bytes[1] === 0x8b,
  inflate: (bytes, maxOutputLength) => gunzipSync(bytes, { maxOutputLength }),
};

// Servers send `deflate` both with the zlib wrapper and without.
const deflate: Codec = {
  inflate: (bytes, maxOutputLength) => {
    const wrapped = bytes.length > 1 && (bytes.readUInt8(0) & 0x0f) === 8 && bytes.readUInt16BE(0) % 31 === 0;
    return (wrapped ? inflateSync : inflateRawSync)(bytes, { maxOutputLength });
  },
};

const CODECS = new Map<string, Codec>([
  ['gzip', gzip],
  ['x-gzip', gzip],
  ['deflate', deflate],
  ['br', { inflate: (bytes, maxOutputLength) => brotliDecompressSync(bytes, { maxOutputLength }) }],
  ['zstd', { signed: (bytes) => bytes.length > 3 && bytes.readUInt32LE(0) === 0xfd2fb528, inflate: unzstd }],
]);

/** Undoes one content coding, giving at most `limit` bytes. */
export function decompress(coding: string, bytes: Buffer, limit: number): Decompressed {
  const codec = CODECS.get(coding);
  if (!codec) return 'unknown-coding';
  if (codec.signed && !codec.signed(bytes)) return 'not-coded';
  try {
    return codec.inflate(bytes, Math.max(1, limit));
  } catch (error) {
    if (systemCode(error) === 'ERR_BUFFER_TOO_LARGE') return 'too-large';
    return codec.signed ? 'corrupt' : 'not-coded';
  }
}
