import { type Expression, textOf, unwrapToken, type Value } from '@rea/environment-engine/internal';
import { isJsonObject } from '@rea/evidence-core';
import { fieldOf } from '../rules/columns.ts';
import { isBlank } from '../values/values.ts';
import { type Example, fact, firstFitted } from './fitting.ts';

/** The forms in which a cursor may hold a row's values: as an object of some fields, or as base64 of the JSON of its sort values and key. */
function formsLike(cursor: Value): Expression[] {
  if (isJsonObject(cursor))
    return [{ kind: 'object', members: Object.fromEntries(Object.keys(cursor).map((name) => [name, fieldOf(name)])) }];
  const text = unwrapToken(textOf(cursor)) ?? '';
  const of: Expression = {
    kind: 'transform',
    name: 'to_json',
    of: { kind: 'keyset', ...(text[0] === '[' && { listed: true }) },
  };
  return /^[[{]/.test(text) ? (['base64', 'base64url'] as const).map((name) => ({ kind: 'transform', name, of })) : [];
}

/** Explains a cursor that holds the values by which a row is found again: its edge's row, or one at an end of its page. */
export function explainKeyset(name: string, examples: readonly Example[]): Expression | undefined {
  const giving = /cursor|token/i.test(name) ? examples.find(({ value }) => !isBlank(value)) : undefined;
  const { page, row } = giving?.context ?? {};
  const type = page?.rows[0]?.type;
  if (!giving || type === undefined) return undefined;
  const rules = formsLike(giving.value).flatMap((of): Expression[] => {
    if (row) return [of];
    const [first, last, next] = (['first', 'last', 'next'] as const).map((end): Expression => ({
      kind: 'page_end',
      end,
      type,
      of,
    })) as [Expression, Expression, Expression];
    const unlessLast: Expression = { kind: 'cases', on: fact('has_next'), cases: [{ is: true, then: last }] };
    return /start|first|prev/i.test(name) ? [first] : [last, unlessLast, next];
  });
  return firstFitted(rules, examples);
}
