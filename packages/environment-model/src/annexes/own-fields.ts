import { fieldsNamed, sameValue } from '@rea/environment-engine/internal';
import { type Entity, type Occurrence, type Place, sightingsAround } from '../types/entity.ts';
import { spread } from '../values/collections.ts';
import { isScalar } from '../values/values.ts';

/** The field that an address below a row answers with and nothing else, as `/books/1/title` does. */
export function ownFieldAt({ annex = '', endpoint, occurrences }: Place, entity: Entity): string | undefined {
  const [field] = fieldsNamed(endpoint.nouns.at(-1) ?? '', entity.type.fields);
  if (field === undefined) return undefined;
  const agrees = ({ key, object, sample: { time } }: Occurrence): boolean => {
    const seen = entity.sightings.filter((sighting) => sighting.key === key && sighting.cells.has(field));
    const around = sightingsAround(seen, time);
    return (
      (isScalar(object[annex]) || Array.isArray(object[annex])) &&
      around.some((one) => one && sameValue(one.cells.get(field), object[annex]))
    );
  };
  return spread(occurrences, 20).every(agrees) ? field : undefined;
}
