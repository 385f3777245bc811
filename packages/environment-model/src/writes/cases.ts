import {
  argument,
  type Context,
  type Expression,
  referred,
  resolveScope,
  type Row,
  sentRoot,
  textOf,
  type Value,
} from '@rea/environment-engine/internal';
import { childPointer, getMember, isJsonObject, type JsonValue } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import { type Life, type Observation } from '../history/life.ts';
import type { Change, Operation } from '../operations/operation.ts';
import { type Column, columnsOf } from '../rules/columns.ts';
import { spread, unique } from '../values/collections.ts';
import { leavesOf } from '../values/values.ts';
import { type SentMember, sentMembers } from './members.ts';

const MOST_CASES = 24;

/** One recorded write to one row. */
export interface WriteCase {
  change: Change;
  life: Life;
  members: SentMember[];
  /** The request and the state before it, with the row as the write left it. */
  context: Context;
  /** The fields that its members went to. */
  given: Set<string>;
  /** What answers showed of a field just before the write, and just after. */
  before(field: string): { value: Value } | undefined;
  after(field: string): { value: Value } | undefined;
  /** The rows that a reference led to just after. */
  referredAfter(field: string): Row[];
  /** Whether a row came to be only with this write, or later. */
  precedes(type: string, key: string): boolean;
}

/** What a field was seen to hold after a write, unless it is a reference that a later delete may have cleared. */
function leftBy(history: History, life: Life, field: string, time: number): Observation | undefined {
  const seen = life.settled(field, time + 1);
  const { type = '', many } = getMember(life.entity.type.references, field) ?? {};
  const wasCleared = ({ died, key }: Life): boolean =>
    died > time + 1 &&
    died <= (seen?.time ?? 0) &&
    life.changes.some(
      ({ sample, request }) =>
        sample.time === time && leavesOf(request.args).some(({ value }) => textOf(value) === key),
    );
  return seen && !seen.value && !many && history.lives.get(type)?.some(wasCleared) ? undefined : seen;
}

/** A member of an object that was null was not there. */
function unfilledPart(life: Life, field: string, time: number): { value: Value } | undefined {
  const whole = field.includes('.') ? life.seen(field.slice(0, field.indexOf('.')), time) : undefined;
  return whole?.value === null ? { value: undefined } : undefined;
}

export function writeCases(history: History, { changes, route }: Operation): WriteCase[] {
  return spread(changes, MOST_CASES).flatMap((change): WriteCase[] => {
    const { sample, request, entity, kind } = change;
    const life = history.lifeChangedBy(change);
    if (!life) return [];
    const context = history.context(sample.time, request, life.at(sample.time + 1));
    context.scope = resolveScope(context, route.scope);
    const farewell = life.sightings.find((sighting) => sighting.sample === sample)?.cells;
    return [
      {
        change,
        life,
        members: kind === 'delete' ? [] : sentMembers(entity.type, sentRoot(request, route.write ?? { root: '/body' })),
        context,
        given: new Set(),
        referredAfter: (field) => referred(history.context(sample.time + 2), life.at(sample.time + 1), field),
        precedes: (type, key) => (history.byKey.get(`${type} ${key}`)?.[0]?.born ?? -Infinity) >= sample.time,
        before: (field) =>
          kind === 'create' ? undefined : (life.seen(field, sample.time) ?? unfilledPart(life, field, sample.time)),
        after: (field) =>
          kind !== 'delete'
            ? leftBy(history, life, field, sample.time)
            : farewell?.has(field)
              ? { value: farewell.get(field) }
              : undefined,
      },
    ];
  });
}

/** The arguments of the requests, and the fields of the rows that their paths name. */
export function requestExpressions(contexts: readonly Context[], target?: number): Expression[] {
  const isBulk = contexts.some(({ request }) => (request.args.item?.index ?? 0) > 1);
  const pointers = unique(
    contexts.flatMap(({ request }) =>
      leavesOf(request.args)
        .filter(({ listed, pointer }) => listed <= 1 && (isBulk || !pointer.startsWith('/item/')))
        .slice(0, 80)
        .map(({ pointer }) => pointer),
    ),
  );
  const { scope = [], types = {} } = contexts[0] ?? {};
  const named = scope.flatMap((row, index) =>
    index === target
      ? []
      : (getMember(types, row.type)?.fields ?? []).map((field): Expression => ({
          kind: 'field',
          path: [field],
          scope: index,
        })),
  );
  return [...pointers.slice(0, 120).map((at): Expression => ({ kind: 'arg', at })), ...named];
}

/** The pointer of a value, and those of its members down to some depth. */
function pointersIn(value: Value, at: string, depth: number): string[] {
  const members = isJsonObject(value) && depth > 0 ? Object.entries(value) : [];
  return [at, ...members.flatMap(([name, member]) => pointersIn(member, childPointer(at, name), depth - 1))];
}

/** The lists that every request sent: as its body, or inside that. */
export function sentLists(contexts: readonly Context[]): Expression[] {
  return pointersIn(contexts[0]?.request.args.body, '/body', 3)
    .filter((at) => contexts.every(({ request }) => Array.isArray(argument(request, at))))
    .map((at) => ({ kind: 'arg', at }));
}

/** Their lengths, where one had several items. */
export function sentLengths(contexts: readonly Context[]): Column[] {
  const lengths = sentLists(contexts).map((of): Expression => ({ kind: 'transform', name: 'length', of }));
  return columnsOf(lengths, contexts).filter(({ values }) => values.some((length) => Number(length) > 1));
}

/** One member that one write sent. */
export interface Use {
  writeCase: WriteCase;
  pointer: string;
  value: JsonValue;
}
