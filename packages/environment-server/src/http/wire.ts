import { isUtf8 } from 'node:buffer';
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { mebibytes, MIB, toReaError } from '@rea/evidence-core';
import { percentEncoded } from '@rea/evidence-core/internal';
import { DEFAULT_SESSION } from '../dispatch/sessions.ts';
import { badRequest, failureReply, type Reply } from '../dispatch/reply.ts';
import { exposeHeaders } from './cors.ts';

export const BODY_BYTES = 8 * MIB;

const HEADER_TEXT = /^[\t -~]*$/;
const NOT_HEADER_TEXT = /[^\t -~]+/g;

export function sessionOf({ headers }: IncomingMessage): string {
  return String(headers['rea-session'] ?? DEFAULT_SESSION);
}

export function hasBody({ headers }: IncomingMessage): boolean {
  return headers['transfer-encoding'] !== undefined || (headers['content-length'] ?? '0') !== '0';
}

/** The body's text, or the reply that refuses it. It rejects when the client goes away first. */
export async function readText(request: IncomingMessage, limit: number): Promise<string | Reply> {
  const { 'content-encoding': coding = 'identity', 'content-length': length, 'content-type': type } = request.headers;
  if (coding !== 'identity') return badRequest(415, 'The body is compressed.', 'Send it without a Content-Encoding.');
  const tooLarge = (): Reply => badRequest(413, `The body is larger than ${mebibytes(limit)}.`, 'Send less.');
  if (Number(length) > limit) return tooLarge();

  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > limit) break;
    chunks.push(chunk);
  }
  // The rest is drained, since a client may not read its answer until it has sent everything.
  request.resume();
  if (size > limit) return tooLarge();
  const bytes = Buffer.concat(chunks);
  if (type?.includes('json') && !isUtf8(bytes)) return badRequest(400, 'The body is not UTF-8.', 'Send JSON as UTF-8.');
  return bytes.toString();
}

/** Captured text must not end a header, nor make Node refuse it. */
function headerText(text: string): string {
  return HEADER_TEXT.test(text) ? text : text.replace(NOT_HEADER_TEXT, percentEncoded);
}

export function send(response: ServerResponse, reply: Reply): void {
  const { status, source, reason, contentType, cookies, body } = reply;
  const headers: OutgoingHttpHeaders = {};
  for (const name in reply.headers) headers[name] = headerText(reply.headers[name] ?? '');
  headers['rea-source'] = source;
  if (source === 'guess') headers['rea-doubt'] = headerText(reason ?? '').slice(0, 1024);
  if (source === 'recording') headers['cache-control'] = 'no-store';
  if (contentType !== undefined) headers['content-type'] = headerText(contentType);
  if (status !== 204) headers['content-length'] = Buffer.byteLength(body);
  exposeHeaders(response, headers);
  if (cookies) headers['set-cookie'] = cookies.map(headerText);
  response.writeHead(status, headers).end(body);
}

export function sendFailure(response: ServerResponse, error: unknown): void {
  if (response.headersSent || response.destroyed) response.destroy();
  else send(response, failureReply(toReaError(error)));
}

export function wrongMethod(allowed: string): Reply {
  return {
    ...badRequest(405, 'This route does not take that method.', `Use ${allowed}.`),
    headers: { allow: allowed },
  };
}
