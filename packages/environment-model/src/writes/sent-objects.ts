import { evaluate, type Expression, sameValue, type Value } from '@rea/environment-engine/internal';
import { getMember, isJsonObject } from '@rea/evidence-core';
import { constant, fieldOf, unsure } from '../rules/columns.ts';
import { sourceName } from '../rules/explain.ts';
import { isTelling } from '../values/values.ts';
import { requestExpressions, type WriteCase } from './cases.ts';
import { clockLike, isTimeOf } from './generated.ts';

const MOST_MEMBERS = 40;

/** An object that a create fills from its request, its row or its clock. One create would make it look constant. */
export function sentObjectRule(cases: readonly WriteCase[], values: readonly Value[]): Expression | undefined {
  const [first] = values;
  if (!isJsonObject(first) || !values.every(isJsonObject) || Object.keys(first).length > MOST_MEMBERS) return undefined;
  const own = cases[0]?.change.entity.type.fields.map((field) => fieldOf(field)) ?? [];
  const sources = [...requestExpressions(cases.map(({ context }) => context)), ...own];
  const members = Object.entries(first).map(([name, value]): [string, Expression] => {
    const valueIn = (index: number): Value => getMember(values[index] ?? {}, name);
    if (cases.every(({ change }, index) => isTimeOf(change.sample, valueIn(index)))) return [name, clockLike(value)];
    const holds = (rule: Expression): boolean =>
      cases.every(({ context }, index) => sameValue(evaluate(rule, context), valueIn(index)));
    const rules = sources
      .filter((source) => sourceName(source) === name && (source.kind === 'arg' || isTelling(value)))
      .flatMap((of): Expression[] => [of, { kind: 'transform', name: 'to_number', of }]);
    return [name, [...rules, constant(value)].find(holds) ?? unsure(constant(value))];
  });
  const isFilled = ([name, { kind }]: [string, Expression]): boolean =>
    kind !== 'const' && kind !== 'unsure' && isTelling(getMember(first, name));
  return members.some(isFilled) ? { kind: 'object', members: Object.fromEntries(members) } : undefined;
}
