import {
  type Collation,
  comparable,
  compare,
  type EntityType,
  hasWord,
  labelOf,
  type Order,
  type Reader,
  type Row,
  sortRows,
  squash,
  type Value,
  valueAlong,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import { type Entity, POSITION, valuesOf } from '../types/entity.ts';
import { remember, share, spread } from '../values/collections.ts';
import { isClock, isInteger, isLink } from '../values/values.ts';
import type { ListCase } from './cases.ts';
import { WRITTEN } from './write-order.ts';

interface Sequence {
  reader: Reader;
  stored: Row[];
  shown: Row[];
  ranks: Collation['ranks'];
}

/** Orders from this rank on fit more often by chance than by design. */
const UNLIKELY = 7;
const [LABEL, HANDLE] = [3, 3.5];
const FEWEST_FOR_MAJORITY = 4;

const differs = (values: readonly Value[]): boolean => values.some((value) => value !== values[0]);

function rankOf(entity: Entity, field: string): number | undefined {
  if (field === WRITTEN) return 5;
  const value = valuesOf(entity, field).find((held) => held !== null && held !== undefined);
  // A row that goes by a list of names, as a site does by its domains, may sort by the first.
  if (Array.isArray(value) && /names$/i.test(field) && !getMember(entity.type.references, field)) return HANDLE;
  // A path may be what a row goes by, as it is for a redirect.
  if (value === undefined || typeof value === 'object' || (isLink(value) && !/path|route/i.test(field)))
    return undefined;
  if (field.startsWith('@') && field !== entity.type.key && field !== POSITION) return undefined;
  if (field === entity.type.key) return isInteger(value) ? 0 : 4;
  if (share(valuesOf(entity, field), (held) => held === null || held === undefined) > 0.5) return UNLIKELY;
  if (isClock(value)) return hasWord(field, VOCABULARY.updated) ? 5 : hasWord(field, VOCABULARY.created) ? 1 : 2;
  if (hasWord(field, VOCABULARY.positions)) return 2.5;
  if (valuesOf(entity, field).includes(null)) return UNLIKELY - 0.5;
  return hasWord(field, VOCABULARY.labels) ? LABEL : VOCABULARY.naturalKeys.has(squash(field)) ? HANDLE : UNLIKELY;
}

/** The rows that a list showed: as they are stored, and as they came. */
function sequenceOf({ type }: Entity, { reader, rows, keys = [] }: ListCase): Sequence {
  const positions = new Map(keys.map((key, index) => [key, index]));
  const stored = rows.filter(({ key }) => positions.has(key));
  return {
    reader,
    stored,
    ranks: type.collations[0]?.ranks,
    shown: stored.toSorted((a, b) => (positions.get(a.key) ?? 0) - (positions.get(b.key) ?? 0)),
  };
}

/** Whether an order leaves the rows of each list as they came. */
function keepsSequence(order: Order, sequences: readonly Sequence[]): boolean {
  return [{}, { folded: true, nulls_high: true }, { folded: true }].some((collation) =>
    sequences.every(({ reader, stored, shown, ranks }) =>
      sortRows(reader, stored, order, { ...collation, ...(ranks && { ranks }) }).every(
        (row, index) => row === shown[index],
      ),
    ),
  );
}

/** A quick test that most fields fail: whether the values never go against a direction. */
function isMonotonic({ path, descending }: Order[number], sequences: readonly Sequence[]): boolean {
  return (
    path.length === 0 ||
    [false, true].some((folded) =>
      sequences.every(({ reader, shown, ranks }) => {
        if (getMember(ranks ?? {}, path.join('.'))) return true;
        let previous: string | number | null = null;
        return shown.every((row) => {
          const [last, value] = [previous, comparable(valueAlong(reader, row, path), folded)];
          previous = value ?? last;
          return last === null || value === null || compare(last, value) * (descending ? -1 : 1) <= 0;
        });
      }),
    )
  );
}

interface FittingOrder {
  order: Order;
  likely: boolean;
}

function searchOrders(entity: Entity, cases: readonly Sequence[]): FittingOrder[] {
  const ranked = entity.type.fields.flatMap((field) => {
    const rank = rankOf(entity, field);
    // A field that is known for few of the rows, or the same in all, leaves them as they are stored, and so fits by chance.
    const isKnown = cases.every(({ shown }) => share(shown, ({ fields }) => Object.hasOwn(fields, field)) >= 0.5);
    const isTelling = isKnown && (cases.length === 0 || field === WRITTEN || differs(valuesOf(entity, field)));
    return rank === undefined ? [] : [{ path: [field], rank: isTelling ? rank : UNLIKELY }];
  });
  const labels = cases[0] ? labelPaths(cases[0].reader, entity.type).map((path) => ({ path, rank: UNLIKELY })) : [];
  const keys = [...ranked, { path: [], rank: 6 }, ...labels].sort((a, b) => a.rank - b.rank);
  const directed = keys.flatMap(({ path, rank }) => [
    { step: { path }, rank },
    { step: { path, descending: true }, rank },
  ]);
  const leading = directed.filter(({ step }) => isMonotonic(step, cases));
  const single = leading.flatMap(({ step, rank }) => {
    // Rows that are level most often follow the direction of the order.
    const ties: Order[] =
      step.path.length === 0
        ? [[]]
        : 'descending' in step
          ? [[{ path: [], descending: true }], []]
          : [[], [{ path: [], descending: true }]];
    const order = ties.map((tie) => [step, ...tie]).find((candidate) => keepsSequence(candidate, cases));
    return order ? [{ order, rank }] : [];
  });
  // A slug or an address is mostly made from the name, and so runs with it.
  const isByLabel = single.some(({ rank }) => rank === LABEL);
  if (single.length > 0)
    return single.map(({ order, rank }) => ({ order, likely: rank < UNLIKELY && !(isByLabel && rank === HANDLE) }));

  const double = leading
    .filter(({ step }) => step.path.length > 0)
    .slice(0, 12)
    .flatMap(({ step }) => directed.filter(({ rank }) => rank < UNLIKELY).map((second) => [step, second.step]));
  return double.filter((order) => keepsSequence(order, cases)).map((order) => ({ order, likely: true }));
}

const searched = new WeakMap<ListCase, Map<string, FittingOrder[]>>();

/** The orders that the lists came in, the likeliest first. Each round of the search asks this of the same lists. */
export function fittingOrders(entity: Entity, allCases: readonly ListCase[]): readonly FittingOrder[] {
  const cases = spread(
    allCases.filter(({ keys = [] }) => keys.length > 1),
    16,
  );
  const search = (): FittingOrder[] =>
    searchOrders(
      entity,
      cases.map((one) => sequenceOf(entity, one)),
    );
  const { fields, collations } = entity.type;
  const asked = JSON.stringify([cases.map(({ sample }) => sample.time), fields.length, collations[0]?.ranks]);
  return cases[0]
    ? remember(
        remember(searched, cases[0], () => new Map()),
        asked,
        search,
      )
    : search();
}

/**
 * The likely orders that all but a few lists came in, the last one too. A race or an unstable sort spoils a list now
 * and then, while an order that follows writes would differ from then on.
 */
export function prevailingOrders(entity: Entity, allCases: readonly ListCase[]): Order[] {
  const cases = allCases.filter(({ keys = [] }) => keys.length > 2).toSorted((a, b) => a.sample.time - b.sample.time);
  const last = cases.at(-1);
  if (!last || cases.length < FEWEST_FOR_MAJORITY) return [];
  const sequences = spread(cases, 16).map((one) => sequenceOf(entity, one));
  return fittingOrders(entity, [last])
    .filter(({ order, likely }) => likely && order[0]?.path.length)
    .map(({ order }) => order)
    .filter((order) => share(sequences, (one) => keepsSequence(order, [one])) >= 0.7);
}

/** The paths to what the rows that a type refers to are called. */
export function labelPaths({ types }: Pick<Reader, 'types'>, { references }: EntityType): string[][] {
  return Object.entries(references).flatMap(([via, { type }]) => {
    const label = labelOf(getMember(types, type));
    return label === undefined ? [] : [[via, label]];
  });
}
