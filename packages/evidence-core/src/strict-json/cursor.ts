import { LIMITS, MIB } from '../budgets.ts';
import type { ReaError } from '../errors/rea-error.ts';
import { firstFault } from './diagnose.ts';
import { JsonFault, type JsonFaultKind } from './faults.ts';
import { type ParsedJson, parseOutlined, parseSimdOutlined } from './parse.ts';
import { scanValue, skipSpace } from './scan.ts';
import { SimdWindow } from './simd.ts';
import type { TextStream } from './text.ts';

/** A step that yields undefined whenever it needs `refill` to be awaited. Awaiting each token would be slow. */
export type Reading<Result> = Generator<undefined, Result>;

export const END = '';

/** A position in a stream of JSON text, with a window on the bytes from there. */
export class JsonCursor {
  readonly #chunks: AsyncIterator<Buffer>;
  readonly #subject: string;
  #window = Buffer.alloc(0);
  #windowOffset: number;
  #at = 0;
  #filled = 0;
  #exhausted = false;
  /** Undefined until a value is read from this window. */
  #simd: SimdWindow | null | undefined;

  constructor(text: TextStream) {
    this.#chunks = text.chunks[Symbol.asyncIterator]();
    this.#windowOffset = text.offset;
    this.#subject = text.subject;
  }

  get offset(): number {
    return this.#windowOffset + this.#at;
  }

  /** Drops what was read, and at least doubles the rest, so that rescanning a long value stays linear. */
  async refill(): Promise<void> {
    const unread = this.#filled - this.#at;
    this.#window.copyWithin(0, this.#at, this.#filled);
    this.#windowOffset += this.#at;
    this.#at = 0;
    this.#filled = unread;
    this.#simd = undefined;
    const wanted = Math.min(2 * unread, LIMITS.recordBytes) + 1;
    while (this.#filled < wanted && !this.#exhausted) {
      const next = await this.#chunks.next();
      if (next.done) this.#exhausted = true;
      else this.#append(next.value, wanted);
    }
  }

  async close(): Promise<void> {
    await this.#chunks.return?.();
  }

  /** The next character that is not white space, or `END`. */
  *peek(): Reading<string> {
    while ((this.#at = skipSpace(this.#window, this.#at, this.#filled)) === this.#filled) {
      if (this.#exhausted) return END;
      yield;
    }
    return String.fromCharCode(this.#window[this.#at] as number);
  }

  /** Steps over the next character if it is `mark`. */
  *take(mark: string): Reading<boolean> {
    if ((yield* this.peek()) !== mark) return false;
    this.#at++;
    return true;
  }

  *expect(mark: string, pointer: string): Reading<void> {
    if (!(yield* this.take(mark))) throw this.#unexpected(pointer);
  }

  /** Reads a member's name and its colon. */
  *name(pointer: string): Reading<string> {
    if ((yield* this.peek()) !== '"') throw this.#unexpected(pointer);
    const { value } = yield* this.value(pointer, 0);
    yield* this.expect(':', pointer);
    return value as string;
  }

  /** Reads the value that `peek` showed, which may nest `levels` deep. */
  *value(pointer: string, levels: number, unwanted?: string): Reading<ParsedJson> {
    for (;;) {
      const quick = levels > 0 ? this.#quickValue(this.#at, levels) : undefined;
      if (quick === 'unfinished' && !this.#exhausted) {
        yield;
        continue;
      }
      if (typeof quick === 'object') return quick;
      const outline = scanValue(this.#window, this.#at, this.#filled, levels);
      const tooLarge = outline.end - this.#at > LIMITS.recordBytes;
      if (outline.outcome === 'unfinished' && !this.#exhausted && !tooLarge) {
        yield;
        continue;
      }
      if (tooLarge) throw this.error('too-large', pointer);
      if (outline.outcome === 'too-many-literals') throw this.error(outline.outcome, pointer);
      const parsed = parseOutlined(this.#window, this.#at, outline, unwanted);
      if (!parsed) throw this.#place(firstFault(this.#window, this.#at, this.#filled, levels), pointer);
      this.#at = outline.end;
      return parsed;
    }
  }

  /**
   * Reads a comma and the value after it, with the offset of that value, if both are in the window and plainly sound.
   * Otherwise it stays where it is. Most items come this way, and are spared the making of three generators.
   */
  nextAtHand(levels: number): { parsed: ParsedJson; offset: number } | undefined {
    const comma = skipSpace(this.#window, this.#at, this.#filled);
    if (comma === this.#filled || this.#window[comma] !== 0x2c) return undefined;
    const start = skipSpace(this.#window, comma + 1, this.#filled);
    const parsed = this.#quickValue(start, levels);
    return typeof parsed === 'object' ? { parsed, offset: this.#windowOffset + start } : undefined;
  }

  /** Steps over the value that `peek` showed, unchecked. False when it has no end within `mostBytes`. */
  *skip(mostBytes: number): Reading<boolean> {
    for (;;) {
      const { outcome, end } = scanValue(this.#window, this.#at, this.#filled, LIMITS.nesting);
      if (outcome !== 'unfinished' || this.#exhausted || end - this.#at > mostBytes) {
        this.#at = end;
        return outcome === 'whole';
      }
      yield;
    }
  }

  error(kind: JsonFaultKind, pointer: string, offset = this.offset): ReaError {
    return this.#place(new JsonFault(kind, offset - this.#windowOffset, ''), pointer);
  }

  /** Undefined for what only the scan can read or refuse. */
  #quickValue(start: number, levels: number): ParsedJson | 'unfinished' | undefined {
    if (this.#simd === undefined) this.#simd = SimdWindow.of(this.#window.subarray(0, this.#filled));
    if (!this.#simd) return undefined;
    const outline = this.#simd.outline(start, levels);
    if (typeof outline === 'string') return outline === 'unfinished' ? outline : undefined;
    const parsed = parseSimdOutlined(this.#window, this.#simd, start, outline);
    if (parsed) this.#at = outline.end;
    return parsed;
  }

  #unexpected(pointer: string): ReaError {
    return this.error(this.#at === this.#filled ? 'truncated' : 'syntax', pointer);
  }

  #place(fault: JsonFault, pointer: string): ReaError {
    return fault.toError({ subject: this.#subject, pointer, offset: this.#windowOffset });
  }

  #append(chunk: Buffer, wanted: number): void {
    if (this.#filled + chunk.length > this.#window.length) {
      const larger = Buffer.allocUnsafe(wanted + chunk.length + MIB / 4);
      this.#window.copy(larger, 0, 0, this.#filled);
      this.#window = larger;
    }
    this.#filled += chunk.copy(this.#window, this.#filled);
  }
}
