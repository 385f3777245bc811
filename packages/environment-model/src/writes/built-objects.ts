import {
  argument,
  type Expression,
  hasWord,
  sameValue,
  type Value,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import { childPointer, getMember, isJsonObject, type JsonObject } from '@rea/evidence-core';
import { constant, unsure } from '../rules/columns.ts';
import { unique, uniqueBy } from '../values/collections.ts';
import { holdsTelling, isTelling } from '../values/values.ts';
import { clockLike, isTimeOf } from './generated.ts';
import type { EffectRule, Move } from './moves.ts';

function memberRule(name: string, moves: readonly Move[], root: string): Expression {
  const valueIn = ({ after }: Move): Value => getMember(after as JsonObject, name);
  const at = childPointer(root, name);
  if (moves.every((move) => sameValue(argument(move.writeCase.change.request, at), valueIn(move))))
    return { kind: 'arg', at };
  const values = moves.map(valueIn);
  if (moves.every((move) => isTimeOf(move.writeCase.change.sample, valueIn(move)))) return clockLike(values[0]);
  const isSteady =
    moves.length > 1 ? uniqueBy(values).length === 1 : !holdsTelling(values[0]) || hasWord(name, VOCABULARY.roles);
  return isSteady ? constant(values[0]) : unsure(constant(values[0]));
}

/** The write makes an object of the members that it is sent, and adds such things as the time and the caller. */
export const builtObject: EffectRule = (_, all) => {
  const moves = all.filter(({ changed }) => changed);
  const root = moves[0]?.writeCase.change.operation.route.write?.root ?? '/body';
  if (!moves.every(({ after }) => isJsonObject(after)) || moves.length < all.length) return undefined;
  const names = unique(moves.flatMap(({ after }) => Object.keys(after as JsonObject)));
  const members = names.map((name) => [name, memberRule(name, moves, root)] as const);
  const isSent = ([name, rule]: (typeof members)[number]): boolean =>
    rule.kind === 'arg' && moves.some(({ after }) => isTelling(getMember(after as JsonObject, name)));
  return members.some(isSent) && !members.every(([, rule]) => rule.kind === 'arg')
    ? { kind: 'object', members: Object.fromEntries(members) }
    : undefined;
};
