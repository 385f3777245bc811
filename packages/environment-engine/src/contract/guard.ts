import type { JsonValue } from '@rea/evidence-core';
import { parsedJson } from '@rea/evidence-core/internal';

/** What some applications put before their JSON, so that no page can load it as a script. It may open a comment. */
const GUARD = /^(?:\)\]\}',?|while ?\(1\);|for ?\(;;\);|throw 1;|\{\} ?&&|\/\*(?:-secure-)?)[ \r]?\n?/;

const closerOf = (guard: string): string => (guard.startsWith('/*') ? '*/' : '');

export function guarded(text: string, guard = ''): string {
  return guard + text + closerOf(guard);
}

/** The JSON in a text, if there is any, and the guard before it. */
export function readGuarded(text: string): { guard: string; json: JsonValue | undefined } {
  const guard = GUARD.exec(text)?.[0] ?? '';
  const whole = closerOf(guard) ? text.trimEnd() : text;
  return { guard, json: parsedJson(whole.slice(guard.length, whole.length - closerOf(guard).length)) };
}
