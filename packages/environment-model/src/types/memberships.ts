import { sameValue, squash, type Value } from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import { collectionOf, endsInRow } from '../routes/endpoints.ts';
import { groupBy, uniqueBy } from '../values/collections.ts';
import { isReadList, type Place } from './entity.ts';

const STANDING = /^(role(s|id|name)?|access(level)?|permissions?(level)?|level)$/;

/** Whether a list under a parent gives one person another role under each parent. */
function listsRoles(place: Place): boolean {
  const { endpoint, occurrences, parent } = place;
  const isUnderParent = !parent && isReadList(place) && endpoint.path.includes('{') && !endsInRow(endpoint);
  const names = Object.keys(isUnderParent ? (occurrences[0]?.object ?? {}) : {});
  const role = names.find((name) => STANDING.test(squash(name)));
  if (role === undefined || !names.some((name) => /name$|^login$|^email$/i.test(name))) return false;
  return [...groupBy(occurrences, ({ key }) => key).values()].some((same) => {
    // Under one parent a role may also change with time, so each parent counts with all that it showed.
    const shown = [...groupBy(same, ({ sample }) => sample.request.call.path).values()].map((some) =>
      some.map(({ object }) => getMember(object, role)),
    );
    const [first = []] = shown;
    const isSteady = (roles: readonly Value[]): boolean => uniqueBy(roles).length === 1;
    return shown.some((roles) => isSteady(roles) && isSteady(first) && !sameValue(roles[0], first[0]));
  });
}

/** The places that show people as members of a parent. They have the people's ids and names, and are rows of their own. */
export function membershipPlaces(places: readonly Place[]): Set<Place> {
  const collections = new Set(places.filter(listsRoles).map(({ endpoint }) => collectionOf(endpoint)));
  return new Set(places.filter(({ parent, endpoint }) => !parent && collections.has(collectionOf(endpoint))));
}
