import { type Input, sameValue, type Value } from '@rea/environment-engine/internal';
import { childPointer, getMember, isJsonObject, type JsonObject, valueAt } from '@rea/evidence-core';
import { type Entity, valuesOf } from '../types/entity.ts';
import { share, unique } from '../values/collections.ts';
import { holdsTelling, isBlank, isScalar, isTelling, leavesOf } from '../values/values.ts';
import type { Use } from './cases.ts';
import { computedMembers } from './computed-items.ts';
import { isTimeOf } from './generated.ts';

const objectsIn = (value: Value): JsonObject[] => [value ?? []].flat().filter(isJsonObject);

/** The input that stores objects as they were sent, but for members that the application adds or drops. */
export function reshapingTo(entity: Entity, field: string, uses: readonly Use[]): Input | undefined {
  const pairs = uses.flatMap(({ writeCase, value }) => {
    const stored = objectsIn(writeCase.after(field)?.value);
    return objectsIn(value).flatMap((sent, index) =>
      stored[index] ? [{ sent, stored: stored[index], sample: writeCase.change.sample }] : [],
    );
  });
  const beyond = (one: JsonObject, other: JsonObject): [string, JsonObject[string]][] =>
    Object.entries(one).filter(([name]) => !Object.hasOwn(other, name));
  const drops = unique(pairs.flatMap(({ sent, stored }) => beyond(sent, stored).map(([name]) => name)));
  const omits = unique(
    pairs.flatMap(({ sent, stored }) =>
      Object.entries(sent).flatMap(([name, member]) => {
        const kept = getMember(stored, name);
        const lost = isJsonObject(member) && isJsonObject(kept) ? beyond(member, kept) : [];
        return lost.map(([inner]) => childPointer(childPointer('', name), inner));
      }),
    ),
  );
  // `user_id` may be stored as `user: {id}`.
  const moves = drops.flatMap((name): [string, string][] => {
    const [first] = pairs;
    const place = leavesOf(first && Object.fromEntries(beyond(first.stored, first.sent))).find(
      ({ pointer }) =>
        /id$/i.test(name) &&
        pairs.every(({ sent, stored }) => isScalar(sent[name]) && sameValue(valueAt(stored, pointer), sent[name])),
    );
    return place ? [[name, place.pointer]] : [];
  });
  const isMoved = ([name, value]: [string, Value]): boolean =>
    leavesOf(value, childPointer('', name)).length > 0 &&
    leavesOf(value, childPointer('', name)).every(({ pointer }) => moves.some(([, at]) => at === pointer));
  const unsent = pairs.flatMap(({ sent, stored }) =>
    Object.keys(stored).filter((name) => !sameValue(getMember(sent, name), stored[name])),
  );
  const computes = computedMembers(entity, field, unique(unsent));
  const isStamp = (name: string): boolean =>
    pairs.every(({ sent, stored, sample }) => Object.hasOwn(sent, name) || isTimeOf(sample, getMember(stored, name)));
  const gained = pairs.flatMap(({ sent, stored }) => beyond(stored, sent));
  const stamps = Object.fromEntries(
    gained.flatMap(([name, like]) => (isScalar(like) && isStamp(name) ? [[name, like] as const] : [])),
  );
  const added = gained.filter(
    (one) => !isMoved(one) && !Object.hasOwn(computes, one[0]) && !Object.hasOwn(stamps, one[0]),
  );
  const keepsSome = pairs.some(({ sent }) => Object.keys(sent).some((name) => !drops.includes(name)));
  if (!keepsSome || (added.length + drops.length + omits.length === 0 && isBlank(computes) && isBlank(stamps)))
    return undefined;
  const held = valuesOf(entity, field).flatMap(objectsIn);
  // A value that differs from row to row was worked out, and is no default.
  const isDefault = ([name, value]: (typeof added)[number]): boolean =>
    (!holdsTelling(value) && !/id$/i.test(name)) || share(held, (one) => sameValue(getMember(one, name), value)) > 0.5;
  const adds = Object.fromEntries(added.toReversed());
  return {
    field,
    ...(added.length > 0 && { adds }),
    ...(!isBlank(computes) && { computes }),
    ...(!isBlank(stamps) && { stamps }),
    ...(drops.length > 0 && { drops }),
    ...(omits.length > 0 && { omits }),
    ...(moves.length > 0 && { moves: Object.fromEntries(moves) }),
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
