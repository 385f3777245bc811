import {
  isJsonObject,
  type JsonObject,
  type JsonValue,
  pointerSteps,
  type Reported,
  setMember,
} from '@rea/evidence-core';
import type { Rule } from '../finding/candidate.ts';
import { cookieRule } from '../finding/credentials.ts';
import type { Scrubber } from '../scrubbing/scrubber.ts';
import { numericPlaceholder, placeholdersIn } from '../vault/placeholder.ts';

/** HAR's own member names are never rewritten, and its numbers are measurements. */
const HAR_MEMBERS = new Set(
  `log version creator browser pages entries comment name value startedDateTime id title pageTimings onContentLoad
  onLoad pageref time request response cache timings serverIPAddress connection method url httpVersion cookies headers
  queryString postData headersSize bodySize status statusText content redirectURL path domain expires httpOnly secure
  mimeType params text fileName contentType size compression encoding beforeRequest afterRequest lastAccess eTag
  hitCount blocked dns connect send wait receive ssl`.split(/\s+/),
);

/** What the fields around a value say of it. */
export interface Surroundings {
  name?: string | undefined;
  rule?: Rule | undefined;
  /** Whether everything below is part of one header's or cookie's value, which some producers write as an object. */
  isValue?: boolean;
}

function scrubString(text: string, { name, rule }: Surroundings, scrubber: Scrubber): string {
  const isUrl = /^(?:https?:\/|wss?:\/)?\/[^\s"<]*$/.test(text);
  return scrubber.text(text, { syntax: isUrl ? 'url' : 'text', name, rule });
}

/** A number's digits, or those of the number that stands for it when it is a secret. */
function scrubDigits(digits: string, around: Surroundings, scrubber: Scrubber): string {
  if (!/^\d{4,}$/.test(digits)) return digits;
  const scrubbed = scrubString(digits, around, scrubber);
  return scrubbed === digits ? digits : numericPlaceholder(placeholdersIn(scrubbed)[0]?.number ?? 0);
}

function surroundingsOf(holder: JsonObject, member: string, around: Surroundings): Surroundings {
  if (around.isValue) return around;
  const isCookie = around.name === 'cookies';
  const label = holder.name ?? holder.key;
  if (member === 'value' && (isCookie || typeof label === 'string')) {
    return isCookie ? { rule: cookieRule(String(label)), isValue: true } : { name: String(label), isValue: true };
  }
  // Cookies can also be a map from name to value.
  return isCookie && !('value' in holder) && !HAR_MEMBERS.has(member)
    ? { rule: cookieRule(member), isValue: true }
    : { name: member };
}

function renameMembers(object: JsonObject, scrubber: Scrubber): void {
  const entries = Object.entries(object);
  const names = entries.map(([name]) => (HAR_MEMBERS.has(name) ? name : scrubString(name, {}, scrubber)));
  if (entries.every(([name], index) => name === names[index])) return;
  for (const [name] of entries) delete object[name];
  entries.forEach(([name, value], index) => setMember(object, names[index] ?? name, value));
}

/** Scrubs the members of an object in place, but for those that `skipped` names. */
export function scrubMembers(
  object: JsonObject,
  scrubber: Scrubber,
  skipped: readonly string[] = [],
  around: Surroundings = {},
): void {
  let hasOwnNames = false;
  for (const [member, value] of Object.entries(object)) {
    const isStandard = HAR_MEMBERS.has(member);
    hasOwnNames ||= !isStandard;
    if (skipped.includes(member) || (isStandard && typeof value === 'number' && member !== 'value')) continue;
    const scrubbed = scrubValue(value, surroundingsOf(object, member, around), scrubber);
    if (scrubbed !== value) setMember(object, member, scrubbed);
  }
  if (hasOwnNames) renameMembers(object, scrubber);
}

/** Scrubs any part of a HAR that is not a body, whatever its shape. Objects and arrays change in place. */
export function scrubValue(value: JsonValue, around: Surroundings, scrubber: Scrubber): JsonValue {
  if (typeof value === 'string')
    return scrubString(value, around.name === 'cookies' ? { name: 'cookie' } : around, scrubber);
  if (typeof value === 'number')
    return Number.isSafeInteger(value) ? Number(scrubDigits(String(value), around, scrubber)) : value;
  if (isJsonObject(value)) scrubMembers(value, scrubber, [], around);
  else if (Array.isArray(value)) {
    const [name] = value;
    const isPair =
      value.length === 2 && typeof name === 'string' && /headers/i.test(around.name ?? '') && !name.includes(': ');
    value.forEach(
      (item, index) =>
        (value[index] = scrubValue(item, isPair && index === 1 ? { name, isValue: true } : around, scrubber)),
    );
  }
  return value;
}

/** Scrubs the numbers that are too long for JavaScript, which only their literals spell. */
export function scrubLiterals({ numeric_literals }: Reported, scrubber: Scrubber): void {
  for (const number of numeric_literals) {
    number.literal = scrubDigits(number.literal, { name: pointerSteps(number.pointer).at(-1) }, scrubber);
  }
}
