import type { Expression } from '@rea/environment-engine/internal';
import type { History } from '../history/history.ts';
import type { Operation } from '../operations/operation.ts';
import { constant } from '../rules/columns.ts';
import { commonest } from '../values/collections.ts';
import { explainBody } from './envelope.ts';
import { type Example, type Precedents, TRIMMINGS } from './fitting.ts';

/** Explains the members that intake took off a route's answers. */
export function explainTrimmings(
  history: History,
  operation: Operation,
  examples: readonly Example[],
  precedents: Precedents,
): Record<string, Expression> {
  const steady = Object.entries(commonest(examples.map(({ sample }) => sample.steadyTrimmings ?? {})) ?? {});
  const varying = examples.flatMap((one) => (one.sample.trimmings ? [{ ...one, value: one.sample.trimmings }] : []));
  const rowless = { ...operation, entity: undefined, main: undefined };
  const rule = varying.length > 0 ? explainBody(history, rowless, [], varying, precedents, [TRIMMINGS]) : undefined;
  return {
    ...Object.fromEntries(steady.map(([name, value]) => [name, constant(value)])),
    ...(rule?.kind === 'object' && rule.members),
  };
}
