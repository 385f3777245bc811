import { argument, handleOf, lookupTexts, type Value } from '@rea/environment-engine/internal';
import type { History } from '../history/history.ts';
import { childrenOf } from '../invariants/aggregate-candidates.ts';
import type { Change, Operation } from '../operations/operation.ts';
import type { Entity } from '../types/entity.ts';
import { spread, unique } from '../values/collections.ts';
import { leavesOf } from '../values/values.ts';
import { NO_READ_SHOWS } from './learn-writes.ts';

const MOST_CASES = 8;

/** The pointers of the lists of plain values that a call sent, and that go to no field. */
function unstoredLists({ changes, route: { write } }: Operation): string[] {
  const leaves = spread(changes, MOST_CASES).flatMap(({ request }) => leavesOf({ body: request.args.body }));
  const lists = unique(
    leaves.flatMap(({ pointer, listed }) => (listed === 1 ? (/^(.+)\/\d+$/.exec(pointer)?.[1] ?? []) : [])),
  );
  return lists.filter((at) => write?.inputs[at.slice(write.root.length)] === null);
}

/** For each row that a call named, whether it came to refer to the written one. Undefined where it did already, or no read tells. */
function fatesOf(history: History, change: Change, at: string, child: Entity, via: string): (boolean | undefined)[] {
  const { time } = change.sample;
  const row = history.lifeChangedBy(change)?.at(time + 1);
  const handle = row && String(handleOf(history.catalog, child.name, via, row));
  const refers = (seen: { value: Value } | undefined): boolean => lookupTexts(seen?.value).includes(handle ?? '');
  return lookupTexts(argument(change.request, at)).map((key) => {
    const life = history.life(child.name, key, time);
    const seen = life?.observations.get(via)?.filter(({ presumed }) => !presumed) ?? [];
    const [before, after] = [seen.findLast((one) => one.time <= time), seen.find((one) => one.time > time)];
    if (!life) return false;
    if (!after || after.time > life.span(time)[1] || refers(before)) return undefined;
    return refers(after) && (!!before || change.kind === 'create');
  });
}

/** Learns the writes that send the ids of rows which then belong to the written one, as a new group takes its hosts. */
export function learnAdoptions(history: History, entity: Entity, operations: readonly Operation[]): void {
  for (const operation of operations.filter(({ route }) => route.write && route.effect !== 'delete')) {
    for (const at of unstoredLists(operation)) {
      const found = childrenOf(history.catalog, entity).find(({ child, over: { via } }) => {
        const fates = spread(operation.changes, MOST_CASES).flatMap((change) =>
          fatesOf(history, change, at, child, via),
        );
        return !via.startsWith('@') && fates.includes(true) && !fates.includes(false);
      });
      const { route } = operation;
      if (!found || !route.write) continue;
      (route.write.adopts ??= []).push({ ...found.over, at });
      if (route.doubt?.reason === NO_READ_SHOWS) delete route.doubt;
    }
  }
}
