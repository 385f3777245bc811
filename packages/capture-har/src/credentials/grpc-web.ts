import type { CaptureRecord, JsonValue } from '@rea/evidence-core';
import { excludeCredential, isGrpcWeb, textHoldsCredentialTrailer } from '@rea/http-exchange';
import { asList, asObject, asText, bodyOf, messageOf, type MessagePlace } from '../members.ts';

const FRAME_HEADER_BYTES = 5;
const TRAILER_FLAG = 0x80;

const isContentType = (name: string): boolean => name.length === 12 && name.toLowerCase() === 'content-type';

function namesGrpcWeb(type: JsonValue | undefined): boolean {
  if (Array.isArray(type)) return type.some(namesGrpcWeb);
  return typeof type === 'string' && /grpc/i.test(type) && isGrpcWeb(type);
}

function declaresGrpcWeb(entry: JsonValue, place: MessagePlace): boolean {
  if (namesGrpcWeb(bodyOf(entry, place).mimeType)) return true;
  for (const header of asList(messageOf(entry, place).headers)) {
    const { name, value } = asObject(header);
    if (typeof name === 'string' && isContentType(name) && namesGrpcWeb(value)) return true;
  }
  return false;
}

/** Searches only the trailer frames, so that a message which mentions a cookie is kept. */
function framesHoldCredential(body: Buffer): boolean {
  // No frame starts with a base64 character, and every grpc-web-text body does.
  const text = /^[A-Za-z]/.test(body.toString('latin1', 0, 1)) ? body.toString('latin1') : undefined;
  const bytes = text ? Buffer.concat(text.split(/=+/).map((chunk) => Buffer.from(chunk, 'base64'))) : body;
  for (let at = 0; at + FRAME_HEADER_BYTES <= bytes.length;) {
    const start = at + FRAME_HEADER_BYTES;
    const end = start + bytes.readUInt32BE(at + 1);
    if (bytes[at] === TRAILER_FLAG && textHoldsCredentialTrailer(bytes.toString('latin1', start, end))) return true;
    at = end;
  }
  return false;
}

/** gRPC-web sends its trailers inside the body, so a credential among them takes the whole body with it. */
export function excludeGrpcWebTrailers(record: CaptureRecord, place: MessagePlace): void {
  const { text, _file } = bodyOf(record.reported, place);
  if ((!text && !_file) || !declaresGrpcWeb(record.reported, place)) return;
  const base64 = record.binary_fields.find(({ pointer }) => pointer === place.textPointer)?.content_base64;
  const holdsCredential = base64
    ? framesHoldCredential(Buffer.from(base64, 'base64'))
    : textHoldsCredentialTrailer(asText(text) ?? '');
  if (holdsCredential) excludeCredential(record, place.textPointer);
}
