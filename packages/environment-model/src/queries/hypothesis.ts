import {
  type Collation,
  type Listing,
  type Order,
  type Page,
  type Reading,
  runQuery,
} from '@rea/environment-engine/internal';
import type { Operation } from '../operations/operation.ts';
import type { ListCase } from './cases.ts';

export type Defaults = Omit<Listing, 'orders'> & { order: Order };

/** One account of how a type's lists work. */
export interface Hypothesis {
  readings: ReadonlyMap<string, Reading>;
  defaults: ReadonlyMap<Operation, Defaults>;
  collation: Collation;
}

export function pageUnder(
  { readings, defaults, collation }: Hypothesis,
  { operation, reader, terms, rows }: ListCase,
): Page {
  const listing = defaults.get(operation) ?? { order: [] };
  const read = terms.flatMap((term) => [readings.get(term.name) ?? []].flat().map((reading) => ({ term, reading })));
  return runQuery(
    { ...reader, doubts: [] },
    { type: operation.route.type ?? '', terms: read, listing, order: listing.order, collation },
    rows,
  );
}

export function reproduces(hypothesis: Hypothesis, listCase: ListCase): boolean {
  const { keys, total } = listCase;
  const page = pageUnder(hypothesis, listCase);
  if (!keys) return page.total === total;
  return (
    page.rows.length === keys.length && keys.every((key, index) => key === undefined || key === page.rows[index]?.key)
  );
}

/** Only a list that comes out exactly counts: partial credit rewards wrong readings. */
export function score(hypothesis: Hypothesis, cases: readonly ListCase[]): number {
  return cases.filter((listCase) => reproduces(hypothesis, listCase)).length;
}

export function withReading(hypothesis: Hypothesis, name: string, reading: Reading): Hypothesis {
  return { ...hypothesis, readings: new Map(hypothesis.readings).set(name, reading) };
}

export function withDefaults(hypothesis: Hypothesis, operation: Operation, change: Partial<Defaults>): Hypothesis {
  return {
    ...hypothesis,
    defaults: new Map(hypothesis.defaults).set(operation, {
      order: [],
      ...hypothesis.defaults.get(operation),
      ...change,
    }),
  };
}
