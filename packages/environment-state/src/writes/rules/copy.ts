import { leavesOf, type Proposer } from './question.ts';

/** A shorter text is equal by chance too often. */
const SHORTEST_COPY = 8;

/** A string from anywhere in the body. */
export const copy: Proposer = ({ field, value, sample }) => {
  if (typeof value !== 'string' || value.length < SHORTEST_COPY) return [];
  return Object.entries(sample.sent).flatMap(([member, sent]) =>
    leavesOf(sent)
      .filter((leaf) => leaf.value === value)
      .map(({ pointer }) => ({ field, kind: 'copy', member, pointer }) as const),
  );
};
