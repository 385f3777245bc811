import { getMember } from '@rea/evidence-core';
import { type Reader, typeNamed } from '../expressions/context.ts';
import { addToken, emptySelection, onlyAmends, type Selection, withoutBrackets } from '../expressions/selection.ts';
import type { Route } from '../model/route-schema.ts';
import type { Reading } from '../model/listing-schema.ts';
import { isIncidental, type Term, tokensOf } from '../request/terms.ts';
import { followsRecordedForm } from './analogy.ts';
import type { ReadTerm } from './query.ts';
import { readingsByName } from './readings.ts';

/** Readings that name no field, and so mean the same on every collection of an application. */
const PORTABLE: readonly Reading['kind'][] = ['limit', 'offset', 'end', 'range', 'page', 'sort', 'direction', 'select'];

function unrecordedReading(reader: Reader, type: string, term: Term): Reading | undefined {
  for (const other of Object.values(reader.types)) {
    const [reading] = getMember(other.terms, term.name) ?? [];
    if (reading && PORTABLE.includes(reading.kind))
      return reading.kind === 'sort' ? { ...reading, named: {} } : reading;
  }
  // A term that searches one collection is likely to search another, whatever it is called.
  const [named] = readingsByName(reader, type, term);
  const searches = Object.values(reader.types).some(({ terms }) => {
    const [other] = getMember(terms, term.name) ?? [];
    return other?.kind === 'search' || (!named && other?.kind === 'filter' && other.operator === 'contains');
  });
  const reading = searches ? readingsByName(reader, type, { ...term, name: 'search' })[0] : named;
  if (reading && followsRecordedForm(reader, term.name, reading)) return reading;
  reader.doubts.push(`${term.name} was never recorded for ${type}, and is ${reading ? 'read by its name' : 'ignored'}`);
  return reading;
}

/** A search with `#` or `!` in it is plain text, unless the type was seen to take one of its qualifiers. */
function withPlainSearches(reader: Reader, type: string | undefined, terms: readonly Term[]): readonly Term[] {
  if (type === undefined || !terms.some(({ plain }) => plain)) return terms;
  const known = typeNamed(reader, type).terms;
  const qualified = terms.filter(({ name, plain }) => name !== plain?.name && Object.hasOwn(known, name));
  const isPlain = ({ plain }: Term): boolean => !qualified.some((other) => other.plain === plain);
  return [...new Set(terms.map((term) => (term.plain && isPlain(term) ? term.plain : term)))];
}

/** Gives each term its reading. One that has none, or only a guessed one, leaves a doubt. */
export function understand(reader: Reader, route: Route, sent: readonly Term[]): ReadTerm[] {
  const terms = withPlainSearches(reader, route.type, sent);
  const lacking = route.always_sent?.find((name) => !terms.some((term) => term.name === name));
  if (lacking !== undefined) reader.doubts.push(`it was never recorded without ${lacking}`);
  return terms.flatMap((term): ReadTerm[] => {
    const accepted = getMember(route.terms, term.name);
    const isAmong = (values: string[]): boolean => tokensOf(term).every((token) => values.includes(token));
    if (accepted === null || (accepted && isAmong(accepted)) || isIncidental(term) || route.type === undefined)
      return [];
    const [known] = getMember(typeNamed(reader, route.type).terms, term.name) ?? [];
    if (known?.kind === 'inert' && isAmong(known.values)) return [];
    if (known?.kind === 'inert' && known.refuted) {
      reader.doubts.push(`${term.name} made no difference with other values, and is ignored`);
      return [];
    }
    const reading = known && known.kind !== 'inert' ? known : unrecordedReading(reader, route.type, term);
    const shapes = reading?.kind === 'select' || reading?.kind === 'expand';
    if (reading && !shapes && route.effect !== 'list' && !route.write?.filtered)
      reader.doubts.push(`${term.name} was recorded on lists only`);
    return reading ? [{ term, reading }] : [];
  });
}

export function selectionOf(terms: readonly ReadTerm[]): Selection | undefined {
  const shaping = terms.filter(
    ({ term, reading }) => (reading.kind === 'select' || reading.kind === 'expand') && tokensOf(term).some(Boolean),
  );
  if (shaping.length === 0) return undefined;
  const selection = emptySelection(shaping.every(({ term, reading }) => reading.kind === 'expand' || onlyAmends(term)));
  for (const { term, reading } of shaping) {
    // `fields[title]=true` names its member in the term, and `fields=title` in the value.
    const tokens = withoutBrackets(tokensOf(term)).map((token) =>
      /^(true|1)$/.test(token) ? term.name.slice(term.name.lastIndexOf('.') + 1) : token,
    );
    const always = reading.kind === 'select' ? (reading.always ?? []) : [];
    const members = reading.kind === 'select' ? getMember(reading.shown ?? {}, tokensOf(term).join()) : undefined;
    if (members && shaping.length === 1) selection.recorded = { term: term.name, members };
    for (const token of [...tokens, ...always]) {
      const member = addToken(selection, token, reading.kind === 'expand');
      if (member && reading.kind === 'select' && reading.absent?.includes(token)) member.isAbsent = true;
    }
  }
  return selection;
}
