import { argument, fingerprint, itemRequests, type Request, stemOf, textOf } from '@rea/environment-engine/internal';
import { childPointer, isJsonObject } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
import { type Entity, isListed, isReadList, parentField } from '../types/entity.ts';
import { groupBy, unique } from '../values/collections.ts';
import { isScalar, isTelling, leavesOf } from '../values/values.ts';
import { deletes, isFree, type Ledger, settle } from './changes.ts';
import { bulkList } from './new-rows.ts';
import { adopt, type Change, type Operation } from './operation.ts';
import { locate, tieToScope } from './parents.ts';

/** The rows that one read listed under one parent, or at one address. */
interface Listed {
  sample: Sample;
  keys: string[];
}

/** What one call did to the rows that it sent, and what became of the others that its list had. */
interface Saving {
  sample: Sample;
  named: Change[];
  gone: string[];
  keepsOthers: boolean;
}

/** Gives the lists that a call writes to: those of the parent that it names, or else those at its address. */
function listFinder({ directory }: Ledger, { route, located }: Operation, entity: Entity): (write: Sample) => Listed[] {
  const via = parentField(entity, route.scope.at(-1)?.type);
  const listed = entity.sightings.filter(({ place }) =>
    via === undefined ? isReadList(place) : place.reads && isListed(place),
  );
  const parents = new Map(
    unique(listed.map(({ key }) => key)).map((key) => [key, via && directory.held(entity, key, via).at(-1)]),
  );
  const homes = groupBy(listed, ({ key, sample }) => (via === undefined ? sample.request.call.path : parents.get(key)));
  return (write) =>
    [
      ...groupBy(
        homes.get(via === undefined ? write.request.call.path : located.get(write)?.at(-1)) ?? [],
        ({ sample }) => sample,
      ),
    ].map(([sample, seen]) => ({ sample, keys: seen.map(({ key }) => key) }));
}

/** What one call did to the row of each of its items. An item without a key is known by what it holds. */
function itemChanges(
  ledger: Ledger,
  operation: Operation,
  each: string,
  sample: Sample,
  after: readonly string[],
): Change[] {
  const entity = operation.entity as Entity;
  const made = after.filter((key) => isFree(ledger, entity, key, sample));
  const echoes = (key: string, request: Request): boolean =>
    leavesOf(argument(request, each)).some(
      ({ value }) =>
        isTelling(value) && [...(ledger.directory.row(entity, key)[0]?.cells.values() ?? [])].includes(value),
    );
  return itemRequests(sample.request, each).flatMap((request): Change[] => {
    const named = textOf(argument(request, childPointer(each, entity.type.key)));
    const isKnown = !isFree(ledger, entity, named, sample);
    const key = isKnown || made.includes(named) ? named : made.find((one) => echoes(one, request));
    if (key !== undefined && !isKnown) made.splice(made.indexOf(key), 1);
    return key === undefined ? [] : [{ operation, entity, sample, request, kind: isKnown ? 'update' : 'create', key }];
  });
}

function savingOf(
  ledger: Ledger,
  operation: Operation,
  each: string,
  sample: Sample,
  lists: readonly Listed[],
): Saving {
  const { directory } = ledger;
  const after = lists.find((list) => list.sample.time > sample.time);
  const named = itemChanges(ledger, operation, each, sample, after?.keys ?? []);
  // A list that was asked for in another way may lack rows that are still there.
  const before = lists.findLast(
    (list) =>
      after && list.sample.time < sample.time && fingerprint(list.sample.request) === fingerprint(after.sample.request),
  );
  const between = directory.writes.filter(
    (write) =>
      write !== sample && write.time > (before?.sample.time ?? Infinity) && write.time < (after?.sample.time ?? 0),
  );
  const mentioned = new Set(between.flatMap(({ request }) => leavesOf(request.args).map(({ value }) => textOf(value))));
  const sent = new Set(named.map(({ key }) => key));
  const isSeenAgain = (key: string): boolean =>
    (directory.row(operation.entity as Entity, key).at(-1)?.sample.time ?? -1) > sample.time;
  const others = (before?.keys ?? []).filter((key) => !sent.has(key));
  return {
    sample,
    named,
    gone: others.filter((key) => !isSeenAgain(key) && !mentioned.has(key)),
    keepsOthers: others.some(isSeenAgain),
  };
}

/** Makes a trial look up the parent that its calls name beside their list, as `?recipe_id=2` does. */
function scopeToSentParent(ledger: Ledger, trial: Operation, { type }: Entity): void {
  const { query = {}, body = null } = trial.endpoint.samples[0]?.request.args ?? {};
  const sent = leavesOf({ query, body }).filter(({ listed, value }) => listed === 0 && isScalar(value));
  for (const [field, { type: parent, many }] of Object.entries(trial.route.scope.length > 0 ? {} : type.references)) {
    const [named, other] = [sent.find(({ name }) => stemOf(name) === stemOf(field)), ledger.entities.get(parent)];
    if (many || !named || !other) continue;
    trial.route.scope.push({ type: parent, field: other.type.key, value: { kind: 'arg', at: named.pointer } });
    return locate(trial, ledger);
  }
}

/** Whether a row that no call sent was seen both before one and after it. */
function outlivesCall({ directory }: Ledger, entity: Entity, { sample, named }: Saving): boolean {
  return entity.sightings.some(
    ({ key, sample: { time } }) =>
      time > sample.time &&
      (directory.row(entity, key)[0]?.sample.time ?? time) < sample.time &&
      !named.some((change) => change.key === key),
  );
}

/**
 * Classifies a write that sends a list of rows, of which some exist: it changes those and makes the others. Where
 * the rows that it leaves out are gone afterwards, the list replaces the collection.
 */
export function classifyWholeList(ledger: Ledger, operation: Operation): boolean {
  const { entity, endpoint } = operation;
  if (
    !entity ||
    deletes(operation) ||
    entity.type.key.startsWith('@') ||
    operation.route.scope.at(-1)?.type === entity.name
  )
    return false;
  const each = bulkList({ ...operation, main: undefined }, entity);
  const { body } = endpoint.samples[0]?.request.args ?? {};
  // An object beside the list holds what is to change in the rows that the list only names.
  if (each === undefined || (isJsonObject(body) && Object.values(body).some(isJsonObject))) return false;
  const trial = { ...operation, route: structuredClone(operation.route), located: new Map(operation.located) };
  const { route } = trial;
  scopeToSentParent(ledger, trial, entity);
  const listsOf = listFinder(ledger, trial, entity);
  const calls = endpoint.samples.map((sample) => savingOf(ledger, trial, each, sample, listsOf(sample)));
  const kinds = unique(calls.flatMap(({ named }) => named.map(({ kind }) => kind)));
  const replaces =
    calls.some(({ gone }) => gone.length > 0) &&
    !calls.some((call) => call.keepsOthers || (route.scope.length === 0 && outlivesCall(ledger, entity, call)));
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
  const within = tieToScope(trial, changes, ledger);
  if (replaces && route.scope.length > 0 && !within) return false;
  const at = childPointer(each, entity.type.key);
  const target = route.scope.push({ type: entity.name, field: entity.type.key, value: { kind: 'arg', at } }) - 1;
  settle(ledger, trial, entity, changes, each, target);
  Object.assign(route, { effect: 'upsert' }, within && { listing: { orders: [], within } });
  const isRenamed = ({ kind, request, key }: Change): boolean =>
    kind === 'create' && textOf(argument(request, at)) !== key;
  Object.assign(route.write ?? {}, replaces && { replaces }, changes.some(isRenamed) && { makes_key: true });
  adopt(operation, trial);
  return true;
}
