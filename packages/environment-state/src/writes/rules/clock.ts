import { type ClockFormat, type FieldRule, readClock, type RuleOf } from '@rea/environment-engine/plans/learning';
import { childPointer, getMember, type JsonValue, valueAt } from '@rea/evidence-core';
import { clockFormatOf, isStampedBy, showsFixedWidth } from '../clocks.ts';
import type { Sample } from '../sample.ts';
import { leavesOf, type Proposer, type Question } from './question.ts';

function formatAt({ field, held, earlier }: Question, pointer: string, value: JsonValue): ClockFormat | undefined {
  const entities = [...held.map(({ fields }) => fields), ...earlier.map(({ after }) => after)];
  const others = entities.map((entity) => valueAt(getMember(entity, field), pointer));
  return clockFormatOf(value, others);
}

/** A clock within ten minutes of the request. */
export const clock: Proposer = (question) => {
  const { field, value, sample } = question;
  const format = isStampedBy(sample.call, value) ? formatAt(question, '', value) : undefined;
  return format ? [{ field, kind: 'clock', format }] : [];
};

/** The clocks inside an object that the request stamped. One that was already there before it is not among them. */
export function stampedClocks(question: Question): RuleOf<'nested-clock'>['clocks'] {
  const { field, value, sample, held } = question;
  if (typeof value !== 'object') return [];
  const previous = sample.creating ? held.map(({ fields }) => fields) : [sample.before];
  const isNew = (leaf: { pointer: string; value: JsonValue }): boolean =>
    (readClock(leaf.value)?.seconds ?? 0) >= Math.floor((sample.call.startedMs ?? Infinity) / 1000) ||
    previous.every((entity) => valueAt(getMember(entity, field), leaf.pointer) !== leaf.value);
  return leavesOf(value).flatMap((leaf) => {
    const format =
      isStampedBy(sample.call, leaf.value) && isNew(leaf) ? formatAt(question, leaf.pointer, leaf.value) : undefined;
    return format ? [{ pointer: leaf.pointer, format }] : [];
  });
}

export const nestedClock: Proposer = (question) => {
  const clocks = stampedClocks(question);
  return clocks.length > 0 ? [{ field: question.field, kind: 'nested-clock', clocks }] : [];
};

export function clockFormatsOf(rule: FieldRule): ClockFormat[] {
  return rule.kind === 'clock' ? [rule.format] : 'clocks' in rule ? rule.clocks.map(({ format }) => format) : [];
}

/** Once one clock of a plan is known to be trimmed, so is each other whose own values do not show a fixed width. */
export function withSharedTrimming(rules: readonly FieldRule[], samples: readonly Sample[]): FieldRule[] {
  const trimmed = rules.flatMap(clockFormatsOf).find((format) => format.trimmed);
  if (!trimmed) return [...rules];
  const shared = (format: ClockFormat, pointer: string): ClockFormat =>
    format.layout !== trimmed.layout ||
    format.fraction === 0 ||
    samples.some(({ after }) => showsFixedWidth(valueAt(after, pointer)))
      ? format
      : { ...format, fraction: Math.max(format.fraction, trimmed.fraction), trimmed: true };
  return rules.map((rule) => {
    const at = childPointer('', rule.field);
    if (rule.kind === 'clock') return { ...rule, format: shared(rule.format, at) };
    if (!('clocks' in rule)) return rule;
    return {
      ...rule,
      clocks: rule.clocks.map(({ pointer, format }) => ({ pointer, format: shared(format, at + pointer) })),
    };
  });
}
