import type { JsonObject, JsonValue } from '@rea/evidence-core';
import { asObject } from '@rea/evidence-core/internal';

/** The two messages of an entry, and where each keeps its body. */
export const REQUEST = { side: 'request', body: 'postData', textPointer: '/request/postData/text' } as const;
export const RESPONSE = { side: 'response', body: 'content', textPointer: '/response/content/text' } as const;
export const MESSAGES = [REQUEST, RESPONSE] as const;
export type MessagePlace = (typeof MESSAGES)[number];

/** JSON of any type. None but an object has a member of a name that is read through this. */
type Unnarrowed = Partial<Record<MessagePlace['side'], Partial<Record<MessagePlace['body'], JsonValue>> | null>> | null;

// Members are named outright, since a computed name makes V8 look it up anew, some twenty times an entry.
export function messageOf(entry: JsonValue, place: MessagePlace): Readonly<JsonObject> {
  const held = entry as Unnarrowed;
  return asObject(place === REQUEST ? held?.request : held?.response);
}

/** `postData` or `content`. */
export function bodyOf(entry: JsonValue, place: MessagePlace): Readonly<JsonObject> {
  const held = entry as Unnarrowed;
  return asObject(place === REQUEST ? held?.request?.postData : held?.response?.content);
}

/** HAR gives `postData` no encoding, so producers that need one add it under either name. */
export function encodingOf(body: Readonly<JsonObject>, place: MessagePlace): JsonValue | undefined {
  return place === REQUEST && body.encoding === undefined ? body._encoding : body.encoding;
}
