import type * as Zlib from 'node:zlib';
import { systemCode } from '@rea/evidence-core';
import { isZstd, unzstd } from './zstd.ts';

/** `not-coded`: the bytes do not carry the declared coding, mostly because the producer had undone it. */
export type Decompressed = Buffer | 'not-coded' | 'corrupt' | 'too-large' | 'unknown-coding';

interface Codec {
  /** Whether the bytes start as this coding does. Undefined where it has no signature. */
  signed?: (bytes: Buffer) => boolean;
  inflate: (bytes: Buffer, maxOutputLength: number) => Buffer;
}

/** Loaded on first use, since most captures hold their bodies decoded. */
const zlib = (): typeof Zlib => process.getBuiltinModule('node:zlib');

const gzip: Codec = {
  signed: (bytes) => bytes[0] === 0x1f && bytes[1] === 0x8b,
  inflate: (bytes, maxOutputLength) => zlib().gunzipSync(bytes, { maxOutputLength }),
};

// Servers send `deflate` both with the zlib wrapper and without.
const deflate: Codec = {
  inflate: (bytes, maxOutputLength) => {
    const wrapped = bytes.length > 1 && (bytes.readUInt8(0) & 0x0f) === 8 && bytes.readUInt16BE(0) % 31 === 0;
    return (wrapped ? zlib().inflateSync : zlib().inflateRawSync)(bytes, { maxOutputLength });
  },
};

const CODECS = new Map<string, Codec>([
  ['gzip', gzip],
  ['x-gzip', gzip],
  ['deflate', deflate],
  ['br', { inflate: (bytes, maxOutputLength) => zlib().brotliDecompressSync(bytes, { maxOutputLength }) }],
  ['zstd', { signed: isZstd, inflate: unzstd }],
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
