import { FrameReader, headerValue, type HttpMessage, readBody, storedBytes } from '@rea/http-exchange';
import type { Framing } from '../facts/schema.ts';

const LOSSY =
  'Its producer stored this body as text, which is lossy for protobuf, so it is not decoded. Save the capture in a format that keeps bytes, such as a mitmproxy flow file.';
const EXACT_TEXT = 'Its producer stored this body as text. It is read because it is all ASCII and its length agrees.';

/** A decoder replaces a byte that it cannot map, with `?` at worst, or drops it, which a declared length shows. */
function textKeptEveryByte(text: string, { headers }: HttpMessage, framing: Framing): boolean {
  if (/[?\u0080-\uffff]/.test(text)) return false;
  if (framing !== 'raw') return FrameReader.isWhole(Buffer.from(text), framing);
  return headerValue(headers, 'content-length')?.trim() === String(text.length);
}

/** The bytes of a body with its HTTP codings undone, where the capture establishes them. */
export function bodyBytes(message: HttpMessage, framing: Framing): { bytes?: Buffer; notes: string[] } {
  const { body } = message;
  if (body.state === 'present' && body.form === 'text') {
    // The base64 of grpc-web-text is text to begin with.
    if (framing === 'grpc-web-text' || (framing !== 'raw' && body.data === ''))
      return { bytes: storedBytes(body), notes: [] };
    return textKeptEveryByte(body.data, message, framing)
      ? { bytes: storedBytes(body), notes: [EXACT_TEXT] }
      : { notes: [LOSSY] };
  }
  const read = readBody(body);
  if (read.state === 'present') return { bytes: read.bytes, notes: [] };
  const notes = {
    absent: 'The capture does not hold this body.',
    redacted: 'This body is excluded: it holds a credential trailer, or a trailer that cannot be checked for one.',
    opaque: `This body cannot be read: ${read.reason ?? 'it is stored in an unknown form'}.`,
  };
  return { notes: [notes[read.state]] };
}
