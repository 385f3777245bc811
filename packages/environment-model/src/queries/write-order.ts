import type { History } from '../history/history.ts';
import type { Life } from '../history/life.ts';
import type { Entity } from '../types/entity.ts';
import { clockLike } from '../writes/generated.ts';
import type { ListCase } from './cases.ts';
import { listedPositions } from './listed-order.ts';

export const WRITTEN = '@written';
/** The rows that were there at the start take the numbers below this. */
const EPOCH_MS = Date.UTC(2020, 0);

/**
 * Gives a type the order in which its rows were last written, if a list follows that. A database that is not told
 * how to sort often moves an updated row to the end.
 */
export function noteWriteOrder(history: History, entity: Entity, cases: readonly ListCase[]): void {
  const lives = history.of(entity);
  const listed = listedPositions(cases);
  const starts = new Map(lives.map((life, index) => [life, listed.get(life.key) ?? listed.size + index]));
  const writtenAt = (life: Life | undefined, time: number): number => {
    const last = life?.changes.findLast(({ sample }) => sample.time < time);
    return last ? EPOCH_MS + last.sample.time : ((life && starts.get(life)) ?? 0);
  };
  const follows = ({ keys = [], sample: { time } }: ListCase): boolean =>
    keys
      .map((key = '') => writtenAt(history.life(entity.name, key, time), time))
      .every((at, index, all) => at >= (all[index - 1] ?? at));
  const isMoved = ({ keys = [], sample: { time } }: ListCase): boolean =>
    keys
      .map((key = '') => starts.get(history.life(entity.name, key, time) as Life) ?? 0)
      .some((at, index, all) => at < (all[index - 1] ?? at));
  if (!cases.every(follows) || !cases.some(isMoved)) return;
  const now = clockLike(EPOCH_MS);
  for (const life of lives) {
    for (const time of [-1, ...life.changes.map(({ sample }) => sample.time + 1)])
      life.observe(WRITTEN, { time, value: writtenAt(life, time) });
    for (const { route } of life.changes.map(({ operation }) => operation))
      if (route.write) for (const rules of [route.write.sets, route.write.fills]) rules[WRITTEN] = now;
  }
  entity.type.fields.push(WRITTEN);
  history.forget();
}
