import { MATCHED, readingsByName, satisfies, withMatched } from '@rea/environment-engine/internal';
import type { Sample } from '../intake/sample.ts';
import { type Entity, occurrencesIn, type Sighting } from '../types/entity.ts';
import { groupBy } from '../values/collections.ts';
import { type Ledger, settle, targetedChanges } from './changes.ts';
import type { Operation } from './operation.ts';

/** The rows, as last seen, that pass the filters which a write's query seems to hold. */
function rowsMatching({ types }: Ledger, entity: Entity, { request, time }: Sample): string[] | undefined {
  const filters = request.queryTerms.flatMap((term) => {
    const [reading] = readingsByName({ types }, entity.name, term);
    return reading?.kind === 'filter' && reading.path.length === 1 ? [{ ...reading, values: term.values }] : [];
  });
  if (filters.length === 0) return undefined;
  const rows = groupBy(
    entity.sightings.filter(({ sample }) => sample.time < time),
    ({ key }) => key,
  );
  const passes = (seen: Sighting[]): boolean =>
    filters.every(({ path: [field = ''], operator, values }) =>
      satisfies(seen.findLast(({ cells }) => cells.has(field))?.cells.get(field), operator, values),
    );
  return [...rows].flatMap(([key, seen]) => (passes(seen) ? [key] : []));
}

/** Classifies an update or a delete of all the rows that a filter chooses, as `DELETE /books?author_id=1` is. */
export function classifyByFilter(ledger: Ledger, operation: Operation): boolean {
  const { endpoint, route, entity, main } = operation;
  const changesRows = /PATCH|DELETE/.test(endpoint.method) || endpoint.verb === 'update' || endpoint.verb === 'delete';
  if (!entity || route.scope.length > 0 || !changesRows) return false;
  const matched = endpoint.samples.map((sample) => rowsMatching(ledger, entity, sample));
  if (matched.includes(undefined) || matched.every((keys) => (keys?.length ?? 0) <= 1)) return false;
  for (const [index, sample] of endpoint.samples.entries()) {
    const shown = main?.entity === entity ? occurrencesIn(main, sample).flatMap(({ key }) => key ?? []) : [];
    sample.request = withMatched(sample.request, shown.length > 0 ? shown : (matched[index] ?? []));
  }
  return settleMatched(ledger, operation, entity);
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
