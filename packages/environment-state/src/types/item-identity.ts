import { decodeSegment, IDENTITY_NAMES, isEntityId, scalarText } from '@rea/environment-engine/plans/learning';
import { childPointer, getMember, isJsonObject, type JsonObject, type JsonValue, valueAt } from '@rea/evidence-core';
import type { Entry } from '../timeline/entries.ts';

export interface Located {
  pointer: string;
  object: JsonObject;
}

/** Where a body can hold one entity: itself, a member, or the only element of an array at either place. */
export function entityPlaces(body: JsonValue | undefined): Located[] {
  const members = Object.entries(isJsonObject(body) ? body : {}).map(([name, value]) => ({
    pointer: childPointer('', name),
    value,
  }));
  const holders = [{ pointer: '', value: body }, ...members];
  const elements = holders.map(({ pointer, value }) => ({
    pointer: `${pointer}/0`,
    value: Array.isArray(value) && value.length === 1 ? value[0] : undefined,
  }));
  return [...holders, ...elements].flatMap(({ pointer, value }) =>
    isJsonObject(value) ? [{ pointer, object: value }] : [],
  );
}

export function looksLikeEntity(object: JsonObject): boolean {
  return IDENTITY_NAMES.some((name) => isEntityId(getMember(object, name)));
}

/** The id that an item read asked for. */
export function requestedKey({ segments }: Entry): string {
  return decodeSegment(segments.at(-1) ?? '');
}

/**
 * The place and field in which every response repeats the id from its path. In an array only an identity name will do,
 * since a filtered list of one also repeats its parent's id.
 */
export function provenIdentity(
  reads: readonly Entry[],
  known?: string,
): { pointer: string; field: string } | undefined {
  const places = entityPlaces(reads[0]?.answer.value);
  const named = ({ pointer }: Located): { pointer: string; field: string }[] =>
    IDENTITY_NAMES.map((field) => ({ pointer, field }));
  const any = ({ pointer, object }: Located): { pointer: string; field: string }[] =>
    Object.keys(object).map((field) => ({ pointer, field }));
  const objects = places.filter(({ pointer }) => !pointer.endsWith('/0'));
  // The fields of a root that is itself an entity outrank the ids of the entities that it embeds.
  const root = objects.filter(({ pointer, object }) => pointer === '' && looksLikeEntity(object));
  const candidates = [
    ...root.flatMap(named),
    ...root.flatMap(any),
    ...objects.flatMap(named),
    ...objects.flatMap(any),
    ...places.flatMap(named),
  ];
  const repeatsId = (read: Entry, pointer: string, field: string): boolean => {
    const { value } = read.answer;
    const isOnlyElement = !pointer.endsWith('/0') || valueAt(value, pointer.replace(/0$/, '1')) === undefined;
    return isOnlyElement && scalarText(valueAt(value, childPointer(pointer, field))) === requestedKey(read);
  };
  return candidates.find(
    ({ pointer, field }) => field === (known ?? field) && reads.every((read) => repeatsId(read, pointer, field)),
  );
}
