import { stemOf } from '@rea/environment-engine/internal';
import type { Sample } from '../intake/sample.ts';
import { leadsDown } from '../types/branches.ts';
import type { Catalog } from '../types/entities.ts';
import { type Entity, isListed, type Sighting, valuesOf } from '../types/entity.ts';
import { unique } from '../values/collections.ts';
import { isScalar } from '../values/values.ts';

const MOST_MOVED = 2;

/** Gives the rows that a tree's own list shows without `field`, and that were not under another then, no parent. */
export function noteRoots(
  tree: Entity,
  field: string,
  none: null | undefined,
  epochOf: (sample: Sample) => number,
): void {
  const below = new Set(tree.sightings.flatMap(({ key, cells }) => (isScalar(cells.get(field)) ? [key] : [])));
  const isTop = ({ place, sample }: Sighting): boolean =>
    !place.parent &&
    isListed(place) &&
    !leadsDown(place.endpoint) &&
    sample.request.terms.every(({ name }) => !/parent/i.test(name));
  const tops = tree.sightings.filter((one) => isTop(one) && !one.cells.has(field));
  const momentOf = ({ key, sample }: Sighting): string => `${key} ${epochOf(sample)}`;
  const held = new Set(tree.sightings.filter(({ cells }) => isScalar(cells.get(field))).map(momentOf));
  const showsChild = tops.some((one) => held.has(momentOf(one)));
  // A list that shows rows which have a parent tells nothing of the others. A few may have been moved since.
  const moved = unique(tops.flatMap(({ key }) => (below.has(key) ? [key] : [])));
  for (const { cells } of showsChild || moved.length > MOST_MOVED ? [] : tops) cells.set(field, none);
}

/** Where no row shows an empty parent, the roots of a tree leave the member out. */
export function noteParentlessRoots({ entities, epochOf }: Catalog): void {
  for (const tree of entities) {
    for (const [field, { type, many }] of Object.entries(tree.type.references)) {
      if (type !== tree.name || many || stemOf(field) !== 'parent' || !valuesOf(tree, field).every(isScalar)) continue;
      noteRoots(tree, field, undefined, epochOf);
      tree.optional.add(field);
      // What is known of a field's values is kept by the list of sightings.
      tree.sightings = [...tree.sightings];
    }
  }
}
