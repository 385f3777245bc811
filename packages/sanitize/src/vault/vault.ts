import type { Span } from '../finding/candidate.ts';
import { LENGTH_FLOOR } from '../finding/proof.ts';
import type { SecretKind } from '../schemas.ts';
import { spellingsOf } from '../spellings/escapes.ts';
import { placeholdersIn } from './placeholder.ts';
import { TextIndex } from './text-index.ts';

export interface Secret {
  /** Its placeholder's number: the order in which it was first seen, which says nothing of its value. */
  number: number;
  kind: SecretKind;
}

// An entry of the index is a secret's serial, its kind and whether it spreads, in one integer.
const SPREADS = 1;
const KIND_SHIFT = 1;
const SERIAL_SHIFT = 5;

/** A short plain word or number is a secret only where it stands alone. */
function isPartOfWord(text: string, { start, end }: Span): boolean {
  if (end - start >= 12) return false;
  const around = text.charAt(start - 1) + text.charAt(end);
  const value = text.slice(start, end);
  if (/^\d+$/.test(value)) return /\d/.test(around) || /\d\.$/.test(text.slice(Math.max(0, start - 2), start));
  return /^[a-z]+$/i.test(value) && /[a-z]/i.test(around);
}

/** The secrets of one capture. Apart from very short declared values, it holds only their fingerprints. */
export class Vault {
  readonly #index = new TextIndex();
  readonly #kinds: SecretKind[] = [];
  readonly #shortDeclared: string[];
  #count = 0;
  #reserved = 0;

  constructor(declared: readonly string[]) {
    for (const value of declared) this.add(spellingsOf(value), 'declared', true);
    this.#shortDeclared = declared.filter((value) => value.length < LENGTH_FLOOR);
  }

  /** Keeps new placeholders apart from those that the capture already holds. */
  reservePlaceholders(text: string): void {
    for (const { number } of placeholdersIn(text)) this.#reserved = Math.max(this.#reserved, number);
  }

  /** The last spelling is the unescaped one, which identifies the secret. One that spreads is found by `search`. */
  add(spellings: readonly string[], kind: SecretKind, spreads: boolean): Secret {
    if (!this.#kinds.includes(kind)) this.#kinds.push(kind);
    const unescaped = spellings.at(-1) ?? '';
    const known = this.#index.get(unescaped);
    const first = known || (++this.#count << SERIAL_SHIFT) | (this.#kinds.indexOf(kind) << KIND_SHIFT);
    const entry = spreads ? first | SPREADS : first;
    if (entry !== known || spellings.length > 1) {
      // Binary data is searched a byte a character, and base64 often loses its padding.
      const variants = [Buffer.from(unescaped).toString('latin1'), unescaped.replace(/(?<=[\w+/-]{16})==?$/, '')];
      for (const spelling of new Set([...spellings, ...variants])) {
        this.#index.set(spelling, entry);
        if (entry & SPREADS && spelling.length >= LENGTH_FLOOR) this.#index.makeSearchable(spelling, entry);
      }
    }
    return this.#secretOf(entry);
  }

  /** Where a text repeats a secret. */
  search(text: string): (Span & { secret: Secret })[] {
    const matches = this.#index.search(text, (entry) => (entry & SPREADS) !== 0);
    for (const value of this.#shortDeclared) {
      for (let start = text.indexOf(value); start >= 0; start = text.indexOf(value, start + value.length)) {
        matches.push({ start, end: start + value.length, value: this.#index.get(value) });
      }
    }
    if (matches.length === 0) return [];
    const taken = new Set(
      placeholdersIn(text).flatMap(({ start, end }) => Array.from({ length: end - start }, (_, at) => start + at)),
    );
    return matches
      .map(({ start, end, value }) => ({ start, end, secret: this.#secretOf(value) }))
      .filter((match) => !(taken.has(match.start) && taken.has(match.end - 1)))
      .filter((match) => match.secret.kind === 'declared' || !isPartOfWord(text, match));
  }

  #secretOf(entry: number): Secret {
    const kind = this.#kinds[(entry % 2 ** SERIAL_SHIFT) >> KIND_SHIFT] ?? 'declared';
    return { number: this.#reserved + (entry >>> SERIAL_SHIFT), kind };
  }
}
