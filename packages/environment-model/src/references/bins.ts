import { textOf, wordsOf } from '@rea/environment-engine/internal';
import { constant } from '../rules/columns.ts';
import type { Catalog } from '../types/entities.ts';
import { HIDDEN, isReadList, type Sighting } from '../types/entity.ts';
import { groupBy, spread } from '../values/collections.ts';
import { tellsApart } from './telling-apart.ts';

const BIN = /^(archived?|trash|trashed|deleted|bin|recycle)$/;
const MOST_COMPARED = 300;

/** Whether a list was asked for the rows that were put away: by its address, or by a flag. */
function isInBin({ place: { endpoint, steps }, sample }: Sighting): boolean {
  const isFlag = ({ name, values }: (typeof sample.request.terms)[number]): boolean =>
    wordsOf(name).some((word) => BIN.test(word)) && /^(true|1|only)$/.test(textOf(values[0]));
  return [...endpoint.words.slice(-2), ...steps].some((word) => BIN.test(word)) || sample.request.terms.some(isFlag);
}

/** Marks the rows that a bin lists in place of their usual list, where no member of theirs says that they are there. */
export function noteBins({ entities, epochOf }: Catalog): void {
  for (const entity of entities) {
    const listed = entity.sightings.filter(({ place }) => isReadList(place));
    const { true: binned = [], false: kept = [] } = Object.fromEntries(groupBy(listed, (one) => String(isInBin(one))));
    if (binned.length === 0 || kept.length === 0) continue;
    const momentOf = ({ key, sample }: Sighting): string => `${key} ${epochOf(sample)}`;
    const away = new Set(binned.map(momentOf));
    if (kept.some((one) => away.has(momentOf(one)))) continue;
    if (tellsApart(entity, spread(binned, MOST_COMPARED), spread(kept, MOST_COMPARED))) continue;
    entity.type.fields.push(HIDDEN);
    entity.type.defaults[HIDDEN] = constant(false);
    for (const { cells } of binned) cells.set(HIDDEN, true);
    for (const { cells } of kept) cells.set(HIDDEN, false);
    // What is known of a field's values is kept by the list of sightings.
    entity.sightings = [...entity.sightings];
  }
}
