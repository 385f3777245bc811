import { argument, fingerprint, sameValue, textOf, type Value } from '@rea/environment-engine/internal';
import type { Sample } from '../intake/sample.ts';
import type { Operation } from '../operations/operation.ts';
import { constant, unsure } from '../rules/columns.ts';
import { groupBy, uniqueBy } from '../values/collections.ts';
import { leavesOf } from '../values/values.ts';

const [MOST_ARGUMENTS, MOST_CHOICES, MOST_VALUES] = [20, 24, 20_000];

/**
 * For a read that the model gets wrong, of rows that nothing writes. Where one argument chooses among its answers, as a
 * table's name chooses its columns whichever row is open, the recorded answer for that argument is the better guess.
 */
export function answerByArgument({ route: { reply }, endpoint }: Operation): void {
  const samples = uniqueBy(endpoint.samples, ({ request }) => fingerprint(request));
  if (!reply?.body) return;
  for (const { pointer: at } of leavesOf(samples[0]?.request.args).slice(0, MOST_ARGUMENTS)) {
    const valueIn = ({ request }: Sample): Value => argument(request, at);
    const groups = [...groupBy(samples, (sample) => textOf(valueIn(sample))).values()];
    // Two calls that ask otherwise and agree show that their other arguments do not count.
    const isDecisive = groups.every((same) => same.every(({ body }) => sameValue(body, same[0]?.body)));
    if (!isDecisive || groups.length === samples.length || groups.length > MOST_CHOICES) continue;
    if (leavesOf(groups.map(([one]) => one?.body ?? null)).length > MOST_VALUES) return;
    const cases = groups.flatMap(([one]) => (one ? [{ is: valueIn(one) ?? null, then: constant(one.body) }] : []));
    reply.body = unsure({ kind: 'first', of: [{ kind: 'cases', on: { kind: 'arg', at }, cases }, reply.body] });
    return;
  }
}
