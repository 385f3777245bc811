import { printableLine } from '@rea/evidence-core';

const QUIET_MS = 1000;
const REDRAW_MS = 200;
const ERASE_LINE = '\r\x1b[K';

/** One line on a terminal's stderr that appears once work has taken a second. */
export class ProgressLine {
  readonly #began = performance.now();
  readonly #timer = setInterval(() => this.#draw(), REDRAW_MS).unref();
  #text = 'working';
  #drawnAt: number | undefined;

  constructor(readonly command: string) {}

  /** Draws too, because work that never yields gives the timer no turn. */
  update(text: string): void {
    this.#text = text;
    if (performance.now() - (this.#drawnAt ?? 0) >= REDRAW_MS) this.#draw();
  }

  clear(): void {
    if (this.#drawnAt !== undefined) process.stderr.write(ERASE_LINE);
    this.#drawnAt = undefined;
  }

  end(): void {
    clearInterval(this.#timer);
    this.clear();
  }

  #draw(): void {
    const elapsed = performance.now() - this.#began;
    if (elapsed < QUIET_MS) return;
    const line = printableLine(`rea ${this.command}: ${this.#text} (${Math.floor(elapsed / 1000)} s)`);
    process.stderr.write(ERASE_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
    this.#drawnAt = performance.now();
  }
}
