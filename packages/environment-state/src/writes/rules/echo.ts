import { memberFor, type Proposer } from './question.ts';

/** The member of the field's name, as it was sent or with its strings sorted. */
export const echo: Proposer = ({ field, sample }) => {
  const member = memberFor(field, sample);
  if (member === undefined) return [];
  return [
    { field, kind: 'echo', member },
    { field, kind: 'echo', member, sorted: true },
  ];
};
