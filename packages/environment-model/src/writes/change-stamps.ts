import { type Expression, sameValue, squash } from '@rea/environment-engine/internal';
import { getMember, setMember } from '@rea/evidence-core';
import { fieldOf } from '../rules/columns.ts';
import { type Entity, valuesOf } from '../types/entity.ts';
import { enumerations } from '../types/enumerations.ts';
import { isClock } from '../values/values.ts';
import type { WriteCase } from './cases.ts';
import { clockLike } from './generated.ts';

/** Finds the times, such as `status_changed_at`, that move when a field does, and at no other write. */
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
      if (
        like === undefined ||
        !told.some((one) => moved(one, field)) ||
        !told.every((one) => moved(one, field) === moved(one, source))
      )
        continue;
      setMember<Expression>(derived, field, {
        kind: 'cases',
        on: fieldOf(source),
        cases: values.map((is) => ({ is, then: clockLike(like) })),
      });
    }
  }
}
