import { evaluate, type Expression, sameValue } from '@rea/environment-engine/internal';
import { childPointer, isJsonObject } from '@rea/evidence-core';
import { unique, uniqueBy } from '../values/collections.ts';
import { isBlank } from '../values/values.ts';
import { type Example, fitted } from './fitting.ts';

/** The query and the body as wholes, and each of their members that is more than a value. */
function wholesOf(examples: readonly Example[]): Expression[] {
  const structured = (root: 'query' | 'body'): string[] =>
    unique(
      examples.flatMap(({ context: { request } }) =>
        Object.entries(isJsonObject(request.args[root]) ? request.args[root] : {}).flatMap(([name, value]) =>
          typeof value === 'object' && value !== null ? [name] : [],
        ),
      ),
    ).slice(0, 10);
  const pointers = (['query', 'body'] as const).flatMap((root) => [
    `/${root}`,
    ...structured(root).map((name) => childPointer(`/${root}`, name)),
  ]);
  const prefixes = examples.flatMap(({ context }) =>
    [...new URLSearchParams(context.request.call.query).keys()].flatMap((name) => /^\w+\./.exec(name) ?? []),
  );
  return [
    { kind: 'parameter' },
    ...unique(prefixes).map((prefix): Expression => ({ kind: 'parameter', prefix })),
    ...pointers.map((at): Expression => ({ kind: 'arg', at })),
    ...structured('query').flatMap((name): Expression[] => [
      { kind: 'parameter', name },
      { kind: 'transform', name: 'encode_url', of: { kind: 'parameter', name } },
    ]),
  ];
}

/** A part of a read's answer that says what was asked. It is then repeated whole, with members that were never recorded. */
export function explainRepeat(examples: readonly Example[]): Expression | undefined {
  const told = examples.filter(({ value }) => !isBlank(value));
  const [first] = told;
  if (!first || !/^(object|string)$/.test(typeof first.value)) return undefined;
  if (typeof first.value === 'string' && !/^([[{(]|%7B|%5B|!\()/.test(first.value)) return undefined;
  // One object of one member is as likely a setting that the request happened to name.
  if (uniqueBy(examples, ({ value }) => value).length < 2 && Object.keys(first.value ?? {}).length < 2)
    return undefined;
  const source = wholesOf(told).find((whole) =>
    told.every(({ context, value }) => sameValue(evaluate(whole, context), value)),
  );
  return source && fitted(source, examples);
}
