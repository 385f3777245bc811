import {
  applyInput,
  type EntityType,
  fieldsNamed,
  hasWord,
  inputByName,
  instantOf,
  sentRoot,
  type Value,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import { isJsonObject, pointerSteps } from '@rea/evidence-core';
import type { Change, Operation } from '../operations/operation.ts';
import type { Catalog } from '../types/entities.ts';
import { type Entity, isListed } from '../types/entity.ts';
import { append, groupBy, unique } from '../values/collections.ts';
import { isInteger } from '../values/values.ts';
import { findRoot, sentMembers } from '../writes/members.ts';
import { dateSideEffects } from './births.ts';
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
