import { fingerprint, hasWord, isIncidental, sameValue, VOCABULARY, wordsOf } from '@rea/environment-engine/internal';
import type { Sample } from '../intake/sample.ts';
import type { Endpoint } from '../routes/endpoints.ts';
import { isRead, writeSamples } from '../routes/reading.ts';
import { type Entity, isListed, type Occurrence, type Place, POSITION, stepsFromParent } from '../types/entity.ts';
import { groupBy } from '../values/collections.ts';
import { leavesOf } from '../values/values.ts';

const [MOST_ROWS, MOST_LISTS] = [5000, 100];

/** One sight of one list. */
interface Listed {
  /** The same for every sight of that list. */
  name: string;
  sample: Sample;
  keys: string[];
}

const isCalledMove = ({ words }: Endpoint): boolean =>
  words.slice(-2).some((word) => /^(move|reorder|rearrange|sort|order|positions?|up|down)$/.test(word));

const sendsPlace = ({ request }: Sample): boolean =>
  leavesOf(request.args.body).some(({ name }) =>
    wordsOf(name).some((word) => /^(index|position|before|after)$/.test(word)),
  );

function listsIn({ occurrences }: Place): Listed[] {
  const holderOf = ({ parent, sample }: Occurrence): object => parent ?? sample;
  return [...groupBy(occurrences, holderOf).values()].map((rows) => {
    const { parent, sample } = rows[0] as Occurrence;
    return { name: parent?.key ?? fingerprint(sample.request), sample, keys: rows.flatMap(({ key }) => key ?? []) };
  });
}

/** The first sight of a list in which these moves changed the order, or put a row of another where it was told to. */
function firstRearranged(
  lists: readonly Listed[],
  moves: ReadonlySet<Sample>,
  writes: readonly Sample[],
): Listed | undefined {
  const among = (list: Listed, other: Listed): string[] => list.keys.filter((key) => other.keys.includes(key));
  return lists.find((after, index) => {
    const earlier = lists.slice(Math.max(index - MOST_LISTS, 0), index);
    const before = earlier.findLast(({ name }) => name === after.name);
    const between = writes.filter(({ time }) => time > (before?.sample.time ?? Infinity) && time <= after.sample.time);
    // Another write may have changed what the list is sorted by.
    if (!before || between.length === 0 || !between.every((write) => moves.has(write))) return false;
    const hasCome = (key: string): boolean =>
      !before.keys.includes(key) && earlier.some(({ keys }) => keys.includes(key));
    return (
      !sameValue(among(before, after), among(after, before)) ||
      (between.some(sendsPlace) && after.keys.slice(0, -1).some(hasCome))
    );
  });
}

/** What a call asks of a list, but for whose it is. */
function queryOf({ request }: Sample): string {
  const terms = request.terms.filter((term) => !isIncidental(term));
  return JSON.stringify(terms.map(({ name, values }) => (/id$/i.test(name) ? name : [name, values])));
}

function notePlaces(entity: Entity, shown: Place, query: string): void {
  const isAlike = (place: Place): boolean =>
    place === shown ||
    (!!shown.parent &&
      place.parent?.entity === shown.parent.entity &&
      sameValue(stepsFromParent(place), stepsFromParent(shown)));
  for (const place of entity.places.filter(isAlike)) {
    const lists = listsIn(place).filter(({ sample }) => place.parent || queryOf(sample) === query);
    const places = new Map(
      lists.flatMap(({ sample, keys }) => keys.map((key, index) => [`${sample.time} ${key}`, index])),
    );
    for (const { sample, key, cells } of entity.sightings.filter((one) => one.place === place))
      if (places.has(`${sample.time} ${key}`)) cells.set(POSITION, places.get(`${sample.time} ${key}`));
  }
  entity.type.fields.push(POSITION);
}

/** Numbers the rows that a write was seen to rearrange, where no member of theirs tells their order. */
export function noteUnseenPlaces(entities: readonly Entity[], endpoints: readonly Endpoint[]): void {
  const moves = new Set(
    endpoints.flatMap((one) => (isRead(one) ? [] : isCalledMove(one) ? one.samples : one.samples.filter(sendsPlace))),
  );
  const writes = writeSamples(endpoints);
  for (const entity of moves.size > 0 ? entities : []) {
    const isNumbered = entity.type.fields.some(
      (field) => hasWord(field, VOCABULARY.positions) || wordsOf(field).includes('index'),
    );
    const places = entity.places.filter((place) => place.reads && isListed(place));
    for (const place of isNumbered || entity.sightings.length > MOST_ROWS ? [] : places) {
      const changed = firstRearranged(listsIn(place), moves, writes);
      if (!changed) continue;
      notePlaces(entity, place, queryOf(changed.sample));
      break;
    }
  }
}
