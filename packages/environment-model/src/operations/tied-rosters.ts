import { squash, textOf, VOCABULARY } from '@rea/environment-engine/internal';
import type { Sample } from '../intake/sample.ts';
import type { Entity } from '../types/entity.ts';
import { differInGroup, spread } from '../values/collections.ts';
import { leavesOf } from '../values/values.ts';
import type { Roster } from './assigned-lists.ts';
import type { Directory } from './directory.ts';
import { pairName } from './joinings.ts';

const [MOST_READS, MOST_ARGUMENTS] = [40, 4];

function sharesRows(rosters: readonly Roster[]): boolean {
  const ties = rosters.flatMap(({ keys, parent }) => keys.map((key) => ({ key, parent })));
  return differInGroup(
    ties,
    ({ key }) => key,
    ({ parent }) => parent,
  );
}

/** Whether a write named little but a parent, and a row that was there before: by its key or by its name. */
function namesPair(
  child: Entity,
  key: string,
  parent: string,
  { request, time }: Sample,
  directory: Directory,
): boolean {
  const [first] = directory.row(child, key);
  const names = [...(first?.cells ?? [])].filter(([field]) => VOCABULARY.naturalKeys.has(squash(field)));
  const handles = [key, ...names.map(([, value]) => textOf(value))];
  const sent = leavesOf(request.args).map(({ value }) => textOf(value));
  const others = sent.includes(parent) && sent.length <= MOST_ARGUMENTS ? sent.toSpliced(sent.indexOf(parent), 1) : [];
  return !!first && first.sample.time < time && others.some((text) => handles.includes(text));
}

/** Whether a list of shared rows gained one through a write whose address alone does not tell of that, as `joinings` needs. */
export function gainsByTie(
  child: Entity,
  rosters: readonly Roster[],
  writes: readonly Sample[],
  directory: Directory,
): boolean {
  const gains = (after: Roster): boolean => {
    const before = rosters.findLast(({ parent, sample }) => parent === after.parent && sample.time < after.sample.time);
    const [key, ...others] = after.keys.filter((one) => !before?.keys.includes(one));
    if (!before || key === undefined || others.length > 0 || directory.joinings.has(pairName(key, after.named)))
      return false;
    const isBetween = ({ time }: Sample): boolean => time > before.sample.time && time < after.sample.time;
    return writes.some((write) => isBetween(write) && namesPair(child, key, after.named, write, directory));
  };
  return sharesRows(rosters) && spread(rosters, MOST_READS).some(gains);
}
