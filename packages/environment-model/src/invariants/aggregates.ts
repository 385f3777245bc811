import {
  type Aggregate,
  descendants,
  entryOf,
  entryText,
  fieldsNamed,
  hasWord,
  rounded,
  type Row,
  sameValue,
  shareOf,
  squash,
  stemOf,
  sumOf,
  type Value,
  VOCABULARY,
  wordsOf,
} from '@rea/environment-engine/internal';
import { getMember, isJsonObject, type JsonValue, setMember } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import type { Life, Observation } from '../history/life.ts';
import type { Catalog } from '../types/entities.ts';
import { type Entity, valuesOf } from '../types/entity.ts';
import { enumerations } from '../types/enumerations.ts';
import { best, countUpTo, groupBy, spread, uniqueBy } from '../values/collections.ts';
import { isClock, isTelling } from '../values/values.ts';

const MOST_OBSERVATIONS = 80;
const isAmount = (value: Value): boolean =>
  (typeof value === 'number' || (typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value))) && !isClock(value);

const textsOf = (list: Value): string[] => [list ?? []].flat().map(entryText);

export function aggregateAt(history: History, aggregate: Aggregate, parent: Row, time: number): JsonValue {
  const children = descendants(history.context(time), aggregate, parent);
  if (aggregate.of === 'keys') return children.map((child) => entryOf(history.catalog, aggregate, child));
  return sumOf(children.map((child) => shareOf(aggregate, child)));
}

/** What an aggregate was first seen to be, less what the writes before that added. */
export function aggregateAtStart(history: History, life: Life, field: string, aggregate: Aggregate): Value {
  const { time, value } = life.observations.get(field)?.[0] as Observation;
  const [then, atStart] = [time, -1].map((moment) => aggregateAt(history, aggregate, life.at(moment), moment));
  if (JSON.stringify(then) === JSON.stringify(atStart)) return value;
  if (Array.isArray(atStart)) {
    const isOfKeys = aggregate.field === undefined && !aggregate.members;
    const shown = textsOf(value).map((text) => (isOfKeys ? history.life(aggregate.type, text, time)?.key : text));
    const position = (entry: JsonValue): number => shown.indexOf(entryText(entry)) + 1 || shown.length + 1;
    return sameValue(textsOf(then), textsOf(value)) || atStart.every((entry) => typeof entry === 'number')
      ? atStart
      : atStart.toSorted((a, b) => position(a) - position(b));
  }
  const undone = rounded(Number(value) - Number(then) + Number(atStart));
  return typeof value === 'string' ? undone.toFixed(value.split('.')[1]?.length ?? 0) : undone;
}

function countsOver(child: Entity, over: Omit<Aggregate, 'of'>): Aggregate[] {
  const conditions = enumerations(child).flatMap(([field, values]) => values.map((is) => ({ field, is })));
  return [{ of: 'count', ...over }, ...conditions.map((where): Aggregate => ({ of: 'count', ...over, where }))];
}

function candidatesFor(entities: readonly Entity[], parent: Entity): Aggregate[] {
  return entities.flatMap((child) =>
    Object.entries(child.type.references).flatMap(([via, { type }]): Aggregate[] => {
      if (type !== parent.name) return [];
      const over = { type: child.name, via };
      const amounts = child.type.fields.filter(
        (field) =>
          field !== child.type.key &&
          !getMember(child.type.references, field) &&
          isAmount(child.sightings[0]?.cells.get(field)),
      );
      return [...countsOver(child, over), ...amounts.map((field): Aggregate => ({ of: 'sum', ...over, field }))];
    }),
  );
}

/** The ways in which a list could show a row's children: by their keys, by another field, or by a few members. */
function listCandidates({ entities }: Catalog, parent: Entity, field: string, entry: Value): Aggregate[] {
  const reference = getMember(parent.type.references, field);
  return entities.flatMap((child) => {
    const vias = Object.entries(child.type.references).filter(([, { type }]) => type === parent.name);
    const { fields } = child.type;
    const forms = (): Partial<Aggregate>[] => {
      if (reference)
        return reference.type === child.name ? [reference.by === undefined ? {} : { field: reference.by }] : [];
      if (isJsonObject(entry))
        return Object.keys(entry).every((name) => fields.includes(name)) ? [{ members: Object.keys(entry) }] : [];
      return isTelling(entry)
        ? fields.filter((one) => valuesOf(child, one).includes(entry)).map((one) => ({ field: one }))
        : [];
    };
    return vias.flatMap(([via]) => forms().map((form): Aggregate => ({ of: 'keys', type: child.name, via, ...form })));
  });
}

