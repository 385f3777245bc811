import { sameValue, squash, stemOf, VOCABULARY } from '@rea/environment-engine/internal';
import { collectionOf } from '../routes/endpoints.ts';
import { membersHoldingPathEnd, pathAbove } from '../routes/path-ends.ts';
import { append, groupBy, remember, unique, uniqueBy } from '../values/collections.ts';
import { isRandom } from '../values/values.ts';
import { leadsDown, nestsAgain } from './branches.ts';
import { markDisguisedCounters } from './disguised-counters.ts';
import { documentOf } from './documents.ts';
import { isItemStep, isListed, isReadList, type Occurrence, type Place, stepsFromParent } from './entity.ts';
import { memberSteps } from './layout.ts';
import { agreement, isExcerptOf, looksUpRowsOf, overlap, profile, type Profile } from './likeness.ts';
import { holdsLinks } from './local-keys.ts';
import { membershipPlaces } from './memberships.ts';
import { Partition } from './partition.ts';
import { nounOf } from './place-nouns.ts';
import { isSummaryOf, namesNewRowOf, showsKeysOf } from './second-keys.ts';
import { joinTableOf } from './tie-receipts.ts';
import { typeNamesOf } from './type-names.ts';

const FEWEST_ALIKE_MEMBERS = 8;

/** Whether a write's answers have the keys that its paths end in, and a read of its collection showed those rows. */
function updatesRowOf({ place }: Profile, read: Profile): boolean {
  const isNamed = ({ key = '', sample }: Occurrence): boolean =>
    key === sample.request.segments.at(-1) && read.rows.has(key);
  return !place.reads && read.place.reads && place.occurrences.some(isNamed);
}

/** Whether a read's address is that of a list, and then the key of a row which that list showed. */
function opensRowOf({ place }: Profile, list: Profile): boolean {
  const isOpened = ({ key = '', sample: { request } }: Occurrence): boolean =>
    list.rows.has(key) &&
    key === request.segments.at(-1) &&
    list.place.occurrences.some(
      (one) => one.key === key && sameValue([...one.sample.request.segments, key], request.segments),
    );
  return place.reads && !isListed(place) && isReadList(list.place) && place.occurrences.some(isOpened);
}

/** Whether a write's address is that of another, and then the key of the row that it answers with. */
function actsBelow({ place }: Profile, { place: other }: Profile): boolean {
  const above = other.occurrences[0]?.sample.request.segments ?? [];
  return place.occurrences.every(({ key, sample }) =>
    sameValue([...above, key ?? ''], sample.request.segments.slice(0, above.length + 1)),
  );
}

/** Groups the lists that each give the rows which hold their last word, as `/tasks/open` and `/tasks/done` do. */
function groupTabs(profiles: readonly Profile[]): Iterable<Profile[]> {
  const groups = new Map<string, Profile[]>();
  for (const one of profiles.filter(({ place }) => place.reads && isListed(place))) {
    const sample = one.place.occurrences[0]?.sample;
    if (sample)
      for (const member of membersHoldingPathEnd(sample)) append(groups, `${pathAbove(sample)} ${member}`, one);
  }
  return groups.values();
}

/** Whether a row that was made for one list got a number below those of another, which one counter would not give. */
function countApart(profiles: readonly Profile[], list: Profile, other: Profile): boolean {
  const made = profiles.filter(
    ({ place }) => place.endpoint.method === 'POST' && place.endpoint.path === list.place.endpoint.path,
  );
  return made.some(({ place }) =>
    place.occurrences.some(
      ({ key, sample }) =>
        !isListed(place) &&
        other.place.occurrences.some((one) => one.sample.time < sample.time && Number(one.key) > Number(key)),
    ),
  );
}

