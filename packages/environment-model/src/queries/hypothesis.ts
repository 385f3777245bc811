import {
  type Collation,
  type Listing,
  type Order,
  type Page,
  type Reading,
  runQuery,
} from '@rea/environment-engine/internal';
import type { Operation } from '../operations/operation.ts';
import { remember } from '../values/collections.ts';
import type { ListCase } from './cases.ts';

export type Defaults = Omit<Listing, 'orders'> & { order: Order };

/** One account of how a type's lists work. */
export interface Hypothesis {
  readings: ReadonlyMap<string, Reading>;
  defaults: ReadonlyMap<Operation, Defaults>;
  collation: Collation;
}

/** Reading a term costs as much as visiting a few rows. */
const ROWS_PER_TERM = 3;

export function pageUnder(
  { readings, defaults, collation }: Hypothesis,
  { operation, reader, terms, rows, effort }: ListCase,
): Page {
  effort.spend(rows.length + ROWS_PER_TERM * terms.length);
  const listing = defaults.get(operation) ?? { order: [] };
  const read = terms.flatMap((term) => [readings.get(term.name) ?? []].flat().map((reading) => ({ term, reading })));
  return runQuery(
    { ...reader, doubts: [] },
    { type: operation.route.type ?? '', terms: read, listing, order: listing.order, collation },
    rows,
  );
}

function comesOutRight(hypothesis: Hypothesis, listCase: ListCase): boolean {
  const { keys, total } = listCase;
  const page = pageUnder(hypothesis, listCase);
  if (!keys) return page.total === total;
  return (
    page.rows.length === keys.length && keys.every((key, index) => key === undefined || key === page.rows[index]?.key)
  );
}

const spellings = new WeakMap<object, string>();
const spell = (part: object | undefined): string => (part ? remember(spellings, part, () => JSON.stringify(part)) : '');

/** The search asks this of the same parts many times, so each case keeps its verdicts. */
export function reproduces(hypothesis: Hypothesis, listCase: ListCase): boolean {
  const { readings, defaults, collation } = hypothesis;
  const parts = [defaults.get(listCase.operation), collation, ...listCase.terms.map(({ name }) => readings.get(name))];
  return remember(listCase.verdicts, parts.map(spell).join(), () => comesOutRight(hypothesis, listCase));
}

/** Only a list that comes out exactly counts: partial credit rewards wrong readings. It gives up once `toBeat` is out of reach. */
export function score(hypothesis: Hypothesis, cases: readonly ListCase[], toBeat = -1): number {
  let possible = cases.length;
  for (const listCase of cases) if (!reproduces(hypothesis, listCase) && --possible <= toBeat) break;
  return possible;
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
