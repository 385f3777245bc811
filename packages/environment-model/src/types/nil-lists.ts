import { lastStep } from '@rea/environment-engine/internal';
import { constant } from '../rules/columns.ts';
import { unique } from '../values/collections.ts';
import type { Entity } from './entity.ts';
import { shownFields } from './sightings.ts';
import { sightingsByField } from './spellings.ts';
import type { Members } from './views.ts';

/**
 * Some applications show an empty list as null, or leave it out. One that is null is then held as the empty list that
 * it is. A list of plain values may be null for a reason of its own, so an empty one must have been sent for it.
 */
export function joinNilLists({ sightings }: Entity, members: Members, sent: ReadonlySet<string>): void {
  for (const [field, all] of sightingsByField({ sightings })) {
    const values = all.map(({ cells }) => cells.get(field));
    const [empty, ...others] = unique(values.filter((value) => !Array.isArray(value) || value.length === 0));
    if (others.length > 0 || (empty ?? null) !== null || values.every(Array.isArray) || !values.some(Array.isArray))
      continue;
    const shown = unique(all.map(({ place }) => place))
      .flatMap((place) => shownFields(members.get(place)?.values() ?? []))
      .filter((one) => one.field === field);
    if (!shown.some(({ embeds }) => embeds) && (empty === undefined || !sent.has(`${lastStep(field)} []`))) continue;
    for (const one of shown) one.whenEmpty = constant(empty);
    if (empty === null) for (const { cells } of all) cells.set(field, cells.get(field) ?? []);
  }
}
