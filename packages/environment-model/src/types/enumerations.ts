import { hasWord, type Value, VOCABULARY } from '@rea/environment-engine/internal';
import type { JsonValue } from '@rea/evidence-core';
import { remember, unique } from '../values/collections.ts';
import { type Entity, HIDDEN, MARKED, type Sighting, valuesOf } from './entity.ts';

export type Enumeration = [field: string, values: JsonValue[]];

const MOST_VALUES = 6;
const known = new WeakMap<Sighting[], Enumeration[]>();

const isPlain = (value: Value): boolean =>
  typeof value === 'string'
    ? /^[\w -]{0,24}$/.test(value)
    : value === null || typeof value === 'boolean' || typeof value === 'number';

/** The fields of a type that take a few values only, with those values. */
export function enumerations(entity: Entity): Enumeration[] {
  const { fields, key } = entity.type;
  return remember(known, entity.sightings, () =>
    fields.flatMap((field): Enumeration[] => {
      const values =
        field === key || (field.startsWith('@') && field !== HIDDEN && field !== MARKED)
          ? []
          : unique(valuesOf(entity, field));
      if (values.length < 2 || values.length > MOST_VALUES || !values.every(isPlain)) return [];
      const rows = unique(
        entity.sightings.filter(({ cells }) => cells.has(field)).map((sighting) => sighting.key),
      ).length;
      return values.length <= Math.max(rows - 2, 2) || hasWord(field, VOCABULARY.states)
        ? [[field, values as JsonValue[]]]
        : [];
    }),
  );
}
