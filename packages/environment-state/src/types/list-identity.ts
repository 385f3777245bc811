import { IDENTITY_NAMES, isEntityId } from '@rea/environment-engine/plans/learning';
import { childPointer, getMember, isJsonObject, type JsonObject, type JsonValue, valueAt } from '@rea/evidence-core';
import { looksLikeEntity } from './item-identity.ts';

export function objectsAt(body: JsonValue | undefined, pointer: string): JsonObject[] | undefined {
  const value = valueAt(body, pointer);
  return Array.isArray(value) && value.every(isJsonObject) ? value : undefined;
}

/** Whether each item holds the field as a string or number of its own. */
export function identifies(field: string, items: readonly JsonObject[]): boolean {
  const ids = items.map((item) => getMember(item, field));
  return ids.every(isEntityId) && new Set(ids.map(String)).size === items.length;
}

function listPointers(body: JsonValue): string[] {
  const inEnvelope = isJsonObject(body) && !looksLikeEntity(body);
  const pointers = inEnvelope ? Object.keys(body).map((name) => childPointer('', name)) : [''];
  return pointers.filter((pointer) => objectsAt(body, pointer));
}

type Identify = (lists: JsonObject[][]) => string | undefined;

const byIdentityName: Identify = (lists) =>
  IDENTITY_NAMES.find((field) => lists.every((items) => identifies(field, items)));

/** A lone item is distinct from nothing, and its `…_id` fields are often foreign keys. */
const bySuffix: Identify = (lists) => {
  const suffixed = lists.some((items) => items.length > 1) ? Object.keys(lists[0]?.[0] ?? {}) : [];
  return suffixed.find((field) => /(?:Id|_id)$/.test(field) && lists.every((items) => identifies(field, items)));
};

/** The one array in which the bodies list entities, and the field that identifies them. */
export function listedIdentity(
  bodies: readonly JsonValue[],
  known?: string,
): { pointer: string; field: string } | undefined {
  const arrays = [...new Set(bodies.flatMap(listPointers))].map((pointer) => ({
    pointer,
    lists: bodies.map((body) => objectsAt(body, pointer) ?? []).filter((items) => items.length > 0),
  }));
  const filled = arrays.filter(({ lists }) => lists.length > 0);
  const [only, other] = arrays;
  if (filled.length === 0)
    return known !== undefined && only && !other ? { pointer: only.pointer, field: known } : undefined;
  const byKnown: Identify = (lists) => (lists.some((items) => identifies(known ?? '', items)) ? known : undefined);
  for (const identify of known === undefined ? [byIdentityName, bySuffix] : [byKnown]) {
    const [found, rival] = filled.flatMap(({ pointer, lists }) => {
      const field = identify(lists);
      return field === undefined ? [] : [{ pointer, field }];
    });
    if (found) return rival ? undefined : found;
  }
  return undefined;
}
