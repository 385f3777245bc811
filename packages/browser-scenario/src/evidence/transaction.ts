import { isUtf8 } from 'node:buffer';
import {
  credentialFacts,
  declaredCodings,
  type Header,
  isCredentialHeader,
  isUrlHeader,
  readBody,
  withoutUserinfo,
} from '@rea/http-exchange';
import { BODY_LIMITS, type RawBody, type RawHeader, type RawMessage, type RawTransaction } from '../browser/traffic.ts';
import { type Redactor, TOKEN_MARKER } from '../redaction/redactor.ts';
import type { Keep } from '../scenario/schema.ts';
import type { KeptBody, Transaction } from './schema.ts';

function keepsValue(name: string, { header_values: kept }: Keep): boolean {
  // No body can be read without its type.
  if (name.toLowerCase() === 'content-type') return true;
  return Array.isArray(kept) ? kept.some((each) => each.toLowerCase() === name.toLowerCase()) : kept;
}

function safeHeader({ name, value }: RawHeader, keep: Keep, redactor: Redactor): Header & { name: string } {
  const excluded = { name: redactor.text(name), value: null };
  if (isCredentialHeader(name)) return { ...excluded, ...credentialFacts(name, redactor.text(value)) };
  const kept = isUrlHeader(name) ? withoutUserinfo(value) : value;
  return kept !== null && keepsValue(name, keep) ? { ...excluded, value: redactor.text(kept) } : excluded;
}

function safeBody(body: RawBody, redactor: Redactor): KeptBody {
  if (typeof body === 'string') return { state: body };
  if (isUtf8(body) && !body.includes(0))
    return { state: 'retained', form: 'text', data: redactor.text(body.toString()) };
  // A marker would break the lengths and offsets of a binary format.
  if (redactor.inBytes(body)) return { state: 'redacted' };
  return { state: 'retained', form: 'base64', data: body.toString('base64') };
}

/** The browser undoes the codings of a response, but a page may compress what it sends, and so hide a secret. */
function decompressed({ headers, body }: RawMessage): RawBody {
  const codings = declaredCodings(headers, 'content-encoding');
  if (typeof body === 'string' || codings.length === 0) return body;
  const data = body.toString('base64');
  const read = readBody({ state: 'present', form: 'base64', data, pointer: '', codings }, BODY_LIMITS.each);
  return read.state === 'present' ? read.bytes : 'unavailable';
}

/** Some front ends put their session or CSRF token in every query. That hides nothing about what was asked. */
function hidesTarget(safeUrl: string): boolean {
  return safeUrl.replace(/\?.*/, (query) => query.replaceAll(TOKEN_MARKER, '')).includes('[REDACTED:');
}

/** What may be stored of a transaction. */
export function safeTransaction(raw: RawTransaction, keep: Keep, redactor: Redactor): Transaction {
  const { request, response } = raw;
  const safeHeaders = ({ headers }: RawMessage): Transaction['request']['headers'] =>
    headers.map((header) => safeHeader(header, keep, redactor));
  const requested = withoutUserinfo(request.url);
  const url = redactor.text(requested ?? '');
  return {
    step: raw.step,
    resource_type: raw.resourceType,
    started: new Date(raw.startedMs).toISOString(),
    duration_ms: raw.durationMs,
    request: {
      method: redactor.text(request.method),
      url,
      url_redacted: requested === null || (url !== requested && hidesTarget(url)),
      headers: safeHeaders(request),
      body: safeBody(decompressed(request), redactor),
    },
    response: response && {
      status: response.status,
      status_text: redactor.text(response.statusText),
      headers: safeHeaders(response),
      body: safeBody(response.body, redactor),
    },
    failure: raw.failure && redactor.text(raw.failure),
    messages: raw.messages.map(({ direction, binary, timeMs, body }) => ({
      direction,
      opcode: binary ? 2 : 1,
      time_ms: timeMs,
      body: safeBody(body, redactor),
    })),
  };
}
