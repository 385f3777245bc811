import { getMember, type JsonValue } from '@rea/evidence-core';
import { rounded, sumOf } from '../expressions/arithmetic.ts';
import { sameValue } from '../expressions/cells.ts';
import { type Reader, typeNamed } from '../expressions/context.ts';
import type { Aggregate } from '../model/aggregate-schema.ts';
import { comparable, compare } from '../queries/conditions.ts';
import { sortRows } from '../queries/order.ts';
import type { Row } from '../state/world.ts';

/** Whether a change to one child tells how the aggregate moves. The others are worked out anew from all of them. */
export function isAdditive({ of, order, limit, distinct }: Aggregate): boolean {
  return of === 'count' || of === 'sum' || (of === 'keys' && !order && limit === undefined && !distinct);
}

export function isCounted({ where }: Aggregate, { fields }: Row): boolean {
  return !where || sameValue(getMember(fields, where.field) ?? null, where.is) !== (where.not ?? false);
}

/** What a row adds to an aggregate. */
export function shareOf(aggregate: Aggregate, row: Row | undefined): number {
  const { of, field = '', scale = 1 } = aggregate;
  if (!row || !isCounted(aggregate, row)) return 0;
  return scale * (of === 'sum' ? Number(getMember(row.fields, field)) || 0 : 1);
}

/** What stands for a child in its parent. */
export function entryOf(
  reader: Pick<Reader, 'types'>,
  { type, field, members }: Aggregate,
  { fields }: Row,
): JsonValue {
  if (members) return Object.fromEntries(members.map((name) => [name, getMember(fields, name) ?? null]));
  return getMember(fields, field ?? typeNamed(reader, type).key) ?? null;
}

function quotient({ scale = 1, decimals, floor, empty = null }: Aggregate, total: number, count: number): JsonValue {
  if (count === 0) return empty;
  const exact = (scale * total) / count;
  if (decimals === undefined) return exact;
  return (floor ? Math.floor : Math.round)(rounded(exact * 10 ** decimals)) / 10 ** decimals;
}

function distinctOf(entries: readonly JsonValue[]): JsonValue[] {
  const values = [...new Set(entries.flat())].filter((value) => value !== null);
  return values.sort((a, b) => compare(comparable(a, true) ?? '', comparable(b, true) ?? ''));
}

/** An aggregate over all of a row's children, which come in stored order. */
export function summarise(reader: Reader, aggregate: Aggregate, children: readonly Row[]): JsonValue {
  const { of, order = [], limit, distinct, empty = null } = aggregate;
  if (of === 'count' || of === 'sum') return sumOf(children.map((child) => shareOf(aggregate, child)));
  const counted = children.filter((child) => isCounted(aggregate, child));
  if (of === 'any' || of === 'none') return counted.length > 0 === (of === 'any');
  if (of === 'share') return quotient(aggregate, counted.length, children.length);
  const entries = sortRows(reader, counted, order, { folded: true })
    .slice(0, limit)
    .map((child) => entryOf(reader, aggregate, child));
  if (of === 'mean') return quotient(aggregate, sumOf(entries), entries.length);
  return of === 'first' ? (entries[0] ?? empty) : distinct ? distinctOf(entries) : entries;
}
