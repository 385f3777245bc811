import { stemOf } from '@rea/environment-engine/internal';
import { leadsDown } from '../types/branches.ts';
import { type Entity, isListed, type Sighting, valuesOf } from '../types/entity.ts';
import { share, unique } from '../values/collections.ts';
import { isScalar } from '../values/values.ts';

const MOST_MOVED = 2;

/** Gives the rows that a tree's own list shows without `field`, and that were not under another then, no parent. */
export function noteRoots(tree: Entity, field: string, none: null | undefined): void {
  const below = new Set(tree.sightings.flatMap(({ key, cells }) => (isScalar(cells.get(field)) ? [key] : [])));
  const isTop = ({ place, sample }: Sighting): boolean =>
    !place.parent &&
    isListed(place) &&
    !leadsDown(place.endpoint) &&
    sample.request.terms.every(({ name }) => !/parent/i.test(name));
  const tops = tree.sightings.filter((one) => isTop(one) && !one.cells.has(field));
  // A list that shows every row tells nothing of which are roots.
  const listsAll = share(unique(tops.map(({ key }) => key)), (key) => below.has(key)) > 0.5;
  // So does one that shows several rows which have a parent, since few are moved to the top or from it.
  const isShort = unique(tops.flatMap(({ key }) => (below.has(key) ? [key] : []))).length > MOST_MOVED;
  for (const { cells } of listsAll || isShort ? [] : tops) cells.set(field, none);
}

/** Where no row shows an empty parent, the roots of a tree leave the member out. */
export function noteParentlessRoots(entities: readonly Entity[]): void {
  for (const tree of entities) {
    for (const [field, { type, many }] of Object.entries(tree.type.references)) {
      if (type !== tree.name || many || stemOf(field) !== 'parent' || !valuesOf(tree, field).every(isScalar)) continue;
      noteRoots(tree, field, undefined);
      tree.optional.add(field);
      // What is known of a field's values is kept by the list of sightings.
      tree.sightings = [...tree.sightings];
    }
  }
}
