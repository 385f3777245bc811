import { evaluate, type Expression, sameValue, type Value } from '@rea/environment-engine/internal';
import { getMember, isJsonObject } from '@rea/evidence-core';
import { constant, unsure } from '../rules/columns.ts';
import { sourceName } from '../rules/explain.ts';
import { isTelling } from '../values/values.ts';
import { requestExpressions, type WriteCase } from './cases.ts';

const MOST_MEMBERS = 40;

/** An object that a create fills from its request, such as a copy of the form. One create would make it look constant. */
export function sentObjectRule(cases: readonly WriteCase[], values: readonly Value[]): Expression | undefined {
  const [first] = values;
  if (!isJsonObject(first) || !values.every(isJsonObject) || Object.keys(first).length > MOST_MEMBERS) return undefined;
  const sources = requestExpressions(cases.map(({ context }) => context));
  const members = Object.entries(first).map(([name, value]): [string, Expression] => {
    const holds = (rule: Expression): boolean =>
      cases.every(({ context }, index) => sameValue(evaluate(rule, context), getMember(values[index] ?? {}, name)));
    const rules = sources
      .filter((source) => sourceName(source) === name)
      .flatMap((of): Expression[] => [of, { kind: 'transform', name: 'to_number', of }]);
    return [name, [...rules, constant(value)].find(holds) ?? unsure(constant(value))];
  });
  const isSent = ([name, { kind }]: [string, Expression]): boolean =>
    kind !== 'const' && kind !== 'unsure' && isTelling(getMember(first, name));
  return members.some(isSent) ? { kind: 'object', members: Object.fromEntries(members) } : undefined;
}
