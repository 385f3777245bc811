import { type Expression, hasWord, sameValue, squash, VOCABULARY } from '@rea/environment-engine/internal';
import { getMember, setMember } from '@rea/evidence-core';
import { fieldOf, unsure } from '../rules/columns.ts';
import { type Entity, valuesOf } from '../types/entity.ts';
import { enumerations } from '../types/enumerations.ts';
import { isClock } from '../values/values.ts';
import type { WriteCase } from './cases.ts';
import { clockLike } from './generated.ts';

/** Finds the times and counts, such as `status_changed_at` and `status_version`, that move when a field does, and at no other write. */
export function learnChangeStamps(entity: Entity, cases: readonly WriteCase[]): void {
  const { fields, derived } = entity.type;
  const moved = (one: WriteCase, field: string): boolean | undefined =>
    one.before(field) && one.after(field) && !sameValue(one.before(field)?.value, one.after(field)?.value);
  for (const [source, values] of enumerations(entity)) {
    const stamps = fields.filter(
      (field) => field !== source && squash(field).startsWith(squash(source)) && !getMember(derived, field),
    );
    for (const field of stamps) {
      const like = valuesOf(entity, field).find(isClock);
      const told = cases.filter((one) => moved(one, field) !== undefined && moved(one, source) !== undefined);
      const rises = (one: WriteCase): boolean =>
        Number(one.after(field)?.value) - Number(one.before(field)?.value) === Number(moved(one, field));
      const isCount = like === undefined && hasWord(field, VOCABULARY.versions) && told.every(rises);
      if (
        (like === undefined && !isCount) ||
        // A form may send the time along with the change.
        !told.some((one) => moved(one, field) && !one.given.has(field)) ||
        !told.every((one) => moved(one, field) === moved(one, source))
      )
        continue;
      const then: Expression = isCount ? { kind: 'add', of: fieldOf(field), amount: 1 } : clockLike(like);
      // Naming the source is what has the rule worked out again when that changes.
      const known: Expression = { kind: 'cases', on: fieldOf(source), cases: values.map((is) => ({ is, then })) };
      setMember<Expression>(derived, field, { kind: 'first', of: [known, then] });
    }
  }
}

/** A `cancelledAt` that was only ever null is guessed to be set when a state that was never seen becomes `cancelled`. */
export function assumeStateStamps(entity: Entity): void {
  const { fields, derived } = entity.type;
  const state = fields.find((field) => /^(status|state)$/.test(field));
  const like = fields.map((field) => valuesOf(entity, field).find(isClock)).find(Boolean);
  for (const field of state === undefined || like === undefined ? [] : fields) {
    const [, is] = /^([a-z]+ed)(?:At|On|_at|_on)$/.exec(field) ?? [];
    const isUntried = is !== undefined && !valuesOf(entity, state ?? '').includes(is);
    if (!isUntried || getMember(derived, field) || !valuesOf(entity, field).every((value) => value === null)) continue;
    const isDone = /^(completed|finished)$/.test(is) && !valuesOf(entity, state ?? '').includes('done');
    setMember<Expression>(derived, field, {
      kind: 'cases',
      on: fieldOf(state ?? ''),
      cases: [is, ...(isDone ? ['done'] : [])].map((one) => ({ is: one, then: unsure(clockLike(like)) })),
    });
  }
}
