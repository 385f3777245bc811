import { getMember, isJsonObject, type JsonValue } from '@rea/evidence-core';
import { lookupTexts, type Row } from '../state/world.ts';
import { type Reader, typeNamed, type Value } from './context.ts';

export function cell(reader: Reader, row: Row, field: string): Value {
  if (row.unsure?.includes(field)) reader.doubts.push(`the recording does not settle ${field} of this ${row.type}`);
  return getMember(row.fields, field);
}

/** The rows that a reference leads to. */
export function referred(reader: Reader, row: Row, field: string): Row[] {
  const reference = getMember(typeNamed(reader, row.type).references, field);
  if (!reference) return [];
  const { type, by } = reference;
  return lookupTexts(cell(reader, row, field)).flatMap(
    (text) => (by === undefined ? reader.world.get(type, text) : reader.world.where(type, by, text)[0]) ?? [],
  );
}

/** The value by which `field` of a row of `type` would refer to `target`. */
export function handleOf(reader: Pick<Reader, 'types'>, type: string, field: string, target: Row): JsonValue {
  const by = getMember(typeNamed(reader, type).references, field)?.by ?? typeNamed(reader, target.type).key;
  return getMember(target.fields, by) ?? null;
}

/** The rows of `type` whose `field` refers to `target`. */
export function referring(reader: Reader, type: string, field: string, target: Row): readonly Row[] {
  return reader.world.where(type, field, String(handleOf(reader, type, field, target)));
}

/** The rows of `type` that refer to `parent` by `via`, or to a row whose `through` does. In stored order. */
export function descendants(
  reader: Reader,
  { type, via, through }: { type: string; via: string; through?: string | undefined },
  parent: Row,
): readonly Row[] {
  if (through === undefined) return referring(reader, type, via, parent);
  const middle = getMember(typeNamed(reader, type).references, via)?.type;
  const between = middle === undefined ? [] : referring(reader, middle, through, parent);
  const found = new Set(between.flatMap((row) => referring(reader, type, via, row)));
  return between.length > 1 ? reader.world.all(type).filter((row) => found.has(row)) : [...found];
}

function inside(value: Value, steps: readonly string[]): Value {
  const [step, ...rest] = steps;
  if (step === undefined) return value;
  if (Array.isArray(value)) return value.flatMap((item) => inside(item, steps) ?? []);
  return isJsonObject(value) ? inside(getMember(value, step), rest) : undefined;
}

/** Follows references, and then members, along a path. A step through a list gives a list. */
export function valueAlong(reader: Reader, row: Row, path: readonly string[]): Value {
  const field = path[0] ?? '';
  if (path.length === 1) return cell(reader, row, field);
  const rest = path.slice(1);
  const reference = getMember(typeNamed(reader, row.type).references, field);
  if (!reference) return inside(cell(reader, row, field), rest);
  const values = referred(reader, row, field).map((other) => valueAlong(reader, other, rest));
  if (reference.many) return values.flatMap((value) => value ?? []);
  return values.length === 0 && getMember(row.fields, field) === null ? null : values[0];
}

export function sameValue(a: Value, b: Value): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => sameValue(item, b[i]));
  if (Array.isArray(b)) return false;
  const names = Object.keys(a);
  return names.length === Object.keys(b).length && names.every((name) => sameValue(a[name], getMember(b, name)));
}

/** The rows that `via` leads to from this one, or with `holder` those of that type from which it leads here. */
export function parentsBy(reader: Reader, row: Row, { via, holder }: { via: string; holder?: string }): readonly Row[] {
  return holder === undefined ? referred(reader, row, via) : referring(reader, holder, via, row);
}
