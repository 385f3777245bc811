import { type Expression, replaced, sameValue, squash, textOf, type Value } from '@rea/environment-engine/internal';
import { getMember, isJsonObject, type JsonObject, type JsonValue, pointerSteps, valueAt } from '@rea/evidence-core';
import { constant } from '../rules/columns.ts';
import { groupBy, remember, spread, unique, uniqueBy } from '../values/collections.ts';
import { leavesOf } from '../values/values.ts';
import { type Entity, isItemStep, isListed, type Occurrence, type Place, stepsFromParent } from './entity.ts';
import { memberAt } from './keys.ts';
import { memberSteps } from './layout.ts';
import type { Sent } from './parts.ts';
import { separateTieMembers } from './pivots.ts';
import { shownFields } from './sightings.ts';
import type { Members } from './views.ts';

const MOST_COMPARED = 1000;

/** Each member of a wrapper is the row, its key, the key of its holder, or fixed. */
type Wrapper = Map<string, Expression | 'row' | 'key' | 'holder'>;

const isPlain = (value: Value): boolean => value === null || typeof value !== 'object';

const knownWrappers = new WeakMap<Place, Wrapper | undefined>();

/** Whether some member only ever holds the key of the row that embeds this one, and so tells of the tie between them. */
function holdsHolder(seen: readonly { value: Value; occurrence: Occurrence }[]): boolean {
  return seen.every(({ value, occurrence }) => String(value) === occurrence.parent?.key);
}

/** The members of an embedded row that repeat the key of whichever row embeds it, as a `pivot.post_id` does. */
export function holderMembers({ occurrences, parent }: Place): string[] {
  const some = spread(occurrences, MOST_COMPARED);
  const isShared = [...groupBy(some, ({ sample, key }) => `${sample.time} ${key}`).values()].some(
    (same) => unique(same.map((one) => one.parent?.key)).length > 1,
  );
  const pointers =
    parent && isShared
      ? leavesOf(some[0]?.object)
          .filter(({ listed }) => listed === 0)
          .map(({ pointer }) => pointer)
      : [];
  return pointers.filter((pointer) =>
    holdsHolder(some.map((occurrence) => ({ occurrence, value: valueAt(occurrence.object, pointer) }))),
  );
}

function explainWrapper(place: Place): Wrapper | undefined {
  const [item, member = '', ...deeper] = stepsFromParent(place).slice(memberSteps(place).length);
  if (item !== '*' || isItemStep(member) || deeper.length > 0) return undefined;
  const wrappers = spread(place.occurrences, MOST_COMPARED).map((occurrence) => {
    const list = memberAt(occurrence.parent?.object, memberSteps(place));
    return {
      occurrence,
      wrapper:
        [list ?? []]
          .flat()
          .filter(isJsonObject)
          .find((one) => getMember(one, member) === occurrence.object) ?? {},
    };
  });
  const members: Wrapper = new Map();
  for (const name of unique(wrappers.flatMap(({ wrapper }) => Object.keys(wrapper)))) {
    const seen = wrappers.map(({ occurrence, wrapper }) => ({ occurrence, value: getMember(wrapper, name) }));
    if (name === member) members.set(name, 'row');
    else if (seen.every(({ value, occurrence }) => String(value) === occurrence.key)) members.set(name, 'key');
    else if (holdsHolder(seen)) members.set(name, 'holder');
    else if (uniqueBy(seen, ({ value }) => textOf(value)).length === 1) members.set(name, constant(seen[0]?.value));
    else return undefined;
  }
  return members;
}

/** What stands around each row of an embedded list, as in `[{post_id, tag_id, tag: {…}}]`. Undefined if it says more than that they are tied. */
export function wrapperOf(place: Place): Wrapper | undefined {
  return remember(knownWrappers, place, () => explainWrapper(place));
}

export function isWrapped(place: Place): boolean {
  return !!place.parent && stepsFromParent(place).slice(0, -1).some(isItemStep);
}

/** The members in which one answer shows one row in two ways, as it does a user with a role in each team. */
function differingMembers(place: Place): string[] {
  const [shown, ties] = [new Map<string, JsonValue>(), holderMembers(place).map(pointerSteps)];
  return spread(place.occurrences, MOST_COMPARED).flatMap(({ sample, key, object }) => {
    const own = ties.reduce<JsonValue>((rest, steps) => replaced(rest, steps, null), object);
    const first = key === undefined ? own : remember(shown, `${sample.time} ${key}`, () => own);
    return sameValue(first, own)
      ? []
      : Object.keys({ ...(first as JsonObject), ...object }).filter(
          (name) => !sameValue(memberAt(first, [name]), memberAt(own, [name])),
        );
  });
}

/**
 * Deals with the embeddings of one type whose rows differ with their holder. Members that no write sends are
 * remembered for each tie. Otherwise the places are given back, to be kept as plain values.
 */
export function parentBoundPlaces(places: readonly Place[], holderOf: (place: Place) => number, sent: Sent): Place[] {
  const embedded = places.filter(({ parent }) => parent);
  return [...groupBy(embedded, (place) => `${holderOf(place)} ${memberSteps(place)}`).values()].flatMap((same) => {
    const names = unique(same.filter(({ reads }) => reads).flatMap(differingMembers));
    const isOnlyShown = (place: Place): boolean =>
      isListed(place) &&
      !isWrapped(place) &&
      names.length < Object.keys(place.occurrences[0]?.object ?? {}).length / 2 &&
      names.every(
        (name) => !sent.names.has(squash(name)) && place.occurrences.every(({ object }) => isPlain(object[name])),
      );
    if (names.length === 0) return [];
    if (!same.every(isOnlyShown)) return same;
    for (const place of same) separateTieMembers(place, names);
    return [];
  });
}

/** Takes out of a type's rows the members that repeat their holder's key. */
export function separateTies({ places, sightings }: Entity, members: Members): void {
  const ties = new Set(places.flatMap(holderMembers).map((pointer) => pointerSteps(pointer).join('.')));
  if (ties.size === 0) return;
  // Rows of another type may embed the same ones, and leave that member empty.
  const holders = new Set(places.flatMap((place) => (holderMembers(place).length > 0 ? [place.parent?.entity] : [])));
  const isHeld = ({ parent }: Place): boolean => !!parent && holders.has(parent.entity);
  for (const place of places.filter(isHeld))
    for (const shown of shownFields(members.get(place)?.values() ?? []))
      if (ties.has(shown.field)) shown.ofHolder = true;
  for (const { place, cells } of sightings) for (const field of isHeld(place) ? ties : []) cells.delete(field);
}
