import { getMember, isJsonObject, type JsonValue, pointerSteps, valueAt } from '@rea/evidence-core';
import { replaced } from '../request/request.ts';
import { textOf } from '../request/terms.ts';
import { cell, sameValue } from './cells.ts';
import type { Context, ExpressionOf, Value } from './context.ts';

function identityOf(item: Value, by: string | undefined): Value {
  if (by === undefined || !isJsonObject(item)) return item;
  const [step = '', ...rest] = by.split('.');
  return Object.hasOwn(item, by) ? item[by] : identityOf(getMember(item, step), rest.join('.') || undefined);
}

export function changedList(change: ExpressionOf<'with' | 'without'>, held: Value, value: Value): Value {
  const { by } = change;
  if (value === undefined) return held;
  const items = Array.isArray(held) ? held : [];
  const position = items.findIndex((other) => sameValue(identityOf(other, by), identityOf(value, by)));
  if (change.kind === 'without' || (change.toggles && position >= 0))
    return items.filter((_, index) => index !== position);
  if (position < 0) return change.first ? [value, ...items] : [...items, value];
  const earlier = items[position];
  return items.with(position, isJsonObject(earlier) && isJsonObject(value) ? { ...earlier, ...value } : value);
}

/** An item whose row is gone is taken to have gone with it. */
export function joinedList({ type, by, copies }: ExpressionOf<'joined'>, held: Value, reader: Context): Value {
  if (!Array.isArray(held)) return held;
  return held.flatMap((item): JsonValue[] => {
    const key = textOf(valueAt(item, by));
    // The answer to a delete may show the row itself.
    const row = reader.world.get(type, key) ?? reader.scope.find((one) => one.type === type && one.key === key);
    if (!row) reader.doubts.push(`a list names a ${type} that the twin does not hold`);
    const fill = (whole: JsonValue, [pointer, field]: [string, string]): JsonValue =>
      replaced(whole, pointerSteps(pointer), (row && cell(reader, row, field)) ?? null);
    return row ? [Object.entries(copies).reduce(fill, item)] : [];
  });
}
