import type { Span } from '../finding/candidate.ts';
import { LENGTH_FLOOR } from '../finding/proof.ts';
import { FingerprintTable } from './fingerprint-table.ts';

const FILTER_BITS = 25;
const LONG_OPENING = 256;
const WINDOW_SHIFT = 5;
const WINDOW_MASK = 2 ** (WINDOW_SHIFT * LENGTH_FLOOR) - 1;
const [HIGH_SEED, LOW_SEED] = [0x1f83d9ab, 0x5be0cd19];

/** A form writes a space as `+`, and many clients leave a `+` as it is, so the two count as one character. */
function codeAt(text: string, index: number): number {
  const code = text.charCodeAt(index);
  return code === 0x2b ? 0x20 : code;
}

function nextHigh(hash: number, code: number): number {
  const mixed = Math.imul(hash ^ code, 0x85ebca6b);
  return mixed ^ (mixed >>> 13);
}

function nextLow(hash: number, code: number): number {
  const mixed = Math.imul(hash + code, 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/** The last few characters, as one number. Older ones are shifted out. */
const nextWindow = (window: number, code: number): number => ((window << WINDOW_SHIFT) ^ code) & WINDOW_MASK;

const isCheckpoint = (length: number): boolean => length >= 8 && (length & (length - 1)) === 0;

function fingerprint(text: string): [high: number, low: number] {
  let [high, low] = [HIGH_SEED, LOW_SEED];
  for (let index = 0; index < text.length; index++) {
    high = nextHigh(high, codeAt(text, index));
    low = nextLow(low, codeAt(text, index));
  }
  return [high, low];
}

/**
 * Maps texts to positive integers, and finds all the searchable ones in another text in one pass, however many
 * there are. It keeps fingerprints and never the texts. A bit filter holds each text's opening and its prefixes
 * of 8, 16, 32… characters, so that a search leaves a position as soon as no text can start there.
 */
export class TextIndex {
  readonly #table = new FingerprintTable();
  readonly #filter = new Int32Array(2 ** (FILTER_BITS - 5));
  readonly #lengths = new Set<number>();
  #longest = 0;

  get(text: string): number {
    return this.#table.get(...fingerprint(text));
  }

  set(text: string, value: number): void {
    this.#table.set(...fingerprint(text), value);
  }

  /**
   * Lets `search` find a text of at least `LENGTH_FLOOR` characters. A long opening of it counts as the text, so
   * that a copy that was cut short is found, and no long comparison is ever wasted.
   */
  makeSearchable(text: string, value: number): void {
    let [high, low, window] = [HIGH_SEED, LOW_SEED, 0];
    for (let length = 1; length <= text.length; length++) {
      high = nextHigh(high, codeAt(text, length - 1));
      low = nextLow(low, codeAt(text, length - 1));
      window = nextWindow(window, codeAt(text, length - 1));
      if (length === LENGTH_FLOOR) this.#mark(window);
      if (!isCheckpoint(length)) continue;
      this.#mark(high);
      if (length < LONG_OPENING || this.#table.get(high, low) !== 0) continue;
      this.#table.set(high, low, value);
      this.#lengths.add(length);
    }
    this.#lengths.add(text.length);
    this.#longest = Math.max(this.#longest, text.length);
  }

  /** The longest text at each position, of those whose value is `wanted`. */
  search(text: string, wanted: (value: number) => boolean): (Span & { value: number })[] {
    const matches: (Span & { value: number })[] = [];
    if (this.#longest === 0) return matches;
    let window = 0;
    for (let index = 0; index < text.length; index++) {
      window = nextWindow(window, codeAt(text, index));
      if (!this.#isMarked(window) || index < LENGTH_FLOOR - 1) continue;
      const match = this.#longestAt(text, index + 1 - LENGTH_FLOOR, wanted);
      if (!match) continue;
      matches.push(match);
      if (match.end - match.start >= 16) index = match.end - 1;
    }
    return matches;
  }

  #longestAt(text: string, start: number, wanted: (value: number) => boolean): (Span & { value: number }) | undefined {
    let match;
    let high = HIGH_SEED;
    let low = LOW_SEED;
    const most = Math.min(this.#longest, text.length - start);
    for (let length = 1; length <= most; length++) {
      const code = codeAt(text, start + length - 1);
      high = nextHigh(high, code);
      low = nextLow(low, code);
      if (isCheckpoint(length) && !this.#isMarked(high)) break;
      const value = length >= LENGTH_FLOOR && this.#lengths.has(length) ? this.#table.get(high, low) : 0;
      if (value !== 0 && wanted(value)) match = { start, end: start + length, value };
    }
    return match;
  }

  #mark(hash: number): void {
    const bit = Math.imul(hash, 0x9e3779b1) >>> (32 - FILTER_BITS);
    this.#filter[bit >>> 5] = (this.#filter[bit >>> 5] ?? 0) | (1 << bit);
  }

  #isMarked(hash: number): boolean {
    const bit = Math.imul(hash, 0x9e3779b1) >>> (32 - FILTER_BITS);
    return ((this.#filter[bit >>> 5] ?? 0) & (1 << bit)) !== 0;
  }
}
