import {
  getMember,
  isJsonObject,
  type JsonObject,
  type JsonValue,
  LIMITS,
  nestsDeeperThan,
  valueAt,
} from '@rea/evidence-core';
import type { BodyContract, Mechanics } from '../model/write-schema.ts';
import type { QueryPair } from '../request.ts';
import { sameJson, withValueAt } from '../values/json.ts';
import { Rejection } from './rejection.ts';

const listed = (names: readonly string[]): string => names.map((name) => JSON.stringify(name)).join(', ') || 'none';

export function checkQuery(recorded: Mechanics['query'], pairs: readonly QueryPair[]): Rejection | undefined {
  if (pairs.every((pair) => recorded.some(({ name, value }) => name === pair[0] && value === pair[1])))
    return undefined;
  const names = listed(recorded.map(({ name }) => name));
  return Rejection.unrecorded('unrecorded-query', `Send only the query that was recorded (parameters: ${names}).`);
}

/** No body counts as an object without members. */
export function parseBody(text: string | null): JsonValue | Rejection {
  try {
    const body = JSON.parse(text || '{}') as JsonValue;
    return nestsDeeperThan(body, LIMITS.nesting) ? Rejection.invalid(400, 'The body is nested too deeply.') : body;
  } catch {
    return Rejection.invalid(400, 'The body is not JSON.');
  }
}

/** The object that holds a body's members. A wrapper must hold nothing else. */
export function unwrap(body: JsonValue, envelope: string | null): JsonObject | undefined {
  const members = valueAt(body, envelope ?? '');
  if (!isJsonObject(members)) return undefined;
  return envelope === null || sameJson(wrap(members, envelope), body) ? members : undefined;
}

function wrap(members: JsonObject, envelope: string): JsonValue {
  if (!envelope.endsWith('/0')) return withValueAt({}, envelope, members);
  return withValueAt({}, envelope.slice(0, -2), [members]);
}

/** The members that a call counts as sending, or why the plan does not cover it. */
export function admit(contract: BodyContract, sent: JsonObject): JsonObject | Rejection {
  const { accepted, required, fixed, empty_values, blank, defaults } = contract;
  const missing = required.filter((name) => !Object.hasOwn(sent, name));
  if (missing.length > 0) return Rejection.invalid(400, `The body lacks ${listed(missing)}.`);
  const known = new Set(accepted);
  for (const [name, value] of Object.entries(sent)) {
    if (!known.has(name)) {
      const hint = `Send only the members that were recorded (${listed(accepted)}), or record a call with the others and read it back.`;
      return Rejection.unrecorded('unrecorded-member', hint);
    }
    const only = getMember(fixed, name);
    if (only === undefined || [only, ...(getMember(empty_values, name) ?? [])].some((each) => sameJson(each, value)))
      continue;
    const hint = `${listed([name])} is served only with its recorded value, since no rule says how another is stored.`;
    return Rejection.unrecorded('unrecorded-value', hint);
  }
  return { ...blank, ...defaults, ...sent };
}
