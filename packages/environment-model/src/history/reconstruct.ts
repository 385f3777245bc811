import {
  applyInput,
  type EntityType,
  fieldsNamed,
  fingerprint,
  hasWord,
  inputByName,
  instantOf,
  sentRoot,
  squash,
  type Value,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import { isJsonObject, pointerSteps } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
import type { Change, Operation } from '../operations/operation.ts';
import { statedTotal } from '../queries/cases.ts';
import type { Catalog } from '../types/entities.ts';
import { type Entity, isListed, isReadList, type Sighting } from '../types/entity.ts';
import { append, groupBy, unique } from '../values/collections.ts';
import { isBlank, isInteger, leavesOf } from '../values/values.ts';
import { findRoot, sentMembers } from '../writes/members.ts';
import { apportionChanges } from './blame.ts';
import { findHeldRows } from './held-rows.ts';
import { History } from './history.ts';
import { Life, timeOf } from './life.ts';
import { presumeRenames } from './renames.ts';
import { findSideEffects, type SideEffect } from './side-effects.ts';
import { restoreWithheld } from './withheld.ts';

/** Cuts what is known of one key into lives, at each create and delete. */
function livesOf(entity: Entity, key: string, changes: readonly Change[], writeTimes: readonly number[]): Life[] {
  const lives: Life[] = [];
  for (const change of changes) {
    let life = lives.at(-1);
    if (!life || life.died < Infinity) lives.push((life = new Life(entity, key, writeTimes)));
    if (change.kind === 'create' && life.changes.length === 0) life.born = change.sample.time + 1;
    else if (lives.length > 1 && life.changes.length === 0) life.born = change.sample.time;
    if (change.kind === 'delete') life.died = change.sample.time + 1;
    life.changes.push(change);
  }
  return lives.length > 0 ? lives : [new Life(entity, key, writeTimes)];
}

function observeAll(life: Life): void {
  const { sightings, entity, key, died } = life;
  for (const sighting of sightings) {
    const time = timeOf(sighting);
    for (const [field, value] of sighting.cells) {
      // The answer to a delete tells of the row as it was, but may carry a last revision of its own.
      if (time < died || !life.observations.has(field)) life.observe(field, { time: Math.min(time, died - 1), value });
    }
  }
  const numeric = typeof entity.sightings[0]?.cells.get(entity.type.key) === 'number' && isInteger(key);
  if (sightings.length === 0)
    life.observe(entity.type.key, { time: Math.max(life.born, -1), value: numeric ? Number(key) : key });
}

const isNested = ({ references }: EntityType, field: string, sent: Value): boolean =>
  Object.hasOwn(references, field) &&
  Array.isArray(sent) &&
  sent.some((item) => isJsonObject(item) && !Object.keys(item).some((name) => /id$/i.test(name)));

/** Where no answer showed what a write did, takes it to have stored what it sent. */
function presumeEffects(history: History, life: Life): void {
  const { type, name } = life.entity;
  const presumed = life.changes.flatMap((change) => {
    const { request, operation, sample, kind } = change;
    const members =
      kind === 'delete' ? [] : sentMembers(type, sentRoot(request, operation.route.write ?? { root: '/body' }));
    life.sent.set(
      change,
      new Set(
        members.flatMap(({ pointer }) => [
          ...fieldsNamed(pointerSteps(pointer).join('.'), type.fields),
          inputByName(type, pointer)?.field ?? '',
        ]),
      ),
    );
    return members.flatMap(({ pointer, value }) => {
      const input = inputByName(type, pointer);
      if (
        !input ||
        input.mode ||
        input.field === type.key ||
        isNested(type, input.field, value) ||
        life.seen(input.field, sample.time + 1)
      )
        return [];
      const applied = applyInput(history.context(sample.time), name, { input, value }, undefined);
      return [{ field: input.field, time: sample.time + 1, value: applied }];
    });
  });
  for (const { field, ...observation } of presumed) life.observe(field, { ...observation, presumed: true });
  for (const field of unique(presumed.map((one) => one.field)))
    life.observations.get(field)?.sort((a, b) => a.time - b.time);
}

/** Rows are taken to be stored in the order of their numbers, or of their creation, or as they were first listed. */
function sortAsStored({ type }: Entity, lives: Life[]): void {
  const created = type.fields.find(
    (field) =>
      hasWord(field, VOCABULARY.created) &&
      lives.every((life) => instantOf(life.observations.get(field)?.[0]?.value) !== undefined),
  );
  const numbered = lives.every(({ key }) => isInteger(key));
  const spelled = (life: Life): string => String(life.observations.get(created ?? '')?.[0]?.value);
  const byCreation = (a: Life, b: Life): number =>
    created ? Number(spelled(a) > spelled(b)) - Number(spelled(a) < spelled(b)) : 0;
  const listedAt = (life: Life): number =>
    life.entity.sightings.indexOf(
      life.sightings.find(({ place }) => !place.parent && isListed(place)) ?? (life.sightings[0] as never),
    );
  const positions = new Map(
    numbered || created || lives.length > 2000 ? [] : lives.map((life) => [life, listedAt(life)]),
  );
  lives.sort(
    (a, b) =>
      (a.born === b.born ? 0 : a.born - b.born) ||
      (numbered
        ? Number(a.key) - Number(b.key)
        : byCreation(a, b) || (positions.get(a) ?? 0) - (positions.get(b) ?? 0)),
  );
}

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

/** Some rows come to be as a side effect: they have a newer parent, or join a list that was asked for before. */
function dateSideEffects(history: History, entity: Entity): void {
  const lists = groupBy(
    entity.sightings.filter(({ place }) => isReadList(place)),
    ({ sample }) => sample,
  );
  const asked = groupBy(lists.keys(), ({ request }) => fingerprint(request));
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
    const isLate = isInteger(life.key) && Number(life.key) > lastOfAll();
    life.born =
      bornWithParent > -Infinity ? bornWithParent : joined || isMadeInWrite || isLate ? lastWrite + 1 : -Infinity;
  }
}

