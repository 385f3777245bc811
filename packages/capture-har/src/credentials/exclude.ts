import { type CaptureRecord, childPointer, type JsonObject, type Reported } from '@rea/evidence-core';
import { asObject } from '@rea/evidence-core/internal';
import { excludeInOneSweep, excludeUserinfo } from '@rea/http-exchange';
import { messageOf, REQUEST, RESPONSE } from '../members.ts';
import { rememberedByName } from './by-name.ts';
import { excludeFromCookies } from './cookies.ts';
import { excludeGrpcTrailers } from './grpc.ts';
import { excludeFromHeaders } from './headers.ts';

/** `headers` itself, and producers' copies such as `_headers`, `_request_headers`, `_headersText` and `_trailers`. */
const HOLDS_HEADERS = /(?:headers|trailers)(?:_?(?:text|raw))?$/i;

/** WebPageTest repeats the request's URL in `_full_url`. */
const URL_MEMBERS = new Set(['url', 'redirectURL', '_full_url']);

/** An object of an entry, and how each of its members is searched. Null for one that is not. */
interface Place {
  pointer: string;
  searchOf(name: string): { pointer: string; exclude: typeof excludeUserinfo } | null;
}

function placeAt(pointer: string): Place {
  const searchOf = rememberedByName((name) => {
    const exclude = URL_MEMBERS.has(name) ? excludeUserinfo : HOLDS_HEADERS.test(name) && excludeFromHeaders;
    return exclude ? { pointer: childPointer(pointer, name), exclude } : null;
  });
  return { pointer, searchOf };
}

const IN_ENTRY = placeAt('');
const IN_REQUEST = placeAt('/request');
const IN_RESPONSE = placeAt('/response');

function hasCookies({ cookies }: Readonly<JsonObject>): boolean {
  return Array.isArray(cookies) ? cookies.length > 0 : cookies !== undefined;
}

function excludeFromMembers(record: Reported, place: Place, parent: Readonly<JsonObject>): void {
  // Cookies go first, while the headers that they were parsed from can still be read.
  if (hasCookies(parent)) excludeFromCookies(record, place.pointer, parent);
  for (const name in parent) {
    const search = place.searchOf(name);
    search?.exclude(record, search.pointer, parent[name]);
  }
}

function excludeFromEntry(entry: Reported): void {
  excludeFromMembers(entry, IN_ENTRY, asObject(entry.reported));
  excludeFromMembers(entry, IN_REQUEST, messageOf(entry.reported, REQUEST));
  excludeFromMembers(entry, IN_RESPONSE, messageOf(entry.reported, RESPONSE));
}

/** Removes the known transport credentials of one entry, in place. */
export function excludeHarCredentials(record: CaptureRecord): void {
  excludeInOneSweep(record, excludeFromEntry);
  excludeGrpcTrailers(record, REQUEST);
  excludeGrpcTrailers(record, RESPONSE);
}
