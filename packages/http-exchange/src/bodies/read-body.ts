import { isUtf8 } from 'node:buffer';
import { LIMITS, mebibytes } from '@rea/evidence-core';
import { headersNamed } from '../fields.ts';
import type { Body, Header, Missing, StoredBody } from '../schemas.ts';
import { dechunk } from './dechunk.ts';
import { decompress } from './decompress.ts';

export interface BodyBytes {
  state: 'present';
  bytes: Buffer;
  /** Where the stored bytes were not what their headers declared. */
  notes: string[];
}

/** The codings that headers of the given names declare, in that order, without `identity`. */
export function declaredCodings(
  headers: readonly Header[],
  ...names: ('content-encoding' | 'transfer-encoding')[]
): string[] {
  return names
    .flatMap((name) => headersNamed(headers, name))
    .flatMap(({ value }) => (value ?? '').toLowerCase().split(','))
    .map((coding) => coding.trim())
    .filter((coding) => coding !== '' && coding !== 'identity');
}

export function storedBytes({ form, data }: StoredBody): Buffer {
  return Buffer.from(data, form === 'text' ? 'utf8' : 'base64');
}

function undoChunking(body: BodyBytes): BodyBytes {
  const dechunked = dechunk(body.bytes);
  if (!dechunked) return { ...body, notes: [...body.notes, 'It is declared chunked, but was not stored so.'] };
  const cut = dechunked.trailerOffset === undefined ? ['It ends before its last chunk.'] : [];
  return { ...body, bytes: dechunked.bytes, notes: [...body.notes, ...cut] };
}

function undoCompression(body: BodyBytes, coding: string, limit: number): BodyBytes | Missing {
  const result = decompress(coding, body.bytes, limit);
  switch (result) {
    case 'not-coded':
      return { ...body, notes: [...body.notes, `It is declared ${coding}, but the stored bytes do not decode so.`] };
    case 'corrupt':
      return { state: 'opaque', reason: `its ${coding} data is corrupt or cut short` };
    case 'too-large':
      return { state: 'opaque', reason: `it decompresses to more than ${mebibytes(limit)}, or at too great a cost` };
    case 'unknown-coding':
      // Servers put charsets and other words in Content-Encoding. Browsers then take the bytes as they are.
      return isUtf8(body.bytes) ? body : { state: 'opaque', reason: 'its coding is not one that rea can undo' };
    default:
      return { ...body, bytes: result };
  }
}

/** A body's bytes with chunking and compression undone. A body that would pass `limit` is opaque. */
export function readBody(body: Body, limit: number = LIMITS.recordBytes): BodyBytes | Missing {
  if (body.state !== 'present') return body;
  let read: BodyBytes | Missing = { state: 'present', bytes: storedBytes(body), notes: [] };
  for (const coding of body.codings.toReversed()) {
    if (read.state !== 'present' || read.bytes.length === 0) break;
    read = coding === 'chunked' ? undoChunking(read) : undoCompression(read, coding, limit);
  }
  return read;
}

/** A body as text: what its producer decoded, or bytes that are UTF-8. Null for any other body. */
export function bodyText(body: Body | undefined, limit?: number): string | null {
  if (body?.state !== 'present') return null;
  if (body.form === 'text') return body.data;
  const read = readBody(body, limit);
  return read.state === 'present' && isUtf8(read.bytes) ? read.bytes.toString() : null;
}
