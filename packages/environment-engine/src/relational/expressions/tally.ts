import type { JsonValue } from '@rea/evidence-core';
import type { Tally } from '../model/list-expression-schema.ts';
import { comparable, compare, meets } from '../queries/conditions.ts';
import { textOf } from '../request/terms.ts';
import type { Row } from '../state/world.ts';
import { sumOf } from './arithmetic.ts';
import { cell } from './cells.ts';
import { type Context, typeNamed, type Value } from './context.ts';

function rowsOf({ type, matching, where }: Tally, context: Context): readonly Row[] {
  if (!matching && !typeNamed(context, type).whole)
    context.doubts.push(`it counts over every ${type}, and not all were seen`);
  const rows = matching ? (context.page?.matches ?? []) : context.world.all(type);
  return where ? rows.filter(meets(context, where)) : rows;
}

export function tally(expression: Tally, context: Context): Value {
  const { of, field = '', listed } = expression;
  const rows = rowsOf(expression, context);
  if (of === 'count') return rows.length;
  const values = rows.flatMap((row) => cell(context, row, field) ?? []);
  if (of === 'sum') return sumOf(values);
  const counts = new Map<JsonValue, number>();
  for (const value of values) if (value !== '') counts.set(value, (counts.get(value) ?? 0) + 1);
  const sorted = expression.unsorted
    ? [...counts]
    : [...counts].sort(([a], [b]) => compare(comparable(a, true) ?? '', comparable(b, true) ?? ''));
  if (of === 'values') return sorted.map(([value]) => value);
  if (!listed) return Object.fromEntries(sorted.map(([value, count]) => [textOf(value), count]));
  if (listed.by_count) sorted.sort(([, a], [, b]) => b - a);
  return sorted.map(([value, count]) => ({ [listed.value]: value, [listed.count]: count }));
}
