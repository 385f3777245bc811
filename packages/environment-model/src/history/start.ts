import type { RelationalModel } from '@rea/environment-engine';
import {
  evaluate,
  type Expression,
  hasWord,
  pathsUsed,
  sameValue,
  type Value,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import { getMember, type JsonObject, type JsonValue, setMember } from '@rea/evidence-core';
import { aggregateAt, aggregateAtStart } from '../invariants/aggregates.ts';
import { type Entity, valuesOf } from '../types/entity.ts';
import { commonest, spread, uniqueBy } from '../values/collections.ts';
import { isClock } from '../values/values.ts';
import type { History } from './history.ts';
import type { Life } from './life.ts';

type StoredRow = RelationalModel['state'][string][number];

/** For each field, a rule that held wherever the field was seen, and so can stand in where it was not. */
export type Fillers = Map<Entity, Map<string, Expression>>;

/** Whether a write may have changed a field before any answer showed it. */
function isOverwritten(life: Life, field: string): boolean {
  const first = life.observations.get(field)?.[0];
  const earlier = life.changes.filter(({ sample, kind }) => kind === 'update' && sample.time < (first?.time ?? -1));
  const sets = earlier.some(
    (change) => life.sent.get(change)?.has(field) || getMember(change.operation.route.write?.sets ?? {}, field),
  );
  const rule = getMember(life.entity.type.derived, field);
  const follows = earlier.some(
    (change) => rule && pathsUsed(rule).some(([used = '']) => life.sent.get(change)?.has(used)),
  );
  return (
    field !== life.entity.type.key && (sets || follows || (earlier.length > 0 && hasWord(field, VOCABULARY.versions)))
  );
}

function usualValues(history: History, entity: Entity): Map<string, { value: Value; settled: boolean }> {
  return new Map(
    entity.type.fields.map((field) => {
      const values = spread(history.of(entity), 200)
        .flatMap((life) => life.observations.get(field)?.slice(0, 1) ?? [])
        .map(({ value }) => value);
      // What only the rows that the recording wrote have shown may be true of those rows alone.
      const unwritten = spread(history.of(entity), 200).some((life) => life.born === -Infinity && life.seen(field, -1));
      return [
        field,
        { value: commonest(values), settled: values.length >= 3 && unwritten && uniqueBy(values).length === 1 },
      ];
    }),
  );
}

function startingRows(history: History, entity: Entity, fillers: ReadonlyMap<string, Expression>): StoredRow[] {
  const { type, optional } = entity;
  const usual = usualValues(history, entity);
  const drifts = (field: string): boolean =>
    hasWord(field, VOCABULARY.activity) && valuesOf(entity, field).some(isClock);
  const drifting = type.fields.filter((field) => entity.volatile.has(field) || drifts(field));
  return history
    .of(entity)
    .filter(({ born }) => born === -Infinity)
    .map((life) => {
      const fields: JsonObject = { ...life.at(-1).fields };
      const row = { type: entity.name, key: life.key, fields };
      const unsure = new Set(
        type.fields.filter((field) => !life.observations.has(field) || isOverwritten(life, field)),
      );
      const seenInFull = life.sightings.some(
        ({ place }) => !place.parent && place.occurrences.some(({ selected }) => !selected),
      );
      const put = (field: string, value: Value): void => void (value !== undefined && setMember(fields, field, value));
      for (const field of drifting) {
        const values = (life.observations.get(field) ?? []).map(({ value }) => value);
        const moved = values.some((value) => !sameValue(value, values[0]));
        if (moved && (life.changes.length === 0 || entity.volatile.has(field))) unsure.add(field);
        // The twin's clock starts where the recording ends, and so does a time that keeps moving by itself.
        if (life.changes.length === 0 && isClock(values.at(-1))) put(field, values.at(-1));
      }
      for (const [field, { type: other, by }] of Object.entries(type.references)) {
        const firstKey = (held: JsonValue): JsonValue =>
          typeof held === 'string' && by === undefined
            ? (history.byKey.get(`${other} ${held}`)?.[0]?.key ?? held)
            : held;
        const held = getMember(fields, field);
        put(field, Array.isArray(held) ? held.map(firstKey) : held && firstKey(held));
      }
      for (const [field, aggregate] of Object.entries(type.aggregates)) {
        put(
          field,
          life.observations.has(field)
            ? aggregateAtStart(history, life, field, aggregate)
            : aggregateAt(history, aggregate, row, -1),
        );
        if (getMember(history.catalog.types, aggregate.type)?.whole) unsure.delete(field);
      }
      for (const field of [...unsure, ...unsure]) {
        const [rule, doubts] = [fillers.get(field), [] as string[]];
        const value =
          rule && unsure.has(field)
            ? evaluate(rule, { ...history.context(-1, undefined, { ...row, unsure: [...unsure] }), doubts })
            : undefined;
        if (value === undefined || doubts.length > 0) continue;
        put(field, value);
        unsure.delete(field);
      }
      for (const field of unsure) {
        if (Object.hasOwn(fields, field)) continue;
        if (field.startsWith('@')) put(field, getMember(type.references, field)?.many ? [] : null);
        else if (!optional.has(field)) put(field, usual.get(field)?.value);
        if (optional.has(field) ? seenInFull : usual.get(field)?.settled && !field.startsWith('@'))
          unsure.delete(field);
      }
      return { fields, ...(unsure.size > 0 && { unsure: [...unsure] }) };
    });
}

/** The rows before the first write: what was first seen of each, with the writes before that undone. */
export function startingState(history: History, fillers: Fillers): RelationalModel['state'] {
  return Object.fromEntries(
    history.catalog.entities.map((entity) => [
      entity.name,
      startingRows(history, entity, fillers.get(entity) ?? new Map()),
    ]),
  );
}
