import { type RuleOf, sameJson, scalarText } from '@rea/environment-engine/plans/learning';
import { getMember } from '@rea/evidence-core';
import type { Sample } from '../sample.ts';
import { type Proposer, sameName } from './question.ts';

/** What the calls stored for each value that they sent. */
export function casesOf(
  field: string,
  member: string,
  samples: readonly Sample[],
): NonNullable<RuleOf<'derived'>['cases']> {
  const cases = samples.flatMap(({ sent, after, shown }) => {
    const [value, stored] = [getMember(sent, member), getMember(after, field)];
    return value !== undefined && stored !== undefined && shown.has(field) ? [{ sent: value, stored }] : [];
  });
  return cases.filter((each, index) => cases.findIndex(({ sent }) => sameJson(sent, each.sent)) === index);
}

/** From the one member that is stored nowhere: the member itself, text around it, or else only what was recorded. */
export const derived: Proposer = ({ field, value, sample, rules }) => {
  const isRead = (name: string): boolean =>
    rules.some((rule) => rule.kind !== 'derived' && 'member' in rule && rule.member === name);
  const [member, other] = Object.keys(sample.sent).filter(
    (name) => sameName(sample.after, name) === undefined && !isRead(name),
  );
  if (member === undefined || other !== undefined) return [];
  const rule = { field, kind: 'derived', member } as const;
  const text = scalarText(sample.sent[member]) ?? '';
  const [before, after, more] = typeof value === 'string' && text.length > 2 ? value.split(text) : [];
  const isWrapped =
    before !== undefined && after !== undefined && more === undefined && !/\w$/.test(before) && !/^\w/.test(after);
  return [
    rule,
    ...(isWrapped ? [{ ...rule, around: { before, after } }] : []),
    { ...rule, cases: casesOf(field, member, [sample]) },
  ];
};
