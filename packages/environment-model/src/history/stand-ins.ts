import { squash, type Value, VOCABULARY } from '@rea/environment-engine/internal';
import { isJsonObject } from '@rea/evidence-core';
import { isLink, isRandom } from '../values/values.ts';

/** A value of one row, as another row would hold it: with its own key in each link and id. */
export function asOwnValue(value: Value, from: string, to: string, name = ''): Value {
  if (Array.isArray(value)) return value.map((item) => asOwnValue(item, from, to, name) ?? null);
  if (isJsonObject(value))
    return Object.fromEntries(
      Object.entries(value).map(([member, inner]) => [member, asOwnValue(inner, from, to, member) ?? null]),
    );
  if (typeof value === 'string' && isLink(value))
    return value.replace(/(?<=[^/]\/|=)[^/?&=#]+/g, (part) => (part === from ? to : part));
  const isOwnKey = String(value) === from && (isRandom(from) || VOCABULARY.keys.has(squash(name)));
  return !isOwnKey ? value : typeof value === 'number' ? Number(to) : to;
}
