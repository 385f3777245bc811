import { getMember } from '@rea/evidence-core';
import { type Entity, isListed, occurrencesIn } from '../types/entity.ts';
import { groupBy } from '../values/collections.ts';

/** The child's only reference to a parent's type. */
function backReference({ type }: Entity, parent: Entity): string | undefined {
  const [field, ...others] = Object.keys(type.references).filter((name) => type.references[name]?.type === parent.name);
  const { many, by } = getMember(type.references, field ?? '') ?? {};
  return others.length === 0 && !many && by === undefined ? field : undefined;
}

/** A row that is embedded in its parent's list has that parent, even where no answer shows the field which says so. */
export function implyBackReferences(entities: readonly Entity[]): void {
  for (const child of entities) {
    for (const place of child.places.filter(isListed)) {
      const parent = place.parent?.entity;
      const field = parent && parent !== child ? backReference(child, parent) : undefined;
      if (!parent || field === undefined) continue;
      const shown = groupBy(
        child.sightings.filter(({ cells }) => cells.has(field)),
        ({ key }) => key,
      );
      const holders = new Map(place.occurrences.map((one) => [one.key, one.parent?.key]));
      const told = [...holders].filter(([key = '']) => shown.has(key));
      const agrees = told.every(([key = '', holder]) =>
        shown.get(key)?.some(({ cells }) => String(cells.get(field)) === holder),
      );
      if (told.length === 0 || told.length === holders.size || !agrees) continue;
      const keys = new Map(parent.sightings.map(({ key, cells }) => [key, cells.get(parent.type.key)]));
      for (const { place: at, sample, key, cells } of child.sightings) {
        const holder =
          at === place && !shown.has(key)
            ? occurrencesIn(place, sample).find((one) => one.key === key)?.parent?.key
            : undefined;
        if (holder !== undefined) cells.set(field, keys.get(holder));
      }
    }
  }
}
