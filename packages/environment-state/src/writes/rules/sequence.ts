import { heldIn, largestAt } from '@rea/environment-engine/plans/learning';
import { childPointer, getMember } from '@rea/evidence-core';
import type { Proposer } from './question.ts';

/**
 * An integer one past the largest that its collection or type holds. It starts at the first call's value when that was
 * higher, as after entities that were deleted before the recording.
 */
export const sequence: Proposer = ({ field, value, sample, earlier }) => {
  if (!Number.isSafeInteger(value)) return [];
  const start = getMember(earlier[0]?.after ?? {}, field);
  return (['collection', 'type'] as const)
    .filter((scope) => largestAt(heldIn(sample, scope), childPointer('', field)) === Number(value) - 1)
    .flatMap((scope) => {
      const rule = { field, kind: 'sequence', scope } as const;
      return Number.isSafeInteger(start) ? [rule, { ...rule, start: Number(start) }] : [rule];
    });
};
