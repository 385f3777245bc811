import {
  instantOf,
  isUuid,
  sameValue,
  squash,
  stemOf,
  textOf,
  type Value,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import { canonicalJson, isJsonObject, type JsonObject } from '@rea/evidence-core';
import { collectionOf } from '../routes/endpoints.ts';
import { groupBy, share, spread, unique, uniqueBy } from '../values/collections.ts';
import { isClock, isInteger, isLink, isRandom, isScalar, isTelling } from '../values/values.ts';
import { isListed, isReadList, type Occurrence, type Place } from './entity.ts';

const MOST_COMPARED = 300;
const FEWEST_ALIKE = 6;

/** What places are compared by. */
export interface Profile {
  place: Place;
  members: Set<string>;
  /** By key, the telling values of the row. */
  rows: Map<string, Map<string, Value>>;
  /** By key, the members of the row when it was last shown. A write may have changed it since the first time. */
  latest: Map<string | undefined, JsonObject>;
  /** The rows that have several members and no telling value, as a row that links two others has. Each is its JSON. */
  plain: Set<string>;
  /** The values that several rows share, which prove nothing. */
  common: Set<Value>;
}

function flatMembers(object: JsonObject): [string, JsonObject[string]][] {
  return Object.entries(object).flatMap(([name, value]) =>
    isJsonObject(value) && VOCABULARY.wrappers.has(squash(name))
      ? flatMembers(value)
      : [
          [squash(name), isJsonObject(value) && isScalar(value.value) ? value.value : value] as [
            string,
            JsonObject[string],
          ],
        ],
  );
}

export function profile(place: Place): Profile {
  const members = new Set<string>();
  const rows = new Map<string, Map<string, Value>>();
  const plain = new Set<string>();
  for (const { key, object, sample } of spread(
    uniqueBy(place.occurrences, ({ key, selected }) => `${key} ${selected}`),
    MOST_COMPARED,
  )) {
    const flat = flatMembers(object);
    for (const [name] of flat) members.add(name);
    // An answer that holds only the key is known by what its request sent.
    const { body } = sample.request.args;
    const isReceipt = !place.reads && !place.parent && !isListed(place) && flat.length === 1 && isJsonObject(body);
    const telling = (isReceipt ? flatMembers(body) : flat).filter(
      ([, value]) => isTelling(value) && String(value) !== key && Number(value) !== Number(key),
    );
    if (telling.length === 0 && flat.length > 2) plain.add(canonicalJson(object));
    if (key !== undefined) rows.set(key, new Map([...telling, ...(rows.get(key) ?? [])]));
  }
  const held = groupBy(
    [...rows.values()].flatMap((row) => unique(row.values())),
    (value) => value,
  );
  return {
    place,
    members,
    rows,
    latest: new Map(place.occurrences.map(({ key, object }) => [key, object])),
    plain,
    common: new Set([...held].flatMap(([value, all]) => (all.length > 1 ? [value] : []))),
  };
}

function sharesOwnText(row: Map<string, Value>, other: Map<string, Value>, a: Profile, b: Profile): boolean {
  const isOwn = (value: Value): boolean =>
    typeof value === 'string' && !isClock(value) && !a.common.has(value) && !b.common.has(value);
  return [...row.values()].some((value) => isOwn(value) && [...other.values()].includes(value));
}

/** A link to a row may show its key and its label alone, with a name of its own for that label. */
function isLabelOf(row: Map<string, Value>, other: Map<string, Value>, a: Profile, b: Profile): boolean {
  return Math.min(a.members.size, b.members.size) === 2 && sharesOwnText(row, other, a, b);
}

/** Such a link has a label that the other row does not hold. */
function lacksLabel(row: Map<string, Value>, other: Map<string, Value>, a: Profile, b: Profile): boolean {
  const [link, full] = a.members.size === 2 ? [row, other] : [other, row];
  const labels = Math.min(a.members.size, b.members.size) === 2 && full.size > 0 ? [...link.values()] : [];
  return labels.some((label) => ![...full.values()].includes(label));
}

/** What two places showed of one row: at first, or at last where that is what the other showed too. */
function closestVersions(a: Profile, b: Profile, key: string): [Map<string, Value>, Map<string, Value>] {
  const [row, other] = [new Map(a.rows.get(key)), new Map(b.rows.get(key))];
  const isMoved = ([name, value]: [string, Value]): boolean => other.has(name) && other.get(name) !== value;
  const moved = [...row].filter(isMoved);
  const [last, otherLast] = [a, b].map(
    ({ latest }) => new Map(moved.length > 0 ? flatMembers(latest.get(key) ?? {}) : []),
  );
  for (const [name, value] of moved) {
    const met = [value, last?.get(name)].find(
      (one) => one !== undefined && [other.get(name), otherLast?.get(name)].includes(one),
    );
    if (met !== undefined) for (const version of [row, other]) version.set(name, met);
  }
  return [row, other];
}

/** A store may keep a time less finely than the service that made it. */
function isRounded(a: Value, b: Value): boolean {
  const [one = NaN, other = NaN] = [a, b].map((value) => (isClock(value) ? Date.parse(textOf(value)) : NaN));
  return (
    textOf(a).length !== textOf(b).length &&
    Math.abs(one - other) < (/\./.test(textOf(a)) && /\./.test(textOf(b)) ? 2 : 1000)
  );
}

const isUnder = ({ place: { endpoint: a } }: Profile, { place: { endpoint: b } }: Profile): boolean =>
  a.path.startsWith(b.path) || b.path.startsWith(a.path);

/** Above zero when the rows that two places give one key are the same things, and below when they differ. */
export function agreement(a: Profile, b: Profile): number {
  const [keyA = '', keyB = ''] = [a, b].map(({ place }) => squash(place.keySteps.at(-1) ?? ''));
  const comparableKeys = keyA === keyB || [keyA, keyB].some((key) => VOCABULARY.keys.has(key));
  let score = [...a.plain].filter((row) => b.plain.has(row)).length;
  let [alike, renamed, compared] = [0, 0, 0];
  // The first rows of unlike types are often made in the same second.
  const isChance = (value: Value): boolean =>
    isClock(value) && (instantOf(value) ?? 0) % 1000 === 0 && overlap(a, b) < 0.5;
  for (const key of a.rows.keys()) {
    if (!b.rows.has(key)) continue;
    const [row, other] = closestVersions(a, b, key);
    const shared = [...row].filter(([name]) => other.has(name));
    compared++;
    if (shared.length === 0 && comparableKeys && sharesOwnText(row, other, a, b)) renamed++;
    const differing = shared.filter(
      ([name, value]) =>
        other.get(name) !== value && !isRounded(value, other.get(name)) && !(isLink(value) && shared.length > 3),
    ).length;
    const proofs = shared.filter(
      ([name, value]) => other.get(name) === value && !a.common.has(value) && !b.common.has(value) && !isChance(value),
    );
    const proving = proofs.some(([name, value]) => VOCABULARY.keys.has(name) && isRandom(value))
      ? Infinity
      : proofs.length;
    const sameName =
      keyA === keyB &&
      !/^\d*$/.test(key) &&
      differing === 0 &&
      overlap(a, b) >= 0.75 &&
      (Math.min(a.members.size, b.members.size) > 2 ||
        (a.members.size === 2 && b.members.size === 2 && [a, b].some(({ place }) => !place.reads)));
    const sameRow =
      differing === 0 &&
      (shared.length > 0 ||
        (row.size + other.size === 0 && a.members.size > 1 && a.place.reads !== b.place.reads && isUnder(a, b))) &&
      a.members.size === b.members.size &&
      overlap(a, b) === 1;
    if (sameName || sameRow || (shared.length === 0 && comparableKeys && isLabelOf(row, other, a, b))) score++;
    else if (comparableKeys && isRandom(key) ? differing <= Math.max(proving, 1) : proving > differing) score++;
    else if (differing > proving) score--;
    else if (shared.length === 0 && comparableKeys && lacksLabel(row, other, a, b)) score -= 0.5;
    else if (shared.length > 0 && differing === 0) alike++;
  }
  // Values that many rows hold prove nothing one by one, but do when all of many rows agree.
  const isExcerpt =
    score === 0 && alike >= FEWEST_ALIKE && overlap(a, b) === 1 && [a, b].some(({ place }) => place.parent);
  // So does a row's name under another member's, where nearly every row has it.
  return isExcerpt || (score === 0 && renamed > 2 && renamed >= 0.8 * compared) ? 1 : score;
}

export function overlap(a: Profile, b: Profile): number {
  const [small, large] = a.members.size <= b.members.size ? [a, b] : [b, a];
  return share([...small.members], (name) => large.members.has(name));
}

/** Whether a list shows most rows of an embedded place, and all their members, some as ids: `route_id` for `route`. */
export function isExcerptOf(inner: Profile, list: Profile): boolean {
  return (
    !!inner.place.parent &&
    isReadList(list.place) &&
    [...inner.members].every((name) => list.members.has(name) || list.members.has(`${name}id`)) &&
    share([...inner.rows.keys()], (key) => list.rows.has(key)) > 0.5
  );
}

/** What all the rows of a list say that they are, where that is what their collection is called. */
function kindOfAll({ place: { occurrences, endpoint } }: Profile): string | undefined {
  const noun = stemOf(endpoint.nouns.at(-1) ?? '');
  const saysSo = ({ object }: Occurrence): boolean =>
    Object.entries(object).some(
      ([name, value]) => VOCABULARY.kinds.has(squash(name)) && stemOf(textOf(value)) === noun,
    );
  return spread(occurrences, 20).every(saysSo) ? noun : undefined;
}

/** Whether the items of an inner list say that they are of several kinds, as the folders and files of a tree do. */
function listsKinds({ place }: Profile): boolean {
  const kinds = spread(place.occurrences, MOST_COMPARED).flatMap(({ object }) =>
    Object.entries(object).flatMap(([name, value]) => (VOCABULARY.kinds.has(squash(name)) ? [textOf(value)] : [])),
  );
  return !!place.parent && isListed(place) && unique(kinds).length > 1;
}

const isOwnList = ({ place, rows }: Profile): boolean => isReadList(place) && rows.size > 1;

/** Whether each group has a list of its own, with other rows and with members that the other never shows. */
function areUnlikeCollections(first: readonly Profile[], second: readonly Profile[]): boolean {
  const exceeds = (one: Profile, group: readonly Profile[]): boolean =>
    [...one.members].some((name) => !group.some(({ members }) => members.has(name)));
  // The first rows of a parent and of its children often have the same numbers, and values that one took from the other.
  const holdsKeyOf = (child: Profile, parent: Profile): boolean => {
    const noun = stemOf(parent.place.endpoint.nouns.at(-1) ?? '');
    return [`${noun}id`, noun].some(
      (member) =>
        child.members.has(member) && !parent.members.has(member) && squash(child.place.keySteps.join()) !== member,
    );
  };
  // A bulk action or a list of recent rows may show those of any collection.
  const witnesses = (group: readonly Profile[], list: Profile): Profile[] =>
    group.filter((one) => one === list || (one.place.reads && !isOwnList(one) && !listsKinds(one)));
  function areUnlike(a: Profile, b: Profile): boolean {
    if (collectionOf(a.place.endpoint) === collectionOf(b.place.endpoint)) return false;
    const [kind, otherKind] = [a, b].map(kindOfAll);
    if (kind !== undefined && otherKind !== undefined && kind !== otherKind) return true;
    if (agreement(a, b) <= -2 && overlap(a, b) < 0.75) return true;
    if (!exceeds(a, second) || !exceeds(b, first)) return false;
    const keys = new Set(witnesses(first, a).flatMap(({ rows }) => [...rows.keys()]));
    const sharesRow = witnesses(second, b).some(({ rows }) => [...rows.keys()].some((key) => keys.has(key)));
    return !sharesRow || ([...a.rows.keys()].every(isInteger) && (holdsKeyOf(a, b) || holdsKeyOf(b, a)));
  }
  const [own = [], theirs = []] = [first, second].map((group) =>
    group
      .filter(isOwnList)
      .sort((a, b) => b.rows.size - a.rows.size)
      .slice(0, 2),
  );
  return own.some((a) => theirs.some((b) => areUnlike(a, b)));
}

/** Whether one group's rows go by `trial_id`, say, and hold the `study_id` by which the other's go. */
function refersTo(first: readonly Profile[], second: readonly Profile[]): boolean {
  const namedKeys = (group: readonly Profile[]): string[] =>
    group.flatMap(({ place }) =>
      place.reads && /.[_-]id$|[a-z]Id$/.test(place.keySteps.join()) ? [squash(place.keySteps.join())] : [],
    );
  const [own, theirs] = [namedKeys(first), namedKeys(second)];
  const holds = (group: readonly Profile[], name: string): boolean => group.some(({ members }) => members.has(name));
  return own.some((key) => !holds(second, key)) && theirs.some((key) => !own.includes(key) && holds(first, key));
}

/** Whether both groups have random keys, each of a form of its own. */
function haveUnlikeKeys(first: readonly Profile[], second: readonly Profile[]): boolean {
  const [own = [], theirs = []] = [first, second].map((group) =>
    unique(
      group.flatMap(({ rows: [[key = ''] = []] }) => (key === '' ? [] : [isRandom(key) ? isUuid(key) : undefined])),
    ),
  );
  return own.length === 1 && theirs.length === 1 && ![...own, ...theirs].includes(undefined) && own[0] !== theirs[0];
}

/** Whether one group holds one kind of a mixed list, whose ids are no numbers where those of the other's rows are. */
function isNumberedApart(first: readonly Profile[], second: readonly Profile[]): boolean {
  const keysOf = (group: readonly Profile[]): string[] => group.flatMap(({ rows }) => [...rows.keys()]);
  const [{ keySteps } = { keySteps: [] }] = first.map(({ place }) => place);
  return (
    first.every(({ place }) => place.kind) &&
    second.every(({ place }) => sameValue(place.keySteps, keySteps)) &&
    !keysOf(first).some(isInteger) &&
    share(keysOf(second), isInteger) > 0.5
  );
}

/** Whether the rows of each group say that they are of another kind, and their addresses say so too. */
function haveOtherKinds(first: readonly Profile[], second: readonly Profile[]): boolean {
  const [own = [], theirs = []] = [first, second].map((group) =>
    group.flatMap((one) => (one.place.parent ? [] : (kindOfAll(one) ?? []))),
  );
  return own.length > 0 && theirs.length > 0 && !own.some((kind) => theirs.includes(kind));
}

/** Whether reads show two groups of places to hold different things under the same keys. */
export function areDistinct(first: readonly Profile[], second: readonly Profile[]): boolean {
  const widest = (group: readonly Profile[]): Profile[] =>
    group
      .filter(({ place }) => place.reads)
      .sort((a, b) => b.rows.size - a.rows.size)
      .slice(0, 3);
  const others = widest(second);
  if (
    haveUnlikeKeys(first, second) ||
    haveOtherKinds(first, second) ||
    isNumberedApart(first, second) ||
    isNumberedApart(second, first) ||
    areUnlikeCollections(first, second) ||
    refersTo(first, second) ||
    refersTo(second, first)
  )
    return true;
  const scores = widest(first).flatMap((a) => others.map((b) => agreement(a, b)));
  return scores.some((score) => score <= -2) && scores.every((score) => score <= 0);
}

/** Whether objects that have one key are different things all the same. */
export function differ([first, ...others]: readonly Occurrence[]): boolean {
  const conflicts = ([name, value]: [string, Value]): boolean =>
    isTelling(value) && !isClock(value) && isTelling(first?.object[name]) && value !== first?.object[name];
  return others.some(({ object }) => Object.entries(object).some(conflicts));
}
