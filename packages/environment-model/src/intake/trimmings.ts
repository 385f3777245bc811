import { fingerprint, sameValue, squash, textOf, type Value, VOCABULARY } from '@rea/environment-engine/internal';
import { isJsonObject, type JsonObject, type JsonValue } from '@rea/evidence-core';
import { groupBy, spread, unique, uniqueBy } from '../values/collections.ts';
import { isClock, isRandom, type Leaf, leavesOf } from '../values/values.ts';
import type { Sample } from './sample.ts';

const FEWEST_ANSWERS = 6;
const MOST_COMPARED = 60;
/** An object with more members than this is a row or a document, and no envelope. */
const MOST_MEMBERS = 8;

interface Held {
  sample: Sample;
  body: JsonObject;
  name: string;
  value: JsonValue;
}

/** The names of an object's members, or of those of a list's first item. */
function shapeOf(value: Value): string | undefined {
  if (Array.isArray(value)) return isJsonObject(value[0]) ? `[${shapeOf(value[0])}]` : undefined;
  return isJsonObject(value) ? Object.keys(value).sort().join() : '';
}

function holdsList(value: Value, depth = 0): boolean {
  if (Array.isArray(value)) return isJsonObject(value[0]);
  return depth < 1 && isJsonObject(value) && Object.values(value).some((inner) => holdsList(inner, depth + 1));
}

/** Whether the answers that hold a member are otherwise about unlike things, lists among them. */
function surroundsPayloads(held: readonly Held[]): boolean {
  const others = held.map(({ body, name }) => Object.entries(body).filter(([other]) => other !== name));
  const lists = others.filter((members) => members.some(([, value]) => holdsList(value)));
  const shapes = unique(others.map((members) => members.map(([, value]) => shapeOf(value)).join(' ')));
  const isUneven = held.some(({ sample }) => sample.request.call.method !== 'GET') || lists.length < held.length;
  return lists.length > 1 && shapes.length > 2 && isUneven;
}

/** A note with an id of its own may also repeat the request's. */
function outermostIds(leaves: readonly Leaf[]): Value[] {
  const ids = leaves.filter(({ name }) => VOCABULARY.keys.has(squash(name)));
  const depths = ids.map(({ pointer }) => pointer.split('/').length);
  const least = depths.reduce((a, b) => Math.min(a, b), Infinity);
  return ids.flatMap(({ value }, index) => (depths[index] === least ? [value] : []));
}

/** Whether its ids name no row that calls are about: they are always the same, or new each time and never sent. */
function namesNoRows(held: readonly Held[], sent: () => ReadonlySet<string>): boolean {
  const leaves = held.map(({ name, value }) => leavesOf({ [name]: value }));
  const ids = leaves.map(outermostIds);
  const texts = leaves.map((own) =>
    own.flatMap(({ value }) => (typeof value === 'string' && !isClock(value) ? [value] : [])),
  );
  if (uniqueBy(texts).length === 1 && uniqueBy(ids).length === 1) return typeof held[0]?.value === 'object';
  const all = ids.flat();
  if (all.length === 0) return typeof held[0]?.value === 'object' && !Array.isArray(held[0].value);
  const isOnePerCall = ids.every(({ length }) => length <= 1) && unique(all).length === all.length;
  return isOnePerCall && all.every((id) => isRandom(id) && !sent().has(textOf(id)));
}

/** Whether it is an id beside a list, such as a `queryId`, that is another when the same list is read again. */
function namesRead(held: readonly Held[], sent: () => ReadonlySet<string>): boolean {
  const isBesideList = ({ name, value, body }: Held): boolean =>
    /id$/i.test(name) && isRandom(value) && Object.values(body).some(Array.isArray);
  if (!held.every(isBesideList) || unique(held.map(({ value }) => value)).length < held.length) return false;
  const reads = held.flatMap(({ sample: { request } }) =>
    request.call.method === 'GET' ? [fingerprint(request)] : [],
  );
  return unique(reads).length < reads.length && !held.some(({ value }) => sent().has(textOf(value)));
}

function tellsOfPage({ name, value }: Held): boolean {
  const { pagings, sideloads, totals } = VOCABULARY;
  const names = [name, ...Object.keys(isJsonObject(value) ? value : {})].map(squash);
  return names.some(
    (one) => /^(links|next)$/.test(one) || [pagings, sideloads, totals].some((words) => words.has(one)),
  );
}

/**
 * Some applications put a note on the request, the server or the user beside every answer. It would pass for a row,
 * so it is taken off the bodies, and put back when the replies are explained.
 */
export function setTrimmingsAside(samples: readonly Sample[]): void {
  const members = samples.flatMap((sample): Held[] => {
    const { ok, body } = sample;
    if (!ok || !isJsonObject(body) || Object.keys(body).length > MOST_MEMBERS) return [];
    return Object.entries(body).map(([name, value]) => ({ sample, body, name, value }));
  });
  let sent: Set<string> | undefined;
  const sentTexts = (): Set<string> =>
    (sent ??= new Set(
      samples.flatMap(({ request }) => [
        ...request.segments,
        ...leavesOf(request.args).map(({ value }) => textOf(value)),
      ]),
    ));
  const isTrimming = (held: readonly Held[]): boolean => {
    if (namesRead(held, sentTexts)) return true;
    const shapes = unique(held.flatMap(({ value }) => shapeOf(value) ?? []));
    if (held.length < FEWEST_ANSWERS || shapes.length !== 1) return false;
    const some = spread(held, MOST_COMPARED);
    const isAlone = ({ body }: Held): boolean => Object.keys(body).length === 1;
    return !held.some(isAlone) && !some.some(tellsOfPage) && surroundsPayloads(some) && namesNoRows(some, sentTexts);
  };
  for (const held of [...groupBy(members, ({ name }) => name).values()].filter(isTrimming)) {
    const kind = held.every(({ value }) => sameValue(value, held[0]?.value)) ? 'steadyTrimmings' : 'trimmings';
    for (const { sample, name, value } of held) {
      sample.body = Object.fromEntries(Object.entries(sample.body ?? {}).filter(([other]) => other !== name));
      sample[kind] = { ...sample[kind], [name]: value };
    }
  }
}
