import { type CaptureRecord, type JsonValue, wasExcluded } from '@rea/evidence-core';
import {
  ABSENT,
  excludedHeader,
  type Header,
  type Missing,
  present,
  REDACTED,
  type TextField,
} from '@rea/http-exchange';
import { asList, asObject, asText } from '../members.ts';

export function missingAt(record: CaptureRecord, pointer: string): Missing {
  return wasExcluded(record, pointer) ? REDACTED : ABSENT;
}

export function textField(record: CaptureRecord, pointer: string, value: JsonValue | undefined): TextField {
  return typeof value === 'string' ? present(value) : missingAt(record, pointer);
}

/** A measurement that is not negative. One with more digits than a double holds is near enough when rounded. */
export function measurement(record: CaptureRecord, pointer: string, value: JsonValue | undefined): number | null {
  const literal = value === null && record.numeric_literals.find((each) => each.pointer === pointer)?.literal;
  const number = literal ? Number(literal) : value;
  return typeof number === 'number' && number >= 0 && number <= Number.MAX_SAFE_INTEGER ? number : null;
}

/** A list of values is one header for each, and a map is read as a list. */
export function headersAt(record: CaptureRecord, pointer: string, listed: JsonValue | undefined): Header[] {
  const headers: Header[] = [];

  function add(name: string | null, value: JsonValue | undefined, step: string | number): void {
    if (Array.isArray(value)) value.forEach((item) => headers.push({ name, value: asText(item) }));
    else if (typeof value === 'string' || typeof value === 'number') headers.push({ name, value: String(value) });
    else headers.push(excludedHeader(record, `${pointer}/${step}${Array.isArray(listed) ? '/value' : ''}`, name));
  }

  asList(listed).forEach((header, index) => add(asText(asObject(header).name), asObject(header).value, index));
  for (const [name, value] of Object.entries(asObject(listed))) add(name, value, name);
  return headers;
}
