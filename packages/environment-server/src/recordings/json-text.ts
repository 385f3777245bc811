import { type JsonValue, LIMITS, nestsDeeperThan } from '@rea/evidence-core';

/** The value of a text, or undefined when it is not JSON or nests too deeply to be walked. */
export function parsedJson(text: string): JsonValue | undefined {
  try {
    const value: JsonValue = JSON.parse(text);
    return nestsDeeperThan(value, LIMITS.nesting) ? undefined : value;
  } catch {
    return undefined;
  }
}
