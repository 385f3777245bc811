import { largestAt, type RuleOf, scalarText } from '@rea/environment-engine/plans/learning';
import { childPointer, getMember, isJsonObject, valueAt } from '@rea/evidence-core';
import { stampedClocks } from './clock.ts';
import { leavesOf, type Proposer } from './question.ts';

/** An object that each create makes anew. Every held one must show the same id, count or constant in each place. */
export const madeObject: Proposer = (question) => {
  const { field, value, sample, held, earlier } = question;
  if (!isJsonObject(value)) return [];
  const holders = held.filter(({ fields }) => isJsonObject(getMember(fields, field)));
  const rule: RuleOf<'made-object'> = {
    field,
    kind: 'made-object',
    clocks: stampedClocks(question),
    own: [],
    counts: [],
  };
  for (const leaf of leavesOf(value)) {
    const { pointer } = leaf;
    const at = childPointer('', field) + pointer;
    if (rule.clocks.some((clock) => clock.pointer === pointer)) continue;
    if (
      scalarText(leaf.value) === sample.key &&
      holders.every(({ id, fields }) => scalarText(valueAt(fields, at)) === String(id))
    ) {
      rule.own.push(pointer);
    } else if (typeof leaf.value === 'number' && largestAt(holders, at) === leaf.value - 1) {
      const first = valueAt(earlier[0]?.after, at);
      rule.counts.push({ pointer, start: Number.isSafeInteger(first) ? Number(first) : leaf.value });
    } else if (holders.some(({ fields }) => valueAt(fields, at) !== leaf.value)) return [];
  }
  const isMade = rule.own.length + rule.counts.length > 0 && rule.clocks.length + holders.length > 0;
  return isMade ? [rule] : [];
};
