import { isUtf8 } from 'node:buffer';
import { LIMITS } from '@rea/evidence-core';
import { decompress } from '@rea/http-exchange';
import {
  encodeFrame,
  encodeVarint,
  FieldReader,
  type Frame,
  FrameReader,
  WIRE,
  type WireField,
} from '@rea/protobuf-wire';
import type { Scrubber } from './scrubber.ts';
import { looksBinary, scrubAs } from './text-bytes.ts';

const COMPRESSED_FLAG = 0x01;

/** The fields that can hold text. Undefined unless all the bytes are one message. */
function fieldsOf(bytes: Buffer): WireField[] | undefined {
  const reader = new FieldReader(bytes);
  const fields: WireField[] = [];
  for (let field; (field = reader.next());) {
    if (field.wireType === WIRE.delimited || field.wireType === WIRE.group) fields.push(field);
  }
  return reader.fault ? undefined : fields;
}

/** Without a schema, a field may be a message or a string, and some strings also parse as messages. */
function scrubField(bytes: Buffer, name: string | undefined, scrubber: Scrubber, depth: number): Buffer {
  const asMessage = depth < LIMITS.nesting ? scrubMessage(bytes, scrubber, depth + 1) : undefined;
  if (asMessage && asMessage !== bytes) return asMessage;
  if (!isUtf8(bytes)) return scrubAs('latin1', bytes, { syntax: 'bytes' }, scrubber);
  const isString = !(asMessage && (bytes[0] ?? 0) < 0x20) && !looksBinary(bytes.toString());
  return scrubAs('utf8', bytes, { syntax: isString ? 'text' : 'bytes', name }, scrubber);
}

/** Scrubs the strings of a message at every depth, and writes their lengths again. Undefined if it is no message. */
export function scrubMessage(bytes: Buffer, scrubber: Scrubber, depth = 0): Buffer | undefined {
  const fields = fieldsOf(bytes);
  if (!fields) return undefined;
  // A map's entry is a message of its key and its value.
  const [key, value] = fields;
  const isEntry = fields.length === 2 && key?.number === 1 && value?.number === 2;
  const pieces: Buffer[] = [];
  let copied = 0;
  for (const field of fields) {
    const content = bytes.subarray(field.start, field.end);
    const name = isEntry && field === value ? bytes.toString('utf8', key.start, key.end) : undefined;
    const scrubbed = scrubField(content, name, scrubber, depth);
    if (scrubbed === content) continue;
    const length = field.wireType === WIRE.delimited ? [encodeVarint(scrubbed.length)] : [];
    pieces.push(
      bytes.subarray(copied, field.offset),
      encodeVarint(field.number * 8 + field.wireType),
      ...length,
      scrubbed,
    );
    copied = field.end;
  }
  return pieces.length === 0 ? bytes : Buffer.concat([...pieces, bytes.subarray(copied)]);
}

function payloadOf(bytes: Buffer, { start, end, compressed }: Frame): Buffer | undefined {
  const stored = bytes.subarray(start, end);
  if (!compressed || stored.length === 0) return stored;
  for (const coding of ['gzip', 'zstd', 'deflate']) {
    const result = decompress(coding, stored, LIMITS.recordBytes);
    if (typeof result !== 'string') return result;
  }
  return undefined;
}

/** A trailer is text, and so is a message of `application/grpc+json`. */
function scrubPayload(payload: Buffer, { trailer }: Frame, scrubber: Scrubber): Buffer | undefined {
  const asMessage = trailer || payload[0] === 0x7b ? undefined : scrubMessage(payload, scrubber);
  if (asMessage || looksBinary(payload.toString())) return asMessage;
  return scrubAs(isUtf8(payload) ? 'utf8' : 'latin1', payload, { syntax: 'text' }, scrubber);
}

/** The frames of gRPC and gRPC-web. One that changes is written uncompressed, which any stream may mix in. */
export function scrubFrames(
  body: Buffer,
  framing: 'grpc-web' | 'grpc-web-text',
  scrubber: Scrubber,
): Buffer | undefined {
  const reader = new FrameReader(body, framing);
  const frames: Frame[] = [];
  for (let frame; (frame = reader.next());) frames.push(frame);
  if (reader.fault) return undefined;
  const pieces: Buffer[] = [];
  for (const frame of frames) {
    const payload = payloadOf(reader.bytes, frame);
    const scrubbed = payload && scrubPayload(payload, frame, scrubber);
    if (!scrubbed) return undefined;
    const stored = reader.bytes.subarray(frame.offset, frame.end);
    pieces.push(scrubbed === payload ? stored : encodeFrame((frame.flag ?? 0) & ~COMPRESSED_FLAG, scrubbed));
  }
  const scrubbed = Buffer.concat(pieces);
  if (scrubbed.equals(reader.bytes)) return body;
  return framing === 'grpc-web' ? scrubbed : Buffer.from(scrubbed.toString('base64'));
}
