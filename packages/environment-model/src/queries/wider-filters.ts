import {
  fieldsNamed,
  type Filter,
  insideFrame,
  PERIOD_OPERATORS,
  type Reading,
  tokensOf,
  wordsOf,
} from '@rea/environment-engine/internal';
import { timeFields } from '../types/entity.ts';
import { groupBy, unique } from '../values/collections.ts';
import { isClock, isInteger, isRandom } from '../values/values.ts';
import { type Hypothesis, score, withReading } from './hypothesis.ts';
import { observedReadings, termIn, type TermUses } from './proposals.ts';

const [MOST_FIELDS, MOST_READINGS] = [6, 12];

const filterOn = (field: string, operator: Filter['operator']): Filter => ({ kind: 'filter', path: [field], operator });

/** A day within a row's span, a period that its date lies in, or the number of its year or month. */
function calendarReadings({ entity, name }: TermUses, values: readonly string[]): Filter[] {
  const times = timeFields(entity).slice(0, MOST_FIELDS);
  const part = PERIOD_OPERATORS.get(wordsOf(name).at(-1) ?? '');
  if (part) return times.map((field) => filterOn(field, part));
  if (values.every((value) => isClock(value)))
    return times.flatMap((start, index) =>
      times
        .slice(index + 1)
        .map((end) => ({ ...filterOn(start, 'lte'), also: { path: [end], operator: 'gte' as const } })),
    );
  const arePeriods = values.every((value) => value.match(/\d{4}-\d\d-\d\d/g)?.length === 2);
  return arePeriods ? times.map((field) => filterOn(field, 'between')) : [];
}

/** A row may name an account as its source or as its target, and a person as its author or as its assignee. */
function eitherReadings({ entity }: TermUses): Filter[] {
  const alike = groupBy(Object.entries(entity.type.references), ([, { type }]) => type);
  return [...alike.values()].flatMap((same) =>
    same.flatMap(([field], index) =>
      same.slice(index + 1).map(([other]) => ({
        ...filterOn(field, 'eq'),
        also: { path: [other], operator: 'eq' as const, either: true },
      })),
    ),
  );
}

/** A term beside a list of values, such as `match=all`, may say whether a row needs one of them or all. */
function quantifierReadings({ name, cases }: TermUses, values: readonly string[]): Reading[] {
  const all = values.filter((value) => /^(all|and|every|intersection|true|false|[01])$/i.test(value));
  const lists = cases.flatMap(({ terms }) => terms.filter((term) => term.name !== name && tokensOf(term).length > 1));
  return unique(lists.map((term) => term.name)).flatMap((term) =>
    all.map((one): Reading => ({ kind: 'quantifier', term, all: one, any: values.filter((value) => value !== one) })),
  );
}

/** A filter in a syntax of the application's own, as `title=dune;;String` is, differs only in the words that it asks for. */
function framedReadings(uses: TermUses, values: readonly string[]): Reading[] {
  const [first = ''] = values;
  const words = /[=:(~|]/.test(first) ? [...first.matchAll(/[\p{L}\d]+(?: [\p{L}\d]+)*/gu)].slice(0, MOST_FIELDS) : [];
  return words.flatMap(({ 0: word, index }) => {
    const frame = { before: first.slice(0, index), after: first.slice(index + word.length) };
    if (values.some((value) => insideFrame(value, frame) === undefined)) return [];
    // The frame says which field is meant.
    const fields = words.flatMap(([other]) => (other === word ? [] : fieldsNamed(other, uses.entity.type.fields)));
    return fields.flatMap((field) =>
      (['eq', 'contains'] as const).map((operator) => ({ ...filterOn(field, operator), frame })),
    );
  });
}

/** What a term was sent with. None where no list had rows, since any reading would fit those. */
function valuesSent({ name, cases }: TermUses): string[] {
  const values = unique(cases.map((one) => tokensOf(termIn(one, name)).join())).filter(Boolean);
  return cases.some(({ keys }) => keys?.length) ? values : [];
}

const namesRow = (value: string): boolean => isInteger(value) || isRandom(value);

/** The filters that look at more than one plain field of a row. */
export function widerReadings(uses: TermUses): Reading[] {
  const values = valuesSent(uses);
  if (values.length === 0) return [];
  return [
    calendarReadings(uses, values),
    values.every(namesRow) ? eitherReadings(uses) : [],
    quantifierReadings(uses, values),
    framedReadings(uses, values),
  ].flatMap((readings) => readings.slice(0, MOST_READINGS));
}

/** `has_comments` and `commented_by` look at a row's children, and `shelf_id` at the rows that list it. No member of it need show those. */
export function childReadings(uses: TermUses): Reading[] {
  const values = valuesSent(uses);
  const isFlag = values.every((value) => /^(true|false|yes|no)$/.test(value));
  if (values.length === 0 || !(isFlag || values.every(namesRow))) return [];
  const readings = uses.history.catalog.entities.flatMap(({ name: type, type: { references, key } }) =>
    Object.entries(references).flatMap(([via, { type: parent, many }]) => {
      if (parent !== uses.entity.name) return [];
      const filters = isFlag
        ? [filterOn(key, 'not_null'), filterOn(key, 'is_null')]
        : [...(many ? [key] : []), ...Object.keys(references)].flatMap((field) =>
            field === via ? [] : filterOn(field, 'eq'),
          );
      return filters.map((filter) => ({ ...filter, children: { type, via } }));
    }),
  );
  return readings.slice(0, MOST_READINGS);
}

/** The two ends of a period come together, so neither can be told right while the other is wrong. A calendar asks so for the rows that overlap it. */
export function fitPeriods(terms: readonly TermUses[], hypothesis: Hypothesis): Hypothesis {
  const isBound = ({ name, cases }: TermUses): boolean =>
    PERIOD_OPERATORS.has(wordsOf(name).at(-1) ?? '') || cases.every((one) => isClock(termIn(one, name).values[0]));
  const [one, other] = terms.filter((uses) => isBound(uses) && score(hypothesis, uses.cases) < uses.cases.length);
  if (!one || !other) return hypothesis;
  const bounds = (uses: TermUses): Reading[] =>
    [...observedReadings(uses).filter(({ kind }) => kind === 'filter'), ...widerReadings(uses)].slice(0, MOST_READINGS);
  const cases = unique([...one.cases, ...other.cases]);
  const seconds = bounds(other);
  let [found, most] = [hypothesis, score(hypothesis, cases)];
  for (const first of bounds(one))
    for (const second of seconds) {
      const candidate = withReading(withReading(hypothesis, one.name, first), other.name, second);
      const scored = most === cases.length ? 0 : score(candidate, cases, most);
      if (scored > most) [found, most] = [candidate, scored];
    }
  return found;
}
