import { type Expression, fieldsNamed, stemOf } from '@rea/environment-engine/internal';
import type { History } from '../history/history.ts';
import { uniqueBy } from '../values/collections.ts';
import { leavesOf } from '../values/values.ts';
import { type Example, firstFitted } from './fitting.ts';

/** Explains a flag that says whether a name is taken, or an id exists, as a form asks while one types. */
export function explainExistence({ catalog }: History, examples: readonly Example[]): Expression | undefined {
  if (!examples.every(({ value }) => typeof value === 'boolean') || uniqueBy(examples, ({ value }) => value).length < 2)
    return undefined;
  const candidates = leavesOf(examples[0]?.context.request.args)
    .slice(0, 8)
    .flatMap(({ pointer, name }) =>
      catalog.entities.flatMap(({ name: type, type: { key, fields } }) => {
        const named = pointer.startsWith('/path/') && stemOf(name) === stemOf(type) ? [key] : fieldsNamed(name, fields);
        return named.map((field): Expression => ({ kind: 'exists', type, field, at: pointer }));
      }),
    );
  return firstFitted(
    candidates.flatMap((of): Expression[] => [of, { kind: 'transform', name: 'not', of }]),
    examples,
  );
}
