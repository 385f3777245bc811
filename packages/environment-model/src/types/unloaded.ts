import { sameValue } from '@rea/environment-engine/internal';
import { isJsonObject } from '@rea/evidence-core';
import { groupBy } from '../values/collections.ts';
import { isBlank, isZero } from '../values/values.ts';
import type { Entity, Sighting } from './entity.ts';
import { shownFields } from './sightings.ts';
import type { Members } from './views.ts';

/** Where a related row was not loaded, an empty form of one may stand in its place. That says nothing of the row. */
export function separateEmptyForms({ sightings }: Entity, members: Members, embedded: readonly string[]): void {
  for (const [place, own] of groupBy(embedded.length > 0 ? sightings : [], ({ place }) => place)) {
    for (const shown of shownFields(members.get(place)?.values() ?? [])) {
      const form = embedded.includes(shown.field) ? own[0]?.cells.get(shown.field) : undefined;
      if (!isJsonObject(form) || !isZero(form) || !own.every(({ cells }) => sameValue(cells.get(shown.field), form)))
        continue;
      shown.constant = form;
      for (const { cells } of own) cells.delete(shown.field);
    }
  }
}

/** What a write's answer shows of the row that `holder` refers to, when it was not loaded again: the former, or none. */
export function noteUnloaded(
  members: Members,
  sightings: readonly Sighting[],
  field: string,
  holder: string,
  agrees: (sighting: Sighting) => boolean,
): void {
  const written = sightings.filter(({ place, cells }) => !place.reads && cells.has(holder));
  for (const [place, own] of groupBy(written, ({ place }) => place)) {
    if (own.every((one) => one.cells.get(field) === undefined || agrees(one))) continue;
    const isNeverLoaded = own.every(({ cells }) => isBlank(cells.get(field)));
    for (const shown of shownFields(members.get(place)?.values() ?? []).filter((one) => one.field === field))
      Object.assign(shown, isNeverLoaded ? { constant: own[0]?.cells.get(field) } : { stale: true });
  }
}
