import { hasWord, type Order, type Row, sortRows, VOCABULARY } from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import type { Entity } from '../types/entity.ts';
import { spread } from '../values/collections.ts';
import { isClock, isInteger, isLink } from '../values/values.ts';
import type { ListCase } from './cases.ts';

/** Orders from this rank on fit more often by chance than by design. */
const UNLIKELY = 7;

function rankOf({ type, sightings }: Entity, field: string): number | undefined {
  const value = sightings.find(({ cells }) => (cells.get(field) ?? null) !== null)?.cells.get(field);
  if (value === undefined || typeof value === 'object' || isLink(value) || field.startsWith('@')) return undefined;
  if (field === type.key) return isInteger(value) ? 0 : 4;
  if (isClock(value)) return hasWord(field, VOCABULARY.updated) ? 5 : hasWord(field, VOCABULARY.created) ? 1 : 2;
  if (hasWord(field, VOCABULARY.positions)) return 2.5;
  return hasWord(field, VOCABULARY.labels) ? 3 : UNLIKELY;
}

/** Whether an order leaves the rows of each list as they came. */
export function keepsSequence(order: Order, cases: readonly ListCase[]): boolean {
  const keeps = (folded: boolean, nulls_high: boolean): boolean =>
    cases.every(({ reader, rows, keys = [] }) => {
      const shown = new Set(keys);
      const sorted = sortRows(
        reader,
        rows.filter(({ key }) => shown.has(key)),
        order,
        { folded, nulls_high },
      );
      const known = new Set(sorted.map(({ key }: Row) => key));
      return keys
        .filter((key) => key !== undefined && known.has(key))
        .every((key, index) => sorted[index]?.key === key);
    });
  return keeps(false, false) || keeps(true, true) || keeps(true, false);
}

/** The orders that the lists came in, the likeliest first. */
export function fittingOrders(entity: Entity, allCases: readonly ListCase[]): { order: Order; likely: boolean }[] {
  const cases = spread(
    allCases.filter(({ keys = [] }) => keys.length > 1),
    16,
  );
  const ranked = entity.type.fields.flatMap((field) => {
    const rank = rankOf(entity, field);
    return rank === undefined ? [] : [{ path: [field], rank }];
  });
  const keys = [...ranked, { path: [], rank: 6 }].sort((a, b) => a.rank - b.rank);
  const directed = keys.flatMap(({ path, rank }) => [
    { step: { path }, rank },
    { step: { path, descending: true }, rank },
  ]);
  const single = directed.flatMap(({ step, rank }) => {
    // Rows that are level most often follow the direction of the order.
    const ties: Order[] =
      step.path.length === 0
        ? [[]]
        : 'descending' in step
          ? [[{ path: [], descending: true }], []]
          : [[], [{ path: [], descending: true }]];
    const order = ties.map((tie) => [step, ...tie]).find((candidate) => keepsSequence(candidate, cases));
    return order ? [{ order, likely: rank < UNLIKELY }] : [];
  });
  if (single.length > 0) return single;
  const leading = directed.filter(({ step }) => step.path.length > 0 && cases.every((one) => isMonotonic(one, step)));
  const double = leading.flatMap(({ step }) =>
    directed.filter(({ rank }) => rank < UNLIKELY).map((second) => [step, second.step]),
  );
  return double.filter((order) => keepsSequence(order, cases)).map((order) => ({ order, likely: true }));
}

function isMonotonic({ reader, keys = [], operation }: ListCase, step: Order[number]): boolean {
  const rows = keys.flatMap((key) => reader.world.get(operation.route.type ?? '', key ?? '') ?? []);
  const field = step.path[0] ?? '';
  return sortRows(reader, rows, [step], {}).every(
    (row, index) => getMember(row.fields, field) === getMember(rows[index]?.fields ?? {}, field),
  );
}
