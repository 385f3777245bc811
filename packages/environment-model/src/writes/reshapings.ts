import { type Input, sameValue, type Value } from '@rea/environment-engine/internal';
import { getMember, isJsonObject, type JsonObject } from '@rea/evidence-core';
import { type Entity, valuesOf } from '../types/entity.ts';
import { share, unique } from '../values/collections.ts';
import { holdsTelling, isBlank, isTelling, leavesOf } from '../values/values.ts';
import type { Use } from './cases.ts';

const objectsIn = (value: Value): JsonObject[] => [value ?? []].flat().filter(isJsonObject);

/** The input that stores objects as they were sent, but for members that the application adds or drops. */
export function reshapingTo(entity: Entity, field: string, uses: readonly Use[]): Input | undefined {
  const pairs = uses.flatMap(({ writeCase, value }) => {
    const stored = objectsIn(writeCase.after(field)?.value);
    return objectsIn(value).flatMap((sent, index) => (stored[index] ? [{ sent, stored: stored[index] }] : []));
  });
  const beyond = (one: JsonObject, other: JsonObject): [string, JsonObject[string]][] =>
    Object.entries(one).filter(([name]) => !Object.hasOwn(other, name));
  const added = pairs.flatMap(({ sent, stored }) => beyond(stored, sent));
  const drops = unique(pairs.flatMap(({ sent, stored }) => beyond(sent, stored).map(([name]) => name)));
  const keepsSome = pairs.some(({ sent }) => Object.keys(sent).some((name) => !drops.includes(name)));
  if (!keepsSome || added.length + drops.length === 0) return undefined;
  const held = valuesOf(entity, field).flatMap(objectsIn);
  // A value that differs from row to row was worked out, and is no default.
  const isDefault = ([name, value]: (typeof added)[number]): boolean =>
    (!holdsTelling(value) && !/id$/i.test(name)) || share(held, (one) => sameValue(getMember(one, name), value)) > 0.5;
  const adds = Object.fromEntries(added.toReversed());
  return {
    field,
    ...(added.length > 0 && { adds }),
    ...(drops.length > 0 && { drops }),
    ...(!added.every(isDefault) && { unsure: true }),
  };
}

/** Whether each write that was seen to change a field left in it most of what it had sent. */
export function isStoredRoughly(field: string, uses: readonly Use[]): boolean {
  const told = uses.filter(
    ({ writeCase: { before, after }, value }) =>
      after(field) && !isBlank(value) && !sameValue(before(field)?.value, after(field)?.value),
  );
  const holdsMost = ({ writeCase, value }: Use): boolean => {
    const stored = JSON.stringify(writeCase.after(field)?.value ?? null).toLowerCase();
    const words = leavesOf(value).flatMap(
      (leaf) =>
        String(leaf.value)
          .toLowerCase()
          .match(/[\p{L}\d]+/gu) ?? [],
    );
    return share(words.filter(isTelling), (word) => stored.includes(word)) > 0.5;
  };
  return told.length > 0 && told.every(holdsMost);
}
