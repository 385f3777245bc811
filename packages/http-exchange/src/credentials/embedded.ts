import { decompress } from '../bodies/decompress.ts';
import { readBody } from '../bodies/read-body.ts';
import { textOf } from '../fields.ts';
import { mediaType } from '../media-type.ts';
import type { HttpMessage, StoredBody } from '../schemas.ts';
import { isGrpcWeb, textHoldsCredentialTrailer } from './grpc-web-trailers.ts';

const CREDENTIAL_LINE = /(?:authorization|cookie2?)[ \t]*:/i;
const URL_USERINFO = /:\/\/[^\s/?#@]*@/;
const START_LINE = /^(?:HTTP\/\d|[A-Z]+ \S+ HTTP\/\d)/;
const HEAD_BYTES = 64 * 1024;
const FRAME_HEADER_BYTES = 5;

/** Whether free text, such as an error or a TCP segment, quotes a credential header or a URL with userinfo. */
export function quotesCredential(text: string): boolean {
  return CREDENTIAL_LINE.test(text) || URL_USERINFO.test(text);
}

function firstBytes({ form, data }: StoredBody, count: number): string {
  return form === 'text'
    ? data.slice(0, count)
    : Buffer.from(data.slice(0, (count * 4) / 3), 'base64').toString('latin1');
}

function startsAsMessage(body: StoredBody): boolean {
  return /^(?:HTTP\/|[A-Z]+ )/.test(firstBytes(body, 12)) && START_LINE.test(firstBytes(body, HEAD_BYTES));
}

function framesHoldCredential(bytes: Buffer): boolean {
  for (let start = FRAME_HEADER_BYTES; start <= bytes.length;) {
    const flags = bytes.readUInt8(start - FRAME_HEADER_BYTES);
    const end = start + bytes.readUInt32BE(start - 4);
    if (flags & 0x80) {
      // The trailer frame is the last, so whatever follows it counts as its own.
      const stored = bytes.subarray(start);
      const inflated = flags & 1 ? ['gzip', 'deflate'].map((coding) => decompress(coding, stored, HEAD_BYTES)) : [];
      return [stored, ...inflated].some((block) => textHoldsCredentialTrailer(block.toString('latin1')));
    }
    start = end + FRAME_HEADER_BYTES;
  }
  return false;
}

/** Each chunk of a text body has its own padding. */
function fromPaddedBase64(bytes: Buffer): Buffer {
  const chunks = bytes.toString('latin1').match(/[^=]+/g) ?? [];
  return Buffer.concat(chunks.map((chunk) => Buffer.from(chunk, 'base64')));
}

/** Whether a body holds credential headers of its own: as an HTTP message (a TRACE echo), or in a gRPC-web trailer. */
export function bodyHoldsCredential({ body, content_type }: Pick<HttpMessage, 'body' | 'content_type'>): boolean {
  if (body.state !== 'present') return false;
  if (startsAsMessage(body)) return quotesCredential(firstBytes(body, HEAD_BYTES));
  const type = mediaType(textOf(content_type));
  if (type !== 'message/http' && !isGrpcWeb(type)) return false;
  const read = readBody(body);
  if (read.state !== 'present') return false;
  if (type === 'message/http') return quotesCredential(read.bytes.toString('latin1', 0, HEAD_BYTES));
  return framesHoldCredential(
    type?.startsWith('application/grpc-web-text') ? fromPaddedBase64(read.bytes) : read.bytes,
  );
}
