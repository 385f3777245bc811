import { isAnnexed } from '@rea/environment-engine/internal';
import type { Operation } from '../operations/operation.ts';
import { findBareReferences } from '../references/bare.ts';
import { fieldOf } from '../rules/columns.ts';
import { noteVolatile } from '../types/by-place.ts';
import { noteFields, type Catalog } from '../types/entities.ts';
import { addSightings, type Entity, type Place } from '../types/entity.ts';
import { layoutOf } from '../types/layout.ts';
import { readPlace } from '../types/sightings.ts';
import { expressMember } from '../types/views.ts';
import { groupBy } from '../values/collections.ts';
import { findAnnexes } from './find.ts';
import { ownFieldAt } from './own-fields.ts';

function attach(entity: Entity, annexes: Place[], { sent, epochOf }: Catalog): void {
  const { views } = entity.type;
  const keys = new Set(entity.sightings.map(({ key }) => key));
  const names = new Map(annexes.map((place) => [place, ownFieldAt(place, entity) ?? place.annex ?? '']));
  for (const [{ annex = '', occurrences }, name] of names)
    if (name !== annex) for (const one of occurrences) one.object = { [name]: one.object[annex] ?? null };
  const layout = layoutOf(annexes, [], sent);
  const seen = annexes.flatMap((place) => {
    const { sightings, members } = readPlace(entity, place, layout, []);
    const shown = members.get(names.get(place) ?? '');
    place.view = `view_${Object.keys(views).length + 1}${place.annex}`;
    if (shown) views[place.view] = expressMember(shown, ({ field }) => fieldOf(field));
    return sightings.filter((sighting) => keys.has(sighting.key));
  });
  entity.places = [...entity.places, ...annexes];
  addSightings(entity, seen);
  noteVolatile(
    entity,
    seen.toSorted((a, b) => a.sample.time - b.sample.time),
    epochOf,
  );
  noteFields(entity, seen);
}

/** Makes fields of what answers show of a row without its key, so that the later stages learn them as any others. */
export function attachAnnexes(catalog: Catalog, operations: readonly Operation[]): void {
  const annexes = findAnnexes(operations, catalog.entities);
  for (const [entity, own] of groupBy(annexes, (place) => place.entity)) if (entity) attach(entity, own, catalog);
  if (annexes.length > 0) findBareReferences(catalog.entities, isAnnexed);
}
