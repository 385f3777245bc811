import {
  childPointer,
  type CredentialFacts,
  isJsonObject,
  type JsonObject,
  type JsonValue,
  type Reported,
} from '@rea/evidence-core';
import {
  credentialFacts,
  excludeCredential,
  excludeHeaderCredential,
  isCredentialHeader,
  isUrlHeader,
  mayHoldCredential,
  withoutUserinfo,
} from '@rea/http-exchange';
import { rememberedByName } from './by-name.ts';

const needsCare = rememberedByName(mayHoldCredential);
const isCredential = rememberedByName(isCredentialHeader);

/** A session sends the same credential with each request, so the last answer is usually the next. */
const factsOf = rememberedByName((name) => {
  let last: { value: string; facts: CredentialFacts } | undefined;
  return (value: string): CredentialFacts => {
    if (last?.value !== value) last = { value, facts: credentialFacts(name, value) };
    return last.facts;
  };
});

/** The first pointers into each list. Records then share them, where each would build and keep its own. */
const valuePointersIn = rememberedByName((): string[] => []);
const MOST_SHARED_POINTERS = 64;

function valuePointer(list: string, index: number): string {
  if (index >= MOST_SHARED_POINTERS) return `${list}/${index}/value`;
  return (valuePointersIn(list)[index] ??= `${list}/${index}/value`);
}

/** A header line, in a block or alone. WebPageTest starts HTTP/2 pseudo-headers with their colon. */
const HEADER_LINE = /(?:^|[\r\n])[ \t]*(:?[\w-]+)[ \t]*:([^\r\n]*)/g;
const USERINFO_IN_REQUEST_LINE = /^[A-Z]+ [a-z]+:\/\/[^/\s]*@/;
/** Headers that a producer stored as JSON text. */
const QUOTED_CREDENTIAL_NAME = /["'](?:(?:proxy-)?authorization|(?:set-)?cookie2?)["']\s*[:,]/i;

function linesHoldCredential(text: string): boolean {
  for (const [, name = '', value = ''] of text.matchAll(HEADER_LINE)) {
    if (!needsCare(name)) continue;
    if (isCredentialHeader(name)) return true;
    if (isUrlHeader(name) ? withoutUserinfo(value.trim()) !== value.trim() : value.includes('@')) return true;
  }
  return USERINFO_IN_REQUEST_LINE.test(text) || QUOTED_CREDENTIAL_NAME.test(text);
}

/** Polly.JS stores the values of a repeated header as a list. */
function excludeValue(holder: Reported, pointer: string, name: string, value: JsonValue | undefined): void {
  if (!Array.isArray(value)) excludeHeaderCredential(holder, pointer, name, value);
  else if (!isCredentialHeader(name)) {
    value.forEach((item, index) => excludeHeaderCredential(holder, `${pointer}/${index}`, name, item));
  } else {
    const texts = value.filter((item) => typeof item === 'string');
    excludeCredential(holder, pointer, credentialFacts(name, texts.join(/set-/i.test(name) ? '\n' : '; ')));
  }
}

/** A name that is not text, such as `{type, value}`, may still spell a credential's. */
function carefulName(name: JsonValue | undefined): string | undefined {
  if (name === undefined) return undefined;
  return (typeof name === 'string' ? [name] : (JSON.stringify(name).match(/[\w:-]+/g) ?? [])).find(needsCare);
}

/** One header, whose value may be under any member, or else a map of headers. */
function excludeFromObject(holder: Reported, pointer: string, headers: JsonObject): void {
  const nameMember = 'name' in headers ? 'name' : 'key';
  const ownName = carefulName(headers[nameMember]);
  for (const [member, value] of Object.entries(headers)) {
    const name = member === nameMember ? undefined : (ownName ?? carefulName(member));
    if (name !== undefined) excludeValue(holder, childPointer(pointer, member), name, value);
    else excludeFromHeaders(holder, childPointer(pointer, member), value);
  }
}

/** The common case. Text has no sidecar, so it is nulled here, without a search for its pointer. */
function excludeFromPair(holder: Reported, pointer: string, name: string, header: JsonObject): void {
  const { value } = header;
  if (typeof value === 'string' && isCredential(name)) {
    header.value = null;
    holder.redactions.push({ pointer, reason: 'transport-credential', ...factsOf(name)(value) });
  } else if (typeof value !== 'string' || value.includes('@')) excludeValue(holder, pointer, name, value);
}

function excludeFromList(holder: Reported, pointer: string, headers: JsonValue[]): void {
  for (let index = 0; index < headers.length; index++) {
    const header = headers[index];
    if (isJsonObject(header) && typeof header.name === 'string' && header.value !== undefined) {
      if (needsCare(header.name)) excludeFromPair(holder, valuePointer(pointer, index), header.name, header);
    } else if (typeof header === 'string' && index % 2 === 0 && needsCare(header)) {
      // A `[name, value]` pair, or Node's flat `rawHeaders`.
      index++;
      excludeValue(holder, `${pointer}/${index}`, header, headers[index]);
    } else excludeFromHeaders(holder, `${pointer}/${index}`, header);
  }
}

/** Applies the credential rules to headers of any shape: HAR's list, a map, pairs, or raw lines. */
export function excludeFromHeaders(holder: Reported, pointer: string, headers: JsonValue | undefined): void {
  if (Array.isArray(headers)) excludeFromList(holder, pointer, headers);
  else if (isJsonObject(headers)) excludeFromObject(holder, pointer, headers);
  else if (typeof headers === 'string' && linesHoldCredential(headers)) excludeCredential(holder, pointer);
}
