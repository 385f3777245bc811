import { instantOf, lookupTexts, stemOf } from '@rea/environment-engine/internal';
import { getMember, pointerSteps } from '@rea/evidence-core';
import { isOwned } from '../operations/nested.ts';
import type { Change } from '../operations/operation.ts';
import type { Entity } from '../types/entity.ts';
import { groupBy, unique } from '../values/collections.ts';
import { isInteger, type Leaf, leavesOf } from '../values/values.ts';
import { isTimeOf } from '../writes/generated.ts';
import type { History } from './history.ts';
import { type Life, timeOf } from './life.ts';
import type { SideEffect } from './side-effects.ts';

const FEWEST_HOLDERS = 3;

/** Whether a row that no call wrote is newer than a write: by its clock, or by its number among many such rows. */
function cameWith(history: History, life: Life, { sample, request, entity }: Change, field: string): boolean {
  const [first] = life.sightings;
  if (!first || timeOf(first) <= sample.time || life.changes.some((change) => change.sample.time <= sample.time))
    return false;
  const isField = (step: string): boolean => stemOf(step) === stemOf(field);
  // A row that is asked for by its name or its key is not made each time, and those of a list are a nested write.
  const isNamed = ({ pointer, name, value }: Leaf): boolean =>
    pointerSteps(pointer).some(isField) &&
    (isField(name) || String(value) === life.key || !!getMember(entity.type.references, field)?.many);
  if (leavesOf(request.args).some(isNamed)) return false;
  const stamps = [...first.cells.values()].filter((value) => instantOf(value) !== undefined);
  if (stamps.length > 0) return stamps.some((value) => isTimeOf(sample, value));
  const holders = unique(entity.sightings.flatMap(({ key, cells }) => (lookupTexts(cells.get(field))[0] ? [key] : [])));
  const earlier = life.entity.sightings.filter((sighting) => timeOf(sighting) <= sample.time);
  return (
    holders.length >= FEWEST_HOLDERS &&
    (!isInteger(life.key) || earlier.every(({ key }) => Number(key) < Number(life.key)))
  );
}

/** The keys that a write added to a field of its row. */
function gained(history: History, change: Change, field: string): string[] {
  const { time } = change.sample;
  const life = history.lifeChangedBy(change);
  const before = change.kind === 'create' ? { value: null } : life?.seen(field, time);
  const had = lookupTexts(before?.value);
  return before ? lookupTexts(life?.seen(field, time + 1)?.value).filter((key) => !had.includes(key)) : [];
}

/** The references to rows that belong to one holder each, and do not say which. */
function holdingFields(history: History, holder: Entity): string[] {
  return Object.entries(holder.type.references).flatMap(([field, { type, by }]) => {
    const refersBack = Object.values(history.catalog.types[type]?.references ?? {}).some(
      (back) => back.type === holder.name && !back.many,
    );
    return type === holder.name || by !== undefined || refersBack || !isOwned(holder, field) ? [] : [field];
  });
}

/** Finds the rows that a write made for its own row to hold, as a new customer gets a login, and begins their lives there. */
export function findHeldRows(history: History, changes: readonly Change[]): SideEffect[] {
  const own = changes.filter(({ kind, operation }) => kind !== 'delete' && !operation.outer);
  return [...groupBy(own, ({ entity }) => entity)].flatMap(([holder, causes]) =>
    holdingFields(history, holder).flatMap((into) =>
      causes.flatMap((cause) =>
        gained(history, cause, into).flatMap((key) => {
          const [life] = history.byKey.get(`${holder.type.references[into]?.type} ${key}`) ?? [];
          if (!life || !cameWith(history, life, cause, into)) return [];
          life.born = cause.sample.time + 1;
          return [{ life, cause, into }];
        }),
      ),
    ),
  );
}
