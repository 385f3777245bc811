import { isUtf8 } from 'node:buffer';
import { LIMITS } from '@rea/evidence-core';
import { decompress } from '@rea/http-exchange';
import type { Scrubber } from './scrubber.ts';
import { looksBinary, scrubAs } from './text-bytes.ts';

/** A length-delimited field: the only kind that can hold text. */
interface Delimited {
  number: number;
  lengthAt: number;
  start: number;
  end: number;
}

const FIXED_SIZES: Record<number, number> = { 1: 8, 3: 0, 4: 0, 5: 4 };
const FRAME_HEADER = 5;
const [COMPRESSED, END_OF_STREAM, TRAILERS] = [0x01, 0x02, 0x80];

/** Undefined unless all the bytes are one message. */
function delimitedFields(bytes: Buffer): Delimited[] | undefined {
  let position = 0;
  const varint = (): number => {
    for (let value = 0, scale = 1; position < bytes.length && scale <= 2 ** 63; scale *= 128) {
      const byte = bytes[position++] ?? 0;
      value += (byte & 0x7f) * scale;
      if (byte < 0x80) return value;
    }
    return (position = NaN);
  };
  const fields: Delimited[] = [];
  while (position < bytes.length) {
    const tag = varint();
    if (!(tag >= 8 && tag < 2 ** 32)) return undefined;
    const lengthAt = position;
    if (tag % 8 === 0) varint();
    else if (tag % 8 === 2) {
      const length = varint();
      fields.push({ number: tag >>> 3, lengthAt, start: position, end: (position += length) });
    } else position += FIXED_SIZES[tag % 8] ?? NaN;
  }
  return position === bytes.length ? fields : undefined;
}

function varintOf(value: number): Buffer {
  const bytes: number[] = [];
  for (; value >= 0x80; value >>>= 7) bytes.push((value & 0x7f) | 0x80);
  return Buffer.from([...bytes, value]);
}

/** Without a schema, a field may be a message or a string, and some strings also parse as messages. */
function scrubField(bytes: Buffer, name: string | undefined, scrubber: Scrubber, depth: number): Buffer {
  const asMessage = (depth < LIMITS.nesting && scrubMessage(bytes, scrubber, depth + 1)) || bytes;
  if (asMessage !== bytes) return asMessage;
  if (!isUtf8(bytes)) return scrubAs('latin1', bytes, { syntax: 'bytes' }, scrubber);
  const isString = !looksBinary(bytes.toString()) && !((bytes[0] ?? 0) < 0x20 && delimitedFields(bytes));
  return scrubAs('utf8', bytes, { syntax: isString ? 'text' : 'bytes', name }, scrubber);
}

/** Scrubs the strings of a message at every depth, and writes their lengths again. Undefined if it is no message. */
export function scrubMessage(bytes: Buffer, scrubber: Scrubber, depth = 0): Buffer | undefined {
  const fields = delimitedFields(bytes);
  if (!fields) return undefined;
  // A map's entry is a message of its key and its value.
  const [key, value] = fields;
  const name =
    fields.length === 2 && key?.number === 1 && value?.number === 2
      ? bytes.toString('utf8', key.start, key.end)
      : undefined;
  const pieces: Buffer[] = [];
  let copied = 0;
  for (const field of fields) {
    const content = bytes.subarray(field.start, field.end);
    const scrubbed = scrubField(content, field === value ? name : undefined, scrubber, depth);
    if (scrubbed === content) continue;
    pieces.push(bytes.subarray(copied, field.lengthAt), varintOf(scrubbed.length), scrubbed);
    copied = field.end;
  }
  return pieces.length === 0 ? bytes : Buffer.concat([...pieces, bytes.subarray(copied)]);
}

function inflated(payload: Buffer): Buffer | undefined {
  for (const coding of ['gzip', 'zstd', 'deflate']) {
    const result = decompress(coding, payload, LIMITS.recordBytes);
    if (typeof result !== 'string') return result;
  }
  return undefined;
}

/** The frames of gRPC, gRPC-web and Connect. One that changes is written uncompressed, which any stream may mix in. */
export function scrubFrames(bytes: Buffer, scrubber: Scrubber): Buffer | undefined {
  const frames: { whole: Buffer; flags: number; payload: Buffer; isText: boolean }[] = [];
  for (let start = 0; start < bytes.length;) {
    const end = start + FRAME_HEADER + (start + FRAME_HEADER <= bytes.length ? bytes.readUInt32BE(start + 1) : 0);
    const flags = bytes.readUInt8(start);
    if (end > bytes.length || flags & ~(COMPRESSED | END_OF_STREAM | TRAILERS)) return undefined;
    const stored = bytes.subarray(start + FRAME_HEADER, end);
    const payload = flags & COMPRESSED && stored.length > 0 ? inflated(stored) : stored;
    if (!payload) return undefined;
    const isText = flags > COMPRESSED || payload[0] === 0x7b || !delimitedFields(payload);
    if (isText && looksBinary(payload.toString())) return undefined;
    frames.push({ whole: bytes.subarray(start, end), flags, payload, isText });
    start = end;
  }
  const scrubbed = Buffer.concat(
    frames.map(({ whole, flags, payload, isText }) => {
      const edited = isText
        ? scrubAs(isUtf8(payload) ? 'utf8' : 'latin1', payload, { syntax: 'text' }, scrubber)
        : scrubMessage(payload, scrubber);
      if (!edited || edited === payload) return whole;
      const header = Buffer.from([flags & ~COMPRESSED, 0, 0, 0, 0]);
      header.writeUInt32BE(edited.length, 1);
      return Buffer.concat([header, edited]);
    }),
  );
  return scrubbed.equals(bytes) ? bytes : scrubbed;
}

/** gRPC-web as text is base64 in chunks, each with its own padding. */
export function scrubBase64Frames(bytes: Buffer, scrubber: Scrubber): Buffer | undefined {
  const text = bytes.toString('latin1').replace(/\s+/g, '');
  if (/[^\w+/=-]/.test(text)) return undefined;
  const frames = Buffer.concat(text.split(/=+/).map((chunk) => Buffer.from(chunk, 'base64')));
  const scrubbed = scrubFrames(frames, scrubber);
  return scrubbed === frames ? bytes : scrubbed && Buffer.from(scrubbed.toString('base64'));
}
