import { type Input, sameValue, withComputed } from '@rea/environment-engine/internal';
import { getMember, isJsonObject, type JsonObject, type JsonValue } from '@rea/evidence-core';
import { type Entity, valuesOf } from '../types/entity.ts';
import { spread, unique, uniqueBy } from '../values/collections.ts';

type Computes = NonNullable<Input['computes']>;

const [MOST_LISTS, MOST_NUMBERS] = [20, 12];

/** The numbers in a list's items that were, in every list that was seen, the item's place or the product of two others. */
export function computedMembers(entity: Entity, field: string, names: readonly string[]): Computes {
  const lists = spread(
    uniqueBy(valuesOf(entity, field).filter((value): value is JsonValue[] => Array.isArray(value) && value.length > 0)),
    MOST_LISTS,
  );
  const items = lists.flat().filter(isJsonObject);
  const valuesIn = (name: string): unknown[] => unique(items.map((item: JsonObject) => getMember(item, name)));
  const numbers = Object.keys(items[0] ?? {}).filter((name) =>
    valuesIn(name).every((value) => typeof value === 'number'),
  );
  const varying = numbers.filter((name) => valuesIn(name).length > 1).slice(0, MOST_NUMBERS);
  const found = varying.flatMap((name) => {
    const factors = varying.filter((one) => !names.includes(one));
    const products = factors.flatMap((one, at) =>
      factors.slice(0, at).map((other): Computes[string] => ({ product: [other, one] })),
    );
    const holds = (rule: Computes[string]): boolean =>
      lists.every((list) => sameValue(withComputed({ computes: { [name]: rule } }, list), list));
    const rule = names.includes(name) ? [{ from: 0 }, { from: 1 }, ...products].find(holds) : undefined;
    return rule ? [[name, rule] as const] : [];
  });
  return Object.fromEntries(found);
}
