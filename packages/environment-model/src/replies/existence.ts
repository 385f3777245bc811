import { type Expression, fieldsNamed, hasWord, stemOf, VOCABULARY } from '@rea/environment-engine/internal';
import type { History } from '../history/history.ts';
import type { Operation } from '../operations/operation.ts';
import { uniqueBy } from '../values/collections.ts';
import { leavesOf } from '../values/values.ts';
import { type Example, firstFitted } from './fitting.ts';

/**
 * Explains a flag that says whether a name is taken, or an id exists, as a form asks while one types. Most recordings
 * try only free names, and then the flag's own name must say so.
 */
export function explainExistence(
  { catalog }: History,
  { endpoint }: Operation,
  flag: string,
  examples: readonly Example[],
): Expression | undefined {
  const isTold = uniqueBy(examples, ({ value }) => value).length > 1;
  if (!examples.every(({ value }) => typeof value === 'boolean') || !(isTold || hasWord(flag, VOCABULARY.vacancies)))
    return undefined;
  const entities = catalog.entities.filter(
    ({ name }) => isTold || endpoint.words.some((word) => stemOf(word) === stemOf(name)),
  );
  const candidates = leavesOf(examples[0]?.context.request.args)
    .slice(0, 8)
    .flatMap(({ pointer, name }) =>
      entities.flatMap(({ name: type, type: { key, fields } }) => {
        const named = pointer.startsWith('/path/') && stemOf(name) === stemOf(type) ? [key] : fieldsNamed(name, fields);
        return named.map((field): Expression => ({ kind: 'exists', type, field, at: pointer }));
      }),
    );
  return firstFitted(
    candidates.flatMap((of): Expression[] => [of, { kind: 'transform', name: 'not', of }]),
    examples,
  );
}
