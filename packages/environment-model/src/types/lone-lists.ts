import { squash, type Value } from '@rea/environment-engine/internal';
import { unique } from '../values/collections.ts';
import { isBlank } from '../values/values.ts';
import { type Entity, isListed, type Place } from './entity.ts';
import { memberSteps } from './layout.ts';
import { shownFields } from './sightings.ts';
import { sightingsByField } from './spellings.ts';
import type { Members } from './views.ts';

const isSingle = (keys: Value): boolean => !Array.isArray(keys) && !isBlank(keys);

/**
 * Reads `depot: [{…}]` as the one row that it is, where a `depot_id` or another place's `depot: {…}` says so. Gives the
 * fields for which that holds.
 */
export function unwrapLoneLists(entity: Entity, members: Members, embedded: readonly Place[]): Set<string> {
  const listed = unique(embedded.filter(isListed).map((place) => memberSteps(place).join('.')));
  if (listed.length === 0) return new Set();
  const byField = sightingsByField(entity);
  const isLone = (field: string): boolean => {
    const held = (byField.get(field) ?? []).map(({ cells }) => cells.get(field));
    return (
      held.every((keys) => !Array.isArray(keys) || keys.length < 2) &&
      (held.some(isSingle) || [...byField.keys()].some((other) => squash(other) === `${squash(field)}id`))
    );
  };
  const lone = new Set(listed.filter(isLone));
  for (const field of lone) {
    const wrapping = (byField.get(field) ?? []).filter(({ cells }) => Array.isArray(cells.get(field)));
    for (const { cells } of wrapping) cells.set(field, [cells.get(field)].flat()[0] ?? null);
    for (const shown of entity.places.flatMap((place) => shownFields(members.get(place)?.values() ?? [])))
      if (shown.field === field && shown.embeds && isListed(shown.embeds)) shown.spelling = 'to_list';
  }
  return lone;
}
