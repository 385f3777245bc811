import { lookupTexts, resolveScope, stemOf, textOf, type Value } from '@rea/environment-engine/internal';
import { getMember, type JsonValue, setMember } from '@rea/evidence-core';
import type { Operation } from '../operations/operation.ts';
import { parentLookup } from '../operations/parent-lookup.ts';
import { type Entity, isPreview, occurrencesIn } from '../types/entity.ts';
import { append, best, spread, unique, uniqueBy } from '../values/collections.ts';
import type { History } from './history.ts';
import type { Life } from './life.ts';

const [MOST_ROWS, MOST_SIGHTS] = [200, 2000];

/** What a row's list held at a time. */
interface Sight {
  time: number;
  rows: Life[];
  presumed: boolean;
}

/** One of two lists that show the same ties, as a user's groups and a group's users do. */
interface Side {
  entity: Entity;
  field: string;
  sights: Map<Life, Sight[]>;
}

/** A list, and what was seen of the same ties from their other end. */
interface Ties {
  kept: Side;
  follower: Pick<Side, 'sights'>;
}

/** `kept` is the side that more writes go to. The other follows it. */
export interface Mirror extends Ties {
  follower: Side;
}

function listsTo({ type }: Entity, other: Entity): string[] {
  return Object.entries(type.references).flatMap(([field, reference]) =>
    reference.many && reference.type === other.name && !isPreview(field) && !/^@|~/.test(field) ? [field] : [],
  );
}

/** The value by which a list names a row of the other type. */
function handleIn({ entity, field }: Pick<Side, 'entity' | 'field'>, row: Life): Value {
  const by = getMember(entity.type.references, field)?.by ?? row.entity.type.key;
  return row.observations.get(by)?.[0]?.value;
}

function sideOf(history: History, entity: Entity, field: string, other: Entity): Side {
  const rows = new Map(history.of(other).map((row) => [textOf(handleIn({ entity, field }, row)), row]));
  const sightsOf = ({ observations }: Life): Sight[] =>
    (observations.get(field) ?? [])
      .filter(({ value }) => value !== undefined)
      .map(({ time, value, presumed = false }) => ({
        time,
        presumed,
        rows: lookupTexts(value).flatMap((text) => rows.get(text) ?? []),
      }));
  return { entity, field, sights: new Map(history.of(entity).map((life) => [life, sightsOf(life)])) };
}

/** The times between which no write went to either row. */
function jointSpan(one: Life, other: Life, time: number): [from: number, to: number] {
  const [[from, to], [otherFrom, otherTo]] = [one.span(time), other.span(time)];
  return [Math.max(from, otherFrom), Math.min(to, otherTo)];
}

/** How many ties both sides showed at once. NaN if one showed a tie that the other lacked. */
function tiesShownTwice(side: Ties['follower'], opposite: Ties['follower']): number {
  let count = 0;
  for (const [life, sights] of side.sights) {
    for (const { time, rows } of sights.filter(({ presumed }) => !presumed)) {
      for (const row of rows) {
        const [from, to] = jointSpan(life, row, time);
        const near = opposite.sights.get(row)?.filter((one) => !one.presumed && one.time > from && one.time <= to);
        if (near?.length) count += near.some((one) => one.rows.includes(life)) ? 1 : NaN;
      }
    }
  }
  return count;
}

function isMirror(one: Side, other: Side): boolean {
  const sights = [one, other].map((side) => [...side.sights.values()].flat());
  if (sights.some((all) => all.length > MOST_SIGHTS || all.every(({ rows }) => rows.length === 0))) return false;
  const agreed = tiesShownTwice(one, other) + tiesShownTwice(other, one);
  const isNamedFor = ({ field }: Side, { entity }: Side): boolean =>
    stemOf(field) === stemOf(entity.name) || /^member/.test(stemOf(field));
  return agreed > 0 || (agreed === 0 && isNamedFor(one, other) && isNamedFor(other, one));
}

function isTied({ kept, follower }: Ties, life: Life, row: Life, time: number): boolean {
  if (time < row.born || time >= row.died) return false;
  const told = [
    ...(kept.sights.get(life) ?? []).map((sight) => ({ time: sight.time, tied: sight.rows.includes(row) })),
    ...(follower.sights.get(row) ?? []).map((sight) => ({ time: sight.time, tied: sight.rows.includes(life) })),
  ].sort((a, b) => a.time - b.time);
  const [from, to] = jointSpan(life, row, time);
  const [before, after] = [told.findLast((one) => one.time <= time), told.find((one) => one.time > time)];
  const nearest = before && before.time > from ? before : after && after.time <= to ? after : (before ?? after);
  return nearest?.tied ?? false;
}

