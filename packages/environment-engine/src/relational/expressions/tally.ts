import { getMember, type JsonValue } from '@rea/evidence-core';
import type { Tally } from '../model/list-expression-schema.ts';
import { fieldsNamed } from '../names/names.ts';
import { comparable, compare, meets } from '../queries/conditions.ts';
import { type ReadTerm, runQuery } from '../queries/query.ts';
import { readingsByName } from '../queries/readings.ts';
import { termValue } from '../request/request.ts';
import { textOf } from '../request/terms.ts';
import type { Row } from '../state/world.ts';
import { calculate, sumOf } from './arithmetic.ts';
import { cell } from './cells.ts';
import { type Context, typeNamed, type Value } from './context.ts';

const extreme =
  (choose: (a: number, b: number) => number) =>
  (amounts: JsonValue[]): Value =>
    amounts.length === 0 ? null : amounts.map((amount) => Number(amount) || 0).reduce((a, b) => choose(a, b));

const FIGURES = {
  sum: sumOf,
  mean: (amounts: JsonValue[]): Value => calculate('over', sumOf(amounts), amounts.length),
  largest: extreme(Math.max),
  smallest: extreme(Math.min),
};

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

function fieldOf({ type, field = '', field_term }: Tally, context: Context): string {
  const asked = termValue(context.request, field_term);
  const [named] = asked === undefined ? [field] : fieldsNamed(textOf(asked), typeNamed(context, type).fields);
  if (named === undefined) context.doubts.push(`${field_term} names a field that the recording does not show`);
  return named ?? field;
}

/** The rows that hold each value of a field, in the order in which the tally lists them. */
function groupsOf(expression: Tally, rows: readonly Row[], context: Context): [JsonValue, Row[]][] {
  const { period, listed, ranks = [], zeros, unsorted, descending } = expression;
  const field = fieldOf(expression, context);
  const groups = new Map<JsonValue, Row[]>();
  for (const row of rows)
    for (const held of [cell(context, row, field) ?? []].flat()) {
      const value = period ? textOf(held).slice(0, period.length) + period.rest : held;
      const group = groups.get(value);
      if (group) group.push(row);
      else if (held !== '') groups.set(value, [row]);
    }
  for (const value of zeros ? ranks.filter((one) => !groups.has(one)) : []) {
    context.doubts.push(`no answer showed how a ${field} without rows is counted`);
    groups.set(value, []);
  }
  const sorted = [...groups];
  if (!unsorted) sorted.sort(([a], [b]) => compare(comparable(a, true) ?? '', comparable(b, true) ?? ''));
  if (descending) sorted.reverse();
  const rank = (value: JsonValue): number => ranks.indexOf(value) + 1 || ranks.length + 1;
  sorted.sort(([a], [b]) => rank(a) - rank(b));
  return listed?.by_count ? sorted.sort(([, a], [, b]) => b.length - a.length) : sorted;
}

export function tally(expression: Tally, context: Context): Value {
  const { of, field = '', listed } = expression;
  const rows = rowsOf(expression, context);
  const amountsIn = (some: readonly Row[], name: string): JsonValue[] =>
    some.flatMap((row) => cell(context, row, name) ?? []);
  if (of === 'count') return rows.length;
  if (of !== 'values' && of !== 'counts') return FIGURES[of](amountsIn(rows, field));
  const groups = groupsOf(expression, rows, context);
  if (of === 'values') return groups.map(([value]) => value);
  if (!listed) return Object.fromEntries(groups.map(([value, same]) => [textOf(value), same.length]));
  return groups.map(([value, same]) => ({
    [listed.value]: listed.as_text ? textOf(value) : value,
    ...(listed.count !== undefined && { [listed.count]: same.length }),
    ...Object.fromEntries(
      Object.entries(listed.sums ?? {}).map(([member, name]) => [member, sumOf(amountsIn(same, name))]),
    ),
  }));
}
