import {
  type Evidence,
  excludeFromError,
  isJsonObject,
  type JsonObject,
  ReaError,
  SensitiveValues,
  toReaError,
} from '@rea/evidence-core';
import { checkShape } from '@rea/evidence-core/schemas';
import type { Context, Operation } from './operation.ts';
import type { Terminal } from './terminal.ts';

/** Read before validation, so that an error about the input's shape does not show a declared value either. */
function declaredIn(input: unknown): SensitiveValues {
  const declared = isJsonObject(input) ? [input.sensitive_values].flat() : [];
  return new SensitiveValues(declared.filter((value) => typeof value === 'string'));
}

function retainPartialEvidence(error: ReaError, { session }: Context): ReaError {
  const partial = error.details?.partial_evidence as (JsonObject & Evidence) | undefined;
  if (!partial) return error;
  session.retain(partial);
  return error.withDetails({ partial_evidence_id: partial.evidence_id });
}

async function guarded<Result>(input: unknown, context: Context, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw retainPartialEvidence(excludeFromError(toReaError(error), declaredIn(input)), context);
  }
}

function run(operation: Operation, input: Record<string, unknown>, context: Context): Promise<object> {
  if (operation.run) return operation.run(input, context);
  throw new ReaError('capability_unavailable', 'This operation runs only as a command.', 'Run it with the rea CLI.');
}

/** Runs an operation as a tool. It throws only `ReaError`. */
export function invokeTool(operation: Operation, input: unknown, context: Context): Promise<object> {
  const remedy = "Correct the argument. The tool's input schema lists what it takes.";
  return guarded(input, context, () =>
    run(operation, checkShape(operation.input, input, 'The request', remedy), context),
  );
}

/** Runs an operation as a command, and gives its exit status. It throws only `ReaError`. */
export function invokeCommand(
  operation: Operation,
  input: unknown,
  context: Context,
  terminal: Terminal,
): Promise<number> {
  return guarded(input, context, async () => {
    const schema = operation.commandInput ?? operation.input;
    const checked = checkShape(schema, input, 'The command', 'Correct the argument. `--help` lists what it takes.');
    if (operation.command) return (await operation.command(checked as never, context, terminal)) ?? 0;
    const result = await run(operation, checked, context);
    if (terminal.json || !operation.render) await terminal.writeJson(result);
    else await terminal.write(`${operation.render(result, terminal.style).trimEnd()}\n`);
    return 0;
  });
}
