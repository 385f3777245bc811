import { squash, textOf } from '@rea/environment-engine/internal';
import { getMember, type JsonValue } from '@rea/evidence-core';
import { groupBy, share, unique } from '../values/collections.ts';
import type { Occurrence } from './entity.ts';
import type { Profile } from './likeness.ts';

const FEWEST_ROWS = 2;

/**
 * Whether a list without ids, such as a dashboard's, shows the rows of another place: its key names just one of
 * them each time, and nearly all that it shows is what they hold.
 */
export function isSummaryOf({ place, members, rows }: Profile, full: Profile): boolean {
  const [name = '', ...deeper] = place.keySteps;
  const lacksId = !members.has(squash(full.place.keySteps.at(-1) ?? '')) && !/id$/i.test(name);
  const isComparable = deeper.length === 0 && lacksId && full.members.has(squash(name)) && members.size > 2;
  if (!isComparable || rows.size < FEWEST_ROWS || share([...members], (one) => full.members.has(one)) < 0.75)
    return false;
  const holders = groupBy(full.place.occurrences, ({ object }) => textOf(getMember(object, name)));
  return [...rows].every(([key, shown]) => {
    const same = holders.get(key) ?? [];
    const agrees = ({ object }: Occurrence): boolean =>
      share([...shown.values()], (value) => Object.values(object).includes(value as JsonValue)) > 0.5;
    return unique(same.map((one) => one.key)).length === 1 && same.some(agrees);
  });
}
