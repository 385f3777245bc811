/** Each leaves text as it is when colour is off. */
export type Style = Record<'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan', (text: string) => string>;

/** Where a command's output goes. */
export interface Terminal {
  /** Whether `--json` was given. */
  readonly json: boolean;
  /** Whether a person is looking at stdout. */
  readonly interactive: boolean;
  readonly style: Style;
  /** Writes to stdout as it is, and waits while the reader is behind. */
  write(data: string | Uint8Array): Promise<void>;
  /** Writes a value to stdout as one JSON document. `printed` holds the JSON of any records that have it already. */
  writeJson(value: object, printed?: ReadonlyMap<unknown, Uint8Array>): Promise<void>;
  /** Writes a line to stderr, made printable. */
  warn(line: string): void;
  /** Ends the progress line, for a command that now waits on purpose. */
  endProgress(): void;
}