/** Pieces together each row's life from what was seen of it and done to it. */
export function reconstruct(catalog: Catalog, operations: readonly Operation[], origin: string): History {
  const changes = operations.flatMap((operation) => operation.changes).sort((a, b) => a.sample.time - b.sample.time);
  const writes = operations.filter(({ reads }) => !reads).flatMap(({ endpoint }) => endpoint.samples);
  const history = new History(
    catalog,
    origin,
    writes.sort((a, b) => a.time - b.time),
  );
  for (const operation of operations) if (!operation.outer) findRoot(operation);
  const changesOf = groupBy(changes, ({ entity }) => entity);
  for (const entity of catalog.entities) {
    // A row that is renamed lives on under the key that it first had.
    const firstKeys = new Map<string, string>();
    const identity = ({ key }: { key: string }): string => firstKeys.get(key) ?? key;
    for (const change of changesOf.get(entity) ?? [])
      if (change.renamedTo !== undefined) firstKeys.set(change.renamedTo, identity(change));
    const [seen, changed] = [groupBy(entity.sightings, identity), groupBy(changesOf.get(entity) ?? [], identity)];
    for (const key of unique([...seen.keys(), ...changed.keys()])) {
      const lives = livesOf(entity, key, changed.get(key) ?? [], history.writeTimes);
      for (const sighting of seen.get(key) ?? [])
        lives.find(({ born, died }) => born <= timeOf(sighting) && timeOf(sighting) <= died)?.sightings.push(sighting);
      for (const life of lives) append(history.lives, entity.name, life);
      history.byKey.set(`${entity.name} ${key}`, lives);
      lives.forEach(observeAll);
    }
    for (const [later, first] of firstKeys)
      history.byKey.set(`${entity.name} ${later}`, history.byKey.get(`${entity.name} ${first}`) ?? []);
  }
  for (const entity of catalog.entities) dateSideEffects(history, entity);
  const referring = findSideEffects(history, changes);
  const held = findHeldRows(history, changes).filter(({ life }) => !referring.some((other) => other.life === life));
  for (const entity of catalog.entities) sortAsStored(entity, history.of(entity));
  const places = new Map([...history.lives.values()].flat().map((life, place) => [life, place]));
  const asStored = (a: SideEffect, b: SideEffect): number => (places.get(a.life) ?? 0) - (places.get(b.life) ?? 0);
  history.sideEffects = [...referring.sort(asStored), ...held];
  for (const life of [...history.lives.values()].flat()) {
    presumeEffects(history, life);
    restoreWithheld(life);
    apportionChanges(life);
  }
  presumeRenames(history, changes);
  history.forget();
  return history;
}
