import { TYPE_NAME } from '@rea/environment-engine/internal';
import { remember, unique } from '../values/collections.ts';
import type { Place } from './entity.ts';

const known = new WeakMap<Place, string[]>();

/** The types that GraphQL says a place's objects have. It is the application's own word, and outranks all likeness. */
export function typeNamesOf(place: Place): string[] {
  return remember(known, place, () =>
    unique(place.occurrences.flatMap(({ object: { [TYPE_NAME]: name } }) => (typeof name === 'string' ? [name] : []))),
  );
}

export function areNamedApart(first: readonly Place[], second: readonly Place[]): boolean {
  const [own = [], theirs = []] = [first, second].map((places) => places.flatMap(typeNamesOf));
  return own.length > 0 && theirs.length > 0 && !own.some((name) => theirs.includes(name));
}
