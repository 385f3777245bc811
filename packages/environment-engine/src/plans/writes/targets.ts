import { getMember, isJsonObject, type JsonObject, type JsonValue, pointerSteps, valueAt } from '@rea/evidence-core';
import { isEntityId } from '../model/types.ts';
import type { Target } from '../model/write-schema.ts';
import { omit } from '../values/json.ts';
import { unwrap } from './contract.ts';

/** One entity that a call names, by its id as text, with the members that it sends for it. */
export interface Named {
  key: string;
  sent: JsonObject;
}

/** The entities that a bulk write's body names, or undefined when the body has another form. */
export function namedInBody(
  { pointer, form }: Extract<Target, { by: 'body' }>,
  body: JsonValue,
  idField: string,
  envelope: string | null,
): Named[] | undefined {
  const naming = valueAt(body, pointer);
  const entries = form === 'id' ? [naming] : naming;
  const rest = isJsonObject(body) ? omit(body, pointerSteps(pointer)) : {};
  const shared = unwrap(rest, envelope);
  if (!Array.isArray(entries) || !shared) return undefined;
  const named = entries.flatMap((entry) => {
    const own = form === 'objects' && isJsonObject(entry) ? entry : undefined;
    const id = form === 'objects' ? own && getMember(own, idField) : entry;
    return isEntityId(id) ? [{ key: String(id), sent: { ...shared, ...omit(own ?? {}, [idField]) } }] : [];
  });
  return named.length === entries.length ? named : undefined;
}
