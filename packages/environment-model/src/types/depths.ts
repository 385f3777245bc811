import { hasTerm, squash } from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import { groupBy, spread } from '../values/collections.ts';
import { isBlank, isEmbedding } from '../values/values.ts';
import { type Entity, type Occurrence } from './entity.ts';
import type { Members } from './views.ts';

const MOST_COMPARED = 200;

/** `depth=0` leaves references bare, and any other depth or none embeds them, on all of a type's routes alike. */
export function leaveBareAtDepthZero({ places }: Entity, members: Members): void {
  const own = places.filter(({ parent }) => !parent);
  const occurrences = own.flatMap((place) => spread(place.occurrences, MOST_COMPARED));
  const term = own
    .flatMap(({ endpoint }) => endpoint.samples[0]?.request.queryTerms ?? [])
    .find(({ name }) => squash(name) === 'depth')?.name;
  // Rows that have a depth are filtered by it.
  if (term === undefined || occurrences.some(({ object }) => Object.hasOwn(object, term))) return;
  const shown = own.flatMap((place) => [...(members.get(place) ?? [])]);
  for (const [name, same] of groupBy(shown, ([member]) => member)) {
    const embeds = same.find(([, one]) => one.embeds)?.[1].embeds;
    const filled = occurrences.filter(({ object }) => !isBlank(getMember(object, name)));
    const isFlat = ({ sample }: Occurrence): boolean => hasTerm(sample.request, term, '0');
    if (
      !embeds ||
      !filled.some(isFlat) ||
      filled.some((one) => isFlat(one) === isEmbedding(getMember(one.object, name)))
    )
      continue;
    for (const [, one] of same) Object.assign(one, { embeds: one.embeds ?? embeds, bareIf: { term, token: '0' } });
  }
}
