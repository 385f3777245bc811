import { partsOf, SPAWNED } from '@rea/environment-engine/internal';
import { getMember, type JsonObject, setMember } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import type { Change } from '../operations/operation.ts';
import { groupBy } from '../values/collections.ts';
import { isRandom } from '../values/values.ts';

/** The ids and times that the application made up in a write, which the replay must use to stay in step. */
function madeUpValues(history: History, change: Change): JsonObject {
  const { entity, kind, operation, sample } = change;
  const rules = kind === 'create' ? entity.type.defaults : (operation.route.write?.sets ?? {});
  const life = history.lifeChangedBy(change);
  const values: JsonObject = {};
  for (const [field, rule] of Object.entries(rules)) {
    const generated = partsOf(rule).some(
      (part) => part.kind === 'fresh' || part.kind === 'clock' || (part.kind === 'next' && field === entity.type.key),
    );
    const value = generated ? life?.seen(field, sample.time + 1)?.value : undefined;
    if (value !== undefined) setMember(values, field, value);
  }
  return values;
}

/** The random values of the rows that a write made on the side. */
function spawnedValues({ sideEffects }: History, change: Change): JsonObject[] {
  const byType = groupBy(
    sideEffects.filter(({ cause }) => cause === change),
    ({ life, changed }) => `${life.entity.name} ${changed}`,
  );
  return (change.operation.route.write?.spawns ?? []).map(({ type, if_changed }) => {
    const { life } = byType.get(`${type} ${if_changed}`)?.shift() ?? {};
    return Object.fromEntries(
      Object.entries(life?.at(life.born).fields ?? {}).filter(
        ([field, value]) => isRandom(value) && !getMember(life?.entity.type.references ?? {}, field),
      ),
    );
  });
}

/** Those values for each row that a call wrote, with those of the rows nested in it. */
export function recordedValues(history: History, changes: readonly Change[]): JsonObject[] {
  const nested = groupBy(
    changes.filter(({ operation, kind }) => operation.outer && kind !== 'delete'),
    ({ operation }) => operation.outer?.field,
  );
  const lists = [...nested].map(([field, own]) => [field, own.map((change) => madeUpValues(history, change))]);
  return changes
    .filter(({ operation }) => !operation.outer)
    .map((change) => ({
      ...madeUpValues(history, change),
      ...Object.fromEntries(lists),
      [SPAWNED]: spawnedValues(history, change),
    }));
}
