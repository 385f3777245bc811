import {
  childPointer,
  getMember,
  isJsonObject,
  type JsonObject,
  type JsonValue,
  setMember,
  valueAt,
} from '@rea/evidence-core';
import type { Answer } from '../../contract/schema.ts';
import type { RecordedAnswer } from '../model/types.ts';
import type { BuiltPlan, Lent } from '../model/write-schema.ts';
import { answerLike } from '../reads/envelope.ts';
import { readClock, spellClock } from '../values/clock.ts';
import { isHollow, spelledLike, withValueAt } from '../values/json.ts';
import { scalarText } from '../values/text.ts';
import { DELETED_FLAGS } from '../vocabulary.ts';

/** An entity or a document as a write left it, with the members that the call sent for it. */
export interface Written {
  fields: JsonObject;
  sent: JsonObject;
}

/** A stored value in the answer's spelling, where the read-back showed that the two differ. */
function asAnswered(
  stored: JsonValue,
  recorded: JsonValue | undefined,
  pointer: string,
  lent: Lent | undefined,
): JsonValue {
  if (recorded === undefined) return stored;
  if (lent?.unloaded.includes(pointer) || (isHollow(stored) && isHollow(recorded))) return recorded;
  if (lent?.clocks.includes(pointer)) {
    const [clock, like] = [readClock(stored), readClock(recorded)];
    return clock && like ? spellClock(clock, like.format) : stored;
  }
  if (!isJsonObject(stored) || !isJsonObject(recorded)) return stored;
  const members = Object.entries(stored).flatMap(([name, value]) => {
    const at = childPointer(pointer, name);
    return lent?.added.includes(at) ? [] : [[name, asAnswered(value, getMember(recorded, name), at, lent)] as const];
  });
  return Object.fromEntries(members);
}

/** Undefined when the entity lacks a field that the answer shows. */
function answeredEntity(plan: BuiltPlan, recorded: JsonObject, { fields, sent }: Written): JsonObject | undefined {
  const references = plan.rules.filter(({ kind }) => kind === 'reference').map(({ field }) => field);
  const asSent = new Set(
    plan.rules.filter((rule) => rule.kind === 'echo' && Object.hasOwn(sent, rule.member)).map(({ field }) => field),
  );
  const entity: JsonObject = {};
  for (const name of new Set([...Object.keys(recorded), ...(plan.effect === 'create' ? references : [])])) {
    const example = getMember(recorded, name);
    const stored = plan.effect === 'delete' && DELETED_FLAGS.includes(name) ? example : getMember(fields, name);
    if (stored === undefined) {
      if (references.includes(name) || plan.answer.optional_fields.includes(name)) continue;
      return undefined;
    }
    const isAsSent = asSent.has(name);
    setMember(
      entity,
      name,
      isAsSent ? stored : asAnswered(stored, example, childPointer('', name), plan.observation?.read),
    );
  }
  return entity;
}

function withEntities(plan: BuiltPlan, body: JsonValue, written: readonly Written[]): JsonValue | undefined {
  const { pointer } = plan.answer;
  if (pointer === null) return body;
  const recorded = valueAt(body, pointer);
  const example = Array.isArray(recorded) ? recorded[0] : recorded;
  const entities = written.flatMap((each) => (isJsonObject(example) && answeredEntity(plan, example, each)) || []);
  if (entities.length < written.length) return undefined;
  return withValueAt(body, pointer, Array.isArray(recorded) ? entities : (entities[0] ?? null));
}

function withReceipt({ answer }: BuiltPlan, body: JsonValue, written: readonly Written[], idField: string): JsonValue {
  const ids = written.map(({ fields }) => getMember(fields, idField) ?? null);
  const values: [string, JsonValue | undefined][] = [
    ...answer.repeats.map(({ pointer, field }): [string, JsonValue | undefined] => [
      pointer,
      getMember(written[0]?.fields ?? {}, field),
    ]),
    ...answer.counts.map((pointer): [string, JsonValue] => [pointer, written.length]),
    ...answer.ids.map((pointer): [string, JsonValue] => [pointer, ids]),
  ];
  return values.reduce(
    (filled, [pointer, value]) =>
      value === undefined ? filled : withValueAt(filled, pointer, spelledLike(valueAt(body, pointer), value)),
    body,
  );
}

/** The recorded location, when its last segment was the id of the entity that the call created. */
function locationOf(
  plan: BuiltPlan,
  { location }: RecordedAnswer,
  written: readonly Written[],
  idField: string,
): string | undefined {
  const [before, now] = [plan.observation?.entity, written[0]?.fields].map((fields) =>
    scalarText(getMember(fields ?? {}, idField)),
  );
  const [, base, last, slash] = /^(.*\/)([^/]+)(\/?)$/.exec(location ?? '') ?? [];
  return plan.effect === 'create' && now !== undefined && last !== undefined && last === before
    ? base + encodeURIComponent(Buffer.from(now).toString()) + slash
    : undefined;
}

/** The recorded answer, about the entities of this call. Undefined when one lacks a field that it shows. */
export function answerWrite(
  plan: BuiltPlan,
  recorded: RecordedAnswer,
  written: readonly Written[],
  idField: string,
): Answer | undefined {
  const location = locationOf(plan, recorded, written, idField);
  const headers: Answer['headers'] = location === undefined ? {} : { location };
  if (recorded.body === undefined) return { ...answerLike(recorded, undefined), headers };
  const body = withEntities(plan, recorded.body, written);
  return body === undefined
    ? undefined
    : { ...answerLike(recorded, withReceipt(plan, body, written, idField)), headers };
}
