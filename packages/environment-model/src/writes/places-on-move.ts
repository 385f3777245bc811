import { type Expression, sameValue } from '@rea/environment-engine/internal';
import { getMember, setMember } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import type { Entity } from '../types/entity.ts';
import type { WriteCase } from './cases.ts';
import { largestBefore } from './generated.ts';

/** Finds the numbers under a parent that a row gets anew, as a new row would, when it goes to another parent. */
export function learnPlacesOnMove(history: History, entity: Entity, cases: readonly WriteCase[]): void {
  const { defaults, derived } = entity.type;
  for (const [field, rule] of Object.entries(defaults)) {
    if (rule.kind !== 'next' || rule.per === undefined || getMember(derived, field)) continue;
    const { per, from = 1, step = 1 } = rule;
    const isMove = ({ change, life, context, given, after }: WriteCase): boolean =>
      change.kind === 'update' &&
      !given.has(field) &&
      !!after(field) &&
      !sameValue(getMember(life.at(change.sample.time).fields, per), getMember(context.row?.fields ?? {}, per));
    const goesLast = (one: WriteCase): boolean => {
      const largest = largestBefore(history, entity, field, one, per);
      return [largest + step, ...(largest === 0 ? [from] : [])].includes(Number(one.after(field)?.value));
    };
    const moves = cases.filter(isMove);
    if (moves.length > 0 && moves.every(goesLast)) setMember<Expression>(derived, field, rule);
  }
}
