import { sameValue, squash, stemOf, VOCABULARY } from '@rea/environment-engine/internal';
import { isJsonObject } from '@rea/evidence-core';
import type { Endpoint } from '../routes/endpoints.ts';
import { share } from '../values/collections.ts';
import { isListed, type Occurrence, type Place } from './entity.ts';
import { memberAt } from './keys.ts';
import { memberSteps } from './layout.ts';

/** Whether the rows of an embedded list have most of the members of the row that holds it. */
function resemblesHolder({ parent, occurrences }: Place): boolean {
  const members = Object.keys(parent?.occurrences[0]?.object ?? {});
  return share(members, (name) => occurrences.some(({ object }) => Object.hasOwn(object, name))) > 0.6;
}

/** Whether the rows of an embedded list are like the one that holds it, and some have such rows below them too. */
export function nestsAgain(place: Place): boolean {
  const steps = memberSteps(place);
  const holdsRows = ({ object }: Occurrence): boolean =>
    [memberAt(object, steps)].filter(Array.isArray).flat().some(isJsonObject);
  const holdsList = ({ object }: Occurrence): boolean => Array.isArray(memberAt(object, steps));
  const membersOf = (one?: Place): string =>
    Object.keys(one?.occurrences[0]?.object ?? {})
      .sort()
      .join();
  const goesOn =
    place.occurrences.some(holdsRows) ||
    (place.occurrences.some(holdsList) && membersOf(place) === membersOf(place.parent));
  return !!place.parent && isListed(place) && goesOn && resemblesHolder(place);
}

/** The levels of a tree are shown alike, however deep it grows. */
export function isBranch(place: Place): boolean {
  const { parent, entity } = place;
  if (!parent || parent.entity !== entity || !isListed(place)) return false;
  if (isBranch(parent) && sameValue(memberSteps(parent), memberSteps(place))) return true;
  // The page of one row may show only the level below it.
  const goesOn = nestsAgain(place) || (isListed(parent) && VOCABULARY.branches.has(squash(memberSteps(place).join())));
  return goesOn && !parent.parent && resemblesHolder(place);
}

/** Whether an address ends in a word for the rows below one of their own type, as `/tasks/1/subtasks` does. */
export function leadsDown({ nouns, path }: Endpoint): boolean {
  const [last = '', above = ''] = nouns.toReversed();
  const isBelow =
    VOCABULARY.branches.has(squash(last)) || ['child', 'reply', `sub${stemOf(above)}`].includes(stemOf(last));
  return isBelow && path.includes('{');
}
