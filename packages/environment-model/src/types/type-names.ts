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

/** A schema may have a type of its own for a short form of a row, as `UserSummary` is. */
export function withoutForm(name: string): string {
  return name.replace(/(?<=[a-z])(Minimal|ListItem|SearchResult|Summary|Brief|Basic|Preview|Lite|Details?)$/, '');
}

/** What a mutation answers with says nothing of whose id it holds. */
const isAnswer = (name: string): boolean => /[a-z](Response|Payload)$/.test(name);

export function areNamedApart(first: readonly Place[], second: readonly Place[]): boolean {
  const [own = [], theirs = []] = [first, second].map((places) =>
    places
      .flatMap(typeNamesOf)
      .filter((name) => !isAnswer(name))
      .map(withoutForm),
  );
  return own.length > 0 && theirs.length > 0 && !own.some((name) => theirs.includes(name));
}
