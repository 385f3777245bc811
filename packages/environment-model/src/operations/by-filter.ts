import {
  choosingTerms,
  type Filter,
  MATCHED,
  type Reading,
  readingsByName,
  sameValue,
  satisfies,
  type Term,
  tokensOf,
  type Value,
  withMatched,
} from '@rea/environment-engine/internal';
import { childPointer, isJsonObject, setMember } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
import { type Entity, isListed, occurrencesIn, type Sighting } from '../types/entity.ts';
import { groupBy } from '../values/collections.ts';
import { deletes, isFree, type Ledger, settle, targetedChanges } from './changes.ts';
import type { Operation } from './operation.ts';
import { countIn } from './reads.ts';
import { findTarget } from './targets.ts';

/** A term that filters by one of a row's own fields. */
interface FieldFilter {
  term: Term;
  reading: Filter;
  field: string;
}

const FILTER_MEMBER = /^(where|filter|filters|criteria|conditions)$/;

/** The member of a body, or of its one argument, that holds a filter and not a row's `filter` field. */
function filterPointer({ type }: Entity, { request: { args } }: Sample): string | undefined {
  const holders = [
    ['/body', args.body] as const,
    ...Object.entries(isJsonObject(args.body) ? args.body : {}).map(
      ([name, inner]) => [childPointer('/body', name), inner] as const,
    ),
  ];
  const isFilter = ([name, value]: [string, Value]): boolean =>
    FILTER_MEMBER.test(name) && isJsonObject(value) && !type.fields.some((field) => field.split('.')[0] === name);
  return holders.flatMap(([at, holder]) =>
    Object.entries(isJsonObject(holder) ? holder : {})
      .filter(isFilter)
      .map(([name]) => childPointer(at, name)),
  )[0];
}

/** The filters that terms seem to be, by their names. */
function filtersAmong({ types }: Ledger, entity: Entity, terms: readonly Term[]): FieldFilter[] {
  return terms.flatMap((term) => {
    const [reading] = readingsByName({ types }, entity.name, term);
    return reading?.kind === 'filter' && reading.path.length === 1
      ? [{ term, reading, field: reading.path.join() }]
      : [];
  });
}

/** The rows, as last seen, that pass the filters which a write seems to hold. */
function rowsMatching(ledger: Ledger, entity: Entity, sample: Sample, terms: readonly Term[]): string[] | undefined {
  const filters = filtersAmong(ledger, entity, terms);
  if (filters.length === 0) return undefined;
  const rows = groupBy(
    entity.sightings.filter(({ sample: { time } }) => time < sample.time),
    ({ key }) => key,
  );
  const passes = (seen: Sighting[]): boolean =>
    filters.every(({ field, reading: { operator }, term }) =>
      satisfies(seen.findLast(({ cells }) => cells.has(field))?.cells.get(field), operator, term.values),
    );
  return [...rows].flatMap(([key, seen]) => (passes(seen) && !isFree(ledger, entity, key, sample) ? [key] : []));
}

/** Classifies an update or a delete of all the rows that a filter chooses, as `DELETE /books?author_id=1` is. */
export function classifyByFilter(ledger: Ledger, operation: Operation): boolean {
  const { endpoint, route, entity, main } = operation;
  const [first] = endpoint.samples;
  // Any other term of a PUT more likely names the parent of the row that it sends.
  const putsByKeys =
    endpoint.method === 'PUT' &&
    !!entity &&
    filtersAmong(ledger, entity, first?.request.terms ?? []).some(
      ({ field, term }) => field === entity.type.key && term.at !== `/body/${field}`,
    );
  const changesRows =
    /PATCH|DELETE/.test(endpoint.method) || putsByKeys || endpoint.verb === 'update' || endpoint.verb === 'delete';
  if (!entity || !first || route.scope.length > 0 || !changesRows) return false;
  const isUnnamed = deletes(operation) && !findTarget(operation, entity, ledger.directory);
  const filterAt =
    filterPointer(entity, first) ??
    (isUnnamed && first.request.queryTerms.length === 0 && isJsonObject(first.request.args.body) ? '/body' : undefined);
  const termsOf = ({ request }: Sample): Term[] =>
    filterAt === undefined ? request.queryTerms : choosingTerms(request, filterAt);
  const matched = endpoint.samples.map((sample) => rowsMatching(ledger, entity, sample, termsOf(sample)));
  const ends = filtersAmong(ledger, entity, termsOf(first)).filter(
    ({ field }) =>
      field !== entity.type.key && (Object.hasOwn(entity.type.references, field) || /.(_id|Id)$/.test(field)),
  );
  // A filter that chose one row each time may only be how this API names a row, unless it names a link by its two ends.
  const takesMany =
    (ends.length > 1 && deletes(operation)) ||
    (isUnnamed && matched.every((keys) => keys?.length === 1)) ||
    matched.some((keys) => (keys?.length ?? 0) > 1) ||
    entity.places.some(({ joinTable }) => joinTable && (!joinTable.isLocal || ends.length > 1)) ||
    (filterAt !== undefined && main?.entity === entity && isListed(main));
  if (matched.includes(undefined) || !takesMany) return false;
  for (const [index, sample] of endpoint.samples.entries()) {
    const shown = main?.entity === entity ? occurrencesIn(main, sample).flatMap(({ key }) => key ?? []) : [];
    const keys = matched[index] ?? [];
    const isBorneOut =
      keys.length > 0 &&
      (shown.length > 0
        ? sameValue(shown.toSorted(), keys.toSorted())
        : countIn(sample) === keys.length || sameValue(termsOf(sample).flatMap(tokensOf).sort(), keys.toSorted()));
    // Its lists may never have been filtered so.
    for (const { term, reading } of isBorneOut ? filtersAmong(ledger, entity, termsOf(sample)) : [])
      setMember<Reading[]>(entity.type.terms, term.name, [reading]);
    sample.request = withMatched(sample.request, shown.length > 0 ? shown : keys);
  }
  const isSettled = settleMatched(ledger, operation, entity);
  if (route.write && filterAt !== undefined) route.write.filter_at = filterAt;
  return isSettled;
}

/** Settles a write whose requests have been given the keys of the rows that they matched. */
export function settleMatched(ledger: Ledger, operation: Operation, entity: Entity): boolean {
  const { route } = operation;
  const target =
    route.scope.push({ type: entity.name, field: entity.type.key, value: { kind: 'arg', at: MATCHED } }) - 1;
  const isSettled = settle(
    ledger,
    operation,
    entity,
    targetedChanges(ledger, operation, entity, target, MATCHED),
    MATCHED,
    target,
  );
  if (route.write) route.write.filtered = true;
  return isSettled;
}
