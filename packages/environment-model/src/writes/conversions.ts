import { type Input, rounded, sameValue, textOf, type Value } from '@rea/environment-engine/internal';
import { isJsonObject } from '@rea/evidence-core';
import { type Entity, valuesOf } from '../types/entity.ts';
import { enumerations } from '../types/enumerations.ts';
import { memberAt } from '../types/keys.ts';
import { uniqueBy } from '../values/collections.ts';
import { decimalsOf, isBlank, isInteger, isNever, isTelling } from '../values/values.ts';
import type { Use } from './cases.ts';

/** The inputs that turn an object into a list of names and values, or such a list into an object. */
function pairingsOf(entity: Entity, field: string, pairs: readonly (readonly [Value, Value])[]): Input[] {
  const [item] = pairs.flatMap((both) => (both.some(isJsonObject) ? both.filter(Array.isArray).flat() : []));
  const [one, other, ...more] = Object.keys(isJsonObject(item) ? item : {});
  if (one === undefined || other === undefined || more.length > 0) return [];
  const isSortedBy = (name: string): boolean =>
    valuesOf(entity, field).every((list) => {
      const names = Array.isArray(list) ? list.map((entry) => textOf(memberAt(entry, [name]))) : [];
      return sameValue(names, names.toSorted());
    });
  return [
    [one, other],
    [other, one],
  ].map(([name = '', value = '']) => ({
    field,
    pairs: { name, value, ...(isSortedBy(name) && { by_name: true }) },
  }));
}

/** The inputs that store a number with fixed decimals or with none to spare, a date as a time, or a text inside markup. */
function spellingsOf(entity: Entity, field: string, sent: Value, stored: Value): Input[] {
  const decimals = decimalsOf(stored);
  const isShortest = (value: Value): boolean => typeof value !== 'string' || String(Number(value)) === value;
  const shortest: Input[] = valuesOf(entity, field).every(isShortest) ? [{ field, transform: 'shortest_number' }] : [];
  if (decimals !== undefined || isInteger(stored))
    return [...shortest, ...(decimals === undefined ? [] : [{ field, decimals }])];
  const [, day, midnight] = /^(\d{4}-\d\d-\d\d)([T ]00:00.*)$/.exec(textOf(stored)) ?? [];
  if (midnight !== undefined && day === sent) return [{ field, midnight }];
  const [before, after, ...more] = isTelling(sent) && typeof stored === 'string' ? stored.split(textOf(sent)) : [];
  const isMarkup = (text: string): boolean => !/[\p{L}\d]/u.test(text.replace(/<[^<>]*>/g, ''));
  return before !== undefined && after !== undefined && more.length === 0 && isMarkup(before) && isMarkup(after)
    ? [{ field, between: [before, after] }]
    : [];
}

/** The inputs that would store what each use left in a field: as pairs, respelled, as one member, at a rate, with a value of its own for null, or by a table. */
export function conversionsTo(entity: Entity, field: string, uses: readonly Use[]): Input[] {
  const pairs = uses.flatMap(({ writeCase, value }) => {
    const after = writeCase.after(field)?.value;
    return after === undefined ? [] : [[value, after] as const];
  });
  const odd = pairs.filter(([sent, stored]) => !sameValue(sent, stored));
  const table = Object.fromEntries(odd.map(([sent, stored]) => [textOf(sent), stored]));
  const [sent, stored] = odd[0] ?? [];
  const isVaried = Object.keys(table).length > 1 && uniqueBy(Object.values(table)).length > 1;
  const isChoice =
    enumerations(entity).some(([name]) => name === field) &&
    odd.every(([value, held]) => typeof value !== 'object' && !(isInteger(value) && isInteger(held)));
  return [
    ...pairingsOf(entity, field, pairs),
    ...spellingsOf(entity, field, sent, stored),
    ...Object.entries(isJsonObject(sent) ? sent : {}).flatMap(([member, value]) =>
      value === stored ? [{ field, member }] : [],
    ),
    ...(odd.length > 0 && odd.every(([value]) => isBlank(value)) && (isBlank(stored) || isNever(stored))
      ? [{ field, table }]
      : []),
    ...(isVaried && typeof stored === 'number' && Number(sent)
      ? [{ field, times: rounded(stored / Number(sent)) }]
      : []),
    ...(isVaried && isChoice && odd.length === pairs.length ? [{ field, table, only: true }] : []),
  ];
}
