import { hasWord, squash, TYPE_NAME, VOCABULARY } from '@rea/environment-engine/internal';
import { pointerSteps } from '@rea/evidence-core';
import { addSightings, impliedPlace, type Sighting, valuesOf } from '../types/entity.ts';
import type { Leaf } from '../values/values.ts';
import { leavesOf } from '../values/values.ts';
import type { Operation } from './operation.ts';

/** Makes a sighting of what the answer to an update shows of its row without the key, as `{likes: 4}` does. */
export function noteReceipts(operations: readonly Operation[]): void {
  for (const { entity, changes, main, route, endpoint } of operations) {
    if (!entity || main || route.effect !== 'update' || route.write?.each !== undefined) continue;
    const isOfRow = ({ name, value, listed }: Leaf): boolean =>
      listed === 0 &&
      name !== entity.type.key &&
      name !== TYPE_NAME &&
      entity.type.fields.includes(name) &&
      ![VOCABULARY.outcomes, VOCABULARY.created].some((words) => hasWord(name, words)) &&
      !VOCABULARY.totals.has(name) &&
      valuesOf(entity, name).some((held) => typeof held === typeof value);
    const implied = changes.flatMap(({ sample, key }): Sighting[] => {
      const shown = leavesOf(sample.body).filter(
        (leaf) =>
          isOfRow(leaf) &&
          pointerSteps(leaf.pointer)
            .slice(0, -1)
            .every((step) => VOCABULARY.wrappers.has(squash(step))),
      );
      return shown.length > 0
        ? [
            {
              place: impliedPlace(endpoint, entity),
              sample,
              key,
              cells: new Map(shown.map(({ name, value }) => [name, value])),
            },
          ]
        : [];
    });
    addSightings(entity, implied);
  }
}
