import { memberFor, type Proposer } from './question.ts';

/** A member that was stored as something else. It is then served with that one value only. */
export const constant: Proposer = ({ field, value, sample }) => {
  const member = memberFor(field, sample);
  return member === undefined ? [] : [{ field, kind: 'constant', member, value }];
};
