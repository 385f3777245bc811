import type { Value } from '@rea/environment-engine/internal';
import { groupBy, unique } from '../values/collections.ts';
import { isTelling } from '../values/values.ts';
import type { Entity, Sighting } from './entity.ts';
import type { Shown } from './sightings.ts';
import { sightingsByField } from './spellings.ts';
import type { Members } from './views.ts';

/** The `ok` or `deleted` of a receipt tells of the call, and is no field of the row. */
export function separateFlags({ places, sightings }: Entity, members: Members): void {
  const read = new Set(places.flatMap((place) => (place.reads ? [...(members.get(place)?.keys() ?? [])] : [])));
  for (const place of read.size > 0 ? places.filter(({ reads }) => !reads) : []) {
    const own = members.get(place) ?? new Map<string, Shown>();
    const seen = sightings.filter((sighting) => sighting.place === place);
    for (const [name, shown] of [...own].filter(([member]) => own.size <= 4 || /^(result|operation)$/.test(member))) {
      const value = seen[0]?.cells.get(shown.field);
      const isFlag =
        typeof value === 'boolean' ||
        (typeof value === 'string' && /^[A-Za-z ._]+$/.test(value) && value !== seen[0]?.key);
      const namesRow = [...(seen[0]?.cells.values() ?? [])].some(
        (other) => other !== value && isTelling(other) && String(value).includes(String(other)),
      );
      const isCell = (): boolean =>
        isTelling(value) &&
        sightings.some((one) => one.place.reads && one.key === seen[0]?.key && [...one.cells.values()].includes(value));
      if (
        read.has(name) ||
        !isFlag ||
        namesRow ||
        isCell() ||
        !seen.every(({ cells }) => cells.get(shown.field) === value)
      )
        continue;
      shown.constant = value;
      for (const { cells } of seen) cells.delete(shown.field);
    }
  }
}

/** An annotation such as `@odata.context` tells of the answer, and has one value for each place. */
export function separateAnnotations({ places, sightings, type }: Entity, members: Members): void {
  const isAnnotated = places.some((place) =>
    [...(members.get(place)?.keys() ?? [])].some((name) => /^[@$]/.test(name)),
  );
  for (const [field, all] of isAnnotated ? sightingsByField({ sightings }) : []) {
    const byPlace = [...groupBy(/^[@$]/.test(field) && field !== type.key ? all : [], ({ place }) => place)];
    const valuesIn = (some: Sighting[]): Value[] => unique(some.map(({ cells }) => cells.get(field)));
    if (!byPlace.every(([, seen]) => valuesIn(seen).length === 1) || !/context|type|schema/i.test(field)) continue;
    for (const [place, seen] of byPlace) {
      const shown = members.get(place)?.get(field);
      if (shown) shown.constant = valuesIn(seen)[0] ?? null;
      for (const { cells } of seen) cells.delete(field);
    }
  }
}
