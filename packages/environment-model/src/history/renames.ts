import { lookupTexts } from '@rea/environment-engine/internal';
import { getMember, type JsonValue } from '@rea/evidence-core';
import type { Change } from '../operations/operation.ts';
import { spread } from '../values/collections.ts';
import type { History } from './history.ts';

const MOST_RENAMES = 50;

/** The rows that refer to a renamed row hold its new key from then on, although no answer may show that until later. */
export function presumeRenames(history: History, changes: readonly Change[]): void {
  const renames = changes.filter(({ renamedTo }) => renamedTo !== undefined);
  for (const { entity, key, renamedTo = key, sample } of spread(renames, MOST_RENAMES)) {
    const renamed = (held: JsonValue): JsonValue => (held === key ? renamedTo : held);
    for (const other of history.catalog.entities) {
      for (const [field, { type, by }] of Object.entries(other.type.references)) {
        for (const life of type === entity.name && by === undefined ? history.of(other) : []) {
          const held = getMember(life.at(sample.time).fields, field) ?? null;
          if (life.born > sample.time || !lookupTexts(held).includes(key)) continue;
          const value = Array.isArray(held) ? held.map(renamed) : renamed(held);
          life.observe(field, { time: sample.time + 1, value, presumed: true });
          life.observations.get(field)?.sort((a, b) => a.time - b.time);
        }
      }
    }
  }
}
