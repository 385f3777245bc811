import { squash, textOf, VOCABULARY } from '@rea/environment-engine/internal';
import type { JsonObject } from '@rea/evidence-core';
import { isClock, isTelling, leavesOf } from '../values/values.ts';
import { isListed, type Occurrence, type Place } from './entity.ts';
import { isKey } from './keys.ts';

/** A tie has its two ids, and may have an id, a role and two clocks of its own. */
const MOST_MEMBERS = 6;

export const isForeignId = (name: string): boolean => /.(_id|Id|ID)$/.test(name) && !VOCABULARY.keys.has(squash(name));

/** The members of an object that hold the ids of other rows. */
export function foreignIds(object: JsonObject): string[] {
  return Object.keys(object).filter((name) => isForeignId(name) && isKey(object[name]));
}

function restatesTie({ object, sample: { request } }: Occurrence): boolean {
  const ids = foreignIds(object).map((name) => textOf(object[name]));
  if (ids.length !== 2 || Object.keys(object).length > MOST_MEMBERS) return false;
  const { path, query, body } = request.args;
  const sent = leavesOf([query, body]).map(({ value }) => textOf(value));
  const inPath = Object.values(path).map(textOf);
  const named = ids.filter((id) => inPath.includes(id) || sent.includes(id));
  // One end may be named by its name.
  const isOtherNamed = ids.some((id) => inPath.includes(id)) && inPath.length + sent.length === 2;
  return named.length === 2 || isOtherNamed;
}

/**
 * The places in which a call that ties two rows answers with the row of their join table, where no read shows such
 * rows in their own right. Either of its ids would make it pass for one of the two.
 */
export function tieReceipts(places: readonly Place[]): Place[] {
  const isRead = (receipt: Place): boolean => {
    const { object = {} } = receipt.occurrences[0] ?? {};
    const hasOwnId = !foreignIds(object).includes(receipt.keySteps.join());
    const names = [...foreignIds(object), ...(hasOwnId ? receipt.keySteps : [])];
    return places.some(
      (place) =>
        place.reads &&
        (hasOwnId || !place.parent) &&
        place.occurrences
          .slice(0, 1)
          .some(
            (one) =>
              names.filter((name) => name in one.object).length > 1 &&
              (!hasOwnId || receipt.keySteps.join() in one.object),
          ),
    );
  };
  // A row that calls go on to ask for by an id of its own is more than a tie.
  const isAddressed = ({ keySteps, occurrences, endpoint }: Place): boolean =>
    !isForeignId(keySteps.join()) &&
    places.some(
      (other) =>
        other.endpoint.path.startsWith(`${endpoint.path}/{`) &&
        other.occurrences.some(({ key }) => occurrences.some((one) => one.key === key)),
    );
  return places.filter(
    (place) =>
      !place.reads &&
      !place.parent &&
      !place.joinTable &&
      !isListed(place) &&
      place.occurrences.every(restatesTie) &&
      !isRead(place) &&
      !isAddressed(place),
  );
}

/** What the places of one join table have alike, where its rows have an id of their own and little else. */
export function joinTableOf({ occurrences: [first], keySteps }: Place): string | undefined {
  const { object = {} } = first ?? {};
  const ids = foreignIds(object);
  const isPlain = (name: string): boolean => !isTelling(object[name]) || isClock(object[name]) || ids.includes(name);
  const others = Object.keys(object).filter((name) => name !== keySteps.join());
  return ids.length === 2 && !ids.includes(keySteps.join()) && others.length < MOST_MEMBERS && others.every(isPlain)
    ? ids.sort().join()
    : undefined;
}

/**
 * The places in which a write to `/posts/1/tags` answers with the post's list as the post shows it, where the items
 * of that list tell of their ties and so are no rows as they stand.
 */
export function repeatedTieLists(places: readonly Place[], isPlain: (list: Place) => boolean): Place[] {
  const formOf = ({ occurrences: [first], pivots }: Place): string =>
    [...Object.keys(first?.object ?? {}), ...(pivots?.keys() ?? [])].sort().join();
  const forms = new Set(places.filter((place) => place.parent && (place.pivots || isPlain(place))).map(formOf));
  return places.filter(
    (place) =>
      !place.reads && !place.parent && isListed(place) && place.endpoint.path.includes('{') && forms.has(formOf(place)),
  );
}
