import type { TwinOperation } from '@rea/environment-engine';
import { routeKey } from '../recordings/call-keys.ts';
import { canReplay } from '../recordings/recordings.ts';
import type { RecordedCall } from '../recordings/schema.ts';
import { isSignIn } from '../recordings/sign-in.ts';
import { matchesOperation } from './templates.ts';

export interface ServingRules {
  /** Answer from recordings alone. */
  replayOnly?: boolean | undefined;
  /** False refuses what would be a guess. */
  guesses?: boolean | undefined;
}

export const REPLAY_ONLY = {
  reason: 'The twin serves recordings alone.',
  hint: 'Start it without --replay-only, or record this read.',
};

const NAME_CHARACTERS = 56;

function replayReason({ kind }: RecordedCall): string {
  if (isSignIn(kind)) return `A ${kind} is replayed, whatever credentials it sends.`;
  return kind === 'graphql'
    ? 'GraphQL that the model does not answer is replayed by operation and variables.'
    : 'The model has no such route.';
}

function uniqueName({ method, path }: RecordedCall, taken: ReadonlySet<string>): string {
  const words = `${method} ${path}`.toLowerCase().match(/[a-z\d]+/g) ?? [];
  const stem = words
    .filter((word) => !/^(?:api|v\d+)$/.test(word))
    .join('_')
    .slice(0, NAME_CHARACTERS);
  let name = stem;
  for (let suffix = 2; taken.has(name); suffix++) name = `${stem}_${suffix}`;
  return name;
}

function operationOfRoute(first: RecordedCall, calls: readonly RecordedCall[], name: string): TwinOperation {
  const parameters = new Set(calls.flatMap(({ query }) => [...new URLSearchParams(query).keys()]));
  const takesBody = first.method !== 'GET';
  return {
    name,
    method: first.method,
    path_template: first.path.replaceAll('{', '%7B').replaceAll('}', '%7D'),
    path_parameters: [],
    query_parameters: [...parameters].map((parameter) => ({ name: parameter, required: false })),
    body_schema: takesBody ? {} : null,
    body_content_type: takesBody ? 'application/json' : null,
    effect: first.kind,
    served: 'recording',
    reason: replayReason(first),
    record_ordinals: calls.map(({ ordinal }) => ordinal),
  };
}

function underRules(operation: TwinOperation, { replayOnly, guesses }: ServingRules): TwinOperation {
  if (operation.served === 'withheld' || operation.served === 'recording') return operation;
  if (replayOnly)
    return { ...operation, ...REPLAY_ONLY, served: operation.effect === 'read' ? 'recording' : 'withheld' };
  return guesses === false && operation.served === 'guess' ? { ...operation, served: 'withheld' } : operation;
}

/** The model's operations as this twin serves them, then one for each API route that only recordings answer. */
export function servedOperations(
  modelled: readonly TwinOperation[],
  recordings: readonly RecordedCall[],
  rules: ServingRules,
): TwinOperation[] {
  const routes = new Map<string, [RecordedCall, ...RecordedCall[]]>();
  for (const recorded of recordings.filter(canReplay)) {
    if (recorded.kind === 'page' || recorded.kind === 'asset' || recorded.method === 'HEAD') continue;
    if (recorded.kind === 'read' && recorded.status >= 300) continue;
    if (!routes.get(routeKey(recorded))?.push(recorded)) routes.set(routeKey(recorded), [recorded]);
  }

  const operations = modelled.map((operation) => underRules(operation, rules));
  const taken = new Set(operations.map(({ name }) => name));
  for (const calls of routes.values()) {
    const [first] = calls;
    const at = modelled.findIndex((operation) => matchesOperation(operation, first));
    const known = operations[at];
    if (!known) {
      const name = uniqueName(first, taken);
      taken.add(name);
      operations.push(operationOfRoute(first, calls, name));
    } else if (first.kind !== 'read' && known.path_parameters.length === 0) {
      const { hint, ...rest } = known;
      operations[at] = { ...rest, effect: first.kind, served: 'recording', reason: replayReason(first) };
    }
  }
  return operations;
}
