import { getMember, type JsonValue } from '@rea/evidence-core';
import { cell, referring, valueAlong } from '../expressions/cells.ts';
import { type Reader, typeNamed } from '../expressions/context.ts';
import { type Condition, type Filter } from '../model/listing-schema.ts';
import { wordsOf } from '../names/names.ts';
import { VOCABULARY } from '../names/vocabulary.ts';
import { type Term, textOf, tokensOf } from '../request/terms.ts';
import type { Row } from '../state/world.ts';
import { meets, satisfies } from './conditions.ts';
import { patternsOf } from './patterns.ts';
import type { Query, ReadTerm } from './query.ts';

type Test = (row: Row) => boolean;

export const isBlank = (values: JsonValue[]): boolean => values.every((value) => value === '');

function withBranches(
  reader: Reader,
  type: string,
  { path: [field = ''], below }: Filter,
  values: JsonValue[],
): JsonValue[] {
  const tree = below === undefined ? undefined : getMember(typeNamed(reader, type).references, field)?.type;
  if (tree === undefined || below === undefined) return values;
  const keys = new Set(values.map(textOf));
  for (const key of keys) for (const child of reader.world.where(tree, below, key)) keys.add(child.key);
  return [...keys];
}

function operandsOf(reader: Reader, type: string, term: Term, filter: Filter): JsonValue[] {
  const { operator, joint } = filter;
  if (/^(contains|lacks)/.test(operator)) {
    const { patterns, isExact } = patternsOf(term);
    if (!isExact) reader.doubts.push(`the regular expression in ${term.name} is not understood`);
    return patterns;
  }
  const listed = joint ? term.values.flatMap((value) => textOf(value).split(joint)) : term.values;
  return withBranches(reader, type, filter, listed);
}

function wantsAll(reader: Reader, terms: readonly ReadTerm[], { name }: Term): boolean {
  return terms.some(({ term, reading }) => {
    if (reading.kind !== 'quantifier' || reading.term !== name) return false;
    const asked = tokensOf(term).join();
    if (asked !== reading.all && !reading.any.includes(asked))
      reader.doubts.push(`this value of ${term.name} was never recorded`);
    return asked === reading.all;
  });
}

function filterTest(reader: Reader, { type, terms }: Query, term: Term, filter: Filter): Test {
  const { path, also, children } = filter;
  const values = operandsOf(reader, type, term, filter);
  const test = meets(reader, { path, operator: wantsAll(reader, terms, term) ? 'all' : filter.operator, values });
  if (children) {
    if (!typeNamed(reader, children.type).whole)
      reader.doubts.push(`${term.name} looks at every ${children.type}, and not all were seen`);
    // Reading the list of a row that is named tells whether that list is known.
    const named = path.join() === typeNamed(reader, children.type).key ? values : [];
    for (const holder of named.flatMap((key) => reader.world.get(children.type, textOf(key)) ?? []))
      cell(reader, holder, children.via);
    return (row) => {
      const held = referring(reader, children.type, children.via, row).flatMap(
        (child) => valueAlong(reader, child, path) ?? [],
      );
      return satisfies(held, filter.operator, values);
    };
  }
  if (!also) return test;
  const second = meets(reader, { ...also, values });
  return (row) => (also.either ? test(row) || second(row) : test(row) && second(row));
}

/** The value in a frame. One with the frame's own signs in it more likely holds a second condition. */
export function insideFrame(text: string, { before, after }: NonNullable<Filter['frame']>): string | undefined {
  if (text.length < before.length + after.length || !text.startsWith(before) || !text.endsWith(after)) return undefined;
  const inner = text.slice(before.length, text.length - after.length);
  return [...(before + after).replace(/[\p{L}\d\s._-]/gu, '')].some((sign) => inner.includes(sign)) ? undefined : inner;
}

function testOf(reader: Reader, query: Query, { term, reading }: ReadTerm, rows: readonly Row[]): Test | undefined {
  const { values } = term;
  if (reading.kind === 'choice') {
    const chosen = getMember(reading.choices, tokensOf(term).join());
    const { otherwise, presumed = [] } = reading;
    const tokens = chosen ? [] : tokensOf(term);
    // `4,none` joins a recorded word to plain values.
    if (otherwise && tokens.length > 1 && tokens.some((token) => Object.hasOwn(reading.choices, token))) {
      reader.doubts.push(`these values of ${term.name} were never recorded together`);
      const tests = tokens.map((token) => testOf(reader, query, { term: { ...term, values: [token] }, reading }, rows));
      return (row) => tests.some((test) => test?.(row) ?? true);
    }
    if (!chosen && (!otherwise || otherwise.unsure))
      reader.doubts.push(`this value of ${term.name} was never recorded`);
    if (!chosen && otherwise) return testOf(reader, query, { term, reading: { kind: 'filter', ...otherwise } }, rows);
    const tests = (chosen ?? presumed).map((condition) => meets(reader, condition));
    return tests.length > 0 ? (row) => tests.every((test) => test(row)) : undefined;
  }
  if (reading.kind === 'search') {
    if (isBlank(values) || values[0] === null) return undefined;
    // A star asks for words that begin so, wherever they stand.
    const text = textOf(values[0]).replace(/(?<=\w)\*/g, '');
    const parts = reading.words ? text.split(/\s+/) : [text];
    const operator = reading.prefixes ? 'word_starts' : reading.exact_case ? 'contains_exactly' : 'contains';
    return (row) =>
      parts.every((part) => reading.paths.some((path) => satisfies(valueAlong(reader, row, path), operator, [part])));
  }
  if (reading.kind !== 'filter') return undefined;
  if (reading.frame) {
    const { frame, ...plain } = reading;
    const inner = isBlank(values) ? '' : insideFrame(tokensOf(term).join(), frame);
    if (inner === undefined) reader.doubts.push(`this form of ${term.name} was never recorded`);
    return inner ? testOf(reader, query, { term: { ...term, values: [inner] }, reading: plain }, rows) : undefined;
  }
  const test = filterTest(reader, query, term, reading);
  // A form sends null for a filter that is not set, but a set that holds null asks for it.
  const isUnset = values[0] === null && wordsOf(term.name).at(-1) !== 'in';
  const open = isBlank(values) || isUnset || VOCABULARY.wildcards.has(textOf(values[0]).toLowerCase());
  return open && reading.operator !== 'ne' && !reading.operator.endsWith('null') && !rows.some(test) ? undefined : test;
}

/** Whether a request's own terms take the place of a list's default filter. */
export function isLifted(terms: readonly ReadTerm[], { path }: Condition): boolean {
  return terms.some(
    ({ reading }) => reading.kind === 'choice' || (reading.kind === 'filter' && reading.path[0] === path[0]),
  );
}

/** The tests that a query's terms ask for, and those of the list's own that they leave standing. */
export function testsOf(reader: Reader, query: Query, rows: readonly Row[]): { asked: Test[]; standing: Test[] } {
  const {
    terms,
    listing: { filter, more_filters = [] },
  } = query;
  const groups = new Map<unknown, Test[]>();
  for (const read of terms) {
    const test = testOf(reader, query, read, rows);
    const group = read.term.group ?? read;
    if (test) groups.set(group, [...(groups.get(group) ?? []), test]);
  }
  return {
    asked: [...groups.values()].map((tests) => (row) => tests.some((test) => test(row))),
    standing: [filter ?? [], more_filters]
      .flat()
      .flatMap((condition) => (isLifted(terms, condition) ? [] : meets(reader, condition))),
  };
}
