import { fingerprint, hasWord, instantOf, lookupTexts, squash, VOCABULARY } from '@rea/environment-engine/internal';
import type { Sample } from '../intake/sample.ts';
import { statedTotal } from '../queries/cases.ts';
import { type Entity, isReadList, occurrencesIn, type Sighting } from '../types/entity.ts';
import { memberSteps } from '../types/layout.ts';
import { best, groupBy, unique } from '../values/collections.ts';
import { isBlank, isInteger, leavesOf } from '../values/values.ts';
import type { History } from './history.ts';
import { type Life, timeOf } from './life.ts';

/** A write that sends a row's name and not its key made that row, if an earlier list of all of them lacked it. */
function isMadeByName({ sample, key, cells }: Sighting, lists: readonly Sample[]): boolean {
  const sent = leavesOf(sample.request.args.body).map(({ value }) => String(value));
  const isNamed = [...cells].some(
    ([field, value]) => VOCABULARY.naturalKeys.has(squash(field)) && sent.includes(String(value)),
  );
  return (
    isNamed &&
    !sent.includes(key) &&
    lists.some(({ time, request }) => time < sample.time && request.terms.length === 0)
  );
}

/** The highest key, where pages showed the rows from 1 up to their total before any write. */
function lastCounted(lists: ReadonlyMap<Sample, Sighting[]>, firstWrite: number): number {
  const early = [...lists].filter(([{ time }]) => time < firstWrite);
  const keys = unique(early.flatMap(([, rows]) => rows.map(({ key }) => Number(key))));
  const countsAll = ([sample, rows]: [Sample, Sighting[]]): boolean =>
    isBlank(sample.request.args.path) && rows.length < keys.length && statedTotal(sample, rows.length) === keys.length;
  return early.some(countsAll) && keys.every((key) => key <= keys.length) ? keys.length : Infinity;
}

/** The first create, if the application gave its row a number above all that were seen before. */
function firstNumbered({ sightings }: Entity, lives: readonly Life[]): Life | undefined {
  const first = best(
    lives.filter(({ changes }) => changes[0]?.kind === 'create'),
    ({ born }) => -born,
  );
  const isSent = leavesOf(first?.changes[0]?.request.args).some(({ value }) => String(value) === first?.key);
  const isAbove = (one: Sighting): boolean => timeOf(one) >= (first?.born ?? 0) || Number(one.key) < Number(first?.key);
  return first && isInteger(first.key) && !isSent && sightings.every(isAbove) ? first : undefined;
}

/** Whether a row was first shown in a list of another, in the answer to a write, and that list had come without it before. */
function joinedHolder(history: History, first: Sighting): boolean {
  const { place, key, sample } = first;
  const holderKey = occurrencesIn(place, sample).find((one) => one.key === key)?.parent?.key;
  const holder = history.life(place.parent?.entity?.name ?? '', holderKey ?? '', timeOf(first));
  const field = memberSteps(place).join('.');
  const before = holder?.sightings.findLast((one) => timeOf(one) < timeOf(first) && one.cells.has(field));
  const held = before?.cells.get(field);
  return !place.reads && Array.isArray(held) && !lookupTexts(held).includes(key);
}

/** Some rows come to be as a side effect: they have a newer parent, or join a list that was asked for before. */
export function dateSideEffects(history: History, entity: Entity): void {
  const lists = groupBy(
    entity.sightings.filter(({ place }) => isReadList(place)),
    ({ sample }) => sample,
  );
  const asked = groupBy(lists.keys(), ({ request }) => fingerprint(request));
  const made = firstNumbered(entity, history.of(entity));
  let counted: number | undefined;
  const lastOfAll = (): number => (counted ??= lastCounted(lists, history.writeTimes[0] ?? 0));
  for (const life of history.of(entity)) {
    const [first] = life.sightings;
    if (!first || life.born > -Infinity || life.changes.some(({ sample }) => sample.time < first.sample.time)) continue;
    const time = timeOf(first);
    const lastWrite = history.writeTimes[history.writesBefore(time) - 1];
    if (lastWrite === undefined) continue;
    const parents = Object.entries(entity.type.references).flatMap(([field, { type }]) => {
      // A summary inside its parent does not name that parent, as a later answer does.
      const key = first.cells.get(field) ?? (first.place.parent && life.observations.get(field)?.[0]?.value);
      return history.life(type, String(key), time) ?? [];
    });
    // A write's answer may show it before any list does.
    const listed =
      lists.has(first.sample) || first.place.reads
        ? first.sample
        : life.sightings.find(({ sample }) => lists.has(sample))?.sample;
    const earlier =
      listed && lists.has(listed)
        ? asked.get(fingerprint(listed.request))?.findLast((sample) => sample.time < lastWrite)
        : undefined;
    const [before = [], now = []] = [earlier && lists.get(earlier), listed && lists.get(listed)];
    const isNewest = !isInteger(life.key) || before.every(({ key }) => Number(key) < Number(life.key));
    const joined =
      earlier &&
      isNewest &&
      now.length > before.length &&
      before.every(({ key }) => now.some((other) => other.key === key));
    const stamped = [...first.cells].some(
      ([field, value]) =>
        hasWord(field, VOCABULARY.created) &&
        Math.abs((instantOf(value) ?? 0) - (first.sample.clockMs ?? Infinity)) < 1500,
    );
    const isMadeInWrite =
      !first.place.reads && first.place.parent && (stamped || isMadeByName(first, [...lists.keys()]));
    const bornWithParent = Math.max(...parents.map(({ born }) => born));
    const isLate =
      isInteger(life.key) && (Number(life.key) > lastOfAll() || (!!made && Number(life.key) > Number(made.key)));
    if (bornWithParent > -Infinity) life.born = joinedHolder(history, first) ? lastWrite + 1 : bornWithParent;
    else if (joined || isMadeInWrite || isLate) life.born = lastWrite + 1;
  }
}
