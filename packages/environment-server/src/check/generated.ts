import { bodyText, type Recording, startedMs, textOf } from '@rea/http-exchange';

const WORD = /[\w-]{8,}/g;
const TOKEN = /^(?=.*\d)[\w-]{8,}$/;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const CLOCK = /^(?:\d{4}-\d\d-\d\d[T ]\d\d:\d\d|\w{3}, \d\d \w{3} \d{4} )/;
/** A clock without a zone can be this far from the capture's. */
const ZONE_MS = 15 * 3_600_000;

type Scalar = string | number;

function instantOf(value: Scalar): number {
  const text = String(value);
  if (CLOCK.test(text)) return Date.parse(text);
  return /^(?:\d{10}(?:\.\d+)?|\d{13}|\d{16})$/.test(text)
    ? Number(text) * 10 ** (13 - text.split('.', 1).join().length)
    : NaN;
}

function clockForm(value: Scalar): string {
  return `${typeof value} ${String(value)
    .replace(/\.\d+/, '')
    .replace(/^\w{3}, (\d\d) \w{3}/, '$1')
    .replace(/\d/g, '0')}`;
}

function wordsOf(text: string | null): string[] {
  return text?.match(WORD) ?? [];
}

/** Tells which values the application makes afresh on each run, and which of the twin's ids stands for which. */
export class GeneratedValues {
  readonly #twinIds = new Map<string, string>();
  readonly #taken = new Set<string>();
  /** Words that were learned from, or that a client chose. None of them was generated during the check. */
  readonly #known: Set<string>;
  readonly #earliestMs: number;

  constructor(learned: Recording, recordings: readonly Recording[]) {
    const texts = learned.exchanges.flatMap(({ request, response }) => [
      textOf(request?.url),
      bodyText(response?.body),
    ]);
    this.#known = new Set(recordings.includes(learned) ? [] : texts.flatMap(wordsOf));
    const times = [learned, ...recordings].flatMap(({ exchanges }) => exchanges.flatMap((it) => startedMs(it) ?? []));
    this.#earliestMs = times.length > 0 ? times.reduce((a, b) => Math.min(a, b)) - ZONE_MS : -Infinity;
  }

  noteSent(text: string): void {
    for (const word of wordsOf(text)) this.#known.add(word);
  }

  /** Recorded text, with the twin's ids in place of the application's. */
  translate(text: string): string {
    return this.#twinIds.size === 0 ? text : text.replace(WORD, (word) => this.#twinIds.get(word) ?? word);
  }

  /** Takes two differing values as one generated id, if both look like one and neither stands for another. */
  pair(recorded: Scalar, served: Scalar): void {
    const [real, twin] = [String(recorded), String(served)];
    if (real === twin || this.#known.has(real) || this.#twinIds.has(real) || this.#taken.has(twin)) return;
    const isId = (text: string): boolean => TOKEN.test(text) && !/^\d{4}-\d\d-\d\d$/.test(text);
    if (!isId(real) || !isId(twin) || real.length !== twin.length || UUID.test(real) !== UUID.test(twin)) return;
    if (this.#areClocks(recorded, served)) return;
    this.#twinIds.set(real, twin);
    this.#taken.add(twin);
  }

  agree(recorded: Scalar, served: Scalar): boolean {
    return this.translate(String(recorded)) === String(served) || this.#areClocks(recorded, served);
  }

  /** A time from before either recording is data, and must be equal. */
  #areClocks(recorded: Scalar, served: Scalar): boolean {
    const isRecent = (value: Scalar): boolean => instantOf(value) >= this.#earliestMs;
    return isRecent(recorded) && isRecent(served) && clockForm(recorded) === clockForm(served);
  }
}
