import { canonicalJson, getMember, type JsonValue } from '@rea/evidence-core';
import { rounded, sumOf } from '../expressions/arithmetic.ts';
import { descendants, referred, referring, sameValue } from '../expressions/cells.ts';
import { type Reader, typeNamed, type Value } from '../expressions/context.ts';
import type { Aggregate } from '../model/aggregate-schema.ts';
import type { Row } from '../state/world.ts';
import { entryOf, isAdditive, isCounted, shareOf, summarise } from './summaries.ts';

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

/** The same for an entry and for a client's spelling of it. */
export const entryText = (entry: JsonValue): string =>
  typeof entry === 'object' ? canonicalJson(entry) : String(entry);

/** A list with one more child. `stored` has the entries of all the children, in order. */
function joined(
  { appends }: Aggregate,
  entries: JsonValue[],
  entry: JsonValue,
  stored: readonly JsonValue[],
): JsonValue[] {
  const copiesIn = (list: readonly JsonValue[]): number =>
    list.filter((one) => entryText(one) === entryText(entry)).length;
  // The write that ties the child may have been one to this list.
  if (copiesIn(entries) >= Math.max(copiesIn(stored), 1)) return entries;
  const positions = new Map(stored.map((one, index) => [entryText(one), index]));
  const rank = (one: JsonValue): number => (typeof one === 'number' ? one : (positions.get(entryText(one)) ?? NaN));
  const isOrdered = !appends && entries.every((other, index) => rank(other) >= rank(entries[index - 1] ?? other));
  return isOrdered ? [...entries, entry].sort((a, b) => rank(a) - rank(b) || 0) : [...entries, entry];
}

/** What `field` of a parent holds once a child has changed, and added `move` to it. Undefined if it stays as it is. */
export function aggregateAfter(
  reader: Reader,
  aggregate: Aggregate,
  parent: Row,
  field: string,
  { before, after, move }: { before: Row | undefined; after: Row | undefined; move: number },
): Value {
  const held = getMember(parent.fields, field);
  if (!isAdditive(aggregate)) {
    const value = summarise(reader, aggregate, descendants(reader, aggregate, parent));
    return sameValue(value, held) ? undefined : value;
  }
  if (aggregate.of !== 'keys') {
    const sum = rounded(Number(held ?? 0) + move);
    return move === 0 ? undefined : typeof held === 'string' ? sum.toFixed(held.split('.')[1]?.length ?? 0) : sum;
  }
  const entries = [held ?? []].flat();
  const [was = null, is = null] = [before, after].map((child) => child && entryOf(reader, aggregate, child));
  const position = entries.findIndex((entry) => entryText(entry) === entryText(was));
  if (move < 0) return entries.filter((_, index) => index !== position);
  if (move === 0) return position < 0 || sameValue(was, is) ? undefined : entries.with(position, is);
  const children = referring(reader, aggregate.type, aggregate.via, parent).filter((child) =>
    isCounted(aggregate, child),
  );
  return joined(
    aggregate,
    entries,
    is,
    children.map((child) => entryOf(reader, aggregate, child)),
  );
}

/** What a reference holds once it is tied to a row, or let go of it. */
export function tied(held: Value, handle: JsonValue, ties: boolean, many = false): JsonValue {
  const others = [held ?? []].flat().filter((other) => String(other) !== String(handle));
  if (many) return ties ? [...others, handle] : others;
  return ties ? handle : (others[0] ?? null);
}
