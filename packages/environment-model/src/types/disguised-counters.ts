import { collectionOf } from '../routes/endpoints.ts';
import { isRandom } from '../values/values.ts';
import { isReadList } from './entity.ts';
import { overlap, type Profile } from './likeness.ts';

const FEWEST_SHARED = 3;

/** Whether two lists give other things under several of the same random-looking keys. */
function reuseKeys(a: Profile, b: Profile): boolean {
  if (collectionOf(a.place.endpoint) === collectionOf(b.place.endpoint) || overlap(a, b) >= 0.75) return false;
  const isOther = (key: string): boolean => {
    const [row, other] = [a.rows.get(key), b.rows.get(key)];
    const shared = [...(row ?? [])].filter(([name]) => other?.has(name));
    return shared.filter(([name, value]) => other?.get(name) !== value).length >= Math.max(2, shared.length / 2);
  };
  return [...a.rows.keys()].filter(isOther).length >= FEWEST_SHARED;
}

/** Marks the places whose keys are counters in disguise, as Hashids are. Such a key is no proof that two rows are one. */
export function markDisguisedCounters(profiles: readonly Profile[]): void {
  const firstKey = ({ place }: Profile): string => place.occurrences[0]?.key ?? '';
  const lists = profiles.filter((one) => isReadList(one.place) && isRandom(firstKey(one)));
  const reusing = lists.find((a, index) => lists.slice(0, index).some((b) => reuseKeys(a, b)));
  if (!reusing) return;
  for (const one of profiles) if (firstKey(one).length === firstKey(reusing).length) one.isCounted = true;
}
