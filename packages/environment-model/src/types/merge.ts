import { squash, stemOf, type Value, VOCABULARY, wordsOf } from '@rea/environment-engine/internal';
import { isJsonObject, type JsonObject } from '@rea/evidence-core';
import { collectionOf } from '../routes/endpoints.ts';
import { append, groupBy, share, spread, unique, uniqueBy } from '../values/collections.ts';
import { isLink, isRandom, isTelling } from '../values/values.ts';
import { isItemStep, type Place, stepsFromParent } from './entity.ts';

const MOST_COMPARED = 300;

/** What places are compared by. */
interface Profile {
  place: Place;
  members: Set<string>;
  /** By key, the telling values of the row. */
  rows: Map<string, Map<string, Value>>;
  /** The values that several rows share, which prove nothing. */
  common: Set<Value>;
}

function flatMembers(object: JsonObject): [string, JsonObject[string]][] {
  return Object.entries(object).flatMap(([name, value]) =>
    isJsonObject(value) && VOCABULARY.wrappers.has(squash(name))
      ? flatMembers(value)
      : [[squash(name), value] as [string, JsonObject[string]]],
  );
}

function profile(place: Place): Profile {
  const members = new Set<string>();
  const rows = new Map<string, Map<string, Value>>();
  for (const { key, object } of spread(
    uniqueBy(place.occurrences, ({ key, selected }) => `${key} ${selected}`),
    MOST_COMPARED,
  )) {
    const flat = flatMembers(object);
    for (const [name] of flat) members.add(name);
    const telling = flat.filter(([, value]) => isTelling(value) && String(value) !== key);
    if (key !== undefined) rows.set(key, new Map([...telling, ...(rows.get(key) ?? [])]));
  }
  const held = groupBy(
    [...rows.values()].flatMap((row) => unique(row.values())),
    (value) => value,
  );
  return {
    place,
    members,
    rows,
    common: new Set([...held].flatMap(([value, all]) => (all.length > 1 ? [value] : []))),
  };
}

/** Above zero when the rows that two places give one key are the same things, and below when they differ. */
function agreement(a: Profile, b: Profile): number {
  const [keyA = '', keyB = ''] = [a, b].map(({ place }) => squash(place.keySteps.at(-1) ?? ''));
  const comparableKeys = keyA === keyB || [keyA, keyB].some((key) => VOCABULARY.keys.has(key));
  let score = 0;
  for (const [key, row] of a.rows) {
    const other = b.rows.get(key);
    if (!other) continue;
    const shared = [...row].filter(([name]) => other.has(name));
    const differing = shared.filter(
      ([name, value]) => other.get(name) !== value && !(isLink(value) && shared.length > 3),
    ).length;
    const proving = shared.filter(
      ([name, value]) => other.get(name) === value && !a.common.has(value) && !b.common.has(value),
    ).length;
    const sameName =
      keyA === keyB &&
      !/^\d*$/.test(key) &&
      differing === 0 &&
      overlap(a, b) >= 0.75 &&
      Math.min(a.members.size, b.members.size) > 2;
    const sameRow = differing === 0 && shared.length > 0 && a.members.size === b.members.size && overlap(a, b) === 1;
    if (sameName || sameRow) score++;
    else if (comparableKeys && isRandom(key) ? differing <= Math.max(proving, 1) : proving > differing) score++;
    else if (differing > proving) score--;
  }
  return score;
}

function overlap(a: Profile, b: Profile): number {
  const [small, large] = a.members.size <= b.members.size ? [a, b] : [b, a];
  return share([...small.members], (name) => large.members.has(name));
}

export function nounOf(place: Place): string {
  const member = stepsFromParent(place).findLast(
    (step) =>
      !isItemStep(step) &&
      !/^\d+$/.test(step) &&
      !VOCABULARY.wrappers.has(squash(step)) &&
      !VOCABULARY.fillers.has(squash(step)),
  );
  const own = place.parent || (member !== undefined && !place.reads) ? member : (place.endpoint.nouns.at(-1) ?? member);
  const keyed = wordsOf(place.keySteps.at(-1) ?? '')
    .slice(0, -1)
    .join('_');
  return own ?? (keyed || 'item');
}

