import { hasWord, stemOf, VOCABULARY } from '@rea/environment-engine/internal';
import type { Endpoint } from '../routes/endpoints.ts';
import { isVerb } from '../routes/segment-rules.ts';
import { belongsTo, type Entity, isListed, listTo, type Place, typeListedAs } from '../types/entity.ts';

/** The stem of what an address is about. `/cards/order` may be about an order, or about cards. */
export function subjectWords({ words }: Endpoint): string[] {
  const [last = '', above = ''] = words.filter((word) => !isVerb(word)).toReversed();
  return (hasWord(stemOf(last), VOCABULARY.positions) ? [last, above] : [last]).map(stemOf);
}

/** Whether an address is called after a type, or after a parent's list of it. */
export function isCalledAfter(endpoint: Endpoint, child: Entity, parent: Entity): boolean {
  return subjectWords(endpoint).some(
    (word) => stemOf(child.name) === word || typeListedAs(parent, word) === child.name,
  );
}

/** Whether a place shows the parent of the row that a write went to. Small ids of the two are often equal by chance. */
export function isBystander(place: Place, entities: readonly Entity[]): boolean {
  const { reads, parent, entity, endpoint } = place;
  if (reads || parent || !entity || isListed(place) || isCalledAfter(endpoint, entity, entity)) return false;
  const isChild = (child: Entity): boolean => belongsTo(child, entity) || listTo(entity, child.name) !== undefined;
  return entities.some((child) => child !== entity && isCalledAfter(endpoint, child, entity) && isChild(child));
}
