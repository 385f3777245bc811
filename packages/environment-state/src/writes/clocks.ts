import { type Clock, type ClockFormat, readClock, spellClock } from '@rea/environment-engine/plans/learning';
import type { JsonValue } from '@rea/evidence-core';
import type { Entry } from '../timeline/entries.ts';

type Maybe = JsonValue | undefined;

const NEAR_SECONDS = 600;
const YEAR_2000 = 946_684_800;

/** Whether two clocks are one instant at the coarser of their precisions, whether it was cut or rounded. */
export function clocksAgree(a: Maybe, b: Maybe): boolean {
  const [x, y] = [readClock(a), readClock(b)];
  if (!x || !y) return false;
  const [coarse, fine] = x.fraction.length <= y.fraction.length ? [x, y] : [y, x];
  const units = ({ seconds, fraction }: Clock): bigint =>
    BigInt(seconds) * 10n ** BigInt(fraction.length) + BigInt(fraction || 0);
  const step = 10n ** BigInt(fine.fraction.length - coarse.fraction.length);
  return [0n, step / 2n].some((half) => (units(fine) + half) / step === units(coarse));
}

/** Whether a value is a clock that the call may have stamped. Without the call's time, any recent date may be. */
export function isStampedBy({ startedMs }: Entry, value: Maybe): boolean {
  const clock = readClock(value);
  if (!clock) return false;
  if (startedMs === null) return !clock.format.layout.startsWith('epoch') && clock.seconds > YEAR_2000;
  return Math.abs(clock.seconds - startedMs / 1000) <= NEAR_SECONDS;
}

/** Whether stamping a clock during the call could have left it as it is. */
export function isInOwnSecond({ startedMs, endedMs }: Entry, value: Maybe): boolean {
  const seconds = readClock(value)?.seconds ?? NaN;
  if (startedMs === null) return true;
  return seconds >= Math.floor(startedMs / 1000) && seconds <= Math.round((endedMs ?? startedMs) / 1000);
}

export function isSpelledIn(format: ClockFormat, value: Maybe): boolean {
  const clock = readClock(value);
  return clock !== undefined && spellClock(clock, format) === value;
}

export function showsFixedWidth(value: Maybe): boolean {
  return readClock(value)?.fraction.endsWith('0') ?? false;
}

/** The format of a clock. It is trimmed when the field's values vary in their fractions, and none ends in a zero. */
export function clockFormatOf(value: JsonValue, others: readonly Maybe[]): ClockFormat | undefined {
  const own = readClock(value);
  if (!own?.format.layout.startsWith('iso')) return own?.format;
  const { layout, zone } = own.format;
  const alike = others
    .flatMap((other) => readClock(other) ?? [])
    .filter(({ format }) => format.layout === layout && format.zone === zone);
  const fractions = [own, ...alike].map(({ fraction }) => fraction);
  const widths = new Set(fractions.map(({ length }) => length));
  if (widths.size === 1 || fractions.some((fraction) => fraction.endsWith('0'))) return own.format;
  return { layout, zone, fraction: Math.max(...widths), trimmed: true };
}
