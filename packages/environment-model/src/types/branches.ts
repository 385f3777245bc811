import { sameValue, squash, stemOf, VOCABULARY } from '@rea/environment-engine/internal';
import type { Endpoint } from '../routes/endpoints.ts';
import { share } from '../values/collections.ts';
import { isListed, type Place } from './entity.ts';
import { memberAt } from './keys.ts';
import { memberSteps } from './layout.ts';

/** Whether the rows of an embedded list have such a list themselves. */
export function nestsAgain(place: Place): boolean {
  const steps = memberSteps(place);
  return (
    !!place.parent && isListed(place) && place.occurrences.some(({ object }) => Array.isArray(memberAt(object, steps)))
  );
}

/** The levels of a tree are shown alike, however deep it grows. */
export function isBranch(place: Place): boolean {
  const { parent, entity } = place;
  if (!parent || parent.entity !== entity || !isListed(place)) return false;
  if (isBranch(parent) && sameValue(memberSteps(parent), memberSteps(place))) return true;
  // The page of one row may show only the level below it.
  const goesOn = nestsAgain(place) || (isListed(parent) && VOCABULARY.branches.has(squash(memberSteps(place).join())));
  const ofParent = Object.keys(parent.occurrences[0]?.object ?? {});
  return (
    goesOn &&
    !parent.parent &&
    share(ofParent, (name) => place.occurrences.some(({ object }) => Object.hasOwn(object, name))) > 0.6
  );
}

/** Whether an address ends in a word for the rows below one of their own type, as `/tasks/1/subtasks` does. */
export function leadsDown({ nouns, path }: Endpoint): boolean {
  const [last = '', above = ''] = nouns.toReversed();
  const isBelow =
    VOCABULARY.branches.has(squash(last)) || ['child', 'reply', `sub${stemOf(above)}`].includes(stemOf(last));
  return isBelow && path.includes('{');
}
