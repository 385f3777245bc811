import { squash } from '@rea/environment-engine/internal';
import { type Entity, isListed, type Place } from './entity.ts';
import { memberSteps } from './layout.ts';
import { shownFields } from './sightings.ts';
import { sightingsByField } from './spellings.ts';
import type { Members } from './views.ts';

/** Reads `depot: [{…}]` beside a `depot_id` as the one row that it is, and gives the fields for which that holds. */
export function unwrapLoneLists(entity: Entity, members: Members, embedded: readonly Place[]): Set<string> {
  const listed = new Set(embedded.filter(isListed).map((place) => memberSteps(place).join('.')));
  const byField = sightingsByField(listed.size > 0 ? entity : { sightings: [] });
  const isLone = (field: string): boolean =>
    [...byField.keys()].some((other) => squash(other) === `${squash(field)}id`) &&
    !!byField.get(field)?.every(({ cells }) => {
      const keys = cells.get(field);
      return Array.isArray(keys) && keys.length < 2;
    });
  const lone = new Set([...listed].filter(isLone));
  for (const field of lone)
    for (const { cells } of byField.get(field) ?? []) cells.set(field, [cells.get(field)].flat()[0] ?? null);
  for (const place of lone.size > 0 ? entity.places : [])
    for (const shown of shownFields(members.get(place)?.values() ?? []))
      if (lone.has(shown.field)) shown.spelling = 'to_list';
  return lone;
}
