import {
  type CaptureRecord,
  isJsonObject,
  type JsonValue,
  type ReaError,
  type SensitiveValues,
  valueAt,
} from '@rea/evidence-core';
import { invalidEvent } from '../errors.ts';
import { quicInteger } from './quic-integer.ts';

const NOT_A_QUIC_INTEGER = 'is not an integer from 0 to 2^62 - 1';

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

  /** Checks what every event must have, and gives its name. */
  checkShape(): string {
    const { reported } = this.record;
    if (!isJsonObject(reported)) throw this.invalid('', 'is not an object');
    if (typeof reported.name !== 'string') throw this.invalid('/name', 'is not a string');
    if (typeof reported.time !== 'number' && !Number.isFinite(Number(this.#literal('/time')))) {
      throw this.invalid('/time', 'is not a finite number');
    }
    if (!isJsonObject(reported.data)) throw this.invalid('/data', 'is not an object');
    return reported.name;
  }

  invalid(pointer: string, cause: string): ReaError {
    return invalidEvent(this.record, pointer, cause);
  }

  raw(pointer: string): JsonValue | undefined {
    return valueAt(this.record.reported, pointer);
  }

  /** The exact integer, even if it may not be shown. */
  rawInteger(pointer: string): bigint | null {
    const value = this.raw(pointer) ?? null;
    const literal = this.#literal(pointer);
    if (literal === undefined && value === null) return null;
    if (literal === undefined && Number.isSafeInteger(value) && (value as number) >= 0) return BigInt(value as number);
    const isQuoted = typeof value === 'string' && /^\d{1,19}$/.test(value);
    const integer = quicInteger(literal ?? (isQuoted ? value : ''));
    if (integer === undefined) throw this.invalid(pointer, NOT_A_QUIC_INTEGER);
    if (isQuoted) this.quotedInteger ??= this.invalid(pointer, `is a string, and so ${NOT_A_QUIC_INTEGER}`);
    return integer;
  }

  /** The value that was read at a pointer, unless it, its spelling or a name on the way to it is declared. */
  shown<Value extends bigint | number | string | boolean>(pointer: string, value: Value | null): Value | null {
    if (this.sensitive.count === 0 || value === null) return value;
    const spellings = typeof value === 'boolean' ? [] : [String(value), this.#literal(pointer) ?? ''];
    const names = pointer.split('/').filter((step) => !/^\d*$/.test(step));
    if (![...spellings, ...names].some((text) => this.sensitive.inText(text))) return value;
    this.withheld = true;
    return null;
  }

  integer(pointer: string): bigint | null {
    return this.shown(pointer, this.rawInteger(pointer));
  }

  text(pointer: string): string | null {
    const value = this.raw(pointer);
    return this.shown(pointer, typeof value === 'string' ? value : null);
  }

  time(): number | null {
    return this.shown('/time', timeOf(this.record));
  }

  #literal(pointer: string): string | undefined {
    const literals = this.record.numeric_literals;
    if (literals.length === 0) return undefined;
    return (this.#literals ??= new Map(literals.map((each) => [each.pointer, each.literal]))).get(pointer);
  }
}
