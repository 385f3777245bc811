import { partsOf } from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import type { Entity } from '../types/entity.ts';
import { isInteger } from '../values/values.ts';

/** Keys count on from that of the first row which the recording made, although no call may have asked for that row. */
export function startKeysAtFirstMade(history: History, entity: Entity): void {
  const rule = getMember(entity.type.defaults, entity.type.key);
  const next = rule && partsOf(rule).find((part) => part.kind === 'next');
  const lives = history.of(entity);
  if (!next || next.per !== undefined || next.reuses || !lives.every(({ key }) => isInteger(key))) return;
  let [first, largest] = [Infinity, 0];
  for (const { key, born } of lives) {
    if (born === -Infinity) largest = Math.max(largest, Number(key));
    else first = Math.min(first, Number(key));
  }
  if (first > largest && first < Infinity && (first > largest + 1 || next.from !== undefined)) next.from = first;
}
