import { textOf } from '@rea/environment-engine/internal';
import type { Sample } from '../intake/sample.ts';
import type { Entity } from '../types/entity.ts';
import { isRandom, leavesOf } from '../values/values.ts';
import { namesEntity } from './bare.ts';

/** One sight of the list of one parent. */
export interface ListSight {
  parent: string;
  sample: Sample;
}

/** What the recording showed of the lists in which rows of one type hold those of another. */
export interface Holders {
  child: Entity;
  parent: Entity;
  lists: readonly ListSight[];
  writes: readonly Sample[];
}

/** Whether a call names a row by its key: in its path, or in a member that is called after its type. */
export function namesRow({ request: { args, segments } }: Sample, entity: Entity, key: string): boolean {
  const isOfType = (name: string): boolean => name === 'id' || namesEntity(name, entity) > 0;
  return (
    segments.some((segment, at) => segment === key && (isRandom(key) || isOfType(segments[at - 1] ?? ''))) ||
    leavesOf([args.query, args.body]).some(
      ({ name, value, listed }) => listed <= 1 && textOf(value) === key && isOfType(name),
    )
  );
}

/** Whether a row was seen under several parents, and each time left the one when a write named it with the next. */
export function changesParent(
  { child, parent, lists, writes }: Holders,
  key: string,
  seen: readonly ListSight[],
): boolean {
  const steps = seen.flatMap((to, index) => {
    const from = seen[index - 1] ?? to;
    return from.parent === to.parent ? [] : [{ from, to }];
  });
  const isMove = ({ from, to }: { from: ListSight; to: ListSight }): boolean => {
    const left = lists.find((list) => list.parent === from.parent && list.sample.time > from.sample.time);
    const write = writes.find(
      (one) =>
        one.time > from.sample.time &&
        one.time <= to.sample.time &&
        namesRow(one, child, key) &&
        namesRow(one, parent, to.parent),
    );
    // A row that has several parents is taken from one by a write of its own.
    const unties = (other: Sample): boolean =>
      other !== write &&
      other.time > from.sample.time &&
      other.time <= (left?.sample.time ?? 0) &&
      namesRow(other, child, key);
    const returns = seen.some((one) => one.parent === from.parent && one.sample === left?.sample);
    return !!left && !!write && !returns && !writes.some(unties);
  };
  return steps.length > 0 && steps.every(isMove);
}
