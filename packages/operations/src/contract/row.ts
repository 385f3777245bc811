import type { JsonValue } from '@rea/evidence-core';
import type { Operation } from './operation.ts';

/** One argument or option of a command, and the member of the operation's input that it sets. */
export interface CommandParameter {
  /** `<capture>` or `[format]` for an argument, and `-o, --output <file>` or `--strict` for an option. */
  usage: string;
  description: string;
  /** The member that it sets. A dotted name reaches into an object. */
  key: string;
  /** Text arrives as typed by default. A path is made absolute. */
  type?: 'integer' | 'path';
  /** Gathers every use of the option in an array. */
  repeats?: boolean;
  /** What an option that takes no value sets. True by default. */
  value?: JsonValue;
  /** Another spelling of the option, which help does not show. */
  alias?: string;
}

export interface Command {
  name: string;
  alias?: string;
  /** One line for `--help`. */
  summary: string;
  /** `--json` is added to every command. */
  parameters: CommandParameter[];
  examples: [string, ...string[]];
}

/** A row of the table of operations. It imports nothing heavy, because every start of the CLI reads the table. */
export interface OperationRow {
  /** The name of its MCP tool, if it has one. */
  tool?: string;
  command?: Command;
  load(): Promise<Operation>;
}

export const CAPTURE_ARGUMENT: CommandParameter = {
  usage: '<capture>',
  description: 'a HAR, SAZ, mitmproxy or qlog file',
  key: 'capture_path',
  type: 'path',
};
