import { evaluate, type Expression, hasWord, sameValue, VOCABULARY } from '@rea/environment-engine/internal';
import { constant, unsure } from '../rules/columns.ts';
import { conditionFor } from '../types/conditions.ts';
import { best, groupBy, uniqueBy } from '../values/collections.ts';
import { isBlank, isInteger } from '../values/values.ts';
import { type Example, fact, firstFitted, fitted } from './fitting.ts';
/** A figure that a term such as `skipTotal` turns into one fixed value. */
export function unlessSkipped(candidates: readonly Expression[], examples: readonly Example[]): Expression | undefined {
  for (const candidate of candidates) {
    const groups = groupBy(examples, (example) => fitted(candidate, [example]) !== undefined);
    const [stating = [], skipping = []] = [groups.get(true), groups.get(false)];
    if (stating.length === 0 || uniqueBy(skipping, ({ value }) => value).length !== 1) continue;

    const [rule, fixed] = [fitted(candidate, stating) ?? candidate, constant(skipping[0]?.value)];
    const [skips, asks] = [conditionFor(skipping, stating), conditionFor(stating, skipping)].map((one) =>
      one && hasWord(one.term, VOCABULARY.counts) ? one : undefined,
    );
    if (skips) return { kind: 'if', ...skips, then: fixed, else: rule };
    if (asks) return { kind: 'if', ...asks, then: rule, else: fixed };
  }
  return undefined;
}

/** A figure of the page that has one fixed value, such as null, where no page size was asked for. */
export function unlessUnpaged(candidates: readonly Expression[], examples: readonly Example[]): Expression | undefined {
  const groups = groupBy(examples, ({ context }) => context.page?.limit !== undefined);
  const [paged = [], [unpaged, ...others] = []] = [groups.get(true), groups.get(false)];
  const isFixed = unpaged && isBlank(unpaged.value) && others.every(({ value }) => sameValue(value, unpaged.value));
  if (!isFixed || uniqueBy(paged, ({ value }) => value).length < 2 || firstFitted(candidates, examples))
    return undefined;
  const then = firstFitted(candidates, paged) ?? usualRule(candidates, paged, false);
  const on: Expression = {
    kind: 'transform',
    name: 'is_filled',
    of: { kind: 'first', of: [fact('limit'), constant(null)] },
  };
  return (
    then && {
      kind: 'cases',
      on,
      cases: [
        { is: true, then },
        { is: false, then: constant(unpaged.value) },
      ],
    }
  );
}

/** A few odd answers should cost the doubt, and not the rule. `counts` says that the route answers with a number alone. */
export function usualRule(
  candidates: readonly Expression[],
  examples: readonly Example[],
  counts: boolean,
): Expression | undefined {
  const found = candidates.flatMap((candidate) => {
    const agreeing = examples.filter(
      (example) => fitted(candidate, [example]) && evaluate(candidate, example.context) !== undefined,
    );
    const isShown = uniqueBy(agreeing, ({ value }) => value).length > 1 || (counts && isInteger(examples[0]?.value));
    const rule = isShown ? fitted(candidate, agreeing) : undefined;
    return rule ? [{ rule, support: agreeing.length }] : [];
  });
  const { rule } = best(found, ({ support }) => support) ?? {};
  return rule && unsure(rule);
}
