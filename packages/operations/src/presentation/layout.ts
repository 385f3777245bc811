import { printableLine } from '@rea/evidence-core';
import type { Style } from '../contract/terminal.ts';

export type Cell = string | number | null | undefined;

export function clipped(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

/** `3 records`, `1 record`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? noun : plural}`;
}

export function byteSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  const [unit, scale] = bytes < 2 ** 20 ? ['KiB', 2 ** 10] : bytes < 2 ** 30 ? ['MiB', 2 ** 20] : ['GiB', 2 ** 30];
  return `${(bytes / scale).toFixed(1)} ${unit}`;
}

export function duration(ms: number): string {
  return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

export function statusColour(status: number | null, style: Style): (text: string) => string {
  if (status === null) return style.dim;
  return status >= 500 ? style.red : status >= 400 ? style.yellow : status >= 300 ? style.cyan : style.green;
}

/** Aligned lines, with every cell made printable, `-` for an unknown one, and columns of numbers to the right. */
export function table(rows: readonly Cell[][], style: Style, heading?: readonly string[]): string {
  const texts = [...(heading ? [heading] : []), ...rows].map((row) =>
    row.map((cell) => printableLine(String(cell ?? '-'))),
  );
  const columns = (texts[0] ?? []).map((_, column) => ({
    width: texts.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
    numeric: rows.every((row) => typeof row[column] !== 'string'),
  }));
  const lines = texts.map((row) =>
    columns
      .map(({ width, numeric }, column) => (row[column] ?? '')[numeric ? 'padStart' : 'padEnd'](width))
      .join('  ')
      .trimEnd(),
  );
  return lines.map((line, index) => (heading && index === 0 ? style.dim(line) : line)).join('\n');
}

/** Joins blocks of text with blank lines, leaving out the empty ones. */
export function paragraphs(...blocks: (string | false | undefined)[]): string {
  return blocks.filter(Boolean).join('\n\n');
}
