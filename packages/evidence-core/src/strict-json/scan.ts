import { LIMITS } from '../budgets.ts';
import { childPointer } from '../json/pointer.ts';
import { printsBack } from './numbers.ts';
import { stringEnd } from './string-end.ts';

/** What one pass over a value's bytes finds. It trusts the grammar, which `JSON.parse` checks afterwards. */
export interface Outline {
  /** `stopped` is at a byte that cannot be there, or at a bracket that nests too deeply. */
  outcome: 'whole' | 'unfinished' | 'stopped' | 'too-many-literals';
  end: number;
  /** The members of all its objects. If the parsed value has fewer, a name was repeated. */
  members: number;
  /** The numbers that would not print back as they are spelled. */
  spellings: { pointer: string; literal: string }[];
  /** The longest string that is a member's value, with its quotes, and where that member's name starts. */
  longest: { name: number; start: number; end: number };
}

// The open containers, shared between scans since none is ever suspended. For an array, `steps` holds the index of
// the current item. For an object, it holds where the current name starts, or -1 between members.
const steps = new Int32Array(LIMITS.nesting + 1);
const nameEnds = new Int32Array(LIMITS.nesting + 1);
const inArray = new Uint8Array(LIMITS.nesting + 1);
let openAtEnd = 0;

/** The digits that a double always holds exactly. */
const EXACT_DIGITS = 15;

/** What a spelling takes beside its pointer. Each repeats the names above it, so a short text can ask for a lot. */
const SPELLING_BYTES = 64;

function memberName(bytes: Buffer, start: number, end: number): string {
  const name = bytes.toString('utf8', start + 1, end - 1);
  try {
    return name.includes('\\') ? (JSON.parse(`"${name}"`) as string) : name;
  } catch {
    // The value is broken, and will be refused for that.
    return '';
  }
}

function currentPointer(bytes: Buffer, depth: number): string {
  let pointer = '';
  for (let level = 1; level <= depth; level++) {
    const step = steps[level] as number;
    if (step < 0) break;
    pointer = childPointer(pointer, inArray[level] ? step : memberName(bytes, step, nameEnds[level] as number));
  }
  return pointer;
}

function isDigit(byte: number): boolean {
  return byte >= 0x30 && byte <= 0x39;
}

/** The position after a number, `true`, `false` or `null`. */
function wordEnd(bytes: Buffer, start: number, limit: number): number {
  let at = start;
  for (; at < limit; at++) {
    const byte = bytes[at] as number;
    const isLetter = (byte >= 0x61 && byte <= 0x7a) || byte === 0x45;
    if (!isDigit(byte) && !isLetter && byte !== 0x2e && byte !== 0x2d && byte !== 0x2b) break;
  }
  return at;
}

/** Whether a number surely prints back, judged without making a string of it. */
function isPlainNumber(bytes: Buffer, start: number, end: number): boolean {
  const first = bytes[start] === 0x2d ? start + 1 : start;
  if (end - first > EXACT_DIGITS) return false;
  let hasPoint = false;
  for (let at = first; at < end; at++) {
    if (bytes[at] === 0x2e) hasPoint = true;
    else if (!isDigit(bytes[at] as number)) return false;
  }
  if (!hasPoint) return first === start || bytes[first] !== 0x30;
  // Below 0.000001, a number prints with an exponent.
  const mayBeTiny = bytes[first] === 0x30 && end - first > 8 && bytes[first + 7] === 0x30;
  return bytes[end - 1] !== 0x30 && !mayBeTiny;
}

/** Whether the number at `start` would print back as it is spelled. */
export function printsBackAt(bytes: Buffer, start: number, limit: number): boolean {
  return printsBack(bytes.toString('latin1', start, wordEnd(bytes, start, limit)));
}

/** Outlines the value that starts at `start`, reading no further than `limit` and no deeper than `levels`. */
export function scanValue(bytes: Buffer, start: number, limit: number, levels: number): Outline {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const spellings: Outline['spellings'] = [];
  const longest = { name: 0, start: 0, end: 0 };
  let outcome: Outline['outcome'] = 'unfinished';
  let members = 0;
  let spellingBytes = 0;
  let depth = 0;
  let lastString = 0;
  let lastStringEnd = 0;
  let at = start;
  while (at < limit) {
    const byte = bytes[at] as number;
    if (byte <= 0x20 && byte >= 0x09) {
      at++;
      continue;
    }
    if (byte === 0x22) {
      lastString = at;
      at = lastStringEnd = stringEnd(words, at, limit);
      if (at > limit) break;
      if (at - lastString > longest.end - longest.start && !inArray[depth] && (steps[depth] as number) >= 0) {
        longest.name = steps[depth] as number;
        longest.start = lastString;
        longest.end = at;
      }
    } else if (byte === 0x3a) {
      members++;
      steps[depth] = lastString;
      nameEnds[depth] = lastStringEnd;
      at++;
    } else if (byte === 0x2c) {
      steps[depth] = inArray[depth] ? (steps[depth] as number) + 1 : -1;
      at++;
    } else if ((byte === 0x7b || byte === 0x5b) && depth < levels) {
      depth++;
      inArray[depth] = byte === 0x5b ? 1 : 0;
      steps[depth] = byte === 0x5b ? 0 : -1;
      at++;
    } else if ((byte === 0x7d || byte === 0x5d) && depth > 0) {
      depth--;
      at++;
    } else {
      const end = wordEnd(bytes, at, limit);
      if (end === at) {
        outcome = 'stopped';
        break;
      }
      if (byte <= 0x39 && !isPlainNumber(bytes, at, end)) {
        const literal = bytes.toString('latin1', at, end);
        if (!printsBack(literal)) {
          const pointer = currentPointer(bytes, depth);
          spellings.push({ pointer, literal });
          spellingBytes += SPELLING_BYTES + pointer.length;
        }
      }
      if (spellingBytes > LIMITS.reportBytes) {
        outcome = 'too-many-literals';
        break;
      }
      at = end;
      // More of the word may follow the limit.
      if (at === limit) break;
    }
    if (depth === 0) {
      outcome = 'whole';
      break;
    }
  }
  openAtEnd = depth;
  return { outcome, end: Math.min(at, limit), members, spellings, longest };
}

/** The pointer of the innermost value that is open at `position`. The bytes before it must be sound. */
export function pointerAt(bytes: Buffer, start: number, position: number): string {
  scanValue(bytes, start, position, LIMITS.nesting);
  return currentPointer(bytes, openAtEnd);
}

export function skipSpace(bytes: Buffer, start: number, limit: number): number {
  let at = start;
  for (; at < limit; at++) {
    const byte = bytes[at];
    if (byte !== 0x20 && byte !== 0x0a && byte !== 0x0d && byte !== 0x09) break;
  }
  return at;
}
