import { isJsonObject, type JsonObject, type JsonValue, type Reported } from '@rea/evidence-core';
import { declaredCodings, type Header, headerValue } from '@rea/http-exchange';
import type { Place } from '../schemas.ts';
import type { Scrubber } from '../scrubbing/scrubber.ts';
import { looksBinary } from '../scrubbing/text-bytes.ts';
import { type Declared, noteDropped, scrubBodyText, scrubStored } from './bodies.ts';
import { scrubLiterals, scrubMembers, scrubValue } from './fields.ts';

const BINARY_OPCODE = 2;

const objectsIn = (list: JsonValue | undefined): JsonObject[] => (Array.isArray(list) ? list.filter(isJsonObject) : []);

function declaredBy(message: JsonObject, body: JsonObject): Declared {
  const headers: Header[] = objectsIn(message.headers).map(({ name, value }) => ({
    name: String(name),
    value: typeof value === 'string' ? value : null,
  }));
  const mimeType = typeof body.mimeType === 'string' && body.mimeType !== 'x-unknown' ? body.mimeType : '';
  const contentType = headerValue(headers, 'content-type') ?? mimeType;
  return { contentType, codings: declaredCodings(headers, 'content-encoding', 'transfer-encoding') };
}

/** Scrubs the members of a request or response that belong to one place. */
function scrubPlace(message: JsonObject, members: string[], place: Place, scrubber: Scrubber): string[] {
  scrubber.place = place;
  for (const name of members) {
    if (message[name] !== undefined) message[name] = scrubValue(message[name], { name }, scrubber);
  }
  return members;
}

function scrubBody(message: JsonObject, member: string, place: Place, scrubber: Scrubber): string[] {
  const body = message[member];
  if (!isJsonObject(body)) return [];
  scrubber.place = place;
  scrubBodyText(body, declaredBy(message, body), scrubber);
  for (const upload of objectsIn(body.params)) {
    if (
      typeof upload.value !== 'string' ||
      !looksBinary(upload.value) ||
      scrubber.keeps('binary', String(upload.contentType))
    )
      continue;
    delete upload.value;
    noteDropped(upload);
  }
  scrubMembers(body, scrubber, typeof body.text === 'string' ? ['text'] : []);
  return [member];
}

function scrubMessage(message: JsonObject, side: 'request' | 'response', scrubber: Scrubber): void {
  const done = [
    ...scrubPlace(message, ['headers', 'cookies', '_trailers'], `${side} header`, scrubber),
    ...scrubPlace(message, ['url', 'queryString', 'redirectURL'], 'url', scrubber),
    ...scrubBody(message, side === 'request' ? 'postData' : 'content', `${side} body`, scrubber),
  ];
  scrubber.place = 'other field';
  scrubMembers(message, scrubber, done);
}

function scrubWebSocketMessage(message: JsonObject, scrubber: Scrubber): void {
  const { data, opcode } = message;
  if (typeof data === 'string') {
    const stored = { text: data, encoding: opcode === BINARY_OPCODE ? 'base64' : '' };
    const scrubbed = scrubStored(stored, { contentType: '', codings: [] }, scrubber);
    message.data = scrubbed?.text ?? '';
    if (!scrubbed) noteDropped(message);
    else if (scrubbed.encoding !== stored.encoding) message.opcode = BINARY_OPCODE;
  }
  scrubMembers(message, scrubber, typeof data === 'string' ? ['data'] : []);
}

/** Scrubs a HAR entry, or the document around the entries, in place. */
export function scrubEntry(holder: Reported, scrubber: Scrubber): void {
  const entry = holder.reported;
  const done: string[] = [];
  if (isJsonObject(entry)) {
    for (const side of ['request', 'response'] as const) {
      if (!isJsonObject(entry[side])) continue;
      scrubMessage(entry[side], side, scrubber);
      done.push(side);
    }
    const messages = entry._webSocketMessages;
    if (Array.isArray(messages) && messages.every(isJsonObject)) {
      scrubber.place = 'websocket message';
      for (const message of messages) scrubWebSocketMessage(message, scrubber);
      done.push('_webSocketMessages');
    }
  }
  scrubber.place = 'other field';
  if (isJsonObject(entry)) {
    const address = entry.serverIPAddress;
    scrubMembers(entry, scrubber, done);
    // A placeholder is no address, and HAR lets the member be absent.
    if (entry.serverIPAddress !== address) delete entry.serverIPAddress;
  } else holder.reported = scrubValue(entry, {}, scrubber);
  scrubLiterals(holder, scrubber);
}