/** Adds to what is known of one row's list what the other side showed of it. */
function completeList(ties: Ties, life: Life): void {
  const { kept, follower } = ties;
  const own = kept.sights.get(life) ?? [];
  const listing = [...follower.sights].filter(([, sights]) => sights.some(({ rows }) => rows.includes(life)));
  const related = unique([...own.flatMap(({ rows }) => rows), ...listing.map(([row]) => row)]);
  const times = related.flatMap((row) => [
    ...(follower.sights.get(row) ?? []).map(({ time }) => time),
    ...row.changes.map(({ sample }) => sample.time + 1),
  ]);
  for (const time of unique([Math.max(life.born, -1), ...times]).sort((a, b) => a - b)) {
    if (time < life.born || time >= life.died || own.some((sight) => sight.time === time)) continue;
    const tied = related.filter((row) => isTied(ties, life, row, time));
    const held = life.observations.get(kept.field)?.findLast((one) => one.time <= time) ?? life.seen(kept.field, time);
    const had = [held?.value ?? []].flat();
    const handles = tied.map((row) => handleIn(kept, row) as JsonValue);
    const staying = had.filter((handle) => handles.includes(handle));
    const value = [...staying, ...handles.filter((handle) => !staying.includes(handle))];
    const isKnown = held && value.length === had.length && staying.length === had.length;
    if (isKnown && (life.seen(kept.field, time) || held.presumed)) continue;
    life.observe(kept.field, { time, value });
    life.observations.get(kept.field)?.sort((a, b) => a.time - b.time);
  }
  if (own.length === 0) life.unsettled.add(kept.field);
}

function writesTo(history: History, { entity, field }: Side): number {
  const namesList = (words: readonly string[]): boolean => words.some((word) => stemOf(word) === stemOf(field));
  return history
    .of(entity)
    .flatMap(({ changes }) => changes)
    .filter(
      ({ operation: { route, endpoint } }) => getMember(route.write?.sets ?? {}, field) || namesList(endpoint.words),
    ).length;
}

function mirrorBetween(history: History, entity: Entity, other: Entity): Mirror | undefined {
  const [fields, backs] = [listsTo(entity, other), listsTo(other, entity)];
  const pairs = fields.flatMap((field) =>
    backs.map((back) => ({
      kept: sideOf(history, entity, field, other),
      follower: sideOf(history, other, back, entity),
    })),
  );
  // `users_obj` is only the fuller form of `users`.
  const found = best(
    pairs.filter(({ kept, follower }) => isMirror(kept, follower)),
    ({ kept, follower }) => -(kept.field + follower.field).length,
  );
  const isSwapped = found && writesTo(history, found.follower) > writesTo(history, found.kept);
  return isSwapped ? { kept: found.follower, follower: found.kept } : found;
}

/** The rows that `/roles/3/users` lists have that role, although only a few of them were opened to show their roles. */
function tiesListedBy(history: History, operation: Operation): Ties | undefined {
  const { entity, main, route, endpoint } = operation;
  const { entities } = history.catalog;
  const lookup = route.effect === 'list' && !route.listing?.outside ? parentLookup(operation, entities) : undefined;
  const parent = entities.find(({ name }) => name === lookup?.type);
  const [field, ...others] = entity && parent && entity !== parent ? listsTo(entity, parent) : [];
  if (!entity || !main || !parent || !lookup || field === undefined || others.length > 0) return undefined;
  const lives = history.of(entity);
  if (lives.length > MOST_ROWS || lives.every(({ observations }) => observations.has(field))) return undefined;
  const sights = new Map<Life, Sight[]>();
  for (const sample of spread(endpoint.samples, MOST_ROWS)) {
    const { time, request } = sample;
    const named = resolveScope(history.context(time, request), route.scope.length > 0 ? route.scope : [lookup]).at(-1);
    const row = named?.type === parent.name ? history.life(parent.name, named.key, time) : undefined;
    const rows = occurrencesIn(main, sample).flatMap(({ key = '' }) => history.life(entity.name, key, time) ?? []);
    if (row) append(sights, row, { time, rows, presumed: false });
  }
  const ties = { kept: sideOf(history, entity, field, parent), follower: { sights } };
  const agreed = tiesShownTwice(ties.kept, ties.follower) + tiesShownTwice(ties.follower, ties.kept);
  return agreed > 0 || (agreed === 0 && route.listing?.within?.field === field) ? ties : undefined;
}

/** Finds the pairs of lists that show the same ties, and completes one of each by the other. */
export function findMirrors(history: History, operations: readonly Operation[]): Mirror[] {
  const entities = history.catalog.entities.filter((entity) => history.of(entity).length <= MOST_ROWS);
  const mirrors = entities.flatMap((entity, index) =>
    entities.slice(index + 1).flatMap((other) => mirrorBetween(history, entity, other) ?? []),
  );
  const listed = operations.flatMap((operation) => tiesListedBy(history, operation) ?? []);
  for (const ties of uniqueBy([...mirrors, ...listed], ({ kept }) => `${kept.entity.name} ${kept.field}`))
    for (const life of ties.kept.sights.keys()) completeList(ties, life);
  history.forget();
  return mirrors;
}

/** Makes one list of each pair follow the other, where too little was seen of them for a search to find that. */
export function bindMirrors(mirrors: readonly Mirror[]): void {
  for (const { kept, follower } of mirrors) {
    const { aggregates, references } = follower.entity.type;
    if (getMember(aggregates, follower.field) ?? getMember(kept.entity.type.aggregates, kept.field)) continue;
    const by = getMember(references, follower.field)?.by;
    setMember(aggregates, follower.field, {
      of: 'keys',
      type: kept.entity.name,
      via: kept.field,
      ...(by !== undefined && { field: by }),
    });
  }
}
