import { fingerprint, hasWord, squash, stemOf, textOf, type Value, VOCABULARY } from '@rea/environment-engine/internal';
import { getMember, isJsonObject, type JsonObject, type JsonValue } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
import { isMapOfAlike } from '../routes/name-lists.ts';
import { namesCall } from '../routes/rpc.ts';
import { hasIdFormat } from '../routes/segment-rules.ts';
import { countUpTo, groupBy, share, spread, unique, uniqueBy } from '../values/collections.ts';
import { beyondSent, isBlank, isRandom, isScalar, isTelling, leavesOf } from '../values/values.ts';
import type { Occurrence } from './entity.ts';
import { tellsOutcome } from './envelopes.ts';

const isHandle = (member: string): boolean => VOCABULARY.keys.has(squash(member)) || member === 'path';

export function isKeyed(object: JsonObject): boolean {
  return Object.entries(object).every(
    ([name, item]) =>
      isJsonObject(item) && Object.entries(item).some(([member, value]) => isHandle(member) && String(value) === name),
  );
}

export function isKeyedOutside(object: JsonObject): boolean {
  return Object.entries(object).every(([name, item]) => isJsonObject(item) && (hasIdFormat(name) || isRandom(name)));
}

/** Whether objects are maps of rows by name: the names differ from one answer to the next, and what they hold is alike. */
export function areKeyedByName(objects: readonly JsonObject[]): boolean {
  const items = objects.flatMap((object) => Object.values(object));
  if (!items.every(isJsonObject)) return false;
  const members = Object.keys(items[0] ?? {});
  const names = unique(objects.flatMap((object) => Object.keys(object)));
  const isAlike = (item: JsonObject): boolean => share(members, (member) => Object.hasOwn(item, member)) > 0.7;
  return (
    members.length >= FEWEST_ROW_MEMBERS &&
    !members.some((member) => VOCABULARY.keys.has(squash(member))) &&
    names.length > 2 &&
    objects.some((object) => !isBlank(object) && Object.keys(object).length < names.length) &&
    objects.some((object) => Object.keys(object).length > 1) &&
    items.every(isAlike)
  );
}

/** Whether objects are maps of small rows, one of which a write to their collection named. */
export function areAddressedByName(
  objects: readonly JsonObject[],
  nouns: readonly string[],
  naming: ReadonlySet<string>,
): boolean {
  const hasId = (item: Value): boolean => Object.keys(item ?? {}).some((member) => VOCABULARY.keys.has(squash(member)));
  return (
    objects.every((map) => isMapOfAlike(map) && !Object.values(map).some(hasId)) &&
    objects.some((map) => Object.keys(map).some((name) => nouns.some((noun) => naming.has(`${stemOf(noun)} ${name}`))))
  );
}

const FEWEST_ROW_MEMBERS = 4;
export const MOST_GROUPS = 8;
const MOST_PARTS = 4;
const MOST_HOLLOW_MEMBERS = 8;

const holdsListedRows = (group: JsonValue): boolean =>
  leavesOf(group).some(({ name, listed }) => listed === 1 && VOCABULARY.keys.has(squash(name)));

/** Whether each item stands for one state, as a board's columns do: it names the state, and has no id. */
export function isGrouping(items: readonly JsonValue[]): boolean {
  const names = (item: JsonValue): string[] => Object.keys(isJsonObject(item) ? item : {}).map(squash);
  return (
    items.length > 1 &&
    items.every(
      (item) =>
        names(item).some((name) => /^(status|state|stage)$/.test(name)) &&
        !names(item).some((name) => /id$/.test(name)),
    )
  );
}

/** `[true, book]` and `[books, columns, 12]` are no lists, whose items would be of one kind. */
export function hasUnlikeParts(parts: readonly JsonValue[]): boolean {
  const kindOf = (part: JsonValue): string => (Array.isArray(part) ? 'list' : isJsonObject(part) ? 'object' : 'scalar');
  // A list of rows may have a gap in it, though hardly at its start.
  const told = parts.filter((part, index) => part !== null || (index === 0 && parts.length === 2));
  const shapes = parts.flatMap((part) => (Array.isArray(part) && isJsonObject(part[0]) ? [Object.keys(part[0])] : []));
  const listsUnlikeRows = shapes.length > 1 && !shapes[0]?.some((name) => shapes[1]?.includes(name));
  return parts.length <= MOST_PARTS && (unique(told.map(kindOf)).length > 1 || listsUnlikeRows);
}

