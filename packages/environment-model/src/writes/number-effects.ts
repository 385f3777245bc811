import { calculate, hasWord, VOCABULARY } from '@rea/environment-engine/internal';
import { columnsOf, fieldOf } from '../rules/columns.ts';
import { unique, uniqueBy } from '../values/collections.ts';
import { requestExpressions, sentLengths } from './cases.ts';
import { type EffectRule, type Move, sentFlag } from './moves.ts';

export const counter: EffectRule = (field, moves) => {
  const [amount, ...others] = unique(
    moves.flatMap(({ before, after }) =>
      before ? [typeof after === 'number' ? after - Number(before.value) : NaN] : [],
    ),
  );
  const [list] = hasWord(field, VOCABULARY.counts)
    ? sentLengths(moves.map(({ writeCase }) => writeCase.context)).filter(({ values }) =>
        moves.every(({ before, after }, index) => before && Number(after) - Number(before.value) === values[index]),
      )
    : [];
  if (list) return { kind: 'arithmetic', operator: 'plus', left: fieldOf(field), right: list.expression };
  // Each row's first retry leaves a count of one.
  const isFirstOfCount = amount === 1 && hasWord(field, VOCABULARY.counts);
  const steady = uniqueBy(moves.map(({ after }) => after)).length === 1 && moves.length > 1 && !isFirstOfCount;
  const counts =
    moves.length > 1 || (Math.abs(amount ?? 0) === 1 && !hasWord(field, VOCABULARY.states) && !/id$|^is/i.test(field));
  return amount && others.length === 0 && !steady && counts ? { kind: 'add', of: fieldOf(field), amount } : undefined;
};

/** The write adds an amount that it was sent, or takes it away. */
export const byAmount: EffectRule = (field, moves) => {
  const told = moves.filter(({ before, after }) => typeof before?.value === 'number' && typeof after === 'number');
  if (!told.some(({ before, changed }) => changed && before?.value !== 0)) return undefined;
  const contexts = told.map(({ writeCase }) => writeCase.context);
  const amounts = columnsOf(
    requestExpressions(contexts).filter((one) => one.kind === 'arg' && !/id$|^\/path/i.test(one.at)),
    contexts,
  );
  for (const operator of ['plus', 'minus'] as const) {
    const right = amounts.find(({ values }) =>
      told.every(
        ({ before, after }, index) => (calculate(operator, before?.value, values[index]) ?? before?.value) === after,
      ),
    );
    if (right && (told.length > 1 || /amount|delta|quantity|inc|add|by|[+-]"/i.test(JSON.stringify(right.expression))))
      return { kind: 'arithmetic', operator, left: fieldOf(field), right: right.expression };
  }
  return undefined;
};

/** A count that goes up or down with a flag that the same write flips, as that of likes does. */
export const withFlag: EffectRule = (field, moves) => {
  const stepOf = ({ before, after }: Move): number => Number(after) - Number(before?.value);
  const flag = moves[0]?.writeCase.change.entity.type.fields.find((other) =>
    moves.every((move) => move.writeCase.after(other)?.value === stepOf(move) > 0 && Math.abs(stepOf(move)) === 1),
  );
  const on =
    flag === undefined
      ? sentFlag(moves, (move) => (Math.abs(stepOf(move)) === 1 ? stepOf(move) > 0 : undefined))
      : fieldOf(flag);
  if (!on || unique(moves.map(stepOf)).length < 2) return undefined;
  const cases = [true, false].map((is) => ({
    is,
    then: { kind: 'add' as const, of: fieldOf(field), amount: is ? 1 : -1 },
  }));
  return { kind: 'cases', on, cases };
};
