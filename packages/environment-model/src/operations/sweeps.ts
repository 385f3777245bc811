import {
  type Condition,
  fingerprint,
  hasWord,
  isIncidental,
  type Route,
  satisfies,
  type Value,
  VOCABULARY,
  withMatched,
} from '@rea/environment-engine/internal';
import { setMember } from '@rea/evidence-core';
import { namesChange } from '../history/blame.ts';
import type { Sample } from '../intake/sample.ts';
import { constant } from '../rules/columns.ts';
import { type Entity, sightingsAround, sightingsByKey } from '../types/entity.ts';
import { enumerations } from '../types/enumerations.ts';
import { groupBy, unique } from '../values/collections.ts';
import { seemsIdle } from './by-effect.ts';
import { settleMatched } from './by-filter.ts';
import { deletes, empties, isFree, type Ledger } from './changes.ts';
import type { Change, Operation } from './operation.ts';
import { relate } from './relations.ts';

interface Turn {
  key: string;
  field: string;
  from: Value;
  to: Value;
}

const MOST_ROWS = 2000;

/** The cells that differ just before and after a time, in rows that no write named in between. */
function unexplainedTurns({ directory }: Ledger, entity: Entity, time: number, named: readonly Change[]): Turn[] {
  const keys = unique(entity.sightings.map(({ key }) => key));
  return (keys.length > MOST_ROWS ? [] : keys).flatMap((key) => {
    const [before, after] = sightingsAround(directory.row(entity, key), time);
    if (!before || !after) return [];
    if (
      named.some(
        (change) =>
          change.key === key && change.sample.time >= before.sample.time && change.sample.time <= after.sample.time,
      )
    )
      return [];
    return enumerations(entity).flatMap(([field]) => {
      const [from, to] = [before.cells.get(field), after.cells.get(field)];
      return from === undefined || to === undefined || from === to || typeof to === 'number'
        ? []
        : [{ key, field, from, to }];
    });
  });
}

function sweepOf(ledger: Ledger, operation: Operation, entity: Entity, named: readonly Change[]): boolean {
  const { endpoint, route, located } = operation;
  const turns = endpoint.samples.map((sample) => unexplainedTurns(ledger, entity, sample.time, named));
  const says = ({ field, to }: Turn): boolean => namesChange(endpoint, field, to);
  const turn = turns.flat().find(says);
  if (!turn || entity.volatile.has(turn.field)) return false;
  const keys = turns.map((some) =>
    some.filter(({ field, to }) => field === turn.field && to === turn.to).map(({ key }) => key),
  );
  const scope = route.scope.length - 1;
  const parent = ledger.entities.get(route.scope[scope]?.type ?? '');
  const pairs = endpoint.samples.flatMap((sample, index) =>
    (keys[index] ?? []).map((child) => ({ sample, child, parent: located.get(sample)?.[scope] ?? '' })),
  );
  const relation = parent && parent !== entity ? relate(entity, parent, pairs, ledger) : undefined;
  if (parent && !relation) return false;
  for (const [index, sample] of endpoint.samples.entries())
    sample.request = withMatched(sample.request, keys[index] ?? []);
  const filter: Condition = { path: [turn.field], operator: 'ne', values: [turn.to ?? null] };
  route.listing = { orders: [], filter, ...(relation && { within: { scope, ...relation } }) };
  const isSettled = settleMatched(ledger, operation, entity);
  if (route.write) setMember(route.write.sets, turn.field, constant(turn.to));
  return isSettled;
}

