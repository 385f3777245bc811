import { childPointer, getMember, isJsonObject, type JsonValue, valueAt } from '@rea/evidence-core';
import type { GeneratedValues } from './generated.ts';
import type { Difference } from './schema.ts';

type Side = JsonValue | undefined;

const QUOTED_CHARACTERS = 120;

function shown(value: JsonValue): JsonValue {
  if (Array.isArray(value)) return `[${value.length} items]`;
  if (isJsonObject(value)) return `{${Object.keys(value).length} members}`;
  return typeof value === 'string' && value.length > QUOTED_CHARACTERS
    ? `${value.slice(0, QUOTED_CHARACTERS)}…`
    : value;
}

export function difference(pointer: string, recorded: Side, served: Side): Difference {
  return {
    pointer,
    ...(recorded !== undefined && { recorded: shown(recorded) }),
    ...(served !== undefined && { served: shown(served) }),
  };
}

function ascendsBy(member: string, items: JsonValue[]): boolean {
  const keys = items.map((item) => valueAt(item, childPointer('', member)));
  return keys.every((key, at) => typeof key === 'string' && (at === 0 || String(keys[at - 1]) < key));
}

/** The served rows in the recorded order, if both lists are sorted by an id that is generated at random. */
function aligned(recorded: JsonValue[], served: JsonValue[], ids: GeneratedValues): Side[] {
  const [first] = recorded;
  for (const member of isJsonObject(first) ? Object.keys(first) : []) {
    if (!ascendsBy(member, recorded) || !ascendsBy(member, served)) continue;
    const keyOf = (item: JsonValue): string => String(valueAt(item, childPointer('', member)));
    const byKey = new Map(served.map((item) => [keyOf(item), item]));
    const rows = recorded.map((item) => byKey.get(ids.translate(keyOf(item))));
    if (!rows.includes(undefined)) return rows;
  }
  return served;
}

/** The places where two values can be told apart, each with what both hold there. Member order plays no part. */
function* places(recorded: Side, served: Side, pointer: string, ids: GeneratedValues): Generator<[string, Side, Side]> {
  if (Array.isArray(recorded) && Array.isArray(served) && recorded.length === served.length) {
    const rows = aligned(recorded, served, ids);
    for (const [at, item] of recorded.entries()) yield* places(item, rows[at], childPointer(pointer, at), ids);
  } else if (isJsonObject(recorded) && isJsonObject(served)) {
    const unmatched = new Set(Object.keys(served));
    for (const [name, member] of Object.entries(recorded)) {
      const twinName = ids.translate(name);
      unmatched.delete(twinName);
      yield* places(member, getMember(served, twinName), childPointer(pointer, name), ids);
    }
    for (const name of unmatched) yield [childPointer(pointer, name), undefined, getMember(served, name)];
  } else if (recorded !== served) yield [pointer, recorded, served];
}

function scalars(recorded: Side, served: Side): [string | number, string | number] | undefined {
  if (typeof recorded === 'string' && typeof served === 'string') return [recorded, served];
  return typeof recorded === 'number' && typeof served === 'number' ? [recorded, served] : undefined;
}

/** New ids are paired first, so that a link or a key is judged right even when it comes before its id. */
export function bodyDifferences(recorded: Side, served: Side, ids: GeneratedValues): Difference[] {
  for (const [, real, twin] of places(recorded, served, '', ids)) {
    const pair = scalars(real, twin);
    if (pair) ids.pair(...pair);
  }
  return [...places(recorded, served, '/body', ids)].flatMap(([pointer, real, twin]) => {
    const pair = scalars(real, twin);
    return pair && ids.agree(...pair) ? [] : difference(pointer, real, twin);
  });
}
