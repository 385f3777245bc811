import { sameValue, squash, textOf, VOCABULARY } from '@rea/environment-engine/internal';
import { getMember, type JsonValue } from '@rea/evidence-core';
import { groupBy, share, unique } from '../values/collections.ts';
import { isInteger } from '../values/values.ts';
import { isReadList, type Occurrence } from './entity.ts';
import { overlap, type Profile } from './likeness.ts';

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

/** Whether a place's rows have, as a second id, the member by which another's go, and are those rows in all else. */
export function showsKeysOf(full: Profile, other: Profile): boolean {
  const name = squash(other.place.keySteps.join());
  if (!VOCABULARY.keys.has(name) || !full.members.has(name) || squash(full.place.keySteps.join()) === name)
    return false;
  const shared = [...full.rows.values()].flatMap((row) => {
    const shown = other.rows.get(textOf(row.get(name)));
    return shown
      ? [
          share(
            [...shown].filter(([member]) => row.has(member)),
            ([member, value]) => row.get(member) === value,
          ),
        ]
      : [];
  });
  return overlap(full, other) >= 0.6 && share(shared, (alike) => alike > 0.5) > 0.5;
}

/** Whether a write answers with little but a name, which a list then gains. */
export function namesNewRowOf({ place, members }: Profile, { place: list }: Profile): boolean {
  const firstListed = (key: string | undefined): number =>
    list.occurrences.find((one) => one.key === key)?.sample.time ?? -1;
  const isGained = ({ key, sample: { time } }: Occurrence): boolean =>
    !isInteger(key) && firstListed(key) > time && (list.occurrences[0]?.sample.time ?? time) < time;
  return (
    members.size <= 2 &&
    isReadList(list) &&
    sameValue(place.keySteps, list.keySteps) &&
    place.occurrences.some(isGained)
  );
}
