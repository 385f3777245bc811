import { argument, fingerprint, itemRequests, type Request, textOf } from '@rea/environment-engine/internal';
import { childPointer, isJsonObject } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
import { type Entity, isListed, isReadList, type Sighting } from '../types/entity.ts';
import { unique } from '../values/collections.ts';
import { isTelling, leavesOf } from '../values/values.ts';
import { deletes, isFree, type Ledger, settle } from './changes.ts';
import { bulkList } from './new-rows.ts';
import type { Change, Operation } from './operation.ts';
import { tieToScope } from './parents.ts';

/** The rows that were listed at a write's address, or as its parent's, just before it and just after. */
function listedAround(
  { directory }: Ledger,
  { route, located }: Operation,
  entity: Entity,
  write: Sample,
): (string[] | undefined)[] {
  const { request, time } = write;
  const [via] =
    Object.entries(entity.type.references).find(([, { type, many }]) => !many && type === route.scope.at(-1)?.type) ??
    [];
  const isHere = ({ place, sample, key }: Sighting): boolean =>
    via === undefined
      ? isReadList(place) && request.call.path.startsWith(sample.request.call.path)
      : place.reads && isListed(place) && directory.held(entity, key, via).includes(located.get(write)?.at(-1) ?? '');
  const here = entity.sightings.filter(isHere);
  const after = here.find(({ sample }) => sample.time > time);
  const asksTheSame = ({ sample }: Sighting): boolean =>
    via !== undefined || !after || fingerprint(sample.request) === fingerprint(after.sample.request);
  return [here.findLast((one) => one.sample.time < time && asksTheSame(one)), after].map(
    (edge) => edge && here.filter(({ sample }) => sample === edge.sample).map(({ key }) => key),
  );
}

/** What one call did to the row of each of its items. An item without a key is known by what it holds. */
function itemChanges(ledger: Ledger, operation: Operation, entity: Entity, each: string, sample: Sample): Change[] {
  const [, after = []] = listedAround(ledger, operation, entity, sample);
  const made = after.filter((key) => isFree(ledger, entity, key, sample));
  const echoes = (key: string, request: Request): number =>
    leavesOf(argument(request, each)).filter(
      ({ value }) =>
        isTelling(value) && [...(ledger.directory.row(entity, key)[0]?.cells.values() ?? [])].includes(value),
    ).length;
  return itemRequests(sample.request, each).flatMap((request): Change[] => {
    const named = textOf(argument(request, childPointer(each, entity.type.key)));
    const isKnown = !isFree(ledger, entity, named, sample);
    const key = isKnown || made.includes(named) ? named : made.find((one) => echoes(one, request) > 0);
    if (key !== undefined && !isKnown) made.splice(made.indexOf(key), 1);
    return key === undefined ? [] : [{ operation, entity, sample, request, kind: isKnown ? 'update' : 'create', key }];
  });
}

/** The rows that a call left out, by whether they were gone afterwards. Another write may have deleted some. */
function leftOut(
  ledger: Ledger,
  operation: Operation,
  entity: Entity,
  sample: Sample,
  named: readonly Change[],
): [gone: string[], kept: string[]] {
  const [before = [], after] = listedAround(ledger, operation, entity, sample);
  const others = after ? before.filter((key) => !named.some((change) => change.key === key)) : [];
  const isSeenAgain = (key: string): boolean =>
    ledger.directory.row(entity, key).some((one) => one.sample.time > sample.time);
  const wasNamed = (key: string): boolean =>
    ledger.directory.writes.some(
      (write) => write !== sample && write.request.call.method === 'DELETE' && write.request.segments.includes(key),
    );
  return [others.filter((key) => !isSeenAgain(key) && !wasNamed(key)), others.filter(isSeenAgain)];
}

/**
 * Classifies a write that sends a list of rows, of which some exist: it changes those and makes the others. Where
 * the rows that it leaves out are gone afterwards, the list replaces the collection.
 */
export function classifyWholeList(ledger: Ledger, operation: Operation): boolean {
  const { entity, endpoint, route } = operation;
  if (!entity || deletes(operation) || entity.type.key.startsWith('@') || route.scope.at(-1)?.type === entity.name)
    return false;
  const each = bulkList({ ...operation, main: undefined }, entity);
  const { body } = endpoint.samples[0]?.request.args ?? {};
  // An object beside the list holds what is to change in the rows that the list only names.
  if (each === undefined || (isJsonObject(body) && Object.values(body).some(isJsonObject))) return false;
  const calls = endpoint.samples.map((sample) => {
    const named = itemChanges(ledger, operation, entity, each, sample);
    const [gone, kept] = leftOut(ledger, operation, entity, sample, named);
    return { sample, named, gone, kept };
  });
  const kinds = unique(calls.flatMap(({ named }) => named.map(({ kind }) => kind)));
  const replaces = calls.some(({ gone }) => gone.length > 0) && calls.every(({ kept }) => kept.length === 0);
  const isWhole = calls.every(({ sample, named }) => named.length === itemRequests(sample.request, each).length);
  if (!isWhole || !kinds.includes('update') || (kinds.length === 1 && !replaces)) return false;
  const changes = calls.flatMap(({ sample, named, gone }) => [
    ...named,
    ...(replaces ? gone : []).map((key): Change => ({
      operation,
      entity,
      sample,
      request: sample.request,
      kind: 'delete',
      key,
    })),
  ]);
  const within = tieToScope(operation, changes, ledger);
  if (replaces && route.scope.length > 0 && !within) return false;
  const at = childPointer(each, entity.type.key);
  const target = route.scope.push({ type: entity.name, field: entity.type.key, value: { kind: 'arg', at } }) - 1;
  settle(ledger, operation, entity, changes, each, target);
  Object.assign(route, { effect: 'upsert' }, within && { listing: { orders: [], within } });
  const isRenamed = ({ kind, request, key }: Change): boolean =>
    kind === 'create' && textOf(argument(request, at)) !== key;
  Object.assign(route.write ?? {}, replaces && { replaces }, changes.some(isRenamed) && { makes_key: true });
  return true;
}
