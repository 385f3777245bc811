import type { Expression } from '@rea/environment-engine/internal';
import { setMember } from '@rea/evidence-core';
import type { Operation } from '../operations/operation.ts';
import { constant, fieldOf, unsure } from '../rules/columns.ts';
import { isBlank } from '../values/values.ts';
import type { WriteCase } from './cases.ts';

/** The flags that an action which sends nothing sets to one value. */
function flagsSet({ endpoint, route: { write } }: Operation): [field: string, value: boolean][] {
  const isAction = endpoint.method !== 'DELETE' && endpoint.samples.every(({ request }) => isBlank(request.args.body));
  return Object.entries(isAction ? (write?.sets ?? {}) : {}).flatMap(([field, rule]): [string, boolean][] =>
    rule.kind === 'const' && typeof rule.value === 'boolean' ? [[field, rule.value]] : [],
  );
}

/**
 * An action that was only seen to set a flag may be a toggle, if nothing else clears it. On a row that has the flag
 * it is a guess: that it flips, if another action of the type does, or if a client sent it to such a row.
 */
export function doubtPossibleToggles(casesOf: ReadonlyMap<Operation, WriteCase[]>): void {
  const rules = [...casesOf.keys()].flatMap(({ route }) => Object.values(route.write?.sets ?? {}));
  const othersFlip = rules.some((rule) => rule.kind === 'transform' && rule.name === 'not');
  const all = [...casesOf.values()].flat();
  for (const [operation, cases] of casesOf) {
    for (const [field, value] of flagsSet(operation)) {
      const isUndone = all.some((one) => one.before(field)?.value === value && one.after(field)?.value === !value);
      const repeats = cases.filter(({ before }) => before(field)?.value === value);
      const isIdempotent =
        repeats.length > 0 ? repeats.some(({ after }) => after(field)) : operation.endpoint.method === 'PUT';
      if (isUndone || isIdempotent || !operation.route.write) continue;
      const flips = othersFlip || repeats.length > 0;
      const again = { is: value, then: unsure(constant(value !== flips)) };
      setMember<Expression>(operation.route.write.sets, field, {
        kind: 'first',
        of: [{ kind: 'cases', on: fieldOf(field), cases: [again] }, constant(value)],
      });
    }
  }
}
