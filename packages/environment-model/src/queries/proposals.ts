import {
  type Condition,
  fieldsNamed,
  type Filter,
  hasWord,
  type Reading,
  readingsByName,
  sameValue,
  type Term,
  textOf,
  tokensOf,
  VOCABULARY,
  wordsOf,
} from '@rea/environment-engine/internal';
import { getMember, isJsonObject, setMember } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import { type Entity, occurrencesIn, valuesOf } from '../types/entity.ts';
import { remember, spread, unique, uniqueBy } from '../values/collections.ts';
import { isBlank, isClock, isInteger, isRandom, isTelling, isUnset, leavesOf } from '../values/values.ts';
import type { ListCase } from './cases.ts';
import { allShownMeet } from './conditions.ts';

/** The recorded uses of one term. */
export interface TermUses {
  history: History;
  entity: Entity;
  name: string;
  cases: ListCase[];
}

export const termIn = ({ terms }: ListCase, name: string): Term => terms.find((term) => term.name === name) as Term;

const knownReadings = new WeakMap<TermUses, Reading[]>();

export function namedReadings(uses: TermUses): readonly Reading[] {
  return remember(knownReadings, uses, () => readingsOfName(uses));
}

/** Whether a path leads into a field that was seen to hold only plain values, as `title.equals` would. */
function entersScalar(entity: Entity, [field = '', ...inner]: readonly string[]): boolean {
  if (inner.length === 0 || getMember(entity.type.references, field)) return false;
  const filled = valuesOf(entity, field).filter((value) => !isBlank(value));
  return filled.length > 0 && filled.every((value) => typeof value !== 'object');
}

function readingsOfName({ history, entity, name, cases }: TermUses): Reading[] {
  const terms = uniqueBy(
    cases.map((one) => termIn(one, name)),
    ({ values }) => textOf(values[0]).replace(/\d+/g, '0'),
  ).slice(0, 4);
  const readings = uniqueBy(terms.flatMap((term) => readingsByName(history.catalog, entity.name, term)));
  const fromZero = cases.some((one) => textOf(termIn(one, name).values[0]) === '0');
  const showsNoneForZero = cases.some(
    (one) => textOf(termIn(one, name).values[0]) === '0' && one.keys?.length === 0 && !!one.total,
  );
  // `kind=book` may find a `Book`.
  const isOfOtherCase = (reading: Filter): boolean => {
    const meetsAs = (operator: Filter['operator']): boolean =>
      cases.every((one) => allShownMeet({ ...reading, operator, values: termIn(one, name).values }, one));
    return (
      reading.operator === 'eq' &&
      terms.some(({ values }) => /[a-z]/i.test(textOf(values[0]))) &&
      !meetsAs('eq') &&
      meetsAs('eq_folded')
    );
  };
  const adjusted = readings.map((reading): Reading => {
    if (reading.kind === 'limit' && showsNoneForZero) return { ...reading, zero_is_none: true };
    return reading.kind === 'filter' && isOfOtherCase(reading) ? { ...reading, operator: 'eq_folded' } : reading;
  });
  return adjusted.filter(
    (reading) =>
      !(reading.kind === 'page' && reading.first === 1 && fromZero) &&
      !(reading.kind === 'filter' && entersScalar(entity, reading.path)),
  );
}

export function inertReading({ name, cases }: TermUses): Reading {
  return { kind: 'inert', values: unique(cases.flatMap((one) => tokensOf(termIn(one, name)))) };
}

/** Filters on the fields that happen to hold the term's value in every row that came back. */
export function observedReadings({ history, entity, name, cases }: TermUses): Reading[] {
  const filled = cases.filter(({ keys = [] }) => keys.length > 0);
  const paths = entity.type.fields.flatMap((field) => {
    const other = getMember(history.catalog.types, getMember(entity.type.references, field)?.type ?? '');
    // A term may name a member of a dictionary, such as one of a row's labels.
    const members = unique(
      spread(valuesOf(entity, field), 20).flatMap((value) => (isJsonObject(value) ? Object.keys(value) : [])),
    );
    return [
      [field],
      ...name.split('.').flatMap((step) => (members.includes(step) ? [[field, step]] : [])),
      ...(other?.fields ?? []).filter((inner) => hasWord(inner, VOCABULARY.naturalKeys)).map((inner) => [field, inner]),
    ];
  });
  const ordered = cases.every((one) => isInteger(termIn(one, name).values[0]) || isClock(termIn(one, name).values[0]));
  const isDated = cases.every((one) => isClock(termIn(one, name).values[0]));
  const isFlag = cases.every((one) => /^(true|false|yes|no)$/.test(textOf(termIn(one, name).values[0])));
  const operators = isFlag
    ? (['eq', 'not_null', 'is_null'] as const)
    : ordered
      ? [...(['eq', 'gte', 'lte', 'gt', 'lt'] as const), ...(isDated ? (['starts', 'until'] as const) : [])]
      : (['eq', 'contains', 'starts', 'ends'] as const);
  const filters = operators.flatMap((operator) =>
    paths.flatMap((path): Reading[] =>
      filled.length > 0 &&
      (!isDated || valuesOf(entity, path[0] ?? '').some(isClock)) &&
      (!operator.endsWith('null') || valuesOf(entity, path[0] ?? '').some(isUnset)) &&
      filled.every((one) => allShownMeet({ path, operator, values: termIn(one, name).values }, one))
        ? [{ kind: 'filter', path, operator }]
        : [],
    ),
  );
  const paging: Reading[] = [
    { kind: 'limit' },
    { kind: 'offset' },
    { kind: 'page', first: 1 },
    { kind: 'page', first: 0 },
  ];
  return [
    ...(ordered ? paging : [{ kind: 'sort' as const }]),
    { kind: 'cursor' },
    { kind: 'cursor', inclusive: true },
    ...filters.slice(0, 12),
  ];
}

