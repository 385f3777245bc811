import { instantOf, lookupTexts, stemOf, textOf, VOCABULARY } from '@rea/environment-engine/internal';
import type { Change } from '../operations/operation.ts';
import type { Entity, Sighting } from '../types/entity.ts';
import { best } from '../values/collections.ts';
import { isClock } from '../values/values.ts';
import type { History } from './history.ts';
import { type Life, timeOf } from './life.ts';

/** A row that no call asked for, and the write that it came with. */
export interface SideEffect {
  life: Life;
  cause: Change;
  /** The field of the written row that holds it. */
  into?: string;
  /** The field whose change it tells of, in a log that has a row for each. */
  changed?: string;
}

const MOST_ROWS = 500;
/** How far a row's clock may be from that of its call. */
const SLACK_MS = 1500;

/** The rows that a sighting refers to, each as `type key`. */
function referredIn({ type }: Entity, sighting: Sighting | undefined): string[] {
  return Object.entries(type.references).flatMap(([field, reference]) =>
    reference.many ? [] : lookupTexts(sighting?.cells.get(field)).map((key) => `${reference.type} ${key}`),
  );
}

function isAbout({ entity: { type }, sightings: [first] }: Life, { entity, key }: Change): boolean {
  return Object.entries(type.references).some(
    ([field, reference]) => reference.type === entity.name && lookupTexts(first?.cells.get(field)).join() === key,
  );
}

/** A project's log tells of the writes to its tasks too. */
function sharesParent(history: History, { entity, sightings: [first] }: Life, change: Change): boolean {
  const parents = referredIn(change.entity, history.lifeChangedBy(change)?.sightings[0]);
  return referredIn(entity, first).some(
    (parent) => parents.includes(parent) && !VOCABULARY.people.has(stemOf(parent.split(' ')[0] ?? '')),
  );
}

/** The write to a row that this one refers to, or to a child of that, at whose time it was stamped. */
function stampedBy(history: History, life: Life, changes: readonly Change[]): Change | undefined {
  const [first] = life.sightings;
  const stamp = [...(first?.cells.values() ?? [])].find(isClock);
  if (!first || stamp === undefined) return undefined;
  const distance = ({ sample }: Change): number =>
    Math.abs((instantOf(stamp) ?? 0) - (sample.endedMs ?? sample.clockMs ?? Infinity));
  const near = changes.filter(
    (change) =>
      change.sample.time < timeOf(first) &&
      distance(change) < SLACK_MS &&
      (isAbout(life, change) || sharesParent(history, life, change)),
  );
  return best(near, (change) => -distance(change));
}

/** The create of the row's parent, or the edit that first shows it, if no call made the row itself, as none makes a new board's first columns. */
function madeWith(life: Life, changes: readonly Change[]): Change | undefined {
  const [first] = life.sightings;
  if (!first || life.changes.some(({ sample }) => sample.time <= first.sample.time)) return undefined;
  return changes.find(
    (change) =>
      (change.kind === 'create' || (change.kind === 'update' && change.sample === first.sample)) &&
      change.sample.time + 1 === life.born &&
      isAbout(life, change),
  );
}

/** The reference by which a new row holds the one child that was made with it, as a campaign does its budget. */
function fieldHolding(history: History, { entity, key }: Life, cause: Change): string | undefined {
  const made = cause.kind === 'create' ? history.lifeChangedBy(cause) : undefined;
  return Object.entries(cause.entity.type.references).find(
    ([field, { type, many, by }]) =>
      type === entity.name &&
      !many &&
      by === undefined &&
      textOf(made?.seen(field, cause.sample.time + 1)?.value) === key,
  )?.[0];
}

/** Finds the rows that came with a write to a row that they refer to, and begins their lives there. */
export function findSideEffects(history: History, changes: readonly Change[]): SideEffect[] {
  const own = changes.filter(({ operation }) => !operation.outer);
  return history.catalog.entities.flatMap((entity) => {
    const lives = history.of(entity);
    // A row that clients write has a clock of their making.
    const isLog =
      entity.places.some(({ reads, parent }) => reads && !parent) && lives.every((life) => life.changes.length === 0);
    return (lives.length > MOST_ROWS ? [] : lives).flatMap((life) => {
      const cause =
        (isLog ? stampedBy(history, life, own) : undefined) ??
        (life.born > -Infinity ? madeWith(life, own) : undefined);
      if (cause) life.born = cause.sample.time + 1;
      const into = cause && fieldHolding(history, life, cause);
      return cause ? [{ life, cause, ...(into !== undefined && { into }) }] : [];
    });
  });
}
