import { evaluate, type Expression, sameValue, type Value } from '@rea/environment-engine/internal';
import { getMember, isJsonObject } from '@rea/evidence-core';
import { columnsOf, constant, fieldOf, unsure } from '../rules/columns.ts';
import { explain, sourceName } from '../rules/explain.ts';
import { memberAt } from '../types/keys.ts';
import { isTelling } from '../values/values.ts';
import { requestExpressions, type WriteCase } from './cases.ts';
import { clockLike, isTimeOf } from './generated.ts';

const MOST_MEMBERS = 40;

/** An object that a create fills from its request, its row or its clock. One create would make it look constant. */
export function sentObjectRule(
  cases: readonly WriteCase[],
  values: readonly Value[],
  older: readonly Value[],
): Expression | undefined {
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
    const found = [...rules, constant(value)].find(holds);
    const isOwn =
      cases.length === 1 && isTelling(value) && !older.some((one) => sameValue(memberAt(one, [name]), value));
    if (found && !(found.kind === 'const' && isOwn)) return [name, found];
    const columns = columnsOf(
      sources,
      cases.map(({ context }) => context),
    );
    const made = isTelling(value)
      ? explain(columns, new Map(cases.map((_, index) => [index, valueIn(index)])))
      : undefined;
    return [name, made && !isOwn ? made : unsure(made ?? constant(value))];
  });
  const isFilled = ([name, { kind }]: [string, Expression]): boolean =>
    kind !== 'const' && kind !== 'unsure' && isTelling(getMember(first, name));
  return members.some(isFilled) ? { kind: 'object', members: Object.fromEntries(members) } : undefined;
}
