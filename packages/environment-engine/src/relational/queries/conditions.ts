import type { JsonValue } from '@rea/evidence-core';
import { valueAlong } from '../expressions/cells.ts';
import { type Reader, typeNamed, type Value } from '../expressions/context.ts';
import { instantOf, spellInstant } from '../expressions/generated.ts';
import { leavesOutBlanks } from '../expressions/omissions.ts';
import { type Condition, type Narrowing, type Operator } from '../model/listing-schema.ts';
import { unquoted } from '../request/filter-text.ts';
import { type Request, termValue } from '../request/request.ts';
import { textOf } from '../request/terms.ts';
import type { Row } from '../state/world.ts';
import { isLike } from './patterns.ts';

const NUMERIC = /^-?\d+(\.\d+)?$/;

const withoutAccents = (text: string): string =>
  /[^ -~]/.test(text) ? text.normalize('NFD').replace(/\p{M}/gu, '') : text;

/** A value in the form in which it is compared: numbers and numerals as numbers, the rest as text. */
export function comparable(value: Value, folded = false): number | string | null {
  if (value === undefined || value === null) return null;
  if (typeof value === 'number' || typeof value === 'boolean') return Number(value);
  const text = textOf(value);
  if (text.length < 16 && NUMERIC.test(text)) return Number(text);
  return folded ? withoutAccents(text.toLowerCase()) : text;
}

export function compare(a: number | string, b: number | string): number {
  if (typeof a !== typeof b) return typeof a === 'number' ? -1 : 1;
  return a < b ? -1 : a > b ? 1 : 0;
}

function ordered(test: (order: number) => boolean): Test {
  return (held, [bound]) =>
    held.some((value) => {
      const [heldAt, boundAt] = [instantOf(value), instantOf(bound)];
      if (heldAt !== undefined && boundAt !== undefined) return test(heldAt - boundAt);
      const [a, b] = [comparable(value), comparable(bound)];
      return a !== null && b !== null && test(compare(a, b));
    });
}

function equal(held: JsonValue, wanted: JsonValue): boolean {
  if (held === wanted) return true;
  if (typeof held === 'boolean')
    return held === isTrue(wanted) && /^(true|false|1|0|yes|no|y|n)$/i.test(textOf(wanted));
  return typeof held === 'number'
    ? wanted !== '' && wanted !== null && held === Number(wanted)
    : textOf(held) === textOf(wanted);
}

export function isTrue(value: Value): boolean {
  if (typeof value === 'boolean') return value;
  return /^(true|1|yes|y|on|)$/i.test(textOf(value));
}

function listed(values: JsonValue[]): JsonValue[] {
  if (!values.some((value) => typeof value === 'string' && /[,|]/.test(value))) return values;
  return values.flatMap((value): JsonValue[] =>
    typeof value === 'string' ? value.split(/[,|]/).map(unquoted) : [value],
  );
}

function textual(test: (text: string, part: string) => boolean, fold = true): Test {
  const spell = (value: JsonValue): string => (fold ? textOf(value).toLowerCase() : textOf(value));
  return (held, wanted) =>
    held.some((value) => value !== null && wanted.some((part) => test(spell(value), spell(part))));
}

type Test = (held: JsonValue[], wanted: JsonValue[]) => boolean;

const eq: Test = (held, wanted) => {
  const parts = listed(wanted);
  for (const one of parts === wanted ? wanted : [...wanted, ...parts])
    for (const value of held) if (equal(value, one)) return true;
  return false;
};
const isNull: Test = (held, [wanted]) =>
  held.every((value) => value === null || value === '') === (wanted === null || isTrue(wanted));
const [gte, lte] = [ordered((order) => order >= 0), ordered((order) => order <= 0)];
const contains = textual(isLike);
const starts = textual((text, part) => text.startsWith(part));

const SPAN = /\.\.|[~;]| to |(?<=-\d\d)\/(?=\d{4})/i;

/** The two ends of a range are listed, or spelled as `3..7`, `3-7`, `3~7` or `3 to 7`. */
const between: Test = (held, wanted) => {
  const text = wanted.length === 1 ? textOf(wanted[0]) : '';
  const bounds = SPAN.test(text) ? text.split(SPAN) : /^\d+-\d+$/.test(text) ? text.split('-') : listed(wanted);
  return gte(held, bounds) && lte(held, bounds.slice(1));
};

/** A date in any spelling. One that begins with its year is taken as it reads, whatever its zone. */
function inPeriod(start: number, end: number): Test {
  return (held, wanted) =>
    held.some((value) => {
      const instant = instantOf(value);
      if (instant === undefined) return false;
      const date = /^\d{4}-/.test(textOf(value)) ? textOf(value) : String(spellInstant(instant, '2001-01-01'));
      return eq([Number(date.slice(start, end))], wanted);
    });
}

const TESTS: Record<Operator, Test> = {
  eq,
  eq_folded: textual((text, part) => text === part),
  ne: (held, wanted) => !eq(held, wanted),
  all: (held, wanted) => listed(wanted).every((one) => held.some((value) => equal(value, one))),
  gt: ordered((order) => order > 0),
  gte,
  lt: ordered((order) => order < 0),
  lte,
  between,
  in_year: inPeriod(0, 4),
  in_month: inPeriod(5, 7),
  word_starts: textual((text, part) => ` ${text.replace(/[^\p{L}\d]+/gu, ' ')}`.includes(` ${part}`)),
  until: (held, wanted) => lte(held, wanted) || starts(held, wanted),
  contains,
  contains_exactly: textual(isLike, false),
  lacks: (held, wanted) => !contains(held, wanted),
  starts,
  ends: textual((text, part) => text.endsWith(part)),
  is_null: isNull,
  not_null: (held, wanted) => !isNull(held, wanted),
};

/** A list satisfies a condition when one of its items does. */
export function satisfies(held: Value, operator: Operator, wanted: JsonValue[]): boolean {
  return TESTS[operator](Array.isArray(held) ? held : [held ?? null], wanted);
}

/** The test of a row for a condition. A member that its type leaves out when blank counts as false or zero. */
export function meets(reader: Reader, { path, operator, values }: Condition): (row: Row) => boolean {
  const comparesAmount =
    path.length === 1 &&
    /^(eq|ne|[gl]te?)$/.test(operator) &&
    values.every((value) => /^(true|false|-?\d+(\.\d+)?)$/.test(textOf(value)));
  return (row) => {
    const held = valueAlong(reader, row, path);
    const isLeftOut = held === undefined && comparesAmount && leavesOutBlanks(typeNamed(reader, row.type));
    return satisfies(isLeftOut ? false : held, operator, values);
  };
}

/** The condition that a request puts on the rows of an embedded list, if it puts one. */
export function narrowingBy({ terms }: Request, { term, path, operator, otherwise }: Narrowing): Condition | undefined {
  const sent = terms.find(({ name }) => name === term)?.values.filter((value) => value !== '' && value !== null);
  const isLifted = sent?.some((value) => !/^(false|0|no)$/i.test(textOf(value)));
  const values = otherwise ? (isLifted ? undefined : otherwise) : sent;
  return values?.length ? { path, operator, values } : undefined;
}

/** The number of rows that a term asks for, if it is sent with one. */
export function limitIn(request: Request, term: string | undefined): number | undefined {
  const sent = term === undefined ? '' : textOf(termValue(request, term));
  return /^[1-9]\d*$/.test(sent) ? Number(sent) : undefined;
}
