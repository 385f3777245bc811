import { textOf } from '@rea/environment-engine/internal';
import type { Entity, Sighting } from '../types/entity.ts';
import { unique } from '../values/collections.ts';
import { isBlank } from '../values/values.ts';

/** Whether a member has one value, or is filled, in just the rows of one of two lists. */
export function tellsApart({ type }: Entity, these: readonly Sighting[], those: readonly Sighting[]): boolean {
  return type.fields.some((field) =>
    [textOf, isBlank].some((aspect) => {
      const [own = [], others = []] = [these, those].map((some) =>
        unique(some.map(({ cells }) => aspect(cells.get(field)))),
      );
      return own.length === 1 && !others.some((one) => own.includes(one));
    }),
  );
}
