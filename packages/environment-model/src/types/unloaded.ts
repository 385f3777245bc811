import { sameValue } from '@rea/environment-engine/internal';
import { isJsonObject } from '@rea/evidence-core';
import { groupBy, unique } from '../values/collections.ts';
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

const FEWEST_UNLOADED = 2;

/** A view may show a list of related rows as empty for every row, although other views show that several have some. */
export function separateUnloadedLists({ sightings }: Entity, members: Members, lists: readonly string[]): void {
  for (const field of lists) {
    const byPlace = [
      ...groupBy(
        sightings.filter(({ cells }) => cells.get(field) !== undefined),
        ({ place }) => place,
      ),
    ];
    const isEmpty = ({ cells }: Sighting): boolean => isBlank(cells.get(field));
    const loaded = byPlace.flatMap(([, own]) => (own.every(isEmpty) ? [] : own));
    const alwaysFilled = new Set(
      [...groupBy(loaded, ({ key }) => key)].flatMap(([key, seen]) => (seen.some(isEmpty) ? [] : [key])),
    );
    for (const [place, own] of byPlace.filter(([, some]) => some.every(isEmpty))) {
      const filled = unique(own.map(({ key }) => key)).filter((key) => alwaysFilled.has(key)).length;
      const isNull = ({ cells }: Sighting): boolean => cells.get(field) === null;
      const isOtherBlank = own.every(isNull) && !loaded.some(isNull) && loaded.some(isEmpty);
      if (filled < (isOtherBlank ? 1 : place.reads ? FEWEST_UNLOADED : Infinity)) continue;
      const shown = shownFields(members.get(place)?.values() ?? []).find((one) => one.field === field);
      if (!shown || shown.optional || shown.shownIf) continue;
      shown.constant = own[0]?.cells.get(field) ?? null;
      for (const { cells } of own) cells.delete(field);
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