class Partition {
  readonly #leaders = new Map<Place, Place>();

  leader(place: Place): Place {
    const above = this.#leaders.get(place);
    if (!above) return place;
    const leader = this.leader(above);
    this.#leaders.set(place, leader);
    return leader;
  }

  join(a: Place, b: Place): boolean {
    const [first, second] = [this.leader(a), this.leader(b)];
    if (first !== second) this.#leaders.set(second, first);
    return first !== second;
  }
}

/** Groups the places that show one type. `mains` are the places that their answers are about. */
export function mergePlaces(places: readonly Place[], mains: ReadonlySet<Place>): Place[][] {
  const profiles = places.map(profile);
  const partition = new Partition();
  function joinWithin(groups: Iterable<Profile[]>, belong: (a: Profile, b: Profile) => boolean): boolean {
    let joined = false;
    for (const group of groups) {
      for (const [index, a] of group.entries()) {
        for (const b of group.slice(Math.max(index - 40, 0), index)) {
          if (partition.leader(a.place) !== partition.leader(b.place) && belong(a, b))
            joined = partition.join(b.place, a.place) || joined;
        }
      }
    }
    return joined;
  }
  const keyed = profiles.filter(({ place }) => place.keySteps.length > 0);
  const documents = profiles.filter(({ place }) => place.keySteps.length === 0);
  joinWithin(groupBy(documents, ({ place }) => collectionOf(place.endpoint)).values(), () => true);

  // The same rows are seen in both.
  const byKey = new Map<string, Profile[]>();
  for (const one of keyed) for (const key of one.rows.keys()) append(byKey, key, one);
  joinWithin(
    uniqueBy(byKey.values(), (group) => group.map((one) => keyed.indexOf(one)).join()),
    (a, b) => agreement(a, b) > 0,
  );

  // One collection serves both, and one may be only a receipt.
  const served = groupBy(
    keyed.filter(({ place }) => mains.has(place)),
    ({ place }) => collectionOf(place.endpoint),
  );
  const isReceipt = ({ place, members }: Profile): boolean => !place.reads && members.size <= 4;
  joinWithin(
    served.values(),
    (a, b) => (overlap(a, b) >= 0.6 || isReceipt(a) || isReceipt(b)) && (agreement(a, b) >= 0 || overlap(a, b) >= 0.9),
  );

  // An object holds its own fuller form.
  for (const { place } of keyed) {
    const inside =
      place.parent &&
      !stepsFromParent(place).some(isItemStep) &&
      place.occurrences.every(({ key, parent }) => key === parent?.key);
    if (place.parent && inside && place.occurrences.some(({ key }) => !/^\d+$/.test(key ?? '0')))
      partition.join(place.parent, place);
  }

  // Both are called the same, or have all the same members.
  const named = groupBy(keyed, ({ place }) => {
    const label = place.occurrences[0]?.object.type;
    return stemOf(
      typeof label === 'string' &&
        (place.parent ? Object.keys(place.occurrences[0]?.object ?? {}).length === 2 : !mains.has(place))
        ? label
        : nounOf(place),
    );
  });
  const isServed = ({ place }: Profile): boolean =>
    [...mains].some((main) => main.reads && partition.leader(main) === partition.leader(place));
  // Likeness alone does not join two types that each have a collection of their own.
  const embedded = (a: Profile, b: Profile): boolean => !isServed(a) || !isServed(b);
  joinWithin(named.values(), (a, b) => embedded(a, b) && overlap(a, b) >= 0.75 && agreement(a, b) >= 0);
  const shaped = groupBy(
    keyed.filter(({ members }) => members.size >= 5),
    ({ members }) => [...members].sort().join(),
  );
  joinWithin(shaped.values(), (a, b) => embedded(a, b) && agreement(a, b) >= 0);

  // Both are the same member of one type.
  const position = ({ place }: Profile): string =>
    `${places.indexOf(partition.leader(place.parent ?? place))} ${stepsFromParent(place).join('/')}`;
  for (let joined = true; joined;)
    joined = joinWithin(
      groupBy(
        keyed.filter(({ place }) => place.parent),
        position,
      ).values(),
      () => true,
    );

  return [...groupBy(places, (place) => partition.leader(place)).values()];
}
