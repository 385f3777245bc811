import { cancelledError, excludeFromError, toReaError } from '@rea/evidence-core';
import { invokeCommand, Session } from '@rea/operations';
import { declaredValues, parseCommandLine, VERSION } from './command-line.ts';
import { restrainOptimiserInBursts } from './optimiser.ts';
import { ProcessTerminal } from './terminal.ts';

const INTERRUPTED = 130;
const args = process.argv.slice(2);
const stopped = new AbortController();
const terminal = new ProcessTerminal(args.includes('--json'), () => stopped.abort());
let interrupted = false;

/** The first interrupt lets the command clean up. A second does not wait for it. */
function interrupt(): void {
  if (interrupted) process.exit(INTERRUPTED);
  interrupted = true;
  stopped.abort();
}

async function run(): Promise<number> {
  const request = parseCommandLine(args);
  if (request.kind === 'help') return terminal.write(request.text).then(() => 0);
  const { signal } = stopped;
  if (request.kind === 'mcp') {
    const session = new Session(process.env, { retains: true });
    await (await import('@rea/mcp')).serveMcp({ session, signal, version: VERSION });
    return 0;
  }
  const session = new Session(process.env, { retains: false });
  terminal.startProgress(request.name);
  const context = { session, signal, progress: (text: string) => terminal.progress(text) };
  return invokeCommand(await request.row.load(), request.input, context, terminal);
}

async function fail(thrown: unknown): Promise<number> {
  if (terminal.closed) return 0;
  const error = toReaError(thrown);
  await terminal.report(
    excludeFromError(
      interrupted && error.code === 'execution_failure' ? cancelledError() : error,
      declaredValues(args),
    ),
  );
  return 1;
}

restrainOptimiserInBursts();
process.on('SIGINT', interrupt).on('SIGTERM', interrupt);
process.on('uncaughtException', (error) => void fail(error).then((status) => process.exit(status)));

void run()
  .catch(fail)
  .then((status) => {
    terminal.endProgress();
    process.exitCode = interrupted ? INTERRUPTED : status;
  });
