import type { Place, SanitizeSummary, SecretKind, UnsearchedKind } from './schemas.ts';
import type { Secret } from './vault/vault.ts';

export interface Whereabouts {
  place: Place;
  ordinal: number | null;
}

interface Row<Kind> {
  kind: Kind;
  place: Place;
  count: number;
  first_ordinal: number | null;
}

class Counts<Kind extends string> {
  readonly #rows = new Map<string, Row<Kind>>();

  add(kind: Kind, { place, ordinal }: Whereabouts): void {
    const row = this.#rows.get(kind + place);
    if (row) row.count++;
    else this.#rows.set(kind + place, { kind, place, count: 1, first_ordinal: ordinal });
  }

  rows(): Row<Kind>[] {
    return [...this.#rows].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
  }
}

/** Counts what was removed and dropped, by kind and place. */
export class Tally {
  readonly dropped = new Counts<UnsearchedKind>();
  readonly unsearched = new Counts<UnsearchedKind>();
  readonly #removed = new Counts<SecretKind>();
  /** A flag for each placeholder number. */
  #seen = new Uint8Array(1024);
  #secrets = 0;

  remove({ number, kind }: Secret, whereabouts: Whereabouts): void {
    this.#removed.add(kind, whereabouts);
    if (number >= this.#seen.length) {
      const grown = new Uint8Array(number * 2);
      grown.set(this.#seen);
      this.#seen = grown;
    }
    if (!this.#seen[number]) this.#secrets++;
    this.#seen[number] = 1;
  }

  totals(): Pick<SanitizeSummary, 'secrets' | 'removed' | 'dropped' | 'unsearched'> {
    const [removed, dropped, unsearched] = [this.#removed.rows(), this.dropped.rows(), this.unsearched.rows()];
    return { secrets: this.#secrets, removed, dropped, unsearched };
  }
}
