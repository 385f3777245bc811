import { getMember, isJsonObject, type JsonObject, type JsonValue, setMember, valueAt } from '@rea/evidence-core';
import type { Value } from '../expressions/context.ts';
import type { Field } from './fields.ts';
import { type Part, TYPE_NAME } from './parts.ts';

/** A part is answered as its whole request would be, but with its value under this one name. */
export const RESULT = 'result';

const errorsIn = (body: JsonObject): JsonValue[] => (Array.isArray(body.errors) ? body.errors : []);

function ledBy(name: string, error: JsonValue): JsonValue {
  return isJsonObject(error) && Array.isArray(error.path) ? { ...error, path: [name, ...error.path.slice(1)] } : error;
}

/** A value with its members under their keys, and not their aliases. */
function unaliased(value: JsonValue, members: readonly Field[] | undefined): JsonValue {
  if (members && Array.isArray(value)) return value.map((item) => unaliased(item, members));
  if (!members || !isJsonObject(value)) return value;
  const object: JsonObject = {};
  for (const { alias, key, members: inner } of members) {
    const [shown, held] = [getMember(value, alias), getMember(object, key)];
    if (shown === undefined) continue;
    const own = unaliased(shown, inner);
    setMember(object, key, isJsonObject(held) && isJsonObject(own) ? { ...held, ...own } : own);
  }
  return object;
}

/** What a recorded answer says to one part. Undefined when it says nothing, as when another part failed it. */
export function answerTo({ field }: Part, whole: Value): JsonObject | undefined {
  if (!isJsonObject(whole)) return undefined;
  const { data, errors: _, ...rest } = whole;
  const errors = errorsIn(whole)
    .filter((error) => (valueAt(error, '/path/0') ?? field.alias) === field.alias)
    .map((error) => ledBy(RESULT, error));
  const value = isJsonObject(data) ? getMember(data, field.alias) : undefined;
  if (value === undefined && errors.length === 0) return undefined;
  return {
    ...(errors.length > 0 && { errors }),
    ...(data !== undefined && { data: value === undefined ? null : { [RESULT]: unaliased(value, field.members) } }),
    ...rest,
  };
}

/** The fields that a value lacks: `certain` ones, and those that its type may not have. */
export interface Gaps {
  certain: string[];
  possible: string[];
}

/** A value with the members that are asked for, under their aliases and in their order. */
function asAsked(value: JsonValue, members: readonly Field[] | undefined, gaps: Gaps): JsonValue {
  if (!members || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => asAsked(item, members, gaps));
  const object: JsonObject = {};
  for (const { alias, key, on, members: inner } of members) {
    const held = isJsonObject(value) ? getMember(value, key) : undefined;
    const applies = !on || on.some((type) => type === valueAt(value, `/${TYPE_NAME}`));
    if (held === undefined) (applies ? gaps.certain : gaps.possible).push(key);
    if (held !== undefined || applies) setMember(object, alias, asAsked(held ?? null, inner, gaps));
  }
  return object;
}

/** The answer that a request of this one field would get. */
export function answerAsAsked({ field }: Part, body: JsonObject, gaps: Gaps): JsonObject {
  const value = valueAt(body, `/data/${RESULT}`);
  const data = Object.fromEntries([[field.alias, asAsked(value ?? null, field.members, gaps)]]);
  return {
    ...body,
    ...(isJsonObject(body.data) && { data }),
    ...(errorsIn(body).length > 0 && { errors: errorsIn(body).map((error) => ledBy(field.alias, error)) }),
  };
}

/** One answer for all the fields of a request. A field that takes the data with it takes that of the others too. */
export function joined(answers: readonly JsonObject[]): JsonObject {
  const errors = answers.flatMap(errorsIn);
  const aborted = answers.find(({ data }) => !isJsonObject(data));
  const data = Object.fromEntries(answers.flatMap((answer) => Object.entries(answer.data ?? {})));
  return {
    ...(errors.length > 0 && { errors }),
    ...(aborted ?? { ...answers[0], data }),
    ...(errors.length > 0 && { errors }),
  };
}
