import type { Value } from '@rea/environment-engine/internal';
import { isJsonObject, type JsonObject } from '@rea/evidence-core';
import { parsedJson } from '@rea/evidence-core/internal';

const CARRIERS = /^(d|data|result|response|payload|\w+Result)$/;

/** Opens an answer whose only member holds JSON as text, if writing that JSON anew gives the same text. */
export function openedAnswer(body: Value): { value: JsonObject; member: string } | undefined {
  const [only, ...others] = isJsonObject(body) ? Object.entries(body) : [];
  if (!only || others.length > 0) return undefined;
  const [member, text] = only;
  const inner = CARRIERS.test(member) && typeof text === 'string' && /^[[{]/.test(text) ? parsedJson(text) : undefined;
  return inner !== undefined && JSON.stringify(inner) === text ? { value: { [member]: inner }, member } : undefined;
}
