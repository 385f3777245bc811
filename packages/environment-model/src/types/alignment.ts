import { sameValue } from '@rea/environment-engine/internal';
import { groupBy, share, unique } from '../values/collections.ts';
import { isInteger, isRandom } from '../values/values.ts';
import { isReadList, type Occurrence, type Place } from './entity.ts';
import { isKey, memberAt } from './keys.ts';

/** Stands for the key of a place that does not show it. */
export const UNSHOWN = ['@unshown'];

/** A place that knows its rows by another member, such as a receipt without an id, takes the keys of `leader`. */
export function alignKeys(places: readonly Place[], leader: Place): void {
  const spelling = ({ keySteps }: Place): string => keySteps.at(-1) ?? '';
  const keyed = places
    .filter((place) => spelling(place) === spelling(leader))
    .flatMap(({ occurrences }) => occurrences);
  const keys = new Set(keyed.map(({ key }) => key));
  for (const place of places.filter((one) => spelling(one) !== spelling(leader))) {
    const { occurrences, keySteps } = place;
    if (occurrences.every(({ object }) => isKey(memberAt(object, leader.keySteps)))) {
      for (const one of occurrences) one.key = String(memberAt(one.object, leader.keySteps));
      place.keySteps = leader.keySteps;
      continue;
    }
    const holders = groupBy(keyed, ({ object }) => String(memberAt(object, keySteps)));
    const isAlias =
      share(occurrences, ({ key = '' }) => holders.has(key)) > share(occurrences, ({ key }) => keys.has(key));
    // Names that are none of the leader's generated keys must not become rows of their own.
    const isOfOtherForm =
      keyed.every(({ key }) => isRandom(key) || isInteger(key)) &&
      !occurrences.some(({ key }) => isRandom(key) || isInteger(key) || keys.has(key));
    if (!isAlias && !isOfOtherForm) continue;
    for (const one of occurrences) {
      const [key, ...others] = unique((holders.get(one.key ?? '') ?? []).map((holder) => holder.key));
      one.key = others.length === 0 ? key : undefined;
    }
    place.keySteps = UNSHOWN;
  }
}

/** Whether a list has built-in rows without the id that its stored ones have. Its own key must then serve for all. */
export function isLackedBySome(places: readonly Place[], id: readonly string[]): boolean {
  const shows =
    (steps: readonly string[]) =>
    ({ object }: Occurrence): boolean =>
      isKey(memberAt(object, steps));
  return places.some(
    (list) =>
      isReadList(list) &&
      !sameValue(list.keySteps, [...id]) &&
      list.occurrences.some(shows(id)) &&
      list.occurrences.some((one) => !one.selected && !shows(id)(one)) &&
      places.every(({ occurrences }) => occurrences.every(shows(list.keySteps))),
  );
}
