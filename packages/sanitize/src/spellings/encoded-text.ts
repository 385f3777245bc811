import type { Span } from '../finding/candidate.ts';
import { LENGTH_FLOOR } from '../finding/proof.ts';

/** A stretch of base64 or hexadecimal digits that decodes to text, or to gzip data. */
export interface Encoded extends Span {
  bytes: Buffer;
  encoding: 'base64' | 'base64url' | 'hex';
  /** Whether it is a whole run of digits, which can be encoded again. Otherwise it shares digits with other bytes. */
  isWhole: boolean;
  /** The digits that hold a range of its bytes. */
  digitsOf(bytes: Span): Span;
}

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
const DIGIT_VALUES = Int8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  return '+-'.includes(character) ? 62 : '/_'.includes(character) ? 63 : ALPHABET.indexOf(character);
});
const SHORTEST_RUN = Math.ceil((LENGTH_FLOOR * 4) / 3);
const GZIP_OPENING = 'H4sI';

/** How many bytes follow one that starts a character of text, or -1 for a byte that starts none. */
const FOLLOWERS = Int8Array.from({ length: 256 }, (_, byte) => {
  if (byte < 0x7f) return byte >= 0x20 || byte === 9 || byte === 10 || byte === 13 ? 0 : -1;
  return byte < 0xc2 || byte > 0xf4 ? -1 : byte < 0xe0 ? 1 : byte < 0xf0 ? 2 : 3;
});

let scratch = Buffer.alloc(1024);

/** Decodes into `scratch`, and gives the count of bytes. Most runs are short, and a native call would cost more. */
function decodeBase64(text: string, start: number, end: number): number {
  if (scratch.length < end - start) scratch = Buffer.alloc(end - start);
  let [bits, held, length] = [0, 0, 0];
  for (let index = start; index < end; index++) {
    bits = (bits << 6) | (DIGIT_VALUES[text.charCodeAt(index)] ?? 0);
    held += 6;
    if (held >= 8) scratch[length++] = bits >> (held -= 8);
  }
  return length;
}

/** Calls `visit` with each stretch of bytes that is text, and long enough to hold a secret. */
function forEachText(bytes: Buffer, length: number, visit: (start: number, end: number) => void): void {
  let start = 0;
  for (let index = 0; index <= length;) {
    let followers = index < length ? (FOLLOWERS[bytes[index] ?? 0] ?? -1) : -1;
    for (let next = 1; next <= followers; next++) {
      if (index + next >= length || (bytes[index + next] ?? 0) >> 6 !== 2) followers = -1;
    }
    if (followers < 0) {
      if (index - start >= LENGTH_FLOOR) visit(start, index);
      start = index + 1;
    }
    index += Math.max(followers, 0) + 1;
  }
}

function readBase64(text: string, run: Span, found: Encoded[]): void {
  // Where the digits start is unknown when other text runs into them, as a path does.
  for (let first = run.start; first < run.start + 4 && run.end - first >= SHORTEST_RUN; first++) {
    const length = decodeBase64(text, first, run.end);
    let isWhole = false;
    const keep = (from: number, to: number): void => {
      isWhole = first === run.start && to - from === length;
      const padding = /^={0,2}/.exec(text.slice(run.end, run.end + 2))?.[0].length ?? 0;
      found.push({
        start: run.start,
        end: run.end + padding,
        bytes: Buffer.from(scratch.subarray(from, to)),
        encoding:
          isWhole && (/[-_]/.test(text.slice(run.start, run.end)) || (length % 3 !== 0 && !padding))
            ? 'base64url'
            : 'base64',
        isWhole,
        digitsOf: ({ start, end }) => ({
          start: first + Math.floor(((from + start) * 4) / 3),
          end: first + Math.ceil(((from + end) * 4) / 3),
        }),
      });
    };
    if (first === run.start && text.startsWith(GZIP_OPENING, first)) keep(0, length);
    else forEachText(scratch, length, keep);
    if (isWhole) return;
  }
}

function readHex(text: string, run: Span, found: Encoded[]): void {
  for (const { 0: digits, index } of text.slice(run.start, run.end).matchAll(/[\da-f]{16,}/gi)) {
    for (const skipped of digits.length % 2 === 0 ? [0] : [0, 1]) {
      const first = run.start + index + skipped;
      const bytes = Buffer.from(digits.slice(skipped), 'hex');
      forEachText(bytes, bytes.length, (from, to) => {
        const digitsOf = ({ start, end }: Span): Span => ({
          start: first + (from + start) * 2,
          end: first + (from + end) * 2,
        });
        const whole = digitsOf({ start: 0, end: to - from });
        found.push({
          ...whole,
          bytes: bytes.subarray(from, to),
          encoding: 'hex',
          isWhole: to - from === bytes.length,
          digitsOf,
        });
      });
    }
  }
}

/** Everything in a text that decodes to more text. */
export function encodedIn(text: string): Encoded[] {
  const found: Encoded[] = [];
  let start = 0;
  let isPlainWord = true;
  for (let index = 0; index <= text.length; index++) {
    const code = index < text.length ? text.charCodeAt(index) : 0;
    const value = code < 128 ? (DIGIT_VALUES[code] ?? -1) : -1;
    if (value >= 0) {
      if (index > start && (value < 26 || (value >= 52 && value < 62))) isPlainWord = false;
      continue;
    }
    if (index - start >= SHORTEST_RUN && !isPlainWord) {
      readBase64(text, { start, end: index }, found);
      if (index - start >= 16) readHex(text, { start, end: index }, found);
    }
    start = index + 1;
    isPlainWord = true;
  }
  if (scratch.length > 2 ** 20) scratch = Buffer.alloc(1024);
  return found;
}
