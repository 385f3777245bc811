import { isUtf8 } from 'node:buffer';
import { childPointer } from '../json/pointer.ts';
import { JsonFault, type JsonFaultKind } from './faults.ts';
import { pointerAt, skipSpace } from './scan.ts';

const WORD = /^(?:true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)$/;
const ESCAPE = /^\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/;
const ESCAPE_START = /^\\(?:u[\da-fA-F]{0,3})?$/;
const WORD_ENDS = new Set(Buffer.from(' \t\r\n,:[]{}"'));

/** A slow reading of the whole grammar, for bytes that the fast path refused. `JSON.parse` does not say where. */
class GrammarCheck {
  #at: number;

  constructor(
    readonly bytes: Buffer,
    readonly start: number,
    readonly limit: number,
  ) {
    this.#at = start;
  }

  value(levels: number): void {
    const next = this.#peek();
    if (next === '"') return this.#string();
    if (next !== '{' && next !== '[') return this.#word();
    if (levels === 0) throw this.#fault('nesting');
    this.#at++;
    const close = next === '{' ? '}' : ']';
    if (this.#take(close)) return;
    const names = new Set<string>();
    do {
      if (next === '{') this.#name(names);
      this.value(levels - 1);
    } while (this.#take(','));
    if (!this.#take(close)) throw this.#fault('syntax');
  }

  #fault(kind: JsonFaultKind, at = this.#at): JsonFault {
    return new JsonFault(kind, at, pointerAt(this.bytes, this.start, at));
  }

  #peek(): string {
    this.#at = skipSpace(this.bytes, this.#at, this.limit);
    if (this.#at === this.limit) throw this.#fault('truncated');
    return String.fromCharCode(this.bytes[this.#at] as number);
  }

  #take(mark: string): boolean {
    if (this.#peek() !== mark) return false;
    this.#at++;
    return true;
  }

  #name(seen: Set<string>): void {
    if (this.#peek() !== '"') throw this.#fault('syntax');
    const start = this.#at;
    this.#string();
    const name = JSON.parse(this.bytes.toString('utf8', start, this.#at)) as string;
    if (seen.has(name)) {
      throw new JsonFault('duplicate', start, childPointer(pointerAt(this.bytes, this.start, start), name));
    }
    seen.add(name);
    if (!this.#take(':')) throw this.#fault('syntax');
  }

  #word(): void {
    let end = this.#at;
    while (end < this.limit && !WORD_ENDS.has(this.bytes[end] as number)) end++;
    const word = this.bytes.toString('latin1', this.#at, end);
    if (!WORD.test(word)) {
      const couldGoOn = WORD.test(`${word}0`) || ['true', 'false', 'null'].some((whole) => whole.startsWith(word));
      throw end === this.limit && couldGoOn ? this.#fault('truncated', end) : this.#fault('syntax');
    }
    this.#at = end;
  }

  #string(): void {
    for (this.#at++; this.#at < this.limit;) {
      const byte = this.bytes[this.#at] as number;
      if (byte < 0x20) throw this.#fault('syntax');
      if (byte === 0x5c) this.#escape();
      else if (byte >= 0x80) this.#multibyteRun();
      else this.#at++;
      if (byte === 0x22) return;
    }
    throw this.#fault('truncated', this.limit);
  }

  #escape(): void {
    const text = this.bytes.toString('latin1', this.#at, Math.min(this.#at + 6, this.limit));
    const [escape] = ESCAPE.exec(text) ?? ESCAPE_START.exec(text) ?? [];
    if (!escape) throw this.#fault('syntax');
    this.#at += escape.length;
  }

  #multibyteRun(): void {
    let end = this.#at;
    while (end < this.limit && (this.bytes[end] as number) >= 0x80) end++;
    if (isUtf8(this.bytes.subarray(this.#at, end))) this.#at = end;
    while (this.#at < end) {
      const lead = this.bytes[this.#at] as number;
      const next = this.#at + (lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2);
      if (next > end && end === this.limit) throw this.#fault('truncated', end);
      if (!isUtf8(this.bytes.subarray(this.#at, next))) throw this.#fault('encoding');
      this.#at = next;
    }
  }
}

/** The first fault in the value at `start`, placed within `bytes` and that value. A sound value counts as cut short. */
export function firstFault(bytes: Buffer, start: number, limit: number, levels: number): JsonFault {
  try {
    new GrammarCheck(bytes, start, limit).value(levels);
  } catch (error) {
    if (error instanceof JsonFault) return error;
    throw error;
  }
  return new JsonFault('truncated', limit, '');
}
