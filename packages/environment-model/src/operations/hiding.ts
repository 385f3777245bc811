import { squash } from '@rea/environment-engine/internal';
import { namesChange } from '../history/blame.ts';
import { constant } from '../rules/columns.ts';
import {
  addSightings,
  type Entity,
  HIDDEN,
  impliedPlace,
  occurrencesIn,
  type Sighting,
  valuesOf,
} from '../types/entity.ts';
import { share, unique } from '../values/collections.ts';
import { isBlank } from '../values/values.ts';
import { sightsAround } from './around.ts';
import { isBorneOut, sendsField } from './by-effect.ts';
import type { Ledger } from './changes.ts';
import type { Change, Operation } from './operation.ts';

/** Whether a list that held a row before a write lacks it afterwards. */
function vanishes(operations: readonly Operation[], { entity, key, sample }: Change): boolean {
  return operations.some((list) => {
    const { route, main } = list;
    const sights = route.effect === 'list' && main?.entity === entity ? sightsAround(list.endpoint, sample) : undefined;
    const [held, holds] = (sights ?? []).map((one) => main && occurrencesIn(main, one).some((row) => row.key === key));
    return held && !holds;
  });
}

/** The flag that a write is named for, such as `is_archived` or `active`, and what it then holds. */
function flagOf({ endpoint }: Operation, entity: Entity): [field: string, value: boolean] | undefined {
  const flags = entity.type.fields.filter(
    (field) => typeof valuesOf(entity, field)[0] === 'boolean' && unique(valuesOf(entity, field)).length === 1,
  );
  const named =
    flags.find((field) => namesChange(endpoint, field, true)) ??
    flags.find((field) => /^(is)?active$/.test(squash(field)));
  return named === undefined ? undefined : [named, !valuesOf(entity, named)[0]];
}

/** A row that is seen elsewhere, as in a bin, is still hidden until the next write to it. */
function noteStay({ entity, key, sample: { time } }: Change, operations: readonly Operation[]): void {
  const later = operations
    .flatMap(({ changes }) => changes)
    .filter((one) => one.entity === entity && one.key === key && one.sample.time > time);
  const end = Math.min(...later.map(({ sample }) => sample.time));
  for (const { key: seen, sample, cells } of entity.sightings)
    if (seen === key && sample.time > time && sample.time < end) cells.set(HIDDEN, true);
}

function hide(operation: Operation, entity: Entity, operations: readonly Operation[]): void {
  const [field, value] = flagOf(operation, entity) ?? [HIDDEN, true];
  if (field === HIDDEN && !entity.type.fields.includes(HIDDEN)) {
    entity.type.fields.push(HIDDEN);
    entity.type.defaults[HIDDEN] = constant(false);
    for (const { cells } of entity.sightings) cells.set(HIDDEN, false);
  }
  if (field === HIDDEN) for (const change of operation.changes) noteStay(change, operations);
  const place = impliedPlace(operation.endpoint, entity);
  const implied = operation.changes.map(({ sample, key }): Sighting => ({
    place,
    sample,
    key,
    cells: new Map([[field, value]]),
  }));
  addSightings(entity, implied);
}

/** Notes the writes that take a row out of its lists and show nothing else, as archiving does, or deleting with a way back. */
export function noteHiding(ledger: Ledger, operations: readonly Operation[]): void {
  for (const operation of operations) {
    const { entity, changes, main, route } = operation;
    const isSilent =
      route.effect === 'update' &&
      isBlank(route.write?.sets) &&
      main?.entity !== entity &&
      !changes.some((change) => sendsField(change) || isBorneOut(ledger, change));
    if (entity && isSilent && changes.length <= 20 && share(changes, (change) => vanishes(operations, change)) >= 0.5)
      hide(operation, entity, operations);
  }
}
