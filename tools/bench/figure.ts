/** One measured result. */
export interface Figure {
  work: string;
  value: number;
  /** What the value counts, as in `× JSON.parse` or `MB`. */
  unit: string;
  atMost?: number;
  atLeast?: number;
  /** The raw measurements behind a ratio. */
  detail?: string;
}

/** A file in `cases/` exports one of these as its default. It gives a sentence in place of what it had to skip. */
export type BenchCase = (scratchFolder: string) => AsyncIterable<Figure | string>;

export function misses({ value, atMost = Infinity, atLeast = -Infinity }: Figure): boolean {
  return !(value <= atMost && value >= atLeast);
}

export function figureLine(figure: Figure): string {
  const { work, value, unit, atMost, atLeast, detail } = figure;
  const bound = atMost === undefined ? (atLeast === undefined ? '' : `≥ ${atLeast}`) : `≤ ${atMost}`;
  const verdict = bound && `${bound} ${misses(figure) ? 'MISSED' : 'met'}`;
  const measured = `${value.toFixed(value < 100 ? 2 : 0).padStart(7)} ${unit}`;
  return `${work.padEnd(52)} ${measured.padEnd(34)} ${verdict.padEnd(13)} ${detail ?? ''}`.trimEnd();
}
