import { bareName, isEntityId } from '@rea/environment-engine/plans/learning';
import { singular } from '@rea/environment-manifest/learning';
import { isJsonObject } from '@rea/evidence-core';
import type { Proposer } from './question.ts';

/** An object that repeats fields of the entity that a sent member names. Names only rank the readings. */
export const reference: Proposer = ({ field, value, sample }) => {
  const fields = Object.keys(isJsonObject(value) ? value : {});
  if (fields.length === 0) return [];
  const members = Object.keys(sample.sent).filter((member) => isEntityId(sample.sent[member]));
  const types = new Set([sample.type, ...sample.state.collections.valueSeq().map(({ type }) => type)]);
  const subject = bareName(field);
  const likeness = ({ member, type }: { member: string; type: string }): number =>
    2 * Number(bareName(member).startsWith(subject)) + Number(bareName(singular(type)).endsWith(subject));
  return members
    .flatMap((member) => [...types].map((type) => ({ field, kind: 'reference', member, type, fields }) as const))
    .sort((a, b) => likeness(b) - likeness(a))
    .flatMap((rule) => [rule, { ...rule, nullable: true }]);
};
