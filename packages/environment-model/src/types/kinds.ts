import { squash, stemOf, textOf, type Value, VOCABULARY } from '@rea/environment-engine/internal';
import { getMember, isJsonObject, type JsonObject } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
import { groupBy, spread, unique } from '../values/collections.ts';
import { isInteger } from '../values/values.ts';
import { isItemStep, type Occurrence, occurrencesIn, type Place } from './entity.ts';
import type { Called } from './identify.ts';
import { memberAt } from './keys.ts';

/** The member by which the items of a list say what they are, and what some of them say. */
export interface Kind {
  member: string;
  value: string;
}

interface Item {
  sample: Sample;
  object: JsonObject;
}

const [MOST_KINDS, MOST_COMPARED] = [6, 300];

const idsOf = (object: JsonObject): Value[] =>
  Object.keys(object).flatMap((name) => (VOCABULARY.keys.has(squash(name)) ? [object[name]] : []));

const idOf = (object: JsonObject): Value => idsOf(object)[0];

/** What a search finds looks alike, whatever it is. */
const isFound = ({ sample }: Item): boolean => sample.request.segments.some((segment) => /search/i.test(segment));

/** Whether one answer gives one id to two of its items. */
function shareIds(items: readonly Item[]): boolean {
  return [...groupBy(items, ({ sample }) => sample).values()].some((same) => {
    const ids = same.flatMap(({ object }) => idOf(object) ?? []);
    return unique(ids).length < ids.length;
  });
}

/**
 * Sorts the items of a list by kind, if they are of several types: they count their ids apart, hold their rows in a
 * member named for the kind, have unlike members and each a collection of their own, or are read at addresses of their own.
 */
export function kindsAmong<One extends Item>(
  items: readonly One[],
  { subjects: nouns, homes }: Pick<Called, 'subjects' | 'homes'>,
): [Kind, One[]][] {
  for (const member of Object.keys(items[0]?.object ?? {}).filter((name) =>
    VOCABULARY.discriminators.has(squash(name)),
  )) {
    const groups = [...groupBy(items, ({ object }) => getMember(object, member))];
    const kinds = groups.flatMap(([value, same]): [Kind, One[]][] =>
      typeof value === 'string' ? [[{ member, value }, same]] : [],
    );
    if (kinds.length < Math.max(groups.length, 2) || kinds.length > MOST_KINDS) continue;
    const areWrapped = kinds.every(([{ value }, same]) =>
      same.every(({ object }) => idOf(object) === undefined && isJsonObject(getMember(object, value))),
    );
    const shapes = unique(
      kinds.map(([, same]) =>
        unique(same.flatMap(({ object }) => Object.keys(object)))
          .sort()
          .join(),
      ),
    );
    const areServed =
      (shapes.length > 1 || items.every(isFound)) && kinds.filter(([{ value }]) => nouns.has(stemOf(value))).length > 1;
    const homesOf = (same: One[]): string[] =>
      unique(same.flatMap(({ object }) => idsOf(object).flatMap((id) => homes.get(textOf(id)) ?? [])));
    const addresses = kinds.map(([, same]) => homesOf(same));
    const liveApart =
      addresses.every(({ length }) => length > 0) && unique(addresses.flat()).length === addresses.flat().length;
    if (areWrapped || areServed || liveApart || (shareIds(items) && !kinds.some(([, same]) => shareIds(same))))
      return kinds;
  }
  return [];
}

/** The rows that one answer shows in a list of several kinds, in its order, each with its place. */
export function rowsOfKinds(places: readonly Place[], sample: Sample): { place: Place; occurrence: Occurrence }[] {
  const shown = new Map<Value, { place: Place; occurrence: Occurrence }>(
    places.flatMap((place) =>
      occurrencesIn(place, sample).map((occurrence) => [occurrence.object, { place, occurrence }]),
    ),
  );
  const { steps = [] } = places[0] ?? {};
  const list = memberAt(sample.body, steps.slice(0, steps.findIndex(isItemStep)));
  return (Array.isArray(list) ? list.filter(isJsonObject) : []).flatMap(
    (item) => [item, ...Object.values(item)].map((part) => shown.get(part)).find(Boolean) ?? [],
  );
}

/** Whether one member embeds rows of several types that count their ids apart, as a message's sender may be an agent or a customer. */
export function mixesKinds(occurrences: readonly Occurrence[], subjects: Called['subjects']): boolean {
  const member = Object.keys(occurrences[0]?.object ?? {}).find((name) => VOCABULARY.kinds.has(squash(name)));
  const some = member === undefined ? [] : spread(occurrences, MOST_COMPARED);
  const formOf = ({ object }: Occurrence): string => Object.keys(object).sort().join();
  const kindOf = ({ object }: Occurrence): Value => getMember(object, member ?? '');
  const served = unique(some.map(kindOf)).filter((kind) => typeof kind === 'string' && subjects.has(stemOf(kind)));
  if (served.length > 1 && some.every(({ key }) => isInteger(key)) && unique(some.map(formOf)).length > 1) return true;
  return [...groupBy(some, ({ key }) => key).values()].some(
    (same) => unique(same.map(kindOf)).length > 1 && unique(same.map(formOf)).length > 1,
  );
}
