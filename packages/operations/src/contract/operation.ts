import type { Static, TObject } from '@sinclair/typebox';
import type { Session } from '../session/session.ts';
import type { Style, Terminal } from './terminal.ts';

export interface Context {
  /** Aborted by an interrupt, a closed pipe or an MCP cancellation. */
  signal: AbortSignal;
  session: Session;
  /** Says what long work is doing. Calling it often is cheap. */
  progress(text: string): void;
}

export interface Operation<Input extends TObject = TObject, Result extends object = object> {
  /** For an agent: what the tool gives, and how to keep its replies small. */
  description: string;
  /** Whether it leaves files and settings as they were. */
  readOnly: boolean;
  /** A closed object. The input is checked against it before anything is read. */
  input: Input;
  /** What the command takes, where that is not what the tool takes. */
  commandInput?: TObject;
  /** The tool's reply. Unless there is a `command`, it is also what the command prints. */
  run?(input: Static<Input>, context: Context): Promise<Result>;
  /** The result for people. Captured text in it must have passed `printableLine` or `printableText`. */
  render?(result: Result, style: Style): string;
  /** Takes the place of `run` and `render` on the command line, to stream, serve or give an exit status. */
  command?(input: never, context: Context, terminal: Terminal): Promise<number | undefined>;
}

/** Infers the types of an operation's functions from its schema. */
export function defineOperation<Input extends TObject, Result extends object>(
  operation: Operation<Input, Result>,
): Operation {
  return operation;
}
