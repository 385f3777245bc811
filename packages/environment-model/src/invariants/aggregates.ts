import {
  type Aggregate,
  descendants,
  entryText,
  fieldsNamed,
  hasWord,
  isAdditive,
  lastStep,
  rounded,
  type Row,
  sameValue,
  squash,
  stemOf,
  summarise,
  type Value,
  VOCABULARY,
  wordsOf,
} from '@rea/environment-engine/internal';
import { getMember, type JsonValue, setMember } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import type { Life, Observation } from '../history/life.ts';
import { empties } from '../operations/changes.ts';
import { childOrders } from '../references/child-orders.ts';
import { type Entity, valuesOf } from '../types/entity.ts';
import { best, groupBy, spread, unique, uniqueBy } from '../values/collections.ts';
import {
  distantCandidates,
  figureCandidates,
  isAmount,
  listCandidates,
  NEWEST_FIRST,
  totalCandidates,
} from './aggregate-candidates.ts';

type Sight = Observation & { life: Life };

const MOST_OBSERVATIONS = 80;
/** The least support of a count or a sum that gives every value exactly. */
const EXACT = 9;
const FEWEST_FIRST_VALUES = 3;
/** Fewer neighbours than this are too often in some order by chance. */
const FEWEST_ORDERED_PAIRS = 3;
const textsOf = (list: Value): string[] => [list ?? []].flat().map(entryText);

export function aggregateAt(history: History, aggregate: Aggregate, parent: Row, time: number): JsonValue {
  const reader = history.context(time);
  return summarise(reader, aggregate, descendants(reader, aggregate, parent));
}

