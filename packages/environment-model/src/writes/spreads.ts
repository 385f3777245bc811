import {
  type Context,
  type Expression,
  hasWord,
  referring,
  sameValue,
  type Value,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import { childrenOf } from '../invariants/aggregate-candidates.ts';
import type { Operation } from '../operations/operation.ts';
import { columnsOf, constant, matches, transformed, varies, type Wanted } from '../rules/columns.ts';
import type { Entity } from '../types/entity.ts';
import { spread } from '../values/collections.ts';
import { isScalar, leavesOf } from '../values/values.ts';
import { requestExpressions } from './cases.ts';

const MOST_CASES = 8;
const MOST_CHILDREN = 20;

/** A child of the row that a call wrote, with what a field of it held before and after, where no write to the child came between. */
interface Echo {
  context: Context;
  before: Value;
  after: Value;
}

function echoesOf(history: History, { changes }: Operation, child: Entity, via: string, field: string): Echo[] {
  return spread(changes, MOST_CASES).flatMap((change) => {
    const { time } = change.sample;
    const [parent, context] = [history.lifeChangedBy(change)?.at(time), history.context(time, change.request)];
    const children = parent && change.kind !== 'create' ? referring(context, child.name, via, parent) : [];
    return spread(children, MOST_CHILDREN).flatMap(({ key }) => {
      const life = history.life(child.name, key, time);
      const [from, to] = life?.span(time) ?? [0, 0];
      const seen = (life?.observations.get(field) ?? []).filter(
        (one) => !one.presumed && one.time > from && one.time <= to,
      );
      const [before, after] = [seen.findLast((one) => one.time <= time), seen.find((one) => one.time > time)];
      return before && after ? [{ context, before: before.value, after: after.value }] : [];
    });
  });
}

/** What all the children got: a value that the request sent, or a fixed one. */
function ruleFor(echoes: readonly Echo[]): Expression | undefined {
  const wanted: Wanted = new Map(echoes.map(({ after }, index) => [index, after]));
  const contexts = echoes.map(({ context }) => context);
  const sent = columnsOf(requestExpressions(contexts), contexts);
  const column = [...sent, ...transformed(sent, ['to_number'])].find((one) => matches(one, wanted));
  return column?.expression ?? (varies(wanted) ? undefined : constant(echoes[0]?.after));
}

/** Learns the writes that change a row's children too, as closing a project closes its tasks. */
export function learnSpreads(history: History, entity: Entity, operations: readonly Operation[]): void {
  for (const operation of operations) {
    const { write, effect } = operation.route;
    const isAction =
      effect === 'delete' ||
      Object.values(write?.inputs ?? {}).filter(Boolean).length === 0 ||
      operation.changes.every(({ request }) => leavesOf(request.args.body).length <= 2);
    if (!write || effect === 'create' || !isAction) continue;
    for (const { child, over } of childrenOf(history.catalog, entity)) {
      const states = child.type.fields.filter(
        (field) =>
          hasWord(field, VOCABULARY.states) && !getMember(child.type.derived, field) && !child.volatile.has(field),
      );
      const sets = [...states, ...(effect === 'delete' ? [over.via] : [])].flatMap((field): [string, Expression][] => {
        const echoes = echoesOf(history, operation, child, over.via, field);
        const isMoved =
          echoes.filter(({ before, after }) => !sameValue(before, after) && (field !== over.via || isScalar(after)))
            .length > 1;
        const rule = isMoved ? ruleFor(echoes) : undefined;
        return rule ? [[field, rule]] : [];
      });
      if (sets.length > 0) (write.spreads ??= []).push({ ...over, sets: Object.fromEntries(sets) });
    }
  }
}
