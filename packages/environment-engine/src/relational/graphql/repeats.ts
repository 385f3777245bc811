import { isJsonObject, type JsonObject, type JsonValue } from '@rea/evidence-core';
import { TYPE_NAME } from './parts.ts';

// Some servers send an object in full only once at each place of an answer, and after that only its type and its id.

const stubOf = ({ [TYPE_NAME]: type = null, id = null }: JsonObject): JsonObject => ({ [TYPE_NAME]: type, id });

function withRepeats(root: JsonValue, spell: (object: JsonObject, first: JsonObject) => JsonObject): JsonValue {
  const firsts = new Map<string, JsonObject>();
  function visit(value: JsonValue, place: string): JsonValue {
    if (Array.isArray(value)) return value.map((item) => visit(item, place));
    if (!isJsonObject(value)) return value;
    const identity = value[TYPE_NAME] && value.id ? JSON.stringify([place, stubOf(value)]) : undefined;
    const first = identity === undefined ? undefined : firsts.get(identity);
    if (first) return spell(value, first);
    const object = Object.fromEntries(
      Object.entries(value).map(([name, inner]) => [name, visit(inner, `${place}/${name}`)]),
    );
    if (identity !== undefined) firsts.set(identity, object);
    return object;
  }
  return visit(root, '');
}

export const abridged = (answer: JsonValue): JsonValue => withRepeats(answer, stubOf);

export const unabridged = (answer: JsonValue): JsonValue =>
  withRepeats(answer, (object, first) => (Object.keys(object).length === 2 ? first : object));
