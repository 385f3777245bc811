import { VOCABULARY, type Within } from '@rea/environment-engine/internal';
import type { Entity } from '../types/entity.ts';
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
  const listTo = (from: Entity | undefined, to: Entity | undefined): string | undefined =>
    Object.entries(from?.type.references ?? {}).find(([, { type, many }]) => many && type === to?.name)?.[0];
  const [own, held] = [listTo(entity, parent), listTo(parent, entity)];
  return held !== undefined
    ? { scope, field: held, held: true }
    : own !== undefined
      ? { scope, field: own }
      : undefined;
}
