import { stemOf, TRANSFORMS, VOCABULARY, wordsOf } from '@rea/environment-engine/internal';
import { collectionOf, type Endpoint, isDeletion } from '../routes/endpoints.ts';
import { isDryRun } from '../routes/reading.ts';
import type { Catalog } from '../types/entities.ts';
import type { Entity } from '../types/entity.ts';
import { commonest, groupBy } from '../values/collections.ts';
import { isRandom, leavesOf } from '../values/values.ts';
import { deedsOf, tellsOf } from './deeds.ts';

/** The type that an endpoint without rows in its answers is about, by the collection that it belongs to. */
export function subjectFinder({ mains, entities }: Catalog): (endpoint: Endpoint) => Entity | undefined {
  const served = groupBy(mains.values(), ({ endpoint }) => collectionOf(endpoint));
  return (endpoint) => {
    const all = (served.get(collectionOf(endpoint)) ?? []).map(({ entity }) => entity);
    // A collection's figures are a document beside its rows, and no call deletes that.
    const rows = all.filter((entity) => entity?.type.key !== '@key');
    const names = (isDeletion(endpoint) && rows.length > 0 ? rows : all).map((entity) => entity?.name);
    const name = commonest(names);
    if (isDryRun(endpoint)) return undefined;
    if (name !== undefined) return entities.find((entity) => entity.name === name);
    // `models/set-tag` is about a model, and so are `models/get-by-name` and `models?action=pin`.
    const isDeed =
      endpoint.verb !== undefined || Object.keys(endpoint.when).some((name) => /\b(action|operation|op)\b/.test(name));
    const nouns = isDeed ? endpoint.nouns.slice(-2).toReversed() : endpoint.nouns.slice(-1);
    // `postsMeta` counts posts.
    const words = wordsOf(nouns[0] ?? '');
    if (VOCABULARY.listings.has(words.at(-1) ?? '')) nouns.push(words.slice(0, -1).join('_'));
    return (
      nouns.map((noun) => entities.find((entity) => stemOf(entity.name) === stemOf(noun))).find(Boolean) ??
      objectOfDeed(endpoint, entities) ??
      holderOfIds(endpoint, entities)
    );
  };
}

/** `likePost` is about a post, where posts have a member that tells of likes. */
function objectOfDeed(endpoint: Endpoint, entities: readonly Entity[]): Entity | undefined {
  const entity = entities.find(
    ({ name }) => endpoint.method === 'POST' && stemOf(name) === stemOf(endpoint.words.at(-1) ?? ''),
  );
  return entity && deedsOf(endpoint, entity).some((deed) => entity.type.fields.some((field) => tellsOf(deed, field)))
    ? entity
    : undefined;
}

/** The type whose random ids a write sends, when its address names none. */
function holderOfIds({ samples, template, method }: Endpoint, entities: readonly Entity[]): Entity | undefined {
  if (method !== 'DELETE' || template.some((segment) => 'parameter' in segment)) return undefined;
  const sent = new Set(
    leavesOf(samples[0]?.request.args.body)
      .map(({ value }) => String(TRANSFORMS.last_segment(value)))
      .filter(isRandom),
  );
  return entities.find(({ sightings }) => sightings.some(({ key }) => sent.has(key)));
}
