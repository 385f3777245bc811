import type { Proposer } from './question.ts';

/** A number that each call raises by one, such as a version. */
export const increment: Proposer = ({ field }) => [{ field, kind: 'increment', by: 1 }];
