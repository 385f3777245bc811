import { getMember, type JsonValue } from '@rea/evidence-core';
import { rounded, sumOf } from '../expressions/arithmetic.ts';
import { referred, referring, sameValue } from '../expressions/cells.ts';
import { type Reader, typeNamed, type Value } from '../expressions/context.ts';
import type { Aggregate } from '../model/write-schema.ts';
import type { Row } from '../state/world.ts';

/** What a row adds to an aggregate. */
export function shareOf({ of, field = '', where }: Aggregate, row: Row | undefined): number {
  if (!row || (where && !sameValue(getMember(row.fields, where.field), where.is))) return 0;
  return of === 'sum' ? Number(getMember(row.fields, field)) || 0 : 1;
}

/** What a row adds to an aggregate, itself or by its children, and the rows that hold that aggregate. */
function contribution(reader: Reader, aggregate: Aggregate, row: Row): { holders: Row[]; amount: number } {
  const { type, via, through } = aggregate;
  if (row.type === type) {
    const parents = referred(reader, row, via);
    const holders = through === undefined ? parents : parents.flatMap((parent) => referred(reader, parent, through));
    return { holders, amount: shareOf(aggregate, row) };
  }
  if (through === undefined || getMember(typeNamed(reader, type).references, via)?.type !== row.type)
    return { holders: [], amount: 0 };
  const amount = sumOf(referring(reader, type, via, row).map((child) => shareOf(aggregate, child)));
  return { holders: referred(reader, row, through), amount };
}

/** How far an aggregate moves in each row that holds it, when one row changes. */
export function movesOf(
  reader: Reader,
  aggregate: Aggregate,
  before: Row | undefined,
  after: Row | undefined,
): Map<Row, number> {
  const moves = new Map<Row, number>();
  for (const [row, sign] of [
    [before, -1],
    [after, 1],
  ] as const) {
    const { holders = [], amount = 0 } = row ? contribution(reader, aggregate, row) : {};
    for (const holder of holders) moves.set(holder, (moves.get(holder) ?? 0) + sign * amount);
  }
  return moves;
}

/** An aggregate's value once the child with this key has added `move` to it. `stored` is all the children, in order. */
export function moved({ of }: Aggregate, held: Value, key: JsonValue, move: number, stored: readonly Row[]): JsonValue {
  if (of !== 'keys') {
    const sum = rounded(Number(held ?? 0) + move);
    return typeof held === 'string' ? sum.toFixed(held.split('.')[1]?.length ?? 0) : sum;
  }
  const others = [held ?? []].flat().filter((other) => String(other) !== String(key));
  if (move < 0) return others;
  const positions = new Map(stored.map((row, index) => [row.key, index]));
  const rank = (one: JsonValue): number => (typeof one === 'number' ? one : (positions.get(String(one)) ?? NaN));
  const isOrdered = others.every((other, index) => rank(other) >= rank(others[index - 1] ?? other));
  return isOrdered ? [...others, key].sort((a, b) => rank(a) - rank(b) || 0) : [...others, key];
}

/** What a reference holds once it is tied to a row, or let go of it. */
export function tied(held: Value, handle: JsonValue, ties: boolean, many = false): JsonValue {
  const others = [held ?? []].flat().filter((other) => String(other) !== String(handle));
  if (many) return ties ? [...others, handle] : others;
  return ties ? handle : (others[0] ?? null);
}
