import { childPointer, getMember, type JsonValue, valueAt } from '@rea/evidence-core';
import type { ClockFormat, RuleOf, Scope } from '../model/rule-schema.ts';
import { collectionsOfType, type Row, rowAt, rowsIn, rowsOfType } from '../state/store.ts';
import { instantAt, spellClock } from '../values/clock.ts';
import { spelledLike, withValueAt } from '../values/json.ts';
import { randomValue } from '../values/random.ts';
import type { RuleContext } from './context.ts';

const MOST_DRAWS = 64;

export function heldIn(
  { state, type, collection }: Pick<RuleContext, 'state' | 'type' | 'collection'>,
  scope: Scope,
): Row[] {
  return scope === 'type' ? rowsOfType(state, type) : rowsIn(state, collection);
}

/** The largest integer that the rows hold at a pointer. */
export function largestAt(rows: readonly Row[], pointer: string): number | undefined {
  const numbers = rows.map(({ fields }) => valueAt(fields, pointer)).filter(Number.isSafeInteger) as number[];
  return numbers.length > 0 ? numbers.reduce((a, b) => Math.max(a, b)) : undefined;
}

export function nextNumber(context: RuleContext, scope: Scope, pointer: string, start: number | undefined): number {
  const largest = largestAt(heldIn(context, scope), pointer);
  return largest === undefined ? (start ?? 1) : Math.max(largest + 1, start ?? -Infinity);
}

export function highestId(
  { state, type, collection }: Pick<RuleContext, 'state' | 'type' | 'collection'>,
  scope: Scope,
): number {
  if (scope === 'collection') return state.collections.get(collection)?.highestNumber ?? 0;
  return collectionsOfType(state, type).reduce((highest, { highestNumber }) => Math.max(highest, highestNumber), 0);
}

function seedOf({ moment, collection, idField, fields }: RuleContext, field: string): string {
  return JSON.stringify([moment.seed, collection, getMember(fields, idField), field]);
}

export function identity({ field, shape }: RuleOf<'identity'>, context: RuleContext): JsonValue {
  const pinned = context.pinned?.(childPointer('', field));
  if (pinned !== undefined) return pinned;
  if (shape.generator === 'sequence') {
    const number = Math.max(highestId(context, shape.scope) + 1, shape.start);
    return shape.text ? shape.text.prefix + String(number).padStart(shape.text.width, '0') : number;
  }
  for (let draw = 0; ; draw++) {
    const id = randomValue(shape, `${seedOf(context, field)} ${draw}`);
    if (draw === MOST_DRAWS || !rowAt(context.state, context.collection, id)) return id;
  }
}

export function unique({ field, shape }: RuleOf<'unique'>, context: RuleContext): JsonValue {
  const pointer = childPointer('', field);
  const pinned = context.pinned?.(pointer);
  if (pinned !== undefined) return pinned;
  if (shape.generator === 'sequence') return nextNumber(context, shape.scope, pointer, shape.start);
  return randomValue(shape, seedOf(context, field));
}

export function stamp({ pinned, moment }: RuleContext, pointer: string, format: ClockFormat): JsonValue {
  return pinned?.(pointer, format) ?? spellClock(instantAt(moment.now_ms), format);
}

/** The object that the field holds, with this call's clocks, and for a made object its own id and counts. */
export function restamped(rule: RuleOf<'nested-clock' | 'made-object'>, context: RuleContext): JsonValue | undefined {
  const { fields, idField } = context;
  const at = childPointer('', rule.field);
  let object = getMember(fields, rule.field);
  if (typeof object !== 'object' || object === null) return undefined;
  for (const { pointer, format } of rule.clocks)
    object = withValueAt(object, pointer, stamp(context, at + pointer, format));
  if (rule.kind === 'nested-clock') return object;
  const id = getMember(fields, idField) ?? null;
  for (const pointer of rule.own) object = withValueAt(object, pointer, spelledLike(valueAt(object, pointer), id));
  for (const { pointer, start } of rule.counts) {
    object = withValueAt(object, pointer, nextNumber(context, 'type', at + pointer, start));
  }
  return object;
}
