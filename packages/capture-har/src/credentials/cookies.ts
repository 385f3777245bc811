import { childPointer, type JsonObject, type JsonValue, type Reported } from '@rea/evidence-core';
import { excludeCredential, isCredentialHeader } from '@rea/http-exchange';
import { asList, asObject, asText } from '../members.ts';

/** A cookie sent without `=` is all value, but producers that split at the first `=` report it as a name. */
function isMistakenName(name: string, headers: JsonValue | undefined): boolean {
  return asList(headers)
    .map(asObject)
    .filter((header) => isCredentialHeader(asText(header.name) ?? ''))
    .flatMap((header) => (asText(header.value) ?? '').split(/[;\n]/))
    .some((pair) => pair.trim() === name || pair.trim() === `${name}==`);
}

function excludeFromCookie(
  holder: Reported,
  pointer: string,
  { name, value }: JsonObject,
  headers: JsonValue | undefined,
): void {
  if (value !== undefined) excludeCredential(holder, `${pointer}/value`);
  const hasValue = Boolean(value) && value !== '=';
  if (!hasValue && typeof name === 'string' && name !== '' && (name.includes('=') || isMistakenName(name, headers))) {
    excludeCredential(holder, `${pointer}/name`);
  }
}

/** Excludes the values of cookies of any shape: HAR's list, a map from names, or text. `headers` are their message's. */
export function excludeFromCookies(
  holder: Reported,
  pointer: string,
  cookies: JsonValue | undefined,
  headers: JsonValue | undefined,
): void {
  if (cookies === undefined || cookies === null || cookies === '') return;
  if (typeof cookies !== 'object') return excludeCredential(holder, pointer);
  if (Array.isArray(cookies)) {
    return cookies.forEach((cookie, index) => excludeFromCookies(holder, `${pointer}/${index}`, cookie, headers));
  }
  // Within a list an object is one cookie. Elsewhere it may be a map that has a cookie called `name`.
  const isOneCookie = /\/\d+$/.test(pointer) && ('name' in cookies || 'value' in cookies);
  if (isOneCookie) return excludeFromCookie(holder, pointer, cookies, headers);
  for (const name of Object.keys(cookies)) excludeCredential(holder, childPointer(pointer, name));
}
