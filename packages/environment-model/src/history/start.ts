import type { RelationalModel } from '@rea/environment-engine';
import {
  evaluate,
  type Expression,
  hasWord,
  isAnnexed,
  lookupTexts,
  pathsUsed,
  type Row,
  sameValue,
  type Value,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import { getMember, type JsonObject, type JsonValue, setMember } from '@rea/evidence-core';
import { aggregateAt, aggregateAtStart } from '../invariants/aggregates.ts';
import { type Entity, isSelectedOnly, valuesOf } from '../types/entity.ts';
import { commonest, share, spread, uniqueBy } from '../values/collections.ts';
import { isBlank, isClock } from '../values/values.ts';
import type { History } from './history.ts';
import type { Life } from './life.ts';
import { asOwnValue } from './stand-ins.ts';

type StoredRow = RelationalModel['state'][string][number];

/** For each field, a rule that held wherever the field was seen, and so can stand in where it was not. */
export type Fillers = Map<Entity, Map<string, Expression>>;

const isShown = ({ observations, unsettled }: Life, field: string): boolean =>
  observations.has(field) && !unsettled.has(field);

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

function usualValues(
  history: History,
  entity: Entity,
): Map<string, { value: Value; settled: boolean; prevails: boolean; onlyIn: string | undefined }> {
  const lives = spread(history.of(entity), 200);
  return new Map(
    entity.type.fields.map((field) => {
      const firsts = lives.flatMap(({ key, observations }) => {
        const first = observations.get(field)?.[0];
        return first ? [{ key, value: first.value }] : [];
      });
      const values = firsts.map(({ value }) => value);
      const value = commonest(values);
      const holders = firsts.filter((first) => sameValue(first.value, value));
      // What only the rows that the recording wrote have shown may be true of those rows alone.
      const unwritten = lives.some((life) => life.born === -Infinity && life.seen(field, -1));
      return [
        field,
        {
          value,
          onlyIn: holders.length === 1 ? holders[0]?.key : undefined,
          prevails: share(values, (one) => sameValue(one, value)) > 0.5,
          settled: values.length >= 3 && unwritten && uniqueBy(values).length === 1,
        },
      ];
    }),
  );
}

/** A starting row while it is being worked out. */
class Start {
  readonly fields: JsonObject;
  readonly unsure: Set<string>;

  constructor(readonly life: Life) {
    this.fields = { ...life.at(-1).fields };
    this.unsure = new Set(
      life.entity.type.fields.filter((field) => !isShown(life, field) || isOverwritten(life, field)),
    );
  }

  get row(): Row {
    return { type: this.life.entity.name, key: this.life.key, fields: this.fields, unsure: [...this.unsure] };
  }

  put(field: string, value: Value, sure?: boolean): void {
    if (value !== undefined) setMember(this.fields, field, value);
    if (sure) this.unsure.delete(field);
    else if (sure === false) this.unsure.add(field);
  }
}

function hasMoved({ observations }: Life, field: string): boolean {
  const seen = observations.get(field) ?? [];
  return seen.some(({ value }) => !sameValue(value, seen[0]?.value));
}

/** The twin's clock starts where the recording ends, and so does a time that keeps moving by itself. */
function noteDrift(start: Start, field: string, isRestless: boolean): void {
  const { changes, observations, entity } = start.life;
  if (!hasMoved(start.life, field) || (changes.length > 0 && !entity.volatile.has(field))) return;
  const last = observations.get(field)?.at(-1)?.value;
  start.put(field, isClock(last) && (changes.length === 0 || isRestless) ? last : undefined, false);
}

function undoRenames(history: History, start: Start): void {
  for (const [field, { type, by }] of Object.entries(start.life.entity.type.references)) {
    const firstKey = (held: JsonValue): JsonValue =>
      typeof held === 'string' && by === undefined ? (history.byKey.get(`${type} ${held}`)?.[0]?.key ?? held) : held;
    const held = getMember(start.fields, field);
    start.put(field, Array.isArray(held) ? held.map(firstKey) : held && firstKey(held));
  }
}

function undoAggregates(history: History, start: Start): void {
  const { life } = start;
  for (const [field, aggregate] of Object.entries(life.entity.type.aggregates)) {
    const [first] = life.observations.get(field) ?? [];
    const value = first
      ? aggregateAtStart(history, life, field, aggregate)
      : aggregateAt(history, aggregate, start.row, -1);
    // A key that left the list before it was first seen has no known place in it.
    const isPlaced = (key: JsonValue): boolean =>
      typeof key === 'number' || lookupTexts(first?.value).includes(String(key));
    const misplaced = Array.isArray(value) && value.length > 1 && !value.every(isPlaced);
    const isPieced =
      !first && !!history.lives.get(aggregate.type)?.some(({ unsettled }) => unsettled.has(aggregate.via));
    start.put(field, value, misplaced || isPieced ? false : getMember(history.catalog.types, aggregate.type)?.whole);
  }
}

/** Goes round twice, since one filled cell can settle another. */
function fillByRule(history: History, start: Start, fillers: ReadonlyMap<string, Expression>): void {
  for (const field of [...start.unsure, ...start.unsure]) {
    const rule = start.unsure.has(field) ? fillers.get(field) : undefined;
    const context = rule && history.context(-1, undefined, start.row);
    const value = context && evaluate(rule, context);
    if (value !== undefined && context?.doubts.length === 0) start.put(field, value, true);
  }
}

function fillAsUsual(start: Start, usual: ReturnType<typeof usualValues>): void {
  const { entity, sightings } = start.life;
  // A summary that never shows a member does not say that this row lacks it.
  const isShownWithout = (field: string): boolean =>
    sightings.some(({ place }) => {
      const view = getMember(entity.type.views, place.view ?? 'main');
      const isWhole = !place.parent && !place.annex && !isSelectedOnly(place);
      return isWhole && !!view && pathsUsed(view).some(([used]) => used === field);
    });
  for (const field of [...start.unsure].filter((name) => !Object.hasOwn(start.fields, name))) {
    if (field.startsWith('@') && getMember(entity.type.references, field))
      start.put(field, getMember(entity.type.references, field)?.many ? [] : null);
    else if (entity.optional.has(field)) start.put(field, undefined, isShownWithout(field) && !isAnnexed(field));
    else {
      const { value, settled, onlyIn } = usual.get(field) ?? {};
      start.put(field, onlyIn === undefined ? value : asOwnValue(value, onlyIn, start.life.key), settled);
    }
  }
}

/** A cell that was first shown after a write had sent it most likely held nothing, if most rows hold none. */
function undoFirstWrites({ life, fields, unsure }: Start, usual: ReturnType<typeof usualValues>): void {
  for (const field of life.changes.length > 0 ? unsure : []) {
    const { value, prevails } = usual.get(field) ?? {};
    const first = life.observations.get(field)?.[0];
    const isSent = life.changes.some(
      (change) => change.sample.time < (first?.time ?? -1) && life.sent.get(change)?.has(field),
    );
    if (!isSent || !prevails || !isBlank(value)) continue;
    if (value === undefined) delete fields[field];
    else setMember(fields, field, value);
  }
}

function startingRows(history: History, entity: Entity, fillers: ReadonlyMap<string, Expression>): StoredRow[] {
  const usual = usualValues(history, entity);
  const drifts = (field: string): boolean =>
    entity.volatile.has(field) || (hasWord(field, VOCABULARY.activity) && valuesOf(entity, field).some(isClock));
  const drifting = entity.type.fields
    .filter(drifts)
    .map((field) => [field, share(history.of(entity), (life) => hasMoved(life, field)) >= 0.5] as const);
  return history
    .of(entity)
    .filter(({ born }) => born === -Infinity)
    .map((life) => {
      const start = new Start(life);
      for (const [field, isRestless] of drifting) noteDrift(start, field, isRestless);
      undoRenames(history, start);
      undoAggregates(history, start);
      fillByRule(history, start, fillers);
      fillAsUsual(start, usual);
      undoFirstWrites(start, usual);
      return { fields: start.fields, ...(start.unsure.size > 0 && { unsure: [...start.unsure] }) };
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
