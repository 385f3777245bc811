import { isJsonObject, type JsonObject, type JsonValue } from '@rea/evidence-core';
import type { TSchema } from '@sinclair/typebox';

/** A schema as plain JSON Schema. TypeBox repeats a recursive part and its `$id` at each use, which validators refuse. */
export function editorSchema(schema: TSchema): JsonObject {
  const definitions: JsonObject = {};
  const reference = (id: string): JsonObject => ({ $ref: `#/definitions/${id}` });
  const root = JSON.parse(JSON.stringify(schema), (_name, value: JsonValue) => {
    if (!isJsonObject(value)) return value;
    const { $id, ...rest } = value;
    if (typeof value.$ref === 'string') return reference(value.$ref);
    if (typeof $id !== 'string') return value;
    definitions[$id] = rest;
    return reference($id);
  });
  return { $schema: 'http://json-schema.org/draft-07/schema#', ...root, definitions };
}
