import { evaluate, type Expression, partsOf } from '@rea/environment-engine/internal';
import type { History } from '../history/history.ts';
import type { Operation } from '../operations/operation.ts';
import { uniqueBy } from '../values/collections.ts';
import type { Example, Precedents } from './fitting.ts';
import { explainTally } from './tallies.ts';

/** One answer to a write cannot tell a tally from a constant, where those of another route for the same type did. */
export function explainOrBorrowTally(
  history: History,
  operation: Operation,
  steps: readonly string[],
  examples: readonly Example[],
  precedents: Precedents,
): Expression | undefined {
  const position = `tally of ${operation.route.type} at ${steps.join('/')}`;
  const known = precedents.get(position) ?? [];
  const own = explainTally(history, operation, steps, examples);
  // The answer to a write has no page whose rows could be counted.
  if (own && !partsOf(own).some((part) => part.kind === 'tally' && part.matching))
    precedents.set(position, uniqueBy([...known, own]));
  const fits = (rule: Expression): boolean => examples.every(({ context, value }) => evaluate(rule, context) === value);
  return own ?? (operation.route.write && known.find(fits));
}