/** A sign or a word that no list has, as in `-status` or `must_not`, may leave out the rows that hold the values. */
export function exclusionReadings(uses: TermUses): Reading[] {
  const words = wordsOf(uses.name);
  const subjects = [words.slice(0, -1), words.slice(0, -2), words.slice(1), words.slice(-1)];
  const paths = [
    ...namedReadings(uses).flatMap((reading) => (reading.kind === 'filter' ? [reading.path] : [])),
    ...subjects.flatMap((subject) => fieldsNamed(subject.join('_'), uses.entity.type.fields)).map((field) => [field]),
  ];
  return uniqueBy(paths)
    .slice(0, 4)
    .map((path) => ({ kind: 'filter', path, operator: 'ne' }));
}

/** Where the search starts. Two filters that only come together must both be right before either can show it. */
export function firstReading(uses: TermUses): Reading {
  const named = namedReadings(uses);
  const admitsShown = (reading: Reading): boolean =>
    reading.kind !== 'filter' ||
    uses.cases.every((one) => {
      const { values, group } = termIn(one, uses.name);
      return group !== undefined || values.every(isBlank) || allShownMeet({ ...reading, values }, one);
    });
  const namesShown = (one: ListCase): boolean =>
    sameValue(tokensOf(termIn(one, uses.name)), one.keys as string[] | undefined);
  if (named.length === 0 && uses.cases.every(namesShown))
    return { kind: 'filter', path: [uses.entity.type.key], operator: 'eq', as_asked: true };
  // In `collections.documents {id}`, the id is that of another row, which those that came back all refer to.
  const byReference = (): Reading | undefined =>
    uses.cases.every((one) => isRandom(termIn(one, uses.name).values[0]))
      ? observedReadings(uses).find((reading) => reading.kind === 'filter' && reading.operator === 'eq')
      : undefined;
  return named.find(admitsShown) ?? byReference() ?? named[0] ?? fruitlessReadings(uses)[0] ?? inertReading(uses);
}

/** A read of several rows by their keys may give them in the order in which they were named. */
export function askedOrderReadings({ entity, name, cases }: TermUses): Reading[] {
  const namesSeveral = cases.some((one) => tokensOf(termIn(one, name)).length > 1);
  return namesSeveral ? [{ kind: 'filter', path: [entity.type.key], operator: 'eq', as_asked: true }] : [];
}

/** A token that an earlier answer handed out, and that cannot be read, stands for the place where that answer ended. */
export function tokenReadings({ name, cases }: TermUses): Reading[] {
  const tokens: Record<string, number> = {};
  for (const one of cases.toSorted((a, b) => a.sample.time - b.sample.time)) {
    const { endpoint, main } = one.operation;
    const token = termIn(one, name).values[0];
    if (isBlank(token)) continue;
    const giver = endpoint.samples.findLast(
      ({ time, body }) =>
        time < one.sample.time && leavesOf(body).some(({ value, listed }) => listed === 0 && value === token),
    );
    if (!giver || !main || !isTelling(token)) return [];
    const sent = giver.request.terms.find((term) => term.name === name)?.values[0];
    setMember(tokens, textOf(token), (getMember(tokens, textOf(sent)) ?? 0) + occurrencesIn(main, giver).length);
  }
  return isBlank(tokens) ? [] : [{ kind: 'offset', wrapped: true, tokens }];
}

/** A term that named a row and never brought any is a filter by a tie that no recorded row has. */
export function fruitlessReadings({ entity, name, cases }: TermUses): Reading[] {
  const values = unique(cases.map((one) => tokensOf(termIn(one, name)).join()));
  if (
    !cases.every(({ keys }) => keys?.length === 0) ||
    !values.every((value) => isRandom(value) || (isInteger(value) && /id$/i.test(name)))
  )
    return [];
  const none: Condition[] = [{ path: [entity.type.key], operator: 'is_null', values: [true] }];
  return [{ kind: 'choice', choices: Object.fromEntries(values.map((value) => [value, none])), presumed: none }];
}
