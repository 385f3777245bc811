import { type Budget, isJsonObject, type JsonValue, LIMITS } from '@rea/evidence-core';
import { bodyText, type HttpExchange, isJsonMediaType, mediaType, textOf } from '@rea/http-exchange';
import type { Tool } from './schemas.ts';

/** The decoded text, and the values that parsing makes of it. */
const PARSING_BYTES_PER_CHARACTER = 8;

export function jsonTypeOf(value: JsonValue): string {
  return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The top-level keys of a JSON request body, with their types and none of their values. */
export function bodyShapeOf({ request }: HttpExchange, budget: Budget): Tool['body_shape'] {
  if (!request || !/^(?:POST|PUT|PATCH)$/i.test(request.method ?? '')) return null;
  if (!isJsonMediaType(mediaType(textOf(request.content_type)))) return null;
  const text = bodyText(request.body, LIMITS.captureBytes) ?? '';
  const body = budget.whileCharged(text.length * PARSING_BYTES_PER_CHARACTER, () => parse(text));
  if (!isJsonObject(body)) return null;
  for (const key of Object.keys(body)) budget.chargeText(key);
  return Object.fromEntries(Object.entries(body).map(([key, value]) => [key, jsonTypeOf(value)]));
}