/** The counts of the rows that are two references away. */
function distantCandidates({ entities, types }: Catalog, parent: Entity): Aggregate[] {
  return entities.flatMap((child) =>
    Object.entries(child.type.references).flatMap(([via, { type, many }]) =>
      Object.entries(
        many || type === parent.name || child === parent ? {} : (getMember(types, type)?.references ?? {}),
      ).flatMap(([through, onward]) =>
        onward.type === parent.name && !onward.many ? countsOver(child, { type: child.name, via, through }) : [],
      ),
    ),
  );
}

/** How much a field's name says of an aggregate. */
function affinity(field: string, { of, type, where, field: summed }: Aggregate): number {
  const words = wordsOf(field).map(stemOf);
  const mentions = (text: string): boolean =>
    wordsOf(text).some((word) => words.includes(stemOf(word))) || squash(field).includes(stemOf(text));
  const condition = where && (typeof where.is === 'string' ? mentions(where.is) : mentions(where.field));
  const subject =
    of === 'sum'
      ? Number(fieldsNamed(summed ?? '', [field]).length > 0 || mentions(summed ?? '')) - 0.5
      : Number(mentions(type));
  return subject + Number(hasWord(field, VOCABULARY.counts)) / 2 + (where ? (condition ? 1 : -0.75) : 0);
}

function support(
  history: History,
  field: string,
  aggregate: Aggregate,
  seen: readonly (Observation & { life: Life })[],
): number {
  const named = affinity(field, aggregate);
  const gaps = new Map<Life, number>();
  for (const { life, time, value } of seen) {
    const computed = aggregateAt(history, aggregate, life.at(time), time);
    const same = Array.isArray(computed) && textsOf(computed).sort().join() === textsOf(value).sort().join();
    const gap = Array.isArray(computed) ? (same ? 0 : NaN) : Math.round((Number(value) - Number(computed)) * 1e6);
    // The twin may not know every child, so a row may be off by some number, but always by the same one.
    if (!(gap >= 0) || (gaps.get(life) ?? gap) !== gap) return 0;
    gaps.set(life, gap);
  }
  const values = uniqueBy(seen.map(({ value }) => value)).length;
  const moves = [...groupBy(seen, ({ life }) => life).values()].filter(
    (own) => uniqueBy(own.map(({ value }) => value)).length > 1,
  ).length;
  const exact = [...gaps.values()].every((gap) => gap === 0);
  if (
    exact &&
    (aggregate.of === 'keys'
      ? values > 1 || named > 0
      : values + moves > 3 ||
        (values > 1 && named >= 0) ||
        (values > 2 && hasWord(field, VOCABULARY.counts)) ||
        (named >= 1.5 && squash(field).includes(stemOf(aggregate.type))))
  )
    return 10 + named;
  const partly = !getMember(history.catalog.types, aggregate.type)?.whole && named >= 1.5;
  return (moves > 0 && named >= 0.5) || moves > 1 || partly ? 5 + named : 0;
}

/** Finds the fields that count, sum or list a row's children. */
export function learnAggregates(history: History, parent: Entity): void {
  const candidates = candidatesFor(history.catalog.entities, parent);
  const { fields, key, references, aggregates } = parent.type;
  for (const field of candidates.length > 0 ? fields : []) {
    const reference = getMember(references, field);
    const all = history
      .of(parent)
      .flatMap((life) =>
        (life.observations.get(field) ?? [])
          .filter(({ presumed, value }) => !presumed && value !== null && value !== undefined)
          .map((one) => ({ ...one, life })),
      );
    const isList = reference ? reference.many : all.every(({ value }) => Array.isArray(value));
    if (field === key || all.length === 0 || !(isList || (!reference && all.every(({ value }) => isAmount(value)))))
      continue;
    const distinct = uniqueBy(
      all,
      ({ life, time }) => `${life.key} ${countUpTo(history.writeTimes, time - 1, (write) => write)}`,
    );
    const seen = spread(distinct, MOST_OBSERVATIONS);
    const fitting = isList
      ? listCandidates(history.catalog, parent, field, seen.flatMap(({ value }) => value)[0])
      : candidates;
    const bestOf = (some: readonly Aggregate[]): Aggregate | undefined =>
      best(
        some
          .map((aggregate) => ({ aggregate, score: support(history, field, aggregate, seen) }))
          .filter(({ score }) => score > 0),
        ({ score }) => score,
      )?.aggregate;
    const isCount = !isList && hasWord(field, VOCABULARY.counts);
    const found = bestOf(
      isCount
        ? [...fitting, ...distantCandidates(history.catalog, parent).filter((one) => affinity(field, one) >= 1)]
        : fitting,
    );
    if (found) setMember(aggregates, field, found);
  }
}
