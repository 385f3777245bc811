import { evaluate, type Expression, lookupTexts, sameValue } from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import type { Operation } from '../operations/operation.ts';
import { uniqueBy } from '../values/collections.ts';
import { isBlank } from '../values/values.ts';
import type { Example } from './fitting.ts';

/** Explains a list that a write answers with as one that a row of its request shows, as a post's tags are after one was added. */
export function explainRowList({ route }: Operation, examples: readonly Example[]): Expression | undefined {
  const { types = {} } = examples[0]?.context ?? {};
  const areLists =
    examples.every(({ value }) => Array.isArray(value)) && !examples.every(({ value }) => isBlank(value));
  // The ids of a bulk call may be those of a row's list by chance.
  const listsWritten = ({ value, context }: Example): boolean =>
    sameValue(
      lookupTexts(value),
      context.page?.rows.map(({ key }) => key),
    );
  if (!route.write || !areLists || (route.write.each !== undefined && examples.every(listsWritten))) return undefined;
  const candidates = route.scope.flatMap(({ type }, scope) =>
    Object.values(getMember(types, type)?.views ?? {})
      .flatMap((view) => (view.kind === 'object' ? Object.values(view.members) : []))
      .flatMap((member) => (member.kind === 'object' ? Object.values(member.members) : member))
      .map((of): Expression => ({ kind: 'scoped', scope, type, of })),
  );
  return uniqueBy(candidates).find((rule) =>
    examples.every(({ context, value }) => sameValue(evaluate(rule, { ...context, doubts: [] }), value)),
  );
}
