import { mebibytes, MIB } from '@rea/evidence-core';
import type { HttpExchange } from '@rea/http-exchange';
import { apiCallOf } from '@rea/openapi';
import { counted } from '../presentation/layout.ts';

/** The most that a listing, an export or a report learns from, so that each stays quick and small on any capture. */
const MOST = { exchanges: 5000, apiBytes: 8 * MIB } as const;

export const LEARNER_LIMIT = `the learner's limit (${counted(MOST.exchanges, 'exchange')}, or ${mebibytes(MOST.apiBytes)} of API bodies)`;

/** Counts a capture's exchanges, in order, against the learner's limit. */
export class LearnerIntake {
  /** How many exchanges came before the limit. */
  admitted = 0;
  isPastLimit = false;
  #apiBytes = 0;

  add(exchange: HttpExchange): void {
    if (this.isPastLimit) return;
    const bodies = apiCallOf(exchange) ? [exchange.request?.body, exchange.response?.body] : [];
    for (const body of bodies) this.#apiBytes += body?.state === 'present' ? body.data.length : 0;
    this.isPastLimit = this.admitted === MOST.exchanges || this.#apiBytes > MOST.apiBytes;
    if (!this.isPastLimit) this.admitted++;
  }
}
