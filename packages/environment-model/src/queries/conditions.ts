import { type Condition, hasWord, meets, VOCABULARY } from '@rea/environment-engine/internal';
import type { History } from '../history/history.ts';
import { type Entity, valuesOf } from '../types/entity.ts';
import { enumerations } from '../types/enumerations.ts';
import { groupBy, remember } from '../values/collections.ts';
import { isUnset } from '../values/values.ts';
import type { ListCase } from './cases.ts';

const knownConditions = new WeakMap<Entity, Condition[]>();

/** The simple conditions that could pick out some of a type's rows. */
export function simpleConditions(history: History, entity: Entity): readonly Condition[] {
  return remember(knownConditions, entity, () => findConditions(history, entity));
}

function findConditions(history: History, entity: Entity): Condition[] {
  const own = enumerations(entity).map(([field, values]) => ({ path: [field], values }));
  const borrowed = Object.entries(entity.type.references).flatMap(([via, { type, many }]) => {
    const other = many ? undefined : history.catalog.entities.find(({ name }) => name === type);
    return (other ? enumerations(other) : []).flatMap(([field, values]) =>
      values.every((value) => typeof value === 'boolean') ? [{ path: [via, field], values }] : [],
    );
  });
  const nullable = entity.type.fields.filter((field) =>
    valuesOf(entity, field).some((value) => value === undefined || isUnset(value)),
  );
  const compared = (operator: 'eq' | 'ne'): Condition[] =>
    [...own, ...borrowed].flatMap(({ path, values }) =>
      values.filter((value) => value !== null).map((value) => ({ path, operator, values: [value] })),
    );
  const empty = nullable.flatMap((field) =>
    (['is_null', 'not_null'] as const).map((operator): Condition => ({ path: [field], operator, values: [true] })),
  );
  const likelihood = ({ path }: Condition): number => Number(path.some((field) => hasWord(field, VOCABULARY.states)));
  const byState = groupBy([...compared('eq'), ...empty, ...compared('ne')], likelihood);
  return [...(byState.get(1) ?? []), ...(byState.get(0) ?? [])];
}

export function allShownMeet(condition: Condition, { reader, rows, keys = [] }: ListCase): boolean {
  const shown = new Set(keys);
  return rows.filter(({ key }) => shown.has(key)).every(meets(reader, condition));
}
