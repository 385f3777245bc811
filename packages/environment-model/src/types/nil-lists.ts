import { lastStep } from '@rea/environment-engine/internal';
import { unique } from '../values/collections.ts';
import type { Entity } from './entity.ts';
import { shownFields } from './sightings.ts';
import { sightingsByField } from './spellings.ts';
import type { Members } from './views.ts';
/**
 * Some applications show an empty list as null. It is then held as the empty list that it is, and shown as null.
 * A list of plain values may be null for a reason of its own, so an empty one must have been sent for it.
 */
export function joinNilLists({ sightings }: Entity, members: Members, sent: ReadonlySet<string>): void {
  for (const [field, all] of sightingsByField({ sightings })) {
    const values = all.map(({ cells }) => cells.get(field));
    if (
      !values.includes(null) ||
      !values.every((value) => value === null || (Array.isArray(value) && value.length > 0))
    )
      continue;
    const shown = unique(all.map(({ place }) => place))
      .flatMap((place) => shownFields(members.get(place)?.values() ?? []))
      .filter((one) => one.field === field);
    const isList = shown.some(({ embeds }) => embeds) || sent.has(`${lastStep(field)} []`);
    if (!isList || !values.some(Array.isArray)) continue;
    for (const one of shown) one.nullWhenEmpty = true;
    for (const { cells } of all) cells.set(field, cells.get(field) ?? []);
  }
}
