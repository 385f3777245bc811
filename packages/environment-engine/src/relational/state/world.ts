import { getMember, type JsonObject, type JsonValue } from '@rea/evidence-core';

export interface Row {
  readonly type: string;
  /** The value of its key field, as text. */
  readonly key: string;
  readonly fields: JsonObject;
  /** The fields whose values are guesses. */
  readonly unsure?: readonly string[] | undefined;
}

/** The rows at one moment: a session's state, or what a learner has pieced together from a recording. */
export interface World {
  get(type: string, key: string): Row | undefined;
  /** In stored order. */
  all(type: string): readonly Row[];
  /** The rows whose field is this value, or is a list that holds it. */
  where(type: string, field: string, value: string): readonly Row[];
}

/** A value as the texts under which it is looked up. */
export function lookupTexts(value: JsonValue | undefined): string[] {
  if (Array.isArray(value)) return value.flatMap(lookupTexts);
  return value === undefined || typeof value === 'object' ? [] : [String(value)];
}

export function indexRows(rows: Iterable<Row>, field: string): Map<string, Row[]> {
  const index = new Map<string, Row[]>();
  for (const row of rows) {
    for (const text of new Set(lookupTexts(getMember(row.fields, field)))) {
      const held = index.get(text);
      if (held) held.push(row);
      else index.set(text, [row]);
    }
  }
  return index;
}
