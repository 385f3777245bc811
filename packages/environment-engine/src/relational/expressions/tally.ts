import { getMember, type JsonValue } from '@rea/evidence-core';
import type { Tally } from '../model/list-expression-schema.ts';
import { comparable, compare, meets } from '../queries/conditions.ts';
import { type ReadTerm, runQuery } from '../queries/query.ts';
import { readingsByName } from '../queries/readings.ts';
import { textOf } from '../request/terms.ts';
import type { Row } from '../state/world.ts';
import { sumOf } from './arithmetic.ts';
import { cell } from './cells.ts';
import { type Context, typeNamed, type Value } from './context.ts';

/** The terms of a request that choose among a type's rows, as its lists read them or else by their names. */
export function filtersAsked(context: Context, type: string): ReadTerm[] {
  return context.request.terms.flatMap((term) => {
    const [reading] = getMember(typeNamed(context, type).terms, term.name) ?? readingsByName(context, type, term);
    return reading && ['filter', 'search', 'choice'].includes(reading.kind) ? [{ term, reading }] : [];
  });
}

function rowsAsked(context: Context, type: string, except: string | undefined): readonly Row[] {
  const terms = filtersAsked(context, type).filter(({ term }) => term.name !== except);
  const query = { type, terms, listing: {}, order: [], collation: {} };
  return runQuery(context, query, context.world.all(type)).matches ?? [];
}

function rowsOf({ type, matching, asked, except, where, among = [] }: Tally, context: Context): readonly Row[] {
  if (!matching && !typeNamed(context, type).whole)
    context.doubts.push(`it counts over every ${type}, and not all were seen`);
  const rows = matching
    ? (context.page?.matches ?? [])
    : asked
      ? rowsAsked(context, type, except)
      : context.world.all(type);
  return [...among, where ?? []].flat().reduce((some, condition) => some.filter(meets(context, condition)), rows);
}

export function tally(expression: Tally, context: Context): Value {
  const { of, field = '', listed, ranks = [] } = expression;
  const rows = rowsOf(expression, context);
  if (of === 'count') return rows.length;
  const values = rows.flatMap((row) => cell(context, row, field) ?? []);
  if (of === 'sum') return sumOf(values);
  const counts = new Map<JsonValue, number>();
  for (const value of values) if (value !== '') counts.set(value, (counts.get(value) ?? 0) + 1);
  const sorted = expression.unsorted
    ? [...counts]
    : [...counts].sort(([a], [b]) => compare(comparable(a, true) ?? '', comparable(b, true) ?? ''));
  const rank = (value: JsonValue): number => ranks.indexOf(value) + 1 || ranks.length + 1;
  sorted.sort(([a], [b]) => rank(a) - rank(b));
  if (of === 'values') return sorted.map(([value]) => value);
  if (!listed) return Object.fromEntries(sorted.map(([value, count]) => [textOf(value), count]));
  if (listed.by_count) sorted.sort(([, a], [, b]) => b - a);
  return sorted.map(([value, count]) => ({ [listed.value]: value, [listed.count]: count }));
}
