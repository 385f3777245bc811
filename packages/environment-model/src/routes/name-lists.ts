import { squash, type Value, VOCABULARY } from '@rea/environment-engine/internal';
import { isJsonObject, type JsonObject, type JsonValue } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
import { share } from '../values/collections.ts';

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

const FEWEST_IN_MAP = 3;

/** Whether an object's members are things of one form, by their names. */
export function isMapOfAlike(value: Value): value is JsonObject {
  const items = isJsonObject(value) ? Object.values(value) : [];
  const forms = items.map((item) => (isJsonObject(item) ? Object.keys(item) : []));
  const [first = []] = forms;
  return (
    items.length >= FEWEST_IN_MAP &&
    first.length > 1 &&
    forms.every((form) => share(first, (name) => form.includes(name)) > 0.7)
  );
}

/** The names of the things in such a map, where an answer is one or holds one. */
export function namesOfMapIn(body: Value): string[] {
  return [body, ...Object.values(isJsonObject(body) ? body : {})]
    .filter(isMapOfAlike)
    .flatMap((map) => Object.keys(map));
}