/** Groups the places that show one type. `mains` are the places that their answers are about. */
export function mergePlaces(places: readonly Place[], mains: ReadonlySet<Place>): Place[][] {
  const profiles = places.map(profile);
  markDisguisedCounters(profiles);
  const partition = new Partition(profiles);
  function joinWithin(groups: Iterable<Profile[]>, belong: (a: Profile, b: Profile) => boolean): boolean {
    let joined = false;
    for (const group of groups) {
      for (const [index, a] of group.entries()) {
        for (const b of group.slice(Math.max(index - 40, 0), index)) {
          if (partition.leader(a.place) !== partition.leader(b.place) && belong(a, b))
            joined = partition.join(b.place, a.place) || joined;
        }
      }
    }
    return joined;
  }
  const keyed = profiles.filter(({ place }) => place.keySteps.length > 0);
  const documents = profiles.filter(({ place }) => place.keySteps.length === 0);
  joinWithin(
    groupBy(documents, ({ place }) =>
      documentOf(
        place.endpoint,
        documents.map((one) => one.place.endpoint),
      ),
    ).values(),
    () => true,
  );

  // Both say that they are of one type.
  const declared = keyed.map(({ place }) => place).filter((place) => typeNamesOf(place).length === 1);
  for (const [first, ...others] of groupBy(declared, (place) => `${typeNamesOf(place)} ${place.keySteps}`).values())
    for (const other of others) partition.join(first as Place, other, true);

  for (const [table, [first, ...others]] of groupBy(places, ({ joinTable }) => joinTable))
    for (const other of table ? others : []) partition.join(first as Place, other, true);

  for (const [table, alike] of groupBy(places, joinTableOf)) {
    // Likes and bookmarks tie the same two types.
    const isOneTable = unique(alike.filter(isReadList).map((place) => stemOf(nounOf(place)))).length < 2;
    for (const other of table && isOneTable ? alike.slice(1) : []) partition.join(alike[0] as Place, other);
  }

  // The same rows are seen in both.
  const byKey = new Map<string, Profile[]>();
  const memberships = membershipPlaces(places);
  for (const one of keyed.filter(({ place }) => !holdsLinks(place) && !memberships.has(place)))
    for (const key of one.rows.keys()) append(byKey, key, one);
  const sharingKeys = uniqueBy(byKey.values(), (group) => group.map((one) => keyed.indexOf(one)).join());
  const scores = new Map<Profile, Map<Profile, number>>();
  const scoreOf = (a: Profile, b: Profile): number =>
    remember(
      remember(scores, a, () => new Map()),
      b,
      () => agreement(a, b),
    );
  // A new row may have the id and the number of another type's, and be more like those of its own collection.
  const belongsAtHome = (made: Profile, other: Profile): boolean =>
    !made.place.reads &&
    mains.has(made.place) &&
    overlap(made, other) < 0.6 &&
    keyed.some(
      (list) =>
        isReadList(list.place) &&
        collectionOf(list.place.endpoint) === collectionOf(made.place.endpoint) &&
        overlap(made, list) >= 0.9 &&
        partition.leader(list.place) !== partition.leader(other.place),
    );
  // One row in common may be chance, so it counts only once the surer groups stand.
  for (const least of [1, 0])
    joinWithin(
      sharingKeys,
      (a, b) =>
        Math.min(a.rows.size, b.rows.size) > least &&
        scoreOf(a, b) > least &&
        !belongsAtHome(a, b) &&
        !belongsAtHome(b, a),
    );

  // One goes by a random id that the other shows beside its own.
  for (const one of keyed.filter(({ rows }) => [...rows.keys()].every(isRandom))) {
    const full = keyed.find((other) => showsKeysOf(other, one));
    if (full) partition.join(full.place, one.place, true);
  }

  // One collection serves both, and one may be only a receipt.
  const answersWithParent = ({ place }: Profile): boolean => {
    const homes = partition
      .group(place)
      .flatMap((one) => (one.place.reads && mains.has(one.place) ? [collectionOf(one.place.endpoint)] : []));
    return !place.reads && homes.length > 0 && !homes.includes(collectionOf(place.endpoint));
  };
  const served = groupBy(
    keyed.filter((one) => mains.has(one.place) && !one.place.kind && !answersWithParent(one)),
    ({ place }) => collectionOf(place.endpoint),
  );
  const isReceipt = ({ place, members }: Profile): boolean => !place.reads && members.size <= 4;
  // A write may answer with something else that has an id, such as the job or the connection that did the work.
  const isStranger = (one: Profile, group: readonly Profile[]): boolean => {
    const reads = group.filter(({ place, members }) => place.reads && members.size > 2);
    return (
      !one.place.reads &&
      !isReceipt(one) &&
      reads.length > 0 &&
      reads.every((read) => [...read.members].filter((name) => one.members.has(name)).length <= 1)
    );
  };
  const strangers = new Set([...served.values()].flatMap((group) => group.filter((one) => isStranger(one, group))));
  const belongs = (one: Profile): boolean => !strangers.has(one);
  joinWithin(
    [...served.values()].map((group) => group.filter(belongs)),
    (a, b) =>
      updatesRowOf(a, b) ||
      updatesRowOf(b, a) ||
      opensRowOf(a, b) ||
      opensRowOf(b, a) ||
      ((overlap(a, b) >= 0.6 || isReceipt(a) || isReceipt(b)) && (agreement(a, b) >= 0 || overlap(a, b) >= 0.9)),
  );

  joinWithin(
    groupTabs(keyed.filter(({ place }) => mains.has(place))),
    (a, b) => overlap(a, b) >= 0.9 && agreement(a, b) >= 0,
  );

  const lists = keyed.filter(({ place }) => isReadList(place));
  // `/notes/archived` lists the notes that `/notes` leaves out.
  const isParticiple = (word = ''): boolean => VOCABULARY.states.has(word) && word.endsWith('ed');
  for (const tab of lists.filter(({ place }) => isParticiple(place.endpoint.words.at(-1)))) {
    const isAbove = ({ place }: Profile): boolean =>
      place.endpoint.path.replace(/\/$/, '') === tab.place.endpoint.path.replace(/\/[^/]+\/?$/, '');
    const above = lists.find(
      (one) => isAbove(one) && one.members.size > 2 && overlap(one, tab) >= 0.9 && agreement(one, tab) >= 0,
    );
    if (above) partition.join(above.place, tab.place);
  }
  for (const summary of lists) {
    const full = lists.find((other) => isSummaryOf(summary, other));
    if (full) partition.join(full.place, summary.place, true);
  }

  // An object holds its own fuller form.
  for (const { place } of keyed.filter(({ isCounted }) => !isCounted)) {
    const inside =
      place.parent &&
      !stepsFromParent(place).some(isItemStep) &&
      place.occurrences.every(({ key, parent }) => key === parent?.key);
    if (place.parent && inside && place.occurrences.some(({ key }) => !/^\d+$/.test(key ?? '0')))
      partition.join(place.parent, place);
  }

  function joinToParents(isKin: (place: Place) => boolean): void {
    for (const { place } of keyed)
      if (place.parent && isKin(place) && sameValue(place.keySteps, place.parent.keySteps))
        partition.join(place.parent, place);
  }
  // A tree's branches are of the type of its root, and so are a row's neighbours of its own type.
  joinToParents((place) => VOCABULARY.branches.has(squash(memberSteps(place).join())) && isListed(place));
  const repeatsAbove = (place: Place): boolean =>
    !!place.parent && nestsAgain(place.parent) && sameValue(memberSteps(place), memberSteps(place.parent));
  joinToParents((place) => nestsAgain(place) || repeatsAbove(place));
  // So are the rows at an address below one, if they look the same and none of them has the key of another.
  for (const below of keyed.filter(({ place }) => isReadList(place) && leadsDown(place.endpoint))) {
    const isAbove = (one: Profile): boolean =>
      isReadList(one.place) && below.place.endpoint.path.startsWith(`${one.place.endpoint.path.replace(/\/$/, '')}/{`);
    const above = keyed.find((one) => isAbove(one) && overlap(one, below) >= 0.9 && agreement(one, below) >= 0);
    if (above && !countApart(keyed, above, below)) partition.join(above.place, below.place);
  }
  joinToParents((place) => VOCABULARY.neighbours.has(squash(stepsFromParent(place).at(-1) ?? '')));

  // Both are called the same, or have all the same members.
  const named = groupBy(keyed.filter(belongs), ({ place }) => {
    const label = place.occurrences[0]?.object.type;
    return stemOf(
      typeof label === 'string' &&
        (place.parent ? Object.keys(place.occurrences[0]?.object ?? {}).length === 2 : !mains.has(place))
        ? label
        : nounOf(place),
    );
  });
  const isServed = ({ place }: Profile): boolean =>
    [...mains].some((main) => main.reads && !main.kind && partition.leader(main) === partition.leader(place));
  // Likeness alone does not join two types that each have a collection of their own.
  const embedded = (a: Profile, b: Profile): boolean => !isServed(a) || !isServed(b);
  const saysWhatItIs = (a: Profile, b: Profile): boolean =>
    !!a.place.kind !== !!b.place.kind && [...a.rows.keys()].some((key) => b.rows.has(key));
  joinWithin(
    named.values(),
    (a, b) =>
      embedded(a, b) &&
      (overlap(a, b) >= 0.75 || saysWhatItIs(a, b) || isExcerptOf(a, b) || isExcerptOf(b, a)) &&
      agreement(a, b) >= 0,
  );
  const shaped = groupBy(
    keyed.filter(({ members }) => members.size >= 5),
    ({ members }) => [...members].sort().join(),
  );
  joinWithin(shaped.values(), (a, b) => embedded(a, b) && agreement(a, b) >= 0);

  // An action on a row answers with that row, as the write that made another did.
  const written = keyed.filter(({ place }) => !place.reads && mains.has(place) && !isListed(place));
  joinWithin(
    groupBy(written, ({ members }) => [...members].sort().join()).values(),
    (a, b) => a.members.size > 2 && (actsBelow(a, b) || actsBelow(b, a)),
  );

  // A new row may be all blanks and defaults, and so prove nothing, until a list shows it with the same members.
  const isUnread = ({ place }: Profile): boolean =>
    mains.has(place) && partition.group(place).every((one) => !one.place.reads);
  const isListedLater = (made: Profile, list: Profile): boolean =>
    isUnread(made) &&
    list.place.reads &&
    Math.min(made.members.size, list.members.size) >= FEWEST_ALIKE_MEMBERS &&
    overlap(made, list) >= 0.9 &&
    agreement(made, list) >= 0;
  const isNewIn = (made: Profile, list: Profile): boolean =>
    isListedLater(made, list) || (isUnread(made) && namesNewRowOf(made, list));
  joinWithin(sharingKeys, (a, b) => isNewIn(a, b) || isNewIn(b, a));

  joinWithin(sharingKeys, (a, b) => looksUpRowsOf(a, b) || looksUpRowsOf(b, a));

  // Both are the same member of one type.
  const position = ({ place }: Profile): string =>
    `${places.indexOf(partition.leader(place.parent ?? place))} ${stepsFromParent(place).join('/')}`;
  for (let joined = true; joined;)
    joined = joinWithin(
      groupBy(
        keyed.filter(({ place }) => place.parent),
        position,
      ).values(),
      () => true,
    );

  return [...groupBy(places, (place) => partition.leader(place)).values()];
}
