import { textOf } from '@rea/environment-engine/internal';
import type { Sample } from '../intake/sample.ts';
import { endsInParameter } from '../routes/endpoints.ts';
import type { Entity } from '../types/entity.ts';
import { groupBy } from '../values/collections.ts';
import { isRandom } from '../values/values.ts';
import { deletes } from './changes.ts';
import type { Directory } from './directory.ts';
import type { Operation } from './operation.ts';

/** One address may delete rows of several types, by their random ids. Each type then gets a route of its own. */
export function splitByType(operation: Operation, entities: readonly Entity[], directory: Directory): Operation[] {
  const { endpoint, route, main } = operation;
  const lookup = route.scope.at(-1);
  if (!lookup || main || !deletes(operation) || !endsInParameter(endpoint) || route.unbound) return [operation];
  const holderOf = ({ request }: Sample): Entity | undefined => {
    const key = textOf(Object.values(request.args.path).at(-1));
    const holders = isRandom(key) ? entities.filter((entity) => directory.row(entity, key).length > 0) : [];
    return holders.some(({ name }) => name === lookup.type) ? undefined : holders[0];
  };
  const groups = groupBy(endpoint.samples, holderOf);
  if (groups.size < 2 || !groups.has(undefined)) return [operation];
  return [...groups].map(([entity, samples]): Operation => {
    const failures = entity ? [] : endpoint.failures;
    const own = structuredClone(route);
    own.record_ordinals = [...samples, ...failures].map(({ ordinal }) => ordinal).sort((a, b) => a - b);
    if (entity) own.scope.splice(-1, 1, { type: entity.name, field: entity.type.key, value: lookup.value });
    return {
      ...operation,
      entity: entity ?? operation.entity,
      endpoint: { ...endpoint, samples, failures },
      route: own,
      located: new Map(),
      changes: [],
    };
  });
}
