import { fingerprint } from '@rea/environment-engine/internal';
import { groupBy, uniqueBy } from '../values/collections.ts';
import { leavesOf } from '../values/values.ts';
import { type Operation, withdraw } from './operation.ts';

const FEWEST_VALUES = 400;

/** Front ends load schemas and permission tables whole, and never write them. Their recordings serve those best. */
export function setMetadataAside(operations: readonly Operation[]): void {
  for (const [entity, own] of groupBy(operations, (operation) => operation.entity)) {
    const isLoadedWhole = ({ reads, route, endpoint }: Operation): boolean =>
      reads &&
      !route.path.includes('{') &&
      uniqueBy(endpoint.samples, ({ request }) => fingerprint(request)).length === 1;
    const isLarge = ({ endpoint, main }: Operation): boolean =>
      leavesOf(endpoint.samples[0]?.body).length >
      Math.max(FEWEST_VALUES, ((main?.occurrences.length ?? 0) / endpoint.samples.length) * 25);
    if (!entity || !own.every(isLoadedWhole) || !own.some(isLarge)) continue;
    for (const operation of own)
      withdraw(
        operation,
        'it is a large document that no call changed',
        'Record a write that changes it, if there is one.',
      );
  }
}
