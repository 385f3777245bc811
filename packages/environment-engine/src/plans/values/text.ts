import { getMember, type JsonObject, type JsonValue } from '@rea/evidence-core';
import type { Part } from '../model/rule-schema.ts';
import { calendarDigits, readClock } from './clock.ts';

export function slugOf(text: string, ampersand?: 'and'): string {
  return (ampersand ? text.replaceAll('&', ampersand) : text)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
}

/** A string or a number as text. */
export function scalarText(value: JsonValue | undefined): string | undefined {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}

export function spellPart(part: Part, fields: JsonObject): string | undefined {
  if ('text' in part) return part.text;
  const value = getMember(fields, part.field);
  const text = scalarText(value);
  if (text === undefined || part.as === 'value') return text;
  if (part.as === 'slug') return slugOf(text, part.ampersand);
  const clock = readClock(value);
  return clock && calendarDigits(clock, part.as);
}

/** Undefined when the fields lack what a part reads. */
export function spellParts(parts: readonly Part[], fields: JsonObject): string | undefined {
  const texts = parts.map((part) => spellPart(part, fields));
  return texts.includes(undefined) ? undefined : texts.join('');
}

/** Replaces an id wherever it stands as a whole word. */
export function replaceWord(text: string, word: string, replacement: string): string {
  const escaped = word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return text.replace(new RegExp(`(?<![\\w-]|\\d\\.)${escaped}(?![\\w-]|\\.\\d)`, 'g'), () => replacement);
}
