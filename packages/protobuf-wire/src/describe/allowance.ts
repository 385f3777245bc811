/** A megabyte of compressed frames can hold many millions of fields. */
export const MOST_VALUES = 1_000_000;

/** Counts the messages and values of one description, so that its memory is bounded. */
export class Allowance {
  #left = MOST_VALUES;

  get isSpent(): boolean {
    return this.#left < 0;
  }

  /** Whether there is room for so many more. Once there is not, there never is. */
  take(count = 1): boolean {
    return (this.#left -= count) >= 0;
  }
}