/** An array that is an envelope: groups of rows, `[rows, total]`, a batch of one answer or page, or the two unlike rows that a write made. */
export function isTuple(value: Value, answersWrite: boolean): value is JsonValue[] {
  if (Array.isArray(value) && value.length <= MOST_GROUPS && isGrouping(value) && value.some(holdsListedRows))
    return true;
  if (Array.isArray(value) && hasUnlikeParts(value)) return true;
  if (!Array.isArray(value) || value.length > 2) return false;
  const [first, second] = value;
  const names = Object.keys(isJsonObject(first) ? first : {});
  const isPage =
    names.some((name) => hasWord(name, VOCABULARY.totals)) &&
    names.some(
      (name) => VOCABULARY.wrappers.has(squash(name)) && Array.isArray(getMember(first as JsonObject, name)),
    ) &&
    !names.some((name) => VOCABULARY.keys.has(squash(name)) || VOCABULARY.labels.has(squash(name)));
  const wraps = isPage || (names.includes('result') && tellsOutcome(first as JsonObject));
  const members = [first, second].map((one) => (isJsonObject(one) ? Object.keys(one) : []));
  const areUnlike = members.every((own, index) => own.filter((name) => !members[1 - index]?.includes(name)).length > 1);
  return value.length === 2
    ? (Array.isArray(first) && !Array.isArray(second)) ||
        (answersWrite && typeof first === 'number' && Array.isArray(second)) ||
        (answersWrite && areUnlike)
    : wraps;
}

/** An answer such as a free name for a copy only repeats what was asked, and shows no row. */
export function onlyEchoes({ object, sample }: Pick<Occurrence, 'object' | 'sample'>): boolean {
  const asked = sample.request.terms.map(({ values }) => textOf(values[0]));
  return Object.values(object).every(
    (value) => typeof value === 'string' && asked.some((text) => isTelling(text) && value.includes(text)),
  );
}

/** "No such row" may come as the form of one, with the key that was asked for and nulls. */
export function isHollow({ body, request }: Sample): boolean {
  const leaves =
    isJsonObject(body) && Object.keys(body).length <= MOST_HOLLOW_MEMBERS && Object.values(body).includes(null)
      ? leavesOf(body)
      : [];
  const [filled, ...others] = leaves.filter(({ value }) => value !== null);
  return (
    leaves.length > 2 && others.length === 0 && leavesOf(request.args).some(({ value }) => value === filled?.value)
  );
}

/** Patches may be answered with their own members and the key, which says nothing of the row's others. */
export function repeatPatches(answers: readonly Pick<Occurrence, 'object' | 'sample'>[]): boolean {
  const repeats = answers.every(
    ({ object, sample }) => Object.keys(beyondSent(object, sample.request.args.body) ?? object).length <= 1,
  );
  return repeats && uniqueBy(answers, ({ object }) => Object.keys(object).sort().join()).length > 1;
}

/** The keys of a map of rows. An answer that gives one often lists its keys beside it, in the order that it means. */
export function keysInListedOrder(rows: JsonObject, body: Value): string[] {
  const size = Object.keys(rows).length;
  const membersOf = (value: Value): JsonValue[] => (isJsonObject(value) && value !== rows ? Object.values(value) : []);
  const keys = [...membersOf(body), ...membersOf(body).flatMap(membersOf)].find(
    (list) =>
      Array.isArray(list) && list.length === size && list.every((key) => isScalar(key) && Object.hasOwn(rows, key)),
  );
  return Array.isArray(keys) ? keys.map(String) : Object.keys(rows);
}

/** Whether an answer is a list, its length, and otherwise only what the request said, such as the parent's id. */
export function countsItsList({ object, sample }: Pick<Occurrence, 'object' | 'sample'>): boolean {
  const members = Object.entries(object);
  const lengths = members.flatMap(([, value]) =>
    Array.isArray(value) && value.every(isJsonObject) ? [value.length] : [],
  );
  const isLength = ([name, value]: [string, Value]): boolean =>
    hasWord(name, VOCABULARY.totals) && lengths.some((length) => length === value);
  const isEcho = ([name, value]: [string, Value]): boolean =>
    !VOCABULARY.keys.has(squash(name)) &&
    leavesOf(sample.request.args).some((sent) => textOf(sent.value) === textOf(value));
  return members.some(isLength) && members.every((one) => Array.isArray(one[1]) || isLength(one) || isEcho(one));
}

/** Whether the rows in an object's list differ with the query, and no write between. It is then their envelope, whatever id it has. */
export function holdsPage(
  answers: readonly Pick<Occurrence, 'object' | 'sample'>[],
  writeTimes: readonly number[],
): boolean {
  const idsOf = (object: JsonObject): string =>
    textOf(
      Object.entries(object).filter(
        ([name]) => VOCABULARY.keys.has(squash(name)) || (/.id$/i.test(name) && !namesCall(name)),
      ),
    );
  const moments = groupBy(
    answers,
    ({ sample, object }) =>
      `${sample.request.call.path} ${idsOf(object)} ${countUpTo(writeTimes, sample.time, (time) => time)}`,
  );
  const keysIn = (list: Value): string | undefined =>
    Array.isArray(list) && list.length > 0 && list.every(isJsonObject)
      ? textOf(list.map((row) => Object.entries(row).find(([name]) => VOCABULARY.keys.has(squash(name)))?.[1] ?? null))
      : undefined;
  return [...moments.values()].some((same) => {
    const [first, ...others] = uniqueBy(spread(same, 20), ({ sample }) => fingerprint(sample.request));
    return others.some(
      ({ object }) =>
        first &&
        Object.keys(object).some(
          (name) => unique([object, first.object].flatMap((one) => keysIn(getMember(one, name)) ?? [])).length > 1,
        ),
    );
  });
}
