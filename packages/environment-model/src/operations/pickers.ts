import { VOCABULARY, type Within } from '@rea/environment-engine/internal';
import { listTo } from '../types/entity.ts';
import type { Operation } from './operation.ts';
import type { Known } from './relations.ts';

/** Whether a list under a row offers what could be added to it, as `/teams/1/members/available` does. */
export function isPicker({ endpoint, route, reads }: Operation): boolean {
  return reads && route.scope.length > 0 && endpoint.words.slice(-2).some((word) => VOCABULARY.offers.has(word));
}

/** The tie that the rows of such a list lack. The lists of the rows that have it must be classified first. */
export function lackedTie({ route, entity }: Operation, { entities }: Known): Within | undefined {
  const scope = route.scope.length - 1;
  const parent = entities.get(route.scope[scope]?.type ?? '');
  const [own, held] = [listTo(entity, parent?.name), listTo(parent, entity?.name)];
  return held !== undefined
    ? { scope, field: held, held: true }
    : own !== undefined
      ? { scope, field: own }
      : undefined;
}
