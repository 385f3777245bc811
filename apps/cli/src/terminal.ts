import {
  cancelledError,
  fileError,
  MIB,
  printableJson,
  printableLine,
  type ReaError,
  systemCode,
} from '@rea/evidence-core';
import { jsonPieces, type Terminal } from '@rea/operations';
import { ProgressLine } from './progress-line.ts';
import { styleFor } from './style.ts';

/** This process's stdout and stderr. */
export class ProcessTerminal implements Terminal {
  readonly interactive = process.stdout.isTTY === true;
  readonly style = styleFor(process.stdout);
  /** Whether the reader of stdout has gone. */
  closed = false;
  #wrote = false;
  #progress: ProgressLine | undefined;

  constructor(
    readonly json: boolean,
    onClosed: () => void,
  ) {
    // A failed write is reported to its caller. Without a listener it would also be thrown.
    process.stdout.on('error', (error) => systemCode(error) === 'EPIPE' && onClosed());
  }

  write(data: string | Uint8Array): Promise<void> {
    if (this.interactive) this.endProgress();
    this.#wrote = true;
    return new Promise<void>((resolve, reject) => {
      process.stdout.write(data, (error) => (error ? reject(error) : resolve()));
    }).catch((error: unknown) => {
      this.closed ||= systemCode(error) === 'EPIPE';
      throw this.closed ? cancelledError() : fileError(error, 'Standard output', 'write');
    });
  }

  async writeJson(value: object, printed?: ReadonlyMap<unknown, Uint8Array>): Promise<void> {
    if (this.interactive) return this.write(`${printableJson(JSON.stringify(value, null, 2))}\n`);
    // Fresh memory for each piece would cost more than the copying into it.
    for (const piece of jsonPieces(value, printed, Buffer.allocUnsafe(MIB))) await this.write(piece);
  }

  warn(line: string): void {
    this.#progress?.clear();
    this.#writeError(`${printableLine(line)}\n`);
  }

  /** With `--json` a failure goes to stdout, unless it would spoil output that is already there. */
  async report(error: ReaError): Promise<void> {
    this.endProgress();
    if (this.json && !this.#wrote) return this.writeJson(error.toJSON()).catch(() => this.report(error));
    if (this.json) return this.#writeError(`${printableJson(JSON.stringify(error))}\n`);
    const { red } = styleFor(process.stderr);
    this.#writeError(`${red('error:')} ${printableLine(error.message)}\n${printableLine(error.remediation.action)}\n`);
  }

  startProgress(command: string): void {
    if (process.stderr.isTTY && process.env.TERM !== 'dumb') this.#progress = new ProgressLine(command);
  }

  progress(text: string): void {
    this.#progress?.update(text);
  }

  endProgress(): void {
    this.#progress?.end();
    this.#progress = undefined;
  }

  #writeError(text: string): void {
    // There is nowhere left to report a failure of stderr.
    if (process.stderr.listenerCount('error') === 0) process.stderr.on('error', () => undefined);
    process.stderr.write(text);
  }
}
