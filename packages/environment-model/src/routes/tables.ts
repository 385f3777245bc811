import { hasWord, squash, textOf, type Value, VOCABULARY } from '@rea/environment-engine/internal';
import { isJsonObject, type JsonObject } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
import { groupBy, unique } from '../values/collections.ts';
import { isRandom, isScalar } from '../values/values.ts';
import { hasIdFormat, type Names, type Step } from './segment-rules.ts';

function membersOf(object: JsonObject): string[] {
  return Object.entries(object).flatMap(([name, value]) =>
    isJsonObject(value) && (VOCABULARY.wrappers.has(squash(name)) || name === 'doc') ? Object.keys(value) : [name],
  );
}

/** superjson's holder is no level of an envelope. */
const inner = (value: Value): Value =>
  isJsonObject(value) && Object.keys(value).join() === 'json' ? value.json : value;

/** The items of the first list of objects in an answer. */
export function listedRows(body: Value, depth = 0): JsonObject[] {
  if (Array.isArray(body)) return body.filter(isJsonObject);
  if (!isJsonObject(body) || depth === 2 || Object.keys(body).some((name) => VOCABULARY.keys.has(squash(name))))
    return [];
  return (
    Object.entries(body)
      .map(([name, value]) => (VOCABULARY.sideloads.has(squash(name)) ? [] : listedRows(inner(value), depth + 1)))
      .find((items) => items.length > 0) ?? []
  );
}

interface Shape {
  /** The members that every row of some answer has. */
  always: string[];
  ever: Set<string>;
}

const FEWEST_TELLING_ROWS = 4;

function shapeOfRows(answers: readonly JsonObject[][]): Shape {
  const lists = answers.map((rows) => rows.map(membersOf));
  // Rows may differ among themselves, as events do, so the longest lists tell most.
  const longest = Math.max(...lists.map(({ length }) => length));
  const always = lists
    .filter(({ length }) => length === longest || (length >= FEWEST_TELLING_ROWS && 2 * length >= longest))
    .flatMap((items) => (items[0] ?? []).filter((name) => items.every((item) => item.includes(name))));
  return { always: unique(always), ever: new Set(lists.flat(2)) };
}

const beyond = (a: Shape, b: Shape): number => a.always.filter((name) => !b.ever.has(name)).length;

/** Whether groups of calls list unlike things: each has a member that the other never shows. With `mayNest`, it is enough that one has several. */
export function listUnlikeRows(groups: readonly (readonly Sample[])[], mayNest = false): boolean {
  const shapes = groups.slice(0, 12).map((calls) => shapeOfRows(calls.map(({ body }) => listedRows(body))));
  return shapes.some((a) =>
    shapes.some((b) => beyond(a, b) > 0 && (beyond(b, a) > 0 || (mayNest && beyond(a, b) > 2 && b.always.length > 1))),
  );
}

/** Whether groups of calls show the same rows, one of them with members that the other leaves out. */
export function showRowsDifferently(groups: readonly (readonly Sample[])[]): boolean {
  const keyOf = (row: JsonObject): Value =>
    Object.entries(row).find(([name]) => VOCABULARY.keys.has(squash(name)))?.[1];
  const seen = groups.map((calls) => {
    const answers = calls.map(({ body }) =>
      isJsonObject(body) && keyOf(body) !== undefined ? [body] : listedRows(body).slice(0, 20),
    );
    return { shape: shapeOfRows(answers), keys: new Set(answers.flat().map(keyOf).filter(isScalar)) };
  });
  return seen.some((a) => seen.some((b) => beyond(a.shape, b.shape) > 1 && [...a.keys].some((key) => b.keys.has(key))));
}

/** Rows that hold the segment as the id of something other than a table are its children, however they differ. */
function namesParent({ sample, text }: Step): boolean {
  const isTie = ([name, value]: [string, Value]): boolean =>
    /.id$/i.test(name) && !hasWord(name, VOCABULARY.tables) && String(value) === text;
  const areChildren = (rows: Value): boolean => listedRows(rows).every((row) => Object.entries(row).some(isTie));
  // A row without its key has several lists, and the first need not be that of its children.
  const lists = isJsonObject(sample.body) ? Object.values(sample.body).filter(Array.isArray) : [];
  return areChildren(sample.body) || lists.some((list) => listedRows(list).length > 0 && areChildren(list));
}

/** An answer with a resource name such as `memos/7` is one row, whatever lists it holds. */
function showsOwnName({ sample: { body }, text, previous, rest }: Step): boolean {
  return rest.length === 0 && isJsonObject(body) && textOf(body.name).endsWith(`${previous}/${text}`);
}

function leadToUnlikeRows(steps: readonly Step[]): boolean {
  if (steps.every(namesParent) || steps.some(showsOwnName)) return false;
  const groups = [...groupBy(steps, ({ text }) => text).values()].map((same) => same.map(({ sample }) => sample));
  return listUnlikeRows(groups, !steps.some(({ text }) => hasIdFormat(text) || isRandom(text)));
}

/** Of the steps that look like parameters at one position, those that name a table, and so stay literal. */
export function tableSteps(steps: readonly Step[], names: Names): Step[] {
  const shapeOf = (text: string): string =>
    hasIdFormat(text) || (text.length > 11 && names.isKnown(text)) ? '#' : text;
  const branches = [...groupBy(steps, ({ rest }) => rest.slice(0, 1).map(shapeOf).join()).values()];
  const tabular = branches.filter((branch) =>
    [...groupBy(branch, ({ rest }) => rest.map(shapeOf).join('/')).values()].some(leadToUnlikeRows),
  );
  if (tabular.length === 0) return [];
  // A branch that was seen under one table only, or that counts, names or makes rows, cannot be compared, and goes with the others.
  const undecided = branches.filter((branch) => {
    const next = branch[0]?.rest[0];
    const isOfRows = next === 'count' || branch.every(({ rest }) => rest.map(shapeOf).includes('#'));
    return next !== undefined && (isOfRows || unique(branch.map(({ text }) => text)).length === 1);
  });
  const creates = steps.filter(({ rest, sample }) => rest.length === 0 && sample.request.call.method === 'POST');
  return [...tabular, ...undecided, creates].flat();
}

/** The plurals that take a POST and have numbered rows below them, whatever member of those rows holds the same word. */
export function collectionsAmong(steps: readonly Step[]): Set<string> {
  const plurals = groupBy(
    steps.filter(({ text }) => /^[a-z]+[^isu]s$/.test(text)),
    ({ text }) => text,
  );
  const isCollection = (same: readonly Step[]): boolean =>
    same.some(({ sample, rest }) => rest.length === 0 && sample.request.call.method === 'POST') &&
    same.some(({ sample, rest }) => rest.length === 0 && listedRows(sample.body).length > 1) &&
    same.some(({ rest }) => /^\d+$/.test(rest[0] ?? ''));
  return new Set([...plurals].flatMap(([text, same]) => (isCollection(same) ? [text] : [])));
}
