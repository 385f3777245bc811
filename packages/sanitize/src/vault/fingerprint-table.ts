const SLOT = 3;

/**
 * A map from a 64-bit fingerprint, given as two halves, to a positive integer. It takes about 24 bytes an entry,
 * where a `Map` of a million tokens would take hundreds of megabytes.
 */
export class FingerprintTable {
  #slots = new Int32Array(SLOT * 256);
  #size = 0;

  /** Zero when there is no entry. */
  get(high: number, low: number): number {
    return this.#slots[this.#find(high, low) + 2] ?? 0;
  }

  set(high: number, low: number, value: number): void {
    const slot = this.#find(high, low);
    if (this.#slots[slot + 2] === 0) this.#size++;
    this.#slots[slot] = high;
    this.#slots[slot + 1] = low;
    this.#slots[slot + 2] = value;
    if (this.#size * SLOT > this.#slots.length * 0.75) this.#grow();
  }

  #find(high: number, low: number): number {
    const slots = this.#slots;
    const mask = slots.length / SLOT - 1;
    for (let index = (high ^ (high >>> 15)) & mask; ; index = (index + 1) & mask) {
      const slot = index * SLOT;
      if (slots[slot + 2] === 0 || (slots[slot] === high && slots[slot + 1] === low)) return slot;
    }
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(old.length * 2);
    this.#size = 0;
    for (let slot = 0; slot < old.length; slot += SLOT) {
      if (old[slot + 2]) this.set(old[slot] ?? 0, old[slot + 1] ?? 0, old[slot + 2] ?? 0);
    }
  }
}
