import { hasWord, instantOf, squash, textOf, tokensOf, type Value, VOCABULARY } from '@rea/environment-engine/internal';
import { canonicalJson, isJsonObject, type JsonObject } from '@rea/evidence-core';
import { groupBy, share, spread, unique, uniqueBy } from '../values/collections.ts';
import { isClock, isInteger, isLink, isRandom, isScalar, isTelling, leavesOf } from '../values/values.ts';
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
  /** Its keys only look random: the rows of other types have them too. */
  isCounted?: boolean;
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

/** A grid may call the rows of every table `row_7`. */
const repeatsKey = (value: Value, key: string | undefined): boolean =>
  String(value).replace(/^row[_-]?/, '') === key || Number(value) === Number(key);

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
      ([, value]) => isTelling(value) && !repeatsKey(value, key),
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
      !a.isCounted &&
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
    else if (comparableKeys && isRandom(key) && !a.isCounted ? differing <= Math.max(proving, 1) : proving > differing)
      score++;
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

/** Whether objects that have one key are different things all the same. */
export function differ([first, ...others]: readonly Occurrence[]): boolean {
  const conflicts = ([name, value]: [string, Value]): boolean =>
    isTelling(value) && !isClock(value) && isTelling(first?.object[name]) && value !== first?.object[name];
  return others.some(({ object }) => Object.entries(object).some(conflicts));
}

/** A row that went from one parent to another names each in its turn, and keeps what it is called. */
export function wasMoved(seen: readonly Occurrence[], parentOf: (one: Occurrence) => string | undefined): boolean {
  const namesParent = (one: Occurrence): boolean =>
    leavesOf(one.object).some(
      ({ name, value }) => /id$/i.test(name) && textOf(value) === parentOf(one)?.split('/').at(-1),
    );
  const isKept = ([name, value]: [string, Value]): boolean =>
    hasWord(name, VOCABULARY.labels) && isTelling(value) && seen.every(({ object }) => object[name] === value);
  // Two parents may each have a row of one name, but not with one id as well.
  const hasId = seen.every(({ key = '' }) => isInteger(key) || isRandom(key));
  const times = unique(seen.map(({ sample }) => sample.time));
  return (
    hasId &&
    times.length === seen.length &&
    seen.every(namesParent) &&
    Object.entries(seen[0]?.object ?? {}).some(isKept)
  );
}

/** Whether a read below a list's address gives a flag or two for each of that list's keys which it is sent. */
export function looksUpRowsOf({ place, members }: Profile, list: Profile): boolean {
  const isAsked = ({ key = '', object, sample: { request } }: Occurrence): boolean =>
    Object.values(object).filter((value) => typeof value !== 'boolean').length === 1 &&
    list.rows.has(key) &&
    request.terms.some((term) => tokensOf(term).includes(key));
  const above = place.endpoint.path.replace(/[^/]+\/?$/, '');
  return (
    [place, list.place].every(isReadList) &&
    members.size <= 3 &&
    above === list.place.endpoint.path.replace(/\/?$/, '/') &&
    spread(place.occurrences, 20).every(isAsked)
  );
}
