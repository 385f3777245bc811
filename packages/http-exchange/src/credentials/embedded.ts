import type { Redaction } from '@rea/evidence-core';
import { readBody } from '../bodies/read-body.ts';
import { textOf } from '../fields.ts';
import { declaredTransports, type GrpcTransport } from '../grpc/transport.ts';
import { mediaType } from '../media-type.ts';
import type { HttpMessage, StoredBody } from '../schemas.ts';
import { scanTrailers } from './scan-trailers.ts';

const CREDENTIAL_LINE = /(?:authorization|cookie2?)[ \t]*:/i;
const URL_USERINFO = /:\/\/[^\s/?#@]*@/;
const START_LINE = /^(?:HTTP\/\d|[A-Z]+ \S+ HTTP\/\d)/;
const HEAD_BYTES = 64 * 1024;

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

function isMessageWithCredential(body: StoredBody, contentType: string | null): boolean {
  if (startsAsMessage(body)) return quotesCredential(firstBytes(body, HEAD_BYTES));
  const read = mediaType(contentType) === 'message/http' ? readBody(body) : undefined;
  return read?.state === 'present' && quotesCredential(read.bytes.toString('latin1', 0, HEAD_BYTES));
}

/** The redaction that a body needs when a trailer frame in it holds a credential, or cannot be checked for one. */
export function trailerRedaction(message: HttpMessage, transports: readonly GrpcTransport[]): Redaction | undefined {
  if (message.body.state !== 'present') return undefined;
  const redaction: Redaction = { pointer: message.body.pointer, reason: 'transport-credential' };
  const finding = scanTrailers(message, transports);
  if (finding === 'unreadable-trailer') return { ...redaction, scope: 'unchecked-trailer' };
  return finding === 'credential' ? redaction : undefined;
}

/** The redaction that a body needs when it has headers of its own: as an HTTP message (a TRACE echo), or as gRPC. */
export function bodyRedaction(message: HttpMessage): Redaction | undefined {
  const { body, content_type } = message;
  if (body.state !== 'present') return undefined;
  if (isMessageWithCredential(body, textOf(content_type)))
    return { pointer: body.pointer, reason: 'transport-credential' };
  const transports = declaredTransports(message);
  return transports.length > 0 ? trailerRedaction(message, transports) : undefined;
}
