import { squash, stemOf, VOCABULARY, wordsOf } from '@rea/environment-engine/internal';
import { isJsonObject } from '@rea/evidence-core';
import pluralize from 'pluralize';
import { isItemStep, isListed, type Place, stepsFromParent } from './entity.ts';
import { memberAt } from './keys.ts';
import { foreignIds } from './tie-receipts.ts';

/** Whether the object that holds a place's list holds other lists of objects too. */
export function listsSeveral({ steps, endpoint }: Place): boolean {
  const body = endpoint.samples[0]?.body;
  const holder = isJsonObject(body) ? memberAt(body, steps.slice(0, -2)) : undefined;
  return (
    Object.values(isJsonObject(holder) ? holder : {}).filter((value) => Array.isArray(value) && isJsonObject(value[0]))
      .length > 1
  );
}

/** `/cards/deleted` lists cards. */
function collectionNoun({ endpoint: { nouns } }: Place): string | undefined {
  return nouns.findLast((noun) => !(VOCABULARY.states.has(noun) && noun.endsWith('ed'))) ?? nouns.at(-1);
}

/** A post's `tags` that each hold a `tagId`, and go by something else, are its ties to tags. */
function tieNoun({ parent, endpoint, keySteps, occurrences: [first] }: Place, noun: string): string | undefined {
  const holder = parent ? nounOf(parent) : endpoint.path.includes('{') ? endpoint.nouns.at(-2) : undefined;
  const ids = foreignIds(first?.object ?? {});
  const leadsOn = ids.some((name) => name !== keySteps.join() && stemOf(name) === stemOf(noun));
  const isTie =
    leadsOn && (parent ? noun !== pluralize.singular(noun) : ids.some((name) => stemOf(name) === stemOf(holder ?? '')));
  return holder !== undefined && isTie ? `${pluralize.singular(holder)}_${noun}` : undefined;
}

export function nounOf(place: Place): string {
  if (place.kind) return place.kind.value;
  const member = stepsFromParent(place).findLast(
    (step) =>
      !isItemStep(step) &&
      !/^\d+$/.test(step) &&
      !VOCABULARY.wrappers.has(squash(step)) &&
      !VOCABULARY.fillers.has(squash(step)),
  );
  const isOneOfSeveral = member !== undefined && isListed(place) && listsSeveral(place);
  const own =
    place.parent || (member !== undefined && !place.reads) || isOneOfSeveral
      ? member
      : (collectionNoun(place) ?? member);
  const keyed = wordsOf(place.keySteps.at(-1) ?? '')
    .slice(0, -1)
    .join('_');
  return (own && tieNoun(place, own)) ?? own ?? (keyed || 'item');
}
