import { type Expression, replaced, sameValue, textOf, type Value } from '@rea/environment-engine/internal';
import { getMember, isJsonObject, type JsonValue, pointerSteps, valueAt } from '@rea/evidence-core';
import { constant } from '../rules/columns.ts';
import { groupBy, remember, spread, unique, uniqueBy } from '../values/collections.ts';
import { leavesOf } from '../values/values.ts';
import { type Entity, isItemStep, type Occurrence, type Place, stepsFromParent } from './entity.ts';
import { memberAt } from './keys.ts';
import { memberSteps } from './layout.ts';
import { shownFields } from './sightings.ts';
import type { Members } from './views.ts';

const MOST_COMPARED = 1000;

/** Each member of a wrapper is the row, its key, the key of its holder, or fixed. */
type Wrapper = Map<string, Expression | 'row' | 'key' | 'holder'>;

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

/** The embeddings in which one answer shows one row in two ways, as it does a user with a role in each team. They are kept as plain values. */
export function parentBoundPlaces(places: readonly Place[]): Place[] {
  const member = (place: Place): string => memberSteps(place).join('.');
  const differs = (place: Place): boolean => {
    const [shown, ties] = [new Map<string, Value>(), holderMembers(place).map(pointerSteps)];
    return spread(place.occurrences, MOST_COMPARED).some(({ sample, key, object }) => {
      const own = ties.reduce<JsonValue>((rest, steps) => replaced(rest, steps, null), object);
      return (
        key !== undefined &&
        !sameValue(
          remember(shown, `${sample.time} ${key}`, () => own),
          own,
        )
      );
    });
  };
  const embedded = places.filter(({ parent }) => parent);
  const bound = new Set(embedded.filter((place) => place.reads && differs(place)).map(member));
  return embedded.filter((place) => bound.has(member(place)));
}

/** Takes out of a type's rows the members that repeat their holder's key. */
export function separateTies({ places, sightings }: Entity, members: Members): void {
  const ties = new Set(places.flatMap(holderMembers).map((pointer) => pointerSteps(pointer).join('.')));
  if (ties.size === 0) return;
  for (const place of places.filter(({ parent }) => parent))
    for (const shown of shownFields(members.get(place)?.values() ?? []))
      if (ties.has(shown.field)) shown.ofHolder = true;
  for (const { place, cells } of sightings) for (const field of place.parent ? ties : []) cells.delete(field);
}
