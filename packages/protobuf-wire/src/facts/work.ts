import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Budget, type SensitiveValues, throwIfCancelled } from '@rea/evidence-core';

/** Bytes of charge between two chances for a cancellation to arrive: some thousands of facts. */
const BATCH_BYTES = 2 ** 20;

/** The budget, the cancellation and the declared values of one decoding. */
export class Work {
  #sincePause = 0;

  constructor(
    readonly budget: Budget,
    readonly sensitive: SensitiveValues,
    readonly signal: AbortSignal | undefined,
  ) {}

  charge(bytes: number): void {
    this.budget.charge(bytes);
    this.advance(bytes);
  }

  /** Counts work that keeps nothing. */
  advance(bytes: number): void {
    this.#sincePause += bytes;
  }

  get isPauseDue(): boolean {
    return this.#sincePause >= BATCH_BYTES;
  }

  async pause(): Promise<void> {
    this.#sincePause = 0;
    await nextTurn();
    throwIfCancelled(this.signal);
  }
}
