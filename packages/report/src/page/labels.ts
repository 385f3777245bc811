import { type Child, html } from './dom.ts';

export const count = (number: number): string => number.toLocaleString('en-US');

export function byteSize(bytes: number | null): string {
  if (bytes === null) return '–';
  if (bytes < 1024) return `${Math.round(bytes)} B`;
  return bytes < 2 ** 20 ? `${Number((bytes / 1024).toFixed(1))} KiB` : `${Number((bytes / 2 ** 20).toFixed(1))} MiB`;
}

export function duration(ms: number | null): string {
  if (ms === null) return '–';
  if (ms < 1000) return `${Number(ms.toFixed(ms < 10 ? 1 : 0))} ms`;
  if (ms < 120_000) return `${Number((ms / 1000).toFixed(2))} s`;
  return ms < 7_200_000 ? `${Number((ms / 60_000).toFixed(1))} min` : `${Number((ms / 3_600_000).toFixed(1))} h`;
}

/** Round values from zero to `most`, at most `wanted` steps apart. */
export function ticks(most: number, wanted: number, unit = 1): number[] {
  if (!(most > 0)) return [0];
  const scale = unit * 10 ** Math.floor(Math.log10(most / unit / wanted));
  const step = [1, 2, 5, 10].map((factor) => factor * scale).find((size) => most / size <= wanted) ?? most;
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => index * step);
}

export function timeTicks(ms: number, wanted: number): number[] {
  return ticks(ms, wanted, ms < 120_000 ? 1 : ms < 7_200_000 ? 60_000 : 3_600_000);
}

/** `2xx`, or `none` for a request without an answer. */
export const statusClass = (status: number | null): string =>
  status === null ? 'none' : `${Math.floor(status / 100)}xx`;

export function statusLabel(status: number | null): HTMLElement {
  return html('span', { class: 'status', 'data-class': statusClass(status) }, String(status ?? 'none'));
}

export function methodLabel(method: string): HTMLElement {
  return html('span', { class: 'method', 'data-method': method }, method);
}

/** Text with its placeholders marked, and the characters that would reorder or hide it spelled out. */
export function captured(text: string): Child[] {
  const visible = text.replace(
    /(?![\n\r\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return visible.split(/(REDACTED-\d+)/).map((piece, index) => (index % 2 === 1 ? html('mark', {}, piece) : piece));
}

export function templateLabel(template: string): HTMLElement {
  const pieces = template
    .split(/(\{[^{}]+\})/)
    .flatMap((piece, index) => (index % 2 === 1 ? html('var', {}, piece) : captured(piece)));
  return html('code', {}, pieces);
}
