import { stemOf, textOf } from '@rea/environment-engine/internal';
import { getMember, isJsonObject } from '@rea/evidence-core';
import { valuesOf } from '../types/entity.ts';
import { unique } from '../values/collections.ts';
import { type Ledger, settle, targetedChanges } from './changes.ts';
import type { Change, Operation } from './operation.ts';

/**
 * Classifies a write to `/projects/1/members/4` as a change to the project, where the project lists its members as
 * plain objects. The 4 may be a user's id, but the user stays as it is.
 */
export function classifyInnerItem(ledger: Ledger, operation: Operation): boolean {
  const { endpoint, route, main } = operation;
  const [last, list, above] = endpoint.template.toReversed();
  if (!last || !list || !above || !('parameter' in last) || !('literal' in list) || !('parameter' in above))
    return false;
  const holder = route.scope.findIndex(({ value }) => value.kind === 'arg' && value.at === `/path/${above.parameter}`);
  const entity = ledger.entities.get(route.scope[holder]?.type ?? '');
  const field = entity?.type.fields.find((name) => stemOf(name) === stemOf(list.literal));
  if (!entity || field === undefined || getMember(entity.type.references, field)) return false;
  const listsObjects = valuesOf(entity, field).some((value) => Array.isArray(value) && value.some(isJsonObject));
  if (!listsObjects || holder === route.scope.length - 1 || (main && main.entity !== entity)) return false;
  route.scope.length = holder + 1;
  const named = endpoint.samples.map(({ request }) => textOf(request.args.path[last.parameter]));
  route.unbound = { ...route.unbound, [last.parameter]: unique(named) };
  const changes = targetedChanges(ledger, operation, entity, holder, undefined);
  return settle(
    ledger,
    operation,
    entity,
    changes.map((change): Change => ({ ...change, kind: 'update' })),
    undefined,
    holder,
  );
}
