import { childPointer, getMember, isJsonObject, type JsonValue } from '@rea/evidence-core';
import type { Moment } from '../../contract/engine.ts';
import type { Answer } from '../../contract/schema.ts';
import type { RecordedAnswer } from '../model/types.ts';
import { instantAt, readClock, spellClock } from '../values/clock.ts';
import { isUuid, randomValue, uuidShape } from '../values/random.ts';

export interface EnvelopeMember {
  name: string;
  pointer: string;
  value: JsonValue;
}

/** The members that can describe a list: those at the top level, and those of a top-level object. */
export function envelopeMembers(body: JsonValue | undefined): EnvelopeMember[] {
  const membersOf = (holder: JsonValue | undefined, at: string): EnvelopeMember[] =>
    Object.entries(isJsonObject(holder) ? holder : {}).map(([name, value]) => ({
      name,
      pointer: childPointer(at, name),
      value,
    }));
  const top = membersOf(body, '');
  return [...top, ...top.flatMap(({ value, pointer }) => membersOf(value, pointer))];
}

/** Gives each member that the application mints for every response a new value of the recorded form. */
export function withMinted(body: JsonValue, members: readonly string[], { now_ms, seed }: Moment): JsonValue {
  if (members.length === 0 || !isJsonObject(body)) return body;
  const minted = members.flatMap((name): [string, JsonValue][] => {
    const recorded = getMember(body, name);
    if (isUuid(recorded)) return [[name, randomValue(uuidShape(recorded), `${seed} ${now_ms} ${name}`)]];
    const clock = readClock(recorded);
    return clock ? [[name, spellClock(instantAt(now_ms), clock.format)]] : [];
  });
  return { ...body, ...Object.fromEntries(minted) };
}

export function answerLike({ status, content_type }: RecordedAnswer, body: JsonValue | undefined): Answer {
  return { status, content_type, headers: {}, ...(body !== undefined && { body }) };
}
