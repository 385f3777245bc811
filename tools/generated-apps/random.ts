import { hash } from 'node:crypto';

/** The same choices for the same seed, on every machine. */
export class Random {
  #draws = 0;

  constructor(readonly seed: string) {}

  hex(length: number): string {
    return hash('sha256', `${this.seed}/${this.#draws++}`, 'hex').slice(0, length);
  }

  below(limit: number): number {
    return parseInt(this.hex(8), 16) % limit;
  }

  pick<Item>(items: readonly Item[]): Item {
    return nth(items, this.below(items.length));
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const keyed = items.map((item) => ({ item, key: this.below(2 ** 32) }));
    return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
  }
}

/** Counts round the end. */
export function nth<Item>(items: readonly Item[], index: number): Item {
  const item = items[index % items.length];
  if (item === undefined) throw new RangeError(`There is no item ${index}.`);
  return item;
}
