import { textOf, type Value } from '@rea/environment-engine/internal';
import { type JsonObject, valueAt } from '@rea/evidence-core';
import type { Endpoint } from '../routes/endpoints.ts';
import { literalsOf } from '../routes/templates.ts';
import { best } from '../values/collections.ts';
import { leavesOf } from '../values/values.ts';

/** The keys of rows that show only their own addresses, as `/books/7` or `books/7`. Undefined unless each row does. */
export function keysInLinks(objects: readonly JsonObject[], { template }: Endpoint): string[] | undefined {
  const literals = literalsOf(template);
  // The comments at `/memos/7/comments` may be memos themselves.
  const isOfLast = objects.some(({ name }) => textOf(name).includes(`${literals.at(-1)}/`));
  const named = literals.find(
    (literal) => !isOfLast && objects.every(({ name }) => textOf(name).startsWith(`${literal}/`)),
  );
  const collection = named ?? literals.at(-1);
  const keyIn = (value: Value): string | undefined => {
    const [key, above] = typeof value === 'string' ? value.replace(/\/$/, '').split('/').reverse() : [];
    return above === collection && /^[\w.~-]+$/.test(key ?? '') ? key : undefined;
  };
  const own = leavesOf(objects[0]).filter(({ listed, value }) => listed === 0 && keyIn(value) !== undefined);
  const pointer = best(own, (leaf) => Number(/self|@id|name|url|uri|href/i.test(leaf.pointer)))?.pointer;
  const keys = pointer === undefined ? [] : objects.flatMap((object) => keyIn(valueAt(object, pointer)) ?? []);
  // An address that repeats another member leaves that member the key.
  const isShown = objects.every((object, index) => leavesOf(object).some(({ value }) => String(value) === keys[index]));
  return keys.length === objects.length && !isShown ? keys : undefined;
}
