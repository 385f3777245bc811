import type { FieldRule } from '@rea/environment-engine/plans/learning';
import type { Explanations } from './rules/index.ts';
import type { Sample } from './sample.ts';

/** A plan while it is learned: its rules by field, and the calls that they reproduce. */
export interface Draft {
  rules: Map<string, FieldRule>;
  samples: Sample[];
  members: Set<string>;
}

/** What differs between learning a create and learning an update. */
export interface Judge {
  explain(sample: Sample): Explanations;
  /** Whether a rule, or leaving the field alone, gives what a call showed. `samples` are the calls to be accepted. */
  holds(rule: FieldRule | undefined, field: string, sample: Sample, samples: readonly Sample[]): boolean;
  /** Rules to try, beyond the call's own, when the draft's rule fails. */
  alternatives(rule: FieldRule, samples: readonly Sample[]): (FieldRule | undefined)[];
}

export function firstDraft(sample: Sample, explanations: Explanations): Draft {
  const rules = [...explanations].flatMap(([field, [best]]) => (best ? [[field, best] as const] : []));
  return { rules: new Map(rules), samples: [sample], members: new Set(Object.keys(sample.sent)) };
}

/** The rules with which the draft would reproduce its calls, the last of which is new. Undefined when there are none. */
function widenedRules(
  draft: Draft,
  sample: Sample,
  fields: readonly string[],
  judge: Judge,
): Draft['rules'] | undefined {
  const { samples } = draft;
  const failing = fields.filter((field) => !judge.holds(draft.rules.get(field), field, sample, samples));
  const isNewMember = (name: string): boolean => !draft.members.has(name);
  if (failing.length === 0 && !Object.keys(sample.sent).some(isNewMember)) return draft.rules;

  const own = judge.explain(sample);
  const rules = new Map(draft.rules);
  for (const field of new Set([...failing, ...own.keys()])) {
    const [current, proposed = []] = [draft.rules.get(field), own.get(field)];
    const fails = failing.includes(field);
    // A field that is right as it is can still turn out to follow a member that no earlier call sent.
    const candidates = fails
      ? [...proposed, ...(current ? judge.alternatives(current, samples) : [])]
      : proposed.slice(0, 1).filter((rule) => !current && 'member' in rule && isNewMember(rule.member));
    const index = candidates.findIndex((rule) => samples.every((each) => judge.holds(rule, field, each, samples)));
    const rule = candidates[index];
    if (rule) rules.set(field, rule);
    else if (index >= 0) rules.delete(field);
    else if (fails) return undefined;
  }
  return rules;
}

/** Accepts a later call if every earlier one still replays, and else leaves the draft as it was. */
export function widen(draft: Draft, sample: Sample, fields: readonly string[], judge: Judge): boolean {
  draft.samples.push(sample);
  const rules = widenedRules(draft, sample, fields, judge);
  if (!rules) {
    draft.samples.pop();
    return false;
  }
  draft.rules = rules;
  for (const member of Object.keys(sample.sent)) draft.members.add(member);
  return true;
}

/** What learning gives for one tool. */
export interface Learned {
  rules: FieldRule[];
  accepted: Sample[];
  /** Some call changed a field in a way that no rule explains. */
  unexplained: boolean;
}
