import type { Context, Expression, Value } from '@rea/environment-engine/internal';
import type { History } from '../history/history.ts';
import type { Operation } from '../operations/operation.ts';
import { best, countUpTo, groupBy, unique } from '../values/collections.ts';
import { isInteger, leavesOf } from '../values/values.ts';

const FEWEST_SIGHTS = 3;
/** Small numbers run beside the count of writes by chance. */
const SMALLEST = 4;

export const mayBeSerial = (name: string): boolean => /rev|version|index|seq|serial|task|tx|change/i.test(name);

/** The numbers that each write left: in the rows that it wrote, and in its answer. */
function numbersLeft(history: History, { endpoint, changes }: Operation): { time: number; value: number }[] {
  const inRows = changes.flatMap((change) => {
    const { sample, entity } = change;
    const life = history.lifeChangedBy(change);
    return entity.type.fields
      .filter(mayBeSerial)
      .map((field) => ({ time: sample.time, value: life?.seen(field, sample.time + 1)?.value }));
  });
  const inAnswers = endpoint.samples.flatMap(({ body, time }) =>
    leavesOf(body).flatMap(({ name, value, listed }) => (listed === 0 && mayBeSerial(name) ? [{ time, value }] : [])),
  );
  return [...inRows, ...inAnswers].flatMap(({ time, value }) =>
    isInteger(value) && Number(value) >= SMALLEST ? [{ time, value: Number(value) }] : [],
  );
}

/** Finds a number that every write moves on by one, whatever it writes: a store's revision, or a queue's next ticket. */
export function learnSerial(history: History, operations: readonly Operation[]): void {
  const writes = operations.filter(({ route }) => route.write || route.effect === 'acknowledge');
  const trials = [writes.filter(({ route }) => route.write), writes].flatMap((counted) => {
    const times = counted.flatMap(({ endpoint }) => endpoint.samples.map(({ time }) => time)).sort((a, b) => a - b);
    const sights = counted.flatMap((operation) =>
      numbersLeft(history, operation).map((one) => ({ ...one, operation })),
    );
    return [...groupBy(sights, ({ time, value }) => value - countUpTo(times, time, (one) => one))].map(
      ([from, same]) => {
        const isShared = unique(same.map(({ operation }) => operation)).length > 1;
        const seen = unique(same.map(({ time }) => time)).length;
        return {
          counted,
          times,
          from,
          seen: isShared && 2 * seen >= unique(sights.map(({ time }) => time)).length ? seen : 0,
        };
      },
    );
  });
  const found = best(
    trials.filter(({ seen }) => seen >= FEWEST_SIGHTS),
    ({ seen }) => seen,
  );
  if (!found) return;
  Object.assign(history, { countedTimes: found.times, serialFrom: found.from });
  for (const { route } of found.counted) route.counted = true;
}

/** The rule for values that were each the application's serial at their call. */
export function serialRule({ serialFrom: from }: History, seen: readonly [Context, Value][]): Expression | undefined {
  if (from === undefined || seen.length === 0) return undefined;
  const holds = seen.every(
    ([{ generator }, value]) =>
      isInteger(value) && Number(value) === from + generator.serial && Number(value) >= SMALLEST,
  );
  const rule: Expression = { kind: 'serial', from };
  return holds
    ? typeof seen[0]?.[1] === 'string'
      ? { kind: 'transform', name: 'to_text', of: rule }
      : rule
    : undefined;
}
