import { type Expression, partsOf, type Value } from '@rea/environment-engine/internal';
import { constant } from '../rules/columns.ts';
import { uniqueBy } from '../values/collections.ts';
import { isRandom } from '../values/values.ts';
import { freshRule } from '../writes/generated.ts';

export const holdsFresh = (rule: Expression): boolean => partsOf(rule).some(({ kind }) => kind === 'fresh');

/** A value that is new in each answer. It may begin with a long part that stays, such as the id of the connection. */
export function freshAfterPrefix(name: string, values: readonly Value[]): Expression | undefined {
  const [, prefix, rest] = /^(\w{16,}[-.:/])(.+)$/.exec(String(values[0])) ?? [];
  const stays = prefix && values.every((value) => typeof value === 'string' && value.startsWith(prefix));
  const tail = stays ? freshRule(name, rest) : undefined;
  return tail ? { kind: 'text', parts: [constant(prefix), tail] } : freshRule(name, values[0]);
}

/** Whether a rule by which another route makes a new value for each answer may have made these too. */
export function isMadeAnew(rule: Expression, values: readonly Value[]): boolean {
  return holdsFresh(rule) && values.every(isRandom) && uniqueBy(values).length === values.length;
}
