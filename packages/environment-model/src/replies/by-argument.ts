import { argument, type Expression, sameValue, textOf, type Value } from '@rea/environment-engine/internal';
import type { Sample } from '../intake/sample.ts';
import { constant, unsure } from '../rules/columns.ts';
import { groupBy, uniqueBy } from '../values/collections.ts';
import { leavesOf } from '../values/values.ts';

const [MOST_CHOICES, MOST_VALUES] = [24, 20_000];

/**
 * Explains answers without rows by the one argument that chooses among them, as a table's name chooses its columns
 * whichever row is open. `samples` all ask something else, so two that agree show that their other arguments do not count.
 */
export function explainByArgument(samples: readonly Sample[]): Expression | undefined {
  const [first] = samples;
  for (const { pointer: at } of leavesOf(first?.request.args).slice(0, 20)) {
    const valueIn = ({ request }: Sample): Value => argument(request, at);
    const groups = [...groupBy(samples, (sample) => textOf(valueIn(sample))).values()];
    const isDecisive = groups.every((same) => same.every(({ body }) => sameValue(body, same[0]?.body)));
    if (!isDecisive || groups.length < 2 || groups.length === samples.length || groups.length > MOST_CHOICES) continue;
    const cases = groups.flatMap(([one]) => (one ? [{ is: valueIn(one) ?? null, then: constant(one.body) }] : []));
    if (uniqueBy(cases, ({ then }) => JSON.stringify(then)).length < 2) return undefined;
    if (leavesOf(groups.map(([one]) => one?.body ?? null)).length > MOST_VALUES) return undefined;
    return unsure({ kind: 'first', of: [{ kind: 'cases', on: { kind: 'arg', at }, cases }, constant(first?.body)] });
  }
  return undefined;
}
