import { isAscii, isUtf8 } from 'node:buffer';
import { LIMITS } from '../budgets.ts';
import type { NumericLiteral, Reported } from '../capture/schema.ts';
import { replaceReported } from '../capture/sidecars.ts';
import type { JsonObject, JsonValue } from '../json/value.ts';
import { firstFault } from './diagnose.ts';
import { JsonFault, type JsonPlace } from './faults.ts';
import { safeNumber } from './numbers.ts';
import { type Outline, scanValue, skipSpace } from './scan.ts';
import type { SimdOutline, SimdWindow } from './simd.ts';

export interface ParsedJson {
  /** A number that a double cannot hold safely is null here. */
  value: JsonValue;
  /** The spelling of each number that would not print back. Pointers are relative to `value`. */
  numeric_literals: NumericLiteral[];
}

function countMembers(value: JsonValue[] | JsonObject): number {
  let count = 0;
  if (Array.isArray(value)) {
    for (const item of value) if (typeof item === 'object' && item !== null) count += countMembers(item);
    return count;
  }
  for (const name in value) {
    const member = value[name];
    count += typeof member === 'object' && member !== null ? 1 + countMembers(member) : 1;
  }
  return count;
}

function decodeUtf8(bytes: Buffer): string | undefined {
  if (isAscii(bytes)) return bytes.toString('latin1');
  return isUtf8(bytes) ? bytes.toString() : undefined;
}

function withLiterals(reported: JsonValue, spellings: Outline['spellings']): ParsedJson {
  const holder: Reported = { reported, numeric_literals: [], binary_fields: [], redactions: [] };
  for (const { pointer, literal } of spellings) {
    replaceReported(holder, pointer, safeNumber(literal));
    holder.numeric_literals.push({ pointer, producer_type: 'json-number', literal });
  }
  return { value: holder.reported, numeric_literals: holder.numeric_literals };
}

/**
 * The text of a value, with its longest string emptied if that is not ASCII and belongs to the `unwanted` member.
 * The string is still checked, as Latin-1, which is several times as quick to decode.
 */
function skimmedText(bytes: Buffer, start: number, { end, longest }: Outline, unwanted: string): string | undefined {
  const string = bytes.subarray(longest.start, longest.end);
  const isUnwanted = bytes.toString('latin1', longest.name, longest.name + unwanted.length + 2) === `"${unwanted}"`;
  if (!isUnwanted || isAscii(string) || !isUtf8(string)) return decodeUtf8(bytes.subarray(start, end));
  if (!parseText(string.toString('latin1'), 0, [])) return undefined;
  return decodeUtf8(Buffer.concat([bytes.subarray(start, longest.start + 1), bytes.subarray(longest.end - 1, end)]));
}

/** Undefined when the text is not JSON, or repeats a name. */
function parseText(text: string | undefined, members: number, spellings: Outline['spellings']): ParsedJson | undefined {
  if (text === undefined) return undefined;
  let value: JsonValue;
  try {
    value = JSON.parse(text) as JsonValue;
  } catch {
    return undefined;
  }
  if (typeof value === 'object' && value !== null && countMembers(value) !== members) return undefined;
  return spellings.length === 0 ? { value, numeric_literals: [] } : withLiterals(value, spellings);
}

/** Parses an outlined value. Undefined when it has a fault, which `firstFault` can then place. */
export function parseOutlined(
  bytes: Buffer,
  start: number,
  outline: Outline,
  unwanted?: string,
): ParsedJson | undefined {
  const text = unwanted ? skimmedText(bytes, start, outline, unwanted) : decodeUtf8(bytes.subarray(start, outline.end));
  return parseText(text, outline.members, outline.spellings);
}

/** The same from the quicker outline, which cannot give a number's pointer. `window` is a copy of `bytes`. */
export function parseSimdOutlined(
  bytes: Buffer,
  window: SimdWindow,
  start: number,
  { end, members, numbersPrintBack }: SimdOutline,
): ParsedJson | undefined {
  if (numbersPrintBack) return parseText(window.text(start, end), members, []);
  const { outcome, spellings } = scanValue(bytes, start, end, LIMITS.nesting);
  return outcome === 'whole' ? parseText(window.text(start, end), members, spellings) : undefined;
}

/** Parses UTF-8 bytes that hold exactly one JSON value. `place` says where they lie, for errors. */
export function parseJson(bytes: Buffer, place: JsonPlace = {}): ParsedJson {
  const start = skipSpace(bytes, 0, bytes.length);
  if (start === bytes.length) throw new JsonFault('empty', start, '').toError(place);
  if (bytes.length > LIMITS.recordBytes) throw new JsonFault('too-large', start, '').toError(place);
  const outline = scanValue(bytes, start, bytes.length, LIMITS.nesting);
  if (outline.outcome === 'too-many-literals') throw new JsonFault(outline.outcome, start, '').toError(place);
  const parsed = parseOutlined(bytes, start, outline);
  if (!parsed) throw firstFault(bytes, start, bytes.length, LIMITS.nesting).toError(place);
  const end = skipSpace(bytes, outline.end, bytes.length);
  if (end < bytes.length) throw new JsonFault('trailing', end, '').toError(place);
  return parsed;
}
