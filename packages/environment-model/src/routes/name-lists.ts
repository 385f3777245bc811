import { squash, type Value, VOCABULARY } from '@rea/environment-engine/internal';
import { isJsonObject, type JsonValue } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';

/** The steps to the only list in an answer or in its wrapper, and its items. */
export function onlyList(body: Value): { steps: string[]; items: JsonValue[] } | undefined {
  if (Array.isArray(body)) return { steps: ['*'], items: body };
  const [list, ...others] = Object.entries(isJsonObject(body) ? body : {}).flatMap(([name, value]) => {
    const members = Object.keys(value ?? {});
    const isPaged = members.length === 2 && members.some((member) => VOCABULARY.pagings.has(squash(member)));
    const isInside = Array.isArray(value) || isPaged || (VOCABULARY.wrappers.has(squash(name)) && members.length === 1);
    const inner = isInside ? onlyList(value) : undefined;
    return inner ? [{ ...inner, steps: [name, ...inner.steps] }] : [];
  });
  return others.length === 0 ? list : undefined;
}

/** The names that a read gave, when it gave a list of nothing else. */
export function namesListedIn({ request, body, ok }: Sample): string[] {
  const { items = [] } = (ok && request.call.method === 'GET' && onlyList(body)) || {};
  return items.every((item) => typeof item === 'string') ? items : [];
}