/** What an aggregate was first seen to be, less what the writes before that added. */
export function aggregateAtStart(history: History, life: Life, field: string, aggregate: Aggregate): Value {
  const { time, value } = life.observations.get(field)?.[0] as Observation;
  const [then, atStart] = [time, -1].map((moment) => aggregateAt(history, aggregate, life.at(moment), moment));
  if (JSON.stringify(then) === JSON.stringify(atStart)) return value;
  if (!isAdditive(aggregate)) return atStart;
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

/** How much a field's name says of an aggregate. */
function affinity(field: string, { of, type, where, field: summed }: Aggregate): number {
  const words = wordsOf(field).map(stemOf);
  const mentions = (text: string): boolean =>
    wordsOf(text).some((word) => words.includes(stemOf(word))) || squash(field).includes(stemOf(text));
  const condition =
    where &&
    (typeof where.is === 'string'
      ? mentions(where.is) !== (where.not ?? false)
      : typeof where.is !== 'number' && mentions(where.field));
  const subject =
    of === 'sum'
      ? Number(fieldsNamed(summed ?? '', [field]).length > 0 || mentions(summed ?? '')) - 0.5
      : Number(mentions(type));
  return (
    subject +
    Number(hasWord(field, VOCABULARY.counts)) / 2 +
    (where ? (condition ? (where.not ? -0.25 : 1) : -0.75) : 0)
  );
}

/** How many of the rows were seen with several values. */
function movesIn(seen: readonly Sight[]): number {
  return [...groupBy(seen, ({ life }) => life).values()].filter(
    (own) => uniqueBy(own.map(({ value }) => value)).length > 1,
  ).length;
}

function support(history: History, field: string, aggregate: Aggregate, seen: readonly Sight[]): number {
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
  const moves = movesIn(seen);
  const exact = [...gaps.values()].every((gap) => gap === 0);
  if (
    exact &&
    (aggregate.of === 'keys'
      ? values > (aggregate.where || aggregate.field !== undefined ? 2 : 1) || named > 0
      : values + moves > 3 ||
        (moves > 0 && seen.length > 5) ||
        (values > 1 && named >= 0) ||
        (values > 2 && hasWord(field, VOCABULARY.counts)) ||
        (named >= 1.5 && (!!aggregate.where || squash(field).includes(stemOf(aggregate.type)))) ||
        (aggregate.of === 'count' &&
          !aggregate.where &&
          lastStep(field) === history.catalog.types[aggregate.type]?.collection))
  )
    return 10 + named;
  // An `issue_number` that no two rows share counts nothing.
  const isNumbering = VOCABULARY.numberings.has(wordsOf(field).at(-1) ?? '') && values === gaps.size && moves === 0;
  const partly =
    !getMember(history.catalog.types, aggregate.type)?.whole &&
    named >= 1.5 &&
    !isNumbering &&
    !hasWord(field, VOCABULARY.allowances);
  return (moves > 0 && named >= 0.5) || moves > 1 || partly ? 5 + named : 0;
}

/** Support for an aggregate that is worked out anew: it must give every value, and those must differ enough to tell. */
function exactSupport(history: History, field: string, aggregate: Aggregate, seen: readonly Sight[]): number {
  const values = uniqueBy(seen.map(({ value }) => value)).length;
  const isNamed =
    aggregate.of === 'any' &&
    (hasWord(field, VOCABULARY.branches) || affinity(field, aggregate) >= 1) &&
    seen.length > 4;
  const isTold = values > 2 || (values === 2 && (isNamed || movesIn(seen) > 0));
  return isTold &&
    seen.every(({ life, time, value }) => sameValue(aggregateAt(history, aggregate, life.at(time), time), value))
    ? 4
    : 0;
}

/** Whether a list was seen to take an older row in at its end. */
function isAppendedTo(history: History, list: Aggregate, seen: readonly Sight[]): boolean {
  return seen.some(({ life, time, value }) => {
    const [shown, stored] = [value, aggregateAt(history, list, life.at(time), time)].map(textsOf);
    const had = textsOf(life.born > -Infinity ? [] : aggregateAt(history, list, life.at(-1), -1));
    return shown?.at(-1) !== stored?.at(-1) && !had.includes(shown?.at(-1) ?? '');
  });
}

/** A list of children that is not in their stored order is sorted by one of their fields, or in the order of joining. */
function inShownOrder(history: History, list: Aggregate, seen: readonly Sight[]): Aggregate {
  const gives = (aggregate: Aggregate): boolean =>
    seen.every(({ life, time, value }) =>
      sameValue(textsOf(aggregateAt(history, aggregate, life.at(time), time)), textsOf(value)),
    );
  const child = getMember(history.catalog.types, list.type);
  if (!child || gives(list)) return list;
  const pairs = unique(
    seen.flatMap(({ value }) =>
      textsOf(value)
        .map((text, at, all) => `${all[at - 1]} ${text}`)
        .slice(1),
    ),
  );
  const orders = pairs.length < FEWEST_ORDERED_PAIRS ? [] : [NEWEST_FIRST, ...childOrders(child)];
  const sorted = orders.map((order) => ({ ...list, order })).find(gives);
  return sorted ?? (isAppendedTo(history, list, seen) ? { ...list, appends: true } : list);
}

/** A field's name, and for the count of an item such as `{status: 'open', count}` also what that item is about. */
function withGroupName(entity: Entity, field: string): string {
  const [item] = /^.+\.\d+\./.exec(field) ?? [];
  const beside = item === undefined ? [] : entity.type.fields.filter((other) => other.startsWith(item));
  return [
    ...beside.flatMap((other) =>
      valuesOf(entity, other)
        .slice(0, 1)
        .filter((one) => typeof one === 'string'),
    ),
    field,
  ].join('.');
}

/** A write whose effect was not seen spoils every later sight of a count. Its name and its first values may still tell. */
function exactAtFirst(
  history: History,
  field: string,
  totals: readonly Aggregate[],
  seen: readonly Sight[],
): { aggregate: Aggregate; score: number } | undefined {
  const early = seen.filter(({ time }) => history.writesBefore(time) === 0);
  if (early.length === seen.length || uniqueBy(early.map(({ value }) => value)).length < FEWEST_FIRST_VALUES)
    return undefined;
  const aggregate = totals.find((one) => affinity(field, one) >= 0.5 && support(history, field, one, early) >= EXACT);
  return aggregate && { aggregate, score: 1 };
}

function findAggregate(
  history: History,
  parent: Entity,
  field: string,
  all: readonly Sight[],
  totals: readonly Aggregate[],
): Aggregate | undefined {
  const { catalog } = history;
  const reference = getMember(parent.type.references, field);
  const [seen, label] = [all.filter(({ value }) => value !== null), withGroupName(parent, field)];
  const values = seen.map(({ value }) => value);
  const bestOf = (some: readonly Aggregate[]): { aggregate: Aggregate; score: number } | undefined => {
    const scored = some.map((aggregate) => ({
      aggregate,
      score: isAdditive(aggregate)
        ? support(history, label, aggregate, seen)
        : exactSupport(history, field, aggregate, all),
    }));
    return best(
      scored.filter(({ score }) => score > 0),
      ({ score }) => score,
    );
  };
  if (seen.length === 0) return undefined;
  if (reference ? reference.many : values.every(Array.isArray)) {
    const candidates = listCandidates(catalog, parent, field, values).filter(
      ({ type, via }) => type !== parent.name || via !== field,
    );
    const list = bestOf(candidates)?.aggregate;
    return list && isAdditive(list) ? inShownOrder(history, list, seen) : list;
  }
  const distant = hasWord(field, VOCABULARY.counts)
    ? distantCandidates(catalog, parent).filter((one) => affinity(field, one) >= 1)
    : [];
  const isTotal = !reference && values.every(isAmount);
  const total = isTotal ? (bestOf([...totals, ...distant]) ?? exactAtFirst(history, label, totals, seen)) : undefined;
  const isWritten = all.some(({ life }) => [...life.sent.values()].some((sent) => sent.has(field)));
  if ((total?.score ?? 0) >= EXACT || isWritten || uniqueBy(all.map(({ value }) => value)).length < 2)
    return total?.aggregate;
  const figure = bestOf(figureCandidates(catalog, parent, field, values));
  return (figure && (!isAdditive(figure.aggregate) || figure.score > (total?.score ?? 0)) ? figure : total)?.aggregate;
}

/** When a write took children from a row in a way that is not understood. Its totals tell nothing from then on. */
function emptiedAt({ changes }: Life): number {
  return (
    changes.find(({ kind, operation }) => kind === 'update' && empties(operation.endpoint))?.sample.time ?? Infinity
  );
}

/** Finds the fields that sum up a row's children. */
export function learnAggregates(history: History, parent: Entity): void {
  const totals = totalCandidates(history.catalog, parent);
  const { fields, key, aggregates } = parent.type;
  if (totals.length === 0) return;
  const lives = history.of(parent).map((life) => ({ life, until: emptiedAt(life) }));
  for (const field of fields.filter((name) => name !== key)) {
    const sights = lives.flatMap(({ life, until }) =>
      (life.observations.get(field) ?? [])
        .filter(({ presumed, value, time }) => !presumed && value !== undefined && time < until)
        .map((one) => ({ ...one, life })),
    );
    const distinct = uniqueBy(sights, ({ life, time }) => `${life.key} ${history.writesBefore(time)}`);
    const found = findAggregate(history, parent, field, spread(distinct, MOST_OBSERVATIONS), totals);
    if (found) setMember(aggregates, field, found);
  }
}
