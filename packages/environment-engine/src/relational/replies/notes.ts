import { getMember, isJsonObject, type JsonObject, type JsonValue, pointerSteps, valueAt } from '@rea/evidence-core';
import type { Notes } from '../model/reply-schema.ts';
import { replaced } from '../request/request.ts';

// superjson sends plain JSON, and beside it the paths of the values that were dates, maps and the like.

/** What a kind is noted for: a member's name, or for an item that of its list, and the value's JSON type. */
export function noteName(steps: readonly string[], value: JsonValue): string {
  const type = value === null ? 'null' : Array.isArray(value) ? 'list' : typeof value;
  const named = steps.findLastIndex((step) => !/^\d+$/.test(step));
  return `${steps[named] ?? ''}${'*'.repeat(steps.length - 1 - named)} ${type}`;
}

/** A list of one kind, with the notes on what it holds, or else notes by their dotted paths. */
function notesOn(value: JsonValue, steps: readonly string[], kinds: Notes['kinds']): JsonValue[] | JsonObject {
  const inner = Object.entries(typeof value === 'object' && value !== null ? value : {}).flatMap(
    ([step, held]): [string, JsonValue][] => {
      const [notes, path] = [notesOn(held, [...steps, step], kinds), step.replaceAll('.', '\\.')];
      return Array.isArray(notes)
        ? [[path, notes]]
        : Object.entries(notes).map(([below, kind]) => [`${path}.${below}`, kind]);
    },
  );
  const kind = getMember(kinds, noteName(steps, value));
  if (kind === undefined) return Object.fromEntries(inner);
  return inner.length > 0 ? [kind, Object.fromEntries(inner)] : [kind];
}

export function withNotes(body: JsonValue, { at, kinds, version }: Notes): JsonValue {
  const holder = valueAt(body, at);
  const values = isJsonObject(holder) && holder.json !== undefined ? notesOn(holder.json, [], kinds) : {};
  if (Object.keys(values).length === 0) return body;
  return replaced(body, [...pointerSteps(at), 'meta'], { values, ...(version !== undefined && { v: version }) });
}
