// A capture can hold any value anywhere, and any of them may have been excluded. So each is narrowed where it is used.
import type { JsonObject, JsonValue } from './value.ts';

const NO_MEMBERS: Readonly<JsonObject> = Object.freeze({});

export function asObject(value: JsonValue | undefined): Readonly<JsonObject> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? value : NO_MEMBERS;
}

export function asList(value: JsonValue | undefined): readonly JsonValue[] {
  return Array.isArray(value) ? value : [];
}

export function asText(value: JsonValue | undefined): string | null {
  return typeof value === 'string' ? value : null;
}
