import type { Proposer } from './question.ts';

/** A scalar that an action leaves with one value, as `archive` leaves `archived` true. */
export const set: Proposer = ({ field, value }) =>
  typeof value !== 'object' || value === null ? [{ field, kind: 'set', value }] : [];
