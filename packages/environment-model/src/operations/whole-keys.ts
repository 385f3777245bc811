import { textOf } from '@rea/environment-engine/internal';
import { wholeKeyOf } from '../types/local-keys.ts';
import type { Operation } from './operation.ts';

/** Gives a new row that goes by a name under one parent the key that the two make. One create could not show that. */
export function noteWholeKeys(operations: readonly Operation[]): void {
  for (const { entity, route } of operations) {
    const { field, held } = route.listing?.within ?? {};
    if (route.effect !== 'create' || entity?.localKey === undefined || field === undefined || held) continue;
    const { localKey, sightings, type } = entity;
    const placed = sightings.filter(({ cells }) => cells.has(field) && cells.has(localKey));
    const isSpelledSo = placed.every(
      ({ key, cells }) => key === [field, localKey].map((part) => textOf(cells.get(part))).join('/'),
    );
    if (placed.length > 0 && isSpelledSo) type.defaults[type.key] = wholeKeyOf(field, localKey);
  }
}