/** A DELETE of a list's own address, which names no row, deletes all that the list holds. So may a verb that empties its parent. */
function clearsList(ledger: Ledger, operation: Operation, list: Operation): boolean {
  const { endpoint, route, located } = operation;
  const [entity, within] = [list.entity, list.route.listing?.within];
  const typesNamed = ({ scope }: Route): string => scope.map(({ type }) => type).join();
  const isMeant =
    endpoint.method === 'DELETE'
      ? list.endpoint.path === endpoint.path
      : empties(endpoint) && !!within && typesNamed(list.route) === typesNamed(route);
  if (!isMeant || !entity || within?.held || within?.through || (route.scope.length > 0 && !within)) return false;
  if (endpoint.samples.some(({ request }) => request.terms.some((term) => !isIncidental(term)))) return false;
  const matched = endpoint.samples.map((sample) => {
    const isUnder = (key: string): boolean =>
      !within || ledger.directory.held(entity, key, within.field).includes(located.get(sample)?.[within.scope] ?? '');
    return unique(entity.sightings.map(({ key }) => key)).filter(
      (key) => isUnder(key) && !isFree(ledger, entity, key, sample),
    );
  });
  // A parent may have several lists, and only one that was read again shows that it was emptied.
  const isShown = (write: Sample): boolean =>
    endpoint.method === 'DELETE' ||
    list.endpoint.samples.some(
      (read) => read.time > write.time && list.located.get(read)?.join() === located.get(write)?.join(),
    );
  const isGone = (key: string, { time }: Sample): boolean =>
    ledger.directory.row(entity, key).every(({ sample }) => sample.time <= time);
  if (
    !endpoint.samples.every(
      (sample, index) =>
        matched[index]?.length && isShown(sample) && matched[index].every((key) => isGone(key, sample)),
    )
  )
    return false;
  for (const [index, sample] of endpoint.samples.entries())
    sample.request = withMatched(sample.request, matched[index] ?? []);
  route.listing = {
    orders: [],
    filter: { path: [entity.type.key], operator: 'not_null', values: [true] },
    ...(within && { within }),
  };
  return settleMatched(ledger, operation, entity);
}

/** A delete that names no row, and after which a list has lost just the rows in one state, as "clear completed" does. */
function clearsState(ledger: Ledger, operation: Operation, list: Operation): boolean {
  const { endpoint, route } = operation;
  const { entity, main } = list;
  if (!entity || !main || route.scope.length > 0 || list.route.scope.length > 0) return false;
  const outcomes = endpoint.samples.map((sample) => {
    const askedAgain = new Set(
      list.endpoint.samples.flatMap(({ time, request }) => (time > sample.time ? [fingerprint(request)] : [])),
    );
    return [...sightingsByKey(entity)].flatMap(([key, seen]) => {
      const [last, next] = sightingsAround(seen, sample.time);
      const isTold =
        last && !isFree(ledger, entity, key, sample) && (next || askedAgain.has(fingerprint(last.sample.request)));
      return isTold ? [{ key, cells: last.cells, isGone: !next }] : [];
    });
  });
  const rows = outcomes.flat();
  const states = entity.type.fields.filter((field) => hasWord(field, VOCABULARY.states));
  const filter = [
    ...enumerations(entity).flatMap(([field, values]) =>
      states.includes(field)
        ? values.map((value): Condition => ({ path: [field], operator: 'eq', values: [value] }))
        : [],
    ),
    ...states.map((field): Condition => ({ path: [field], operator: 'not_null', values: [true] })),
  ].find(({ path: [field = ''], operator, values }) =>
    rows.every(({ cells, isGone }) => isGone === satisfies(cells.get(field), operator, values)),
  );
  if (!filter || !rows.some(({ isGone }) => isGone)) return false;
  for (const [index, sample] of endpoint.samples.entries())
    sample.request = withMatched(
      sample.request,
      (outcomes[index] ?? []).flatMap(({ key, isGone }) => (isGone ? [key] : [])),
    );
  route.listing = { orders: [], filter };
  return settleMatched(ledger, operation, entity);
}

/** Finds the writes that name no row and change many, as "mark all as read" does. */
export function classifySweeps(ledger: Ledger, operations: readonly Operation[]): void {
  const named = groupBy(
    operations.flatMap(({ changes }) => changes),
    ({ entity }) => entity,
  );
  const lists = operations.filter(({ route }) => route.effect === 'list');
  for (const operation of operations) {
    const { route, main, endpoint } = operation;
    const isIdle =
      route.effect === 'acknowledge' ||
      ((seemsIdle(ledger, operation) ||
        (route.effect === 'update' && (endpoint.method === 'DELETE' || empties(endpoint)))) &&
        route.target === route.scope.length - 1);
    if (
      !isIdle ||
      main ||
      endpoint.samples.length > 20 ||
      route.scope.some(({ value }) => value.kind !== 'arg' || !value.at.startsWith('/path/'))
    )
      continue;
    const isSweep =
      lists.some((list) => clearsList(ledger, operation, list)) ||
      (deletes(operation) && lists.some((list) => clearsState(ledger, operation, list))) ||
      [...ledger.entities.values()].some((entity) => sweepOf(ledger, operation, entity, named.get(entity) ?? []));
    if (isSweep) delete route.doubt;
  }
}
