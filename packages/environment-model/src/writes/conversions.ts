import { type Input, rounded, sameValue, textOf } from '@rea/environment-engine/internal';
import type { Entity } from '../types/entity.ts';
import { enumerations } from '../types/enumerations.ts';
import { uniqueBy } from '../values/collections.ts';
import { isBlank, isInteger, isNever } from '../values/values.ts';
import type { Use } from './cases.ts';

/** The inputs that would store what each use left in a field: at a rate, with a value of its own for null, or by a table. */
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
    ...(odd.length > 0 && odd.every(([value]) => isBlank(value)) && (isBlank(stored) || isNever(stored))
      ? [{ field, table }]
      : []),
    ...(isVaried && typeof stored === 'number' && Number(sent)
      ? [{ field, times: rounded(stored / Number(sent)) }]
      : []),
    ...(isVaried && isChoice && odd.length === pairs.length ? [{ field, table, only: true }] : []),
  ];
}
