import type { Answer, TwinOperation } from '@rea/environment-engine';
import type { JsonObject, ReaError } from '@rea/evidence-core';
import { isJsonMediaType, mediaType } from '@rea/http-exchange';
import type { Replayable } from '../recordings/recordings.ts';
import type { Source } from './schema.ts';

/** An answer that is ready for any face. Its links still name the recorded origin. */
export interface Reply {
  status: number;
  source: Source;
  /** The doubt of a guess, or the reason for a refusal. */
  reason?: string | undefined;
  contentType: string | undefined;
  headers: Readonly<Record<string, string>>;
  cookies?: string[] | undefined;
  body: string | Buffer;
}

export interface Explanation {
  reason: string;
  hint: string;
}

/** An engine gives its reasons as clauses. */
export function sentence(clause: string): string {
  return clause.charAt(0).toUpperCase() + clause.slice(1) + (clause.endsWith('.') ? '' : '.');
}

export function stateReply(
  { status, content_type, headers, body, guard = '' }: Answer,
  source: Source,
  doubt?: string,
): Reply {
  const isText = typeof body === 'string' && !isJsonMediaType(mediaType(content_type));
  const text = isText ? body : (JSON.stringify(body) ?? '');
  const guarded = guard + text + (guard.startsWith('/*') ? '*/' : '');
  return { status, source, reason: doubt, contentType: content_type ?? undefined, headers, body: guarded };
}

export function recordedReply({ status, headers: recorded, cookies, body }: Replayable): Reply {
  const { 'content-type': contentType, ...headers } = recorded;
  return { status, source: 'recording', contentType, headers, cookies, body };
}

export function jsonReply(value: unknown): Reply {
  return { status: 200, source: 'state', contentType: 'application/json', headers: {}, body: JSON.stringify(value) };
}

/** Whatever the twin says in its own name, and not in the application's. */
export function errorReply(status: number, error: string, { reason, hint }: Explanation, more?: JsonObject): Reply {
  return { ...jsonReply({ error, reason, hint, ...more }), status, source: 'refused', reason };
}

export function badRequest(status: number, reason: string, hint: string): Reply {
  return errorReply(status, 'invalid_request', { reason, hint });
}

export function refusal({ reason, hint }: Explanation, nearest: TwinOperation | undefined): Reply {
  const operation = nearest && { name: nearest.name, method: nearest.method, path_template: nearest.path_template };
  return errorReply(501, 'not_served', { reason: sentence(reason), hint }, { nearest_operation: operation ?? null });
}

export function failureReply({ code, message, remediation, details }: ReaError): Reply {
  const status = code === 'invalid_request' ? 400 : code === 'resource_constraint' ? 429 : 500;
  return errorReply(status, code, { reason: message, hint: remediation.action }, details && { details });
}
