import { type BodyContract, type FieldRule, isBlank, sameJson } from '@rea/environment-engine/plans/learning';
import { groupBy, jsonTypeOf } from '@rea/environment-manifest/learning';
import { getMember, type JsonObject, type JsonValue } from '@rea/evidence-core';
import { sameName } from './rules/question.ts';
import type { Sample } from './sample.ts';

function distinct(values: readonly JsonValue[], most = Infinity): JsonValue[] {
  const found: JsonValue[] = [];
  for (const value of values)
    if (found.length < most && !found.some((other) => sameJson(other, value))) found.push(value);
  return found;
}

/** For each echoed member, what the first create that left it out stored. */
export function defaultsOf(rules: readonly FieldRule[], samples: readonly Sample[]): JsonObject {
  const defaults = rules.flatMap((rule) => {
    if (rule.kind !== 'echo') return [];
    const omitting = samples.find(
      ({ creating, sent, shown }) => creating && !Object.hasOwn(sent, rule.member) && shown.has(rule.field),
    );
    const stored = getMember(omitting?.after ?? {}, rule.field);
    return stored === undefined ? [] : [[rule.member, stored] as const];
  });
  return Object.fromEntries(defaults);
}

/** Tells whether a member takes any value: a rule reads it or overwrites its field, or two values made no difference. */
function freedomTest(
  rules: readonly FieldRule[],
  entity: JsonObject,
): (member: string, values: readonly JsonValue[]) => boolean {
  const ruled = new Set(rules.map(({ field }) => field));
  const readersOf = groupBy(
    rules.filter((rule) => 'member' in rule),
    ({ member }) => member,
  );
  return (member, values) => {
    const readers = readersOf.get(member) ?? [];
    if (readers.some(({ kind }) => kind === 'constant')) return false;
    // A field of its name that no rule writes holds it in some other form, which another value would leave stale.
    const field = sameName(entity, member);
    const isRead = readers.some((rule) => rule.kind !== 'derived' || rule.cases?.length !== 1);
    const filled = values.filter((value) => !isBlank(value));
    return (field === undefined ? isRead : ruled.has(field)) || distinct(filled, 2).length > 1;
  };
}

/** What a plan takes, from the calls that it accepted. A PUT must send all that the first call sent. */
export function contractOf(
  rules: readonly FieldRule[],
  samples: readonly Sample[],
  envelope: string | null,
): BodyContract {
  const [first] = samples;
  const accepted = [...new Set(samples.flatMap(({ sent }) => Object.keys(sent)))];
  const members = accepted.map((name) => {
    const values = samples.map(({ sent }) => getMember(sent, name)).filter((value) => value !== undefined);
    return { name, values, empties: first?.creating ? distinct(values.filter(isBlank)) : [] };
  });
  const tabulate = <Value>(valueOf: (member: (typeof members)[number]) => Value | undefined): Record<string, Value> =>
    Object.fromEntries(
      members.flatMap((member) =>
        [valueOf(member)].flatMap((value) => (value === undefined ? [] : [[member.name, value]])),
      ),
    );
  const isRequired = ({ name, values, empties }: (typeof members)[number]): boolean =>
    first?.creating
      ? values.length === samples.length && empties.length === 0
      : /PUT|DELETE/.test(first?.call.method ?? '') && Object.hasOwn(first?.sent ?? {}, name);
  const defaults = defaultsOf(rules, samples);
  const takesAnyValue = freedomTest(rules, first?.after ?? {});
  return {
    envelope,
    accepted,
    required: members.filter(isRequired).map(({ name }) => name),
    fixed: tabulate(({ name, values, empties }) => {
      if (takesAnyValue(name, values)) return undefined;
      return (empties.length > 0 ? values.find((value) => !isBlank(value)) : undefined) ?? values[0];
    }),
    defaults,
    blank: tabulate(({ name, empties }) => (Object.hasOwn(defaults, name) ? undefined : empties[0])),
    empty_values: tabulate(({ empties }) => (empties.length > 0 ? empties : undefined)),
    types: tabulate(({ values }) => [...new Set(values.map(jsonTypeOf))]),
  };
}
