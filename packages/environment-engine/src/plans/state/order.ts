import { getMember, type JsonValue } from '@rea/evidence-core';
import { OrderedMap } from 'immutable';
import type { Insert } from '../model/write-schema.ts';
import { readClock } from '../values/clock.ts';
import type { Row } from './store.ts';

const order = <Value>(a: Value, b: Value): number => (a < b ? -1 : Number(a > b));

function sortText(value: JsonValue): string {
  return (typeof value === 'object' ? JSON.stringify(value) : String(value)).toLowerCase();
}

/** Ascending: numbers by value, clocks by time, text ignoring case, and null last. */
export function compareValues(a: JsonValue | undefined, b: JsonValue | undefined): number {
  if (a == null || b == null) return Number(a == null) - Number(b == null);
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  // Clocks of one length sort as text. Trimmed ones do not.
  const mayBeTrimmed = typeof a === 'string' && typeof b === 'string' && a.length !== b.length && a[4] === '-';
  const [x, y] = mayBeTrimmed ? [readClock(a), readClock(b)] : [];
  if (x && y) return x.seconds - y.seconds || order(x.fraction, y.fraction);
  return order(sortText(a), sortText(b));
}

export type Sorting = Omit<Extract<Insert, { position: 'sorted' }>, 'position'>;

export function compareRows({ field, direction }: Sorting, a: Pick<Row, 'fields'>, b: Pick<Row, 'fields'>): number {
  return compareValues(getMember(a.fields, field), getMember(b.fields, field)) * (direction === 'desc' ? -1 : 1);
}

/** Sets a row. A sorted insert puts it where its value sorts, unless it is held and that value has not changed. */
export function placed(rows: OrderedMap<string, Row>, row: Row, insert: Insert | null): OrderedMap<string, Row> {
  const key = String(row.id);
  const held = rows.get(key);
  if (insert?.position !== 'sorted' || (held && compareRows(insert, held, row) === 0)) return rows.set(key, row);
  const others = rows.delete(key);
  // Among equals the newest goes last when ascending, and so first when descending.
  const follows = (other: Row): boolean => compareRows(insert, other, row) >= (insert.direction === 'desc' ? 0 : 1);
  const last = others.last();
  if (!last || (insert.direction === 'asc' && !follows(last))) return others.set(key, row);
  const entries = others.toArray();
  const index = entries.findIndex(([, other]) => follows(other));
  return OrderedMap(entries.toSpliced(index < 0 ? entries.length : index, 0, [key, row]));
}
