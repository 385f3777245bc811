import { type Entity, valuesOf } from '../types/entity.ts';
import { unique } from '../values/collections.ts';

/** Finds the references that are always left out, or always zero or empty, when they lead nowhere. */
export function noteEmptySpellings(entities: readonly Entity[]): void {
  for (const entity of entities) {
    for (const [field, reference] of Object.entries(entity.type.references)) {
      const [value, ...others] = unique(valuesOf(entity, field).filter((one) => !one));
      const isShown = valuesOf(entity, field).includes(value);
      if (!reference.many && isShown && others.length === 0 && value !== null)
        reference.none = value === undefined ? {} : { value };
    }
  }
}
