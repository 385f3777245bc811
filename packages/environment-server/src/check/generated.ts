const WORD = /[\w-]{8,}/g;
/** Letters and digits mixed, or a number too long to be a count. */
const ID = /^(?:(?=.*\d)(?=.*[a-z])[\w-]{8,}|\d{10,})$/i;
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

/** Tells which values the application makes afresh on each run, and which of the twin's ids stands for which. */
export class GeneratedValues {
  readonly #twinIds = new Map<string, string>();
  readonly #taken = new Set<string>();
  readonly #known = new Set<string>();
  readonly #earliestMs: number;

  /** `times` are those of the recorded calls, and `clockStartMs` is the twin's. */
  constructor(times: readonly (number | null)[], clockStartMs: number | null) {
    const known = [...times, clockStartMs].filter((time) => time !== null);
    this.#earliestMs = known.length > 0 ? known.reduce((a, b) => Math.min(a, b)) - ZONE_MS : -Infinity;
  }

  /** A word that the starting state holds, or that a client chose, was not generated. */
  noteKnown(text: string): void {
    for (const word of text.match(WORD) ?? []) this.#known.add(word);
  }

  /** Recorded text, with the twin's ids in place of the application's. */
  translate(text: string): string {
    return this.#twinIds.size === 0 ? text : text.replace(WORD, (word) => this.#twinIds.get(word) ?? word);
  }

  /** Takes two differing values as one generated id, if both look like one and neither stands for another. */
  pair(recorded: Scalar, served: Scalar): void {
    const [real, twin] = [String(recorded), String(served)];
    if (real === twin || this.#known.has(real) || this.#twinIds.has(real) || this.#taken.has(twin)) return;
    if (!ID.test(real) || !ID.test(twin) || real.length !== twin.length || UUID.test(real) !== UUID.test(twin)) return;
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
