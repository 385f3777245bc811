import { instantOf } from '@rea/environment-engine/internal';
import type { Change } from '../operations/operation.ts';
import { best } from '../values/collections.ts';
import { isClock } from '../values/values.ts';
import type { History } from './history.ts';
import type { Life } from './life.ts';

/** A row that no call asked for, and the write that it came with. */
export interface SideEffect {
  life: Life;
  cause: Change;
}

const MOST_ROWS = 500;
/** How far a row's clock may be from that of its call. */
const SLACK_MS = 1500;

function causeOf(life: Life, changes: readonly Change[]): Change | undefined {
  const [first] = life.sightings;
  const stamp = [...(first?.cells.values() ?? [])].find(isClock);
  if (!first || stamp === undefined) return undefined;
  const distance = ({ sample }: Change): number =>
    Math.abs((instantOf(stamp) ?? 0) - (sample.endedMs ?? sample.clockMs ?? Infinity));
  const isAbout = ({ entity, key }: Change): boolean =>
    Object.entries(life.entity.type.references).some(
      ([field, { type }]) => type === entity.name && String(first.cells.get(field)) === key,
    );
  const near = changes.filter(
    (change) => change.sample.time < first.sample.time && distance(change) < SLACK_MS && isAbout(change),
  );
  return best(near, (change) => -distance(change));
}

/** Finds the rows that were stamped as a write was done to a row that they refer to, and begins their lives there. */
export function findSideEffects(history: History, changes: readonly Change[]): SideEffect[] {
  const own = changes.filter(({ operation }) => !operation.outer);
  return history.catalog.entities.flatMap((entity) => {
    const lives = history.of(entity);
    const isServed = entity.places.some(({ reads, parent }) => reads && !parent);
    // A row that clients write has a clock of their making.
    if (!isServed || lives.length > MOST_ROWS || lives.some((life) => life.changes.length > 0)) return [];
    return lives.flatMap((life) => {
      const cause = causeOf(life, own);
      if (cause) life.born = cause.sample.time + 1;
      return cause ? [{ life, cause }] : [];
    });
  });
}
