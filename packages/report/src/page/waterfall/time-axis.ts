import type { Row } from '../../page-data.ts';
import { html } from '../dom.ts';
import { duration, timeTicks } from '../labels.ts';
import { phaseBar } from './bar.ts';

/** From the first start to the last end. It is empty when no row has a time. */
function spanOf(rows: readonly Row[]): { first: number; last: number } {
  let [first, last] = [Infinity, -Infinity];
  for (const row of rows) {
    if (row.start === null) continue;
    first = Math.min(first, row.start);
    last = Math.max(last, row.start + (row.duration ?? 0));
  }
  return { first, last };
}

/** The waterfall's scale. Its first mark counts from the start of the capture, and the others from that mark. */
export class TimeAxis {
  readonly element = html('span', { class: 'track' });
  readonly #captureStart: number;
  #start = 0;
  #length = 1;

  constructor(rows: readonly Row[]) {
    this.#captureStart = spanOf(rows).first;
  }

  fit(rows: readonly Row[]): void {
    const { first, last } = spanOf(rows);
    [this.#start, this.#length] = [first, Math.max(1, last - first)];
    const marks = (last >= first ? timeTicks(this.#length * 0.8, 3) : []).map((ms) => {
      const mark = html(
        'span',
        { class: 'tick' },
        ms === 0 ? duration(first - this.#captureStart) : `+${duration(ms)}`,
      );
      mark.style.left = this.#share(ms);
      return mark;
    });
    this.element.replaceChildren(...marks);
  }

  barOf(row: Row): HTMLElement | undefined {
    const offset = (row.start ?? NaN) - this.#start;
    if (!(offset >= 0 && offset <= this.#length)) return undefined;
    const bar = phaseBar(row);
    bar.style.left = this.#share(offset);
    bar.style.width = this.#share(Math.min(row.duration ?? 0, this.#length - offset));
    return bar;
  }

  #share(ms: number): string {
    return `${(100 * ms) / this.#length}%`;
  }
}
