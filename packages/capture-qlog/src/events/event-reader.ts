import {
  type CaptureRecord,
  isJsonObject,
  type JsonObject,
  type ReaError,
  type SensitiveValues,
} from '@rea/evidence-core';
import { invalidEvent } from '../errors.ts';
import { quicInteger } from './quic-integer.ts';

const NOT_A_QUIC_INTEGER = 'is not an integer from 0 to 2^62 - 1';

/** An object within an event. */
export interface Place {
  pointer: string;
  members: JsonObject;
}

/** An event's time, as near as a double can give it. Null when it is excluded or too large. */
export function timeOf({ reported, numeric_literals }: CaptureRecord): number | null {
  const time = isJsonObject(reported) ? reported.time : undefined;
  if (typeof time === 'number') return time;
  const near = Number(numeric_literals.find(({ pointer }) => pointer === '/time')?.literal);
  return Math.abs(near) <= Number.MAX_SAFE_INTEGER ? near : null;
}

/**
 * Reads the members of one raw event that facts are derived from. Each is validated as it stands, and is then null
 * if it is missing or would show a declared value.
 */
export class EventReader {
  /** Whether something that was asked for is null because of a declared value. */
  withheld = false;
  /** The fault of the first integer that is a decimal string, which only some profiles allow. */
  quotedInteger: ReaError | undefined;
  #literals: Map<string, string> | undefined;

  constructor(
    readonly record: CaptureRecord,
    private readonly sensitive: SensitiveValues,
  ) {}

  /** Checks what every event must have. */
  checkShape(): { name: string; data: Place } {
    const { reported } = this.record;
    if (!isJsonObject(reported)) throw this.invalid('', 'is not an object');
    const { name, time, data } = reported;
    if (typeof name !== 'string') throw this.invalid('/name', 'is not a string');
    if (typeof time !== 'number' && !Number.isFinite(Number(this.#literal('/time')))) {
      throw this.invalid('/time', 'is not a finite number');
    }
    if (!isJsonObject(data)) throw this.invalid('/data', 'is not an object');
    return { name, data: { pointer: '/data', members: data } };
  }

  invalid(pointer: string, cause: string): ReaError {
    return invalidEvent(this.record, pointer, cause);
  }

  /** The exact integer of a member that is not validated. Null for any other value. */
  optionalInteger({ pointer, members }: Place, name: string): bigint | null {
    const value = members[name];
    const spelling = typeof value === 'number' || typeof value === 'string' ? String(value) : '';
    return quicInteger(this.#literal(`${pointer}/${name}`) ?? spelling) ?? null;
  }

  /** The exact integer, even if it may not be shown. */
  rawInteger({ pointer: parent, members }: Place, name: string): bigint | null {
    const value = members[name] ?? null;
    const pointer = `${parent}/${name}`;
    const literal = this.#literal(pointer);
    if (literal === undefined && value === null) return null;
    if (literal === undefined && Number.isSafeInteger(value) && (value as number) >= 0) return BigInt(value as number);
    const isQuoted = typeof value === 'string' && /^\d{1,19}$/.test(value);
    const integer = quicInteger(literal ?? (isQuoted ? value : ''));
    if (integer === undefined) throw this.invalid(pointer, NOT_A_QUIC_INTEGER);
    if (isQuoted) this.quotedInteger ??= this.invalid(pointer, `is a string, and so ${NOT_A_QUIC_INTEGER}`);
    return integer;
  }

  /** The value that was read from a member, unless it, its spelling or a name on the way to it is declared. */
  shown<Value extends bigint | number | string | boolean>(
    parent: string,
    name: string,
    value: Value | null,
  ): Value | null {
    if (this.sensitive.count === 0 || value === null) return value;
    const pointer = `${parent}/${name}`;
    const spellings = typeof value === 'boolean' ? [] : [String(value), this.#literal(pointer) ?? ''];
    const names = pointer.split('/').filter((step) => !/^\d*$/.test(step));
    if (![...spellings, ...names].some((text) => this.sensitive.inText(text))) return value;
    this.withheld = true;
    return null;
  }

  integer(place: Place, name: string): bigint | null {
    return this.shown(place.pointer, name, this.rawInteger(place, name));
  }

  text({ pointer, members }: Place, name: string): string | null {
    const value = members[name];
    return this.shown(pointer, name, typeof value === 'string' ? value : null);
  }

  time(): number | null {
    return this.shown('', 'time', timeOf(this.record));
  }

  #literal(pointer: string): string | undefined {
    const literals = this.record.numeric_literals;
    if (literals.length === 0) return undefined;
    return (this.#literals ??= new Map(literals.map((each) => [each.pointer, each.literal]))).get(pointer);
  }
}
