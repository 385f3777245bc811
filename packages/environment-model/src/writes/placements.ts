import { evaluate, type Expression, hasWord, VOCABULARY } from '@rea/environment-engine/internal';
import type { History } from '../history/history.ts';
import { fieldOf } from '../rules/columns.ts';
import { groupBy, unique } from '../values/collections.ts';
import { isScalar } from '../values/values.ts';
import { requestExpressions } from './cases.ts';
import type { EffectRule, Move } from './moves.ts';

const ITEM_INDEX: Expression = { kind: 'arg', at: '/item/index' };
const OPPOSITES = [
  ['up', 'down'],
  ['left', 'right'],
];

/** Whether a field's change may be the doing of a write to a neighbour, which came before the next sight of it. */
export function mayBeShift(history: History, field: string, { writeCase: { life, change } }: Move): boolean {
  const { time } = change.sample;
  const [from = time, to = time] = [time, time + 1].map((moment) => life.seen(field, moment)?.time);
  const disturbs = ({ sample, kind }: (typeof life.changes)[number]): boolean =>
    sample !== change.sample && sample.time >= from && sample.time < to && kind !== 'create';
  return (
    change.entity.type.ranking?.field === field &&
    history.of(change.entity).some(({ changes }) => changes.some(disturbs))
  );
}

/** One step up or down, as a word of the request says. */
function steps(field: string, on: Expression, moves: readonly Move[]): Expression[] {
  const seen = [...groupBy(moves, ({ writeCase }) => evaluate(on, writeCase.context)).keys()];
  const words = OPPOSITES.find((pair) => seen.every((word) => pair.includes(String(word))));
  if (!words) return [];
  return [-1, 1].map((amount): Expression => {
    const cases = words.map((is, index) => ({
      is,
      then: { kind: 'add' as const, of: fieldOf(field), amount: index === 0 ? amount : -amount },
    }));
    return { kind: 'cases', on, cases };
  });
}

/** A write puts a row at an index that it sends, at its place in a sent list, beside another row, or one step on. */
export const placement: EffectRule = (field, moves) => {
  const [first] = moves;
  if (!first || (!hasWord(field, VOCABULARY.positions) && first.writeCase.change.entity.type.ranking?.field !== field))
    return undefined;
  const { entity, operation } = first.writeCase.change;
  const { ranking } = entity.type;
  const sent = unique(
    moves.flatMap(({ writeCase }) =>
      requestExpressions([writeCase.context]).flatMap((one) =>
        one.kind === 'arg' && !/^\/(path|item)\//.test(one.at) ? [one.at] : [],
      ),
    ),
  ).map((at) => ({ kind: 'arg' as const, at }));
  const isIndex = ({ at }: { at: string }): boolean => /(index|pos|position|order|rank|to)$/i.test(at);
  const namesRow = (one: Expression): boolean =>
    moves.some(({ writeCase }) => isScalar(evaluate(one, writeCase.context)));
  const indexes = [...(operation.route.write?.each === undefined ? [] : [ITEM_INDEX]), ...sent.filter(isIndex)];
  const beside = (ranking?.field === field ? sent.filter((one) => !isIndex(one) && namesRow(one)) : []).flatMap((of) =>
    (/before|next/i.test(of.at) ? (['before', 'after'] as const) : (['after', 'before'] as const)).map(
      (side): Expression => ({ kind: 'place', of, side, ...(ranking?.per !== undefined && { per: ranking.per }) }),
    ),
  );
  const candidates = [
    ...indexes.flatMap((of) => [1, -1].map((amount): Expression => ({ kind: 'add', of, amount }))),
    ...beside,
    ...sent.flatMap((on) => steps(field, on, moves)),
  ];
  return candidates.find((rule) =>
    moves.every(({ writeCase: { context, life, change }, after }) => {
      const row = rule.kind === 'cases' ? life.at(change.sample.time) : context.row;
      return evaluate(rule, { ...context, row, doubts: [] }) === after;
    }),
  );
};
