import { hasTerm, type Lookup } from '@rea/environment-engine/internal';
import { namesEntity } from '../references/bare.ts';
import type { Entity } from '../types/entity.ts';
import type { Operation } from './operation.ts';

/** The parent that a list is asked for: by its path, or by a term of every call, as in `?user_id=3`. */
export function parentLookup({ endpoint, route, entity }: Operation, entities: readonly Entity[]): Lookup | undefined {
  if (route.scope.length > 0) return route.scope.at(-1);
  for (const { name } of endpoint.samples[0]?.request.terms ?? []) {
    const parent = /.id$/i.test(name) && entities.find((one) => one !== entity && namesEntity(name, one) === 2);
    if (parent && endpoint.samples.every(({ request }) => hasTerm(request, name)))
      return { type: parent.name, field: parent.type.key, value: { kind: 'term', name } };
  }
  return undefined;
}
