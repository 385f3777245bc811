import { type Context, evaluate, type Expression, stemOf } from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import { fieldOf, guessedElsewhere } from '../rules/columns.ts';
import { unique } from '../values/collections.ts';
import { holdsTelling, isScalar } from '../values/values.ts';
import { freedRule, parentValues, type ToParent } from '../writes/parent-values.ts';
import { parentsOf } from '../writes/same-parent.ts';
import type { Example } from './fitting.ts';

/** The rows that a request names, and the parents of the row that it is answered with. */
function parentsIn({ types, scope, row }: Context): [type: string, toParent: ToParent][] {
  return [
    ...scope.map(({ type }, index): [string, ToParent] => [
      type,
      (path) => ({ kind: 'field', path: path.length > 0 ? path : [getMember(types, type)?.key ?? ''], scope: index }),
    ]),
    ...parentsOf(getMember(types, row?.type ?? '')).map(([per, type]): [string, ToParent] => [
      type,
      (path) => fieldOf(per, ...path),
    ]),
  ];
}

/** Where all calls were about one parent, what their answers repeat of it is guessed to follow the parent. */
export function freeOfOnlyParent(rule: Expression, steps: readonly string[], examples: readonly Example[]): Expression {
  const [name = '', holder = ''] = steps.toReversed();
  const context = examples[0]?.context;
  const mayRepeat = rule.kind === 'text' || (rule.kind === 'const' && (holdsTelling(rule.value) || /id$/i.test(name)));
  if (!context || !mayRepeat) return rule;
  for (const [type, toParent] of parentsIn(context)) {
    const [is, ...others] = unique(examples.map((one) => evaluate(toParent([]), { ...one.context, doubts: [] })));
    if (others.length > 0 || !isScalar(is)) continue;
    const freed = freedRule(rule, name, stemOf(name === 'id' ? holder : name), parentValues(context, type, toParent));
    if (freed) return guessedElsewhere(toParent([]), is, rule, freed);
  }
  return rule;
}
