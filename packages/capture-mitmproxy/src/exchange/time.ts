import type { JsonValue } from '@rea/evidence-core';

/** Seconds as milliseconds, less the noise of floating point. */
export function milliseconds(seconds: JsonValue | undefined): number | null {
  return typeof seconds === 'number' ? Math.round(seconds * 1e6) / 1e3 : null;
}

export function isoTime(seconds: JsonValue | undefined): string | null {
  const time = new Date(milliseconds(seconds) ?? NaN);
  return Number.isNaN(time.getTime()) ? null : time.toISOString();
}

export function durationOf(start: JsonValue | undefined, end: JsonValue | undefined): number | null {
  return typeof start === 'number' && typeof end === 'number' && end >= start ? milliseconds(end - start) : null;
}
