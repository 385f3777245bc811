import {
  looseLevels,
  type Collation,
  type Listing,
  type Order,
  type Page,
  type Query,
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

export function queryUnder({ readings, defaults, collation }: Hypothesis, { operation, terms }: ListCase): Query {
  const listing = defaults.get(operation) ?? { order: [] };
  const read = terms.flatMap((term) => [readings.get(term.name) ?? []].flat().map((reading) => ({ term, reading })));
  return { type: operation.route.type ?? '', terms: read, listing, order: listing.order, collation };
}

export function pageUnder(hypothesis: Hypothesis, listCase: ListCase): Page {
  const { reader, terms, rows, effort } = listCase;
  effort.spend(rows.length + ROWS_PER_TERM * terms.length);
  return runQuery({ ...reader, doubts: [] }, queryUnder(hypothesis, listCase), rows);
}

function comesOutRight(hypothesis: Hypothesis, listCase: ListCase): boolean {
  const { keys, total, reader } = listCase;
  const { rows, matches = [], total: counted } = pageUnder(hypothesis, listCase);
  if (!keys) return counted === total;
  if (rows.length !== keys.length) return false;
  if (keys.every((key, index) => key === undefined || key === rows[index]?.key)) return true;
  const levelOf = looseLevels({ ...reader, doubts: [] }, queryUnder(hypothesis, listCase));
  if (!levelOf) return false;
  const levels = new Map(matches.map((row) => [row.key, levelOf(row)]));
  return rows.every((row, index) => levels.get(keys[index] ?? row.key) === levels.get(row.key));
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
