import { type Context, type Expression, sameValue } from '@rea/environment-engine/internal';
import { childPointer, getMember, isJsonObject } from '@rea/evidence-core';
import { type Column, columnsOf, constant, fieldOf, matches, type Wanted } from '../rules/columns.ts';
import { explain, sourceName } from '../rules/explain.ts';
import { unique, uniqueBy } from '../values/collections.ts';
import { isBlank, isClock } from '../values/values.ts';
import { requestExpressions } from './cases.ts';
import { clockLike } from './generated.ts';
import type { EffectRule } from './moves.ts';

/** An action that sends nothing sets a flag or a state to one value, or stamps a time. */
function switchedTo(values: Wanted, contexts: readonly Context[]): Expression | undefined {
  const [value, ...others] = uniqueBy(values.values());
  if (!contexts.every(({ request }) => isBlank(request.args.body))) return undefined;
  if ([value, ...others].every(isClock)) return clockLike(value);
  return others.length === 0 && /^([a-z_]+|[A-Z_]+)$/.test(String(value)) ? constant(value) : undefined;
}

/** An object that stays as `source` had it, but for the members that the request gives or its action sets. */
export function amendmentOf(source: Column, wanted: Wanted, contexts: readonly Context[]): Expression | undefined {
  const pairs = [...wanted].flatMap(([index, after]) => {
    const before = source.values[index];
    return isJsonObject(before) && isJsonObject(after) ? [{ index, before, after }] : [];
  });
  const names = unique(pairs.flatMap(({ before, after }) => Object.keys({ ...before, ...after })));
  const changed = names.filter((name) =>
    pairs.some(({ before, after }) => !sameValue(getMember(before, name), getMember(after, name))),
  );
  if (pairs.length < wanted.size || changed.length === 0 || 2 * changed.length > names.length) return undefined;
  const wholes = changed.map((name): Expression => ({ kind: 'arg', at: childPointer('/body', name) }));
  const columns = columnsOf([...wholes, ...requestExpressions(contexts)], contexts);
  const members = changed.flatMap((name): [string, Expression][] => {
    const values: Wanted = new Map(pairs.map(({ index, after }) => [index, getMember(after, name)]));
    const fitting = columns.filter((column) => matches(column, values)).map(({ expression }) => expression);
    const rule =
      fitting.find((one) => sourceName(one) === name) ?? explain(columns, values) ?? switchedTo(values, contexts);
    return rule ? [[name, rule]] : [];
  });
  return members.length === changed.length
    ? { kind: 'amended', of: source.expression, members: Object.fromEntries(members) }
    : undefined;
}

/** The write changes some members of an object, and leaves the others. */
export const amendment: EffectRule = (field, moves) =>
  amendmentOf(
    { expression: fieldOf(field), values: moves.map(({ before }) => before?.value) },
    new Map(moves.map(({ after }, index) => [index, after])),
    moves.map(({ writeCase }) => writeCase.context),
  );
