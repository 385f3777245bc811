import { type BinaryField, isJsonObject, type JsonObject, type JsonValue, type Reported } from '@rea/evidence-core';

// Any field of a reported session may have been excluded, so it is read without trusting its shape.

export const SIDES = ['request', 'response'] as const;
export type Side = (typeof SIDES)[number];

export const WEBSOCKET_BYTES = '/websocket/body';

export function objectOf(value: JsonValue | undefined): JsonObject {
  return isJsonObject(value) ? value : {};
}

export function listOf(value: JsonValue | undefined): JsonValue[] {
  return Array.isArray(value) ? value : [];
}

export function stringOf(value: JsonValue | undefined): string | null {
  return typeof value === 'string' ? value : null;
}

export function sidecarAt(record: Reported, pointer: string): BinaryField | undefined {
  return record.binary_fields.find((field) => field.pointer === pointer);
}

export function bytesAt(record: Reported, pointer: string): Buffer | undefined {
  const base64 = sidecarAt(record, pointer)?.content_base64;
  return base64 == null ? undefined : Buffer.from(base64, 'base64');
}
