import type { Value } from '@rea/environment-engine/internal';
import { groupBy, unique } from '../values/collections.ts';
import { isBlank, isRandom } from '../values/values.ts';
import type { Entity, Sighting } from './entity.ts';
import { secondForm } from './layout.ts';
import { rename, type Renames, sightingsByField } from './spellings.ts';

const isMask = (value: Value): boolean =>
  value !== undefined && (isBlank(value) || (typeof value === 'string' && /\*{3}|•{3}|redacted|hidden/i.test(value)));

/** A token that only the answer to its create shows, and that reads blank out or mask, is a field of its own. */
export function separateSecrets(entity: Entity, renames: Renames): void {
  for (const [field, all] of sightingsByField(entity)) {
    const valueIn = ({ cells }: Sighting): Value => cells.get(field);
    const groups = groupBy(all, ({ place }) => place.reads);
    const [read = [], written = []] = [groups.get(true), groups.get(false)];
    const told = written.filter((one) => isRandom(valueIn(one)));
    const isReadLater = (one: Sighting): boolean =>
      read.some((later) => later.key === one.key && later.sample.time > one.sample.time);
    if (!told.some(isReadLater) || !read.every((one) => isMask(valueIn(one)))) continue;
    rename(entity, renames, unique(told.map(({ place }) => place)), field, secondForm(field));
  }
}
