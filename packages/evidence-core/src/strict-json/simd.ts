import { isAscii, isUtf8 } from 'node:buffer';
import { MIB } from '../budgets.ts';
import { SIMD_BASE64 } from '../generated/simd.ts';
import { printsBackAt } from './scan.ts';

/** What `simd.wat` exports. */
interface Passes {
  outline(at: number, limit: number, levels: number, list: number, mostNumbers: number): number;
  narrow(at: number, end: number, out: number, outLimit: number): number;
  members: { value: number };
  numbers: { value: number };
}

// TypeScript declares this only among a browser's types.
declare const WebAssembly: {
  Memory: new (pages: { initial: number; maximum: number }) => { buffer: ArrayBuffer };
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Passes };
};

/** Below this, compiling the passes costs more than they save. */
const LEAST_BYTES = MIB / 16;
const MOST_BYTES = 8 * MIB;
const MOST_NUMBERS = 2 ** 16;
const BLOCK_BYTES = 16;
const PAGE_BYTES = 2 ** 16;

// The memory holds a copy of the window, the list of numbers, then the narrowed text. Only pages in use take room.
const NUMBERS_AT = MOST_BYTES + BLOCK_BYTES;
const TEXT_AT = NUMBERS_AT + 4 * MOST_NUMBERS;
const PAGES = Math.ceil((TEXT_AT + 3 * MOST_BYTES) / PAGE_BYTES);

interface Machine {
  passes: Passes;
  bytes: Buffer;
  numberStarts: Int32Array;
  /** Counts the windows that were copied in. The memory holds the last. */
  loads: number;
}

let shared: Machine | null | undefined;

/** Null under `--jitless`, on a processor without SIMD, and where a cap on address space refuses the memory. */
function startMachine(): Machine | null {
  try {
    const memory = new WebAssembly.Memory({ initial: PAGES, maximum: PAGES });
    const module = new WebAssembly.Module(Buffer.from(SIMD_BASE64, 'base64'));
    const passes = new WebAssembly.Instance(module, { rea: { memory } }).exports;
    const numberStarts = new Int32Array(memory.buffer, NUMBERS_AT, MOST_NUMBERS);
    return { passes, bytes: Buffer.from(memory.buffer), numberStarts, loads: 0 };
  } catch {
    return null;
  }
}

function sharedMachine(): Machine | null {
  if (shared === undefined) shared = startMachine();
  return shared;
}

/**
 * V8 decodes UTF-8 a byte at a time, and one wide character doubles a string's size. So JSON that is mostly ASCII
 * becomes Latin-1 with escapes.
 */
function narrowed({ passes, bytes }: Machine, start: number, end: number): string {
  const length = end - start;
  const textEnd = passes.narrow(start, end, TEXT_AT, TEXT_AT + length + (length >> 2));
  return textEnd === 0 ? bytes.toString('utf8', start, end) : bytes.toString('latin1', TEXT_AT, textEnd);
}

export interface SimdOutline {
  end: number;
  members: number;
  /** False when a number may be spelled otherwise than it prints. */
  numbersPrintBack: boolean;
}

/** A window of JSON text that is read sixteen bytes at a time. It may decline any value, and never judges one. */
export class SimdWindow {
  readonly #machine: Machine;
  readonly #load: number;
  readonly #length: number;

  private constructor(machine: Machine, window: Buffer) {
    this.#machine = machine;
    this.#load = ++machine.loads;
    this.#length = window.copy(machine.bytes);
    machine.bytes.fill(' ', this.#length, this.#length + BLOCK_BYTES);
  }

  static of(window: Buffer): SimdWindow | null {
    if (window.length < LEAST_BYTES || window.length > MOST_BYTES) return null;
    const machine = sharedMachine();
    return machine && new SimdWindow(machine, window);
  }

  /** Outlines the object or array at `start`, which may nest `levels` deep. */
  outline(start: number, levels: number): SimdOutline | 'unfinished' | 'declined' {
    const { passes, bytes, numberStarts, loads } = this.#machine;
    // Another stream may have taken the memory since.
    if (loads !== this.#load || (bytes[start] !== 0x7b && bytes[start] !== 0x5b)) return 'declined';
    const end = passes.outline(start, this.#length, levels, NUMBERS_AT, MOST_NUMBERS);
    if (end <= 0) return end === 0 ? 'unfinished' : 'declined';
    let doubtful = passes.numbers.value;
    while (doubtful > 0 && printsBackAt(bytes, numberStarts[doubtful - 1] as number, end)) doubtful--;
    return { end, members: passes.members.value, numbersPrintBack: doubtful === 0 };
  }

  /** JSON text with the value that was just outlined, or undefined if that is not UTF-8. */
  text(start: number, end: number): string | undefined {
    const { bytes } = this.#machine;
    const value = bytes.subarray(start, end);
    if (isAscii(value)) return bytes.toString('latin1', start, end);
    return isUtf8(value) ? narrowed(this.#machine, start, end) : undefined;
  }
}

/** Text that `JSON.parse` reads as it would `json.toString()`, for a caller that has megabytes of them to parse. */
export function textToParse(json: Buffer): string {
  if (isAscii(json)) return json.toString('latin1');
  // The pass looks at the byte before each wide character, and sound JSON starts with none.
  const machine = json.length <= MOST_BYTES && (json[0] as number) < 0x80 && isUtf8(json) ? sharedMachine() : null;
  if (!machine) return json.toString();
  machine.loads++;
  return narrowed(machine, 0, json.copy(machine.bytes));
}
