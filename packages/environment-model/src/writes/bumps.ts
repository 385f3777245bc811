import { hasWord, referred, VOCABULARY } from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import type { Life } from '../history/life.ts';
import type { Change, Operation } from '../operations/operation.ts';
import { fieldOf } from '../rules/columns.ts';
import { type Entity, valuesOf } from '../types/entity.ts';
import { append, spread, unique } from '../values/collections.ts';

const MOST_CHANGES = 200;

/** How far a parent's number rose between two sights of it, and the writes to its children in between. */
interface Rise {
  amount: number;
  between: Change[];
}

/** The writes to each parent's children. */
export function changesUnder(history: History, changes: readonly Change[], via: string): Map<Life, Change[]> {
  const under = new Map<Life, Change[]>();
  for (const change of changes) {
    const time = change.sample.time + Number(change.kind === 'create');
    const row = history.lifeChangedBy(change)?.at(time);
    for (const { type, key } of row ? referred(history.context(time), row, via) : []) {
      const parent = history.life(type, key, time);
      if (parent) append(under, parent, change);
    }
  }
  return under;
}

function risesOf(parent: Life, field: string, changes: readonly Change[]): Rise[] {
  const seen = (parent.observations.get(field) ?? []).filter(({ presumed }) => !presumed);
  return seen.flatMap(({ time, value }, index) => {
    const before = seen[index - 1];
    const isBetween = ({ sample }: Change): boolean => !!before && sample.time >= before.time && sample.time < time;
    return before && !parent.changes.some(isBetween)
      ? [{ amount: Number(value) - Number(before.value), between: changes.filter(isBetween) }]
      : [];
  });
}

/** Learns the writes that raise a number of their row's parent by one: its revision, or a count that never falls. */
export function learnBumps(history: History, entity: Entity, operations: readonly Operation[]): void {
  const changes = spread(
    operations.flatMap((operation) => operation.changes),
    MOST_CHANGES,
  );
  for (const [via, { type, many }] of changes.length > 0 ? Object.entries(entity.type.references) : []) {
    const parent = many ? undefined : history.catalog.entities.find(({ name }) => name === type);
    const counters = parent?.type.fields.filter(
      (field) =>
        (hasWord(field, VOCABULARY.versions) || hasWord(field, VOCABULARY.counts)) &&
        !getMember(parent.type.aggregates, field) &&
        valuesOf(parent, field).every(Number.isInteger),
    );
    const under = counters?.length ? changesUnder(history, changes, via) : [];
    for (const field of counters ?? []) {
      const rises = [...under].flatMap(([life, own]) => risesOf(life, field, own));
      const raises = [() => true, ({ kind }: Change) => kind === 'create'].find((some) =>
        rises.every(({ amount, between }) => between.filter(some).length === amount),
      );
      if (!raises || !rises.some(({ amount }) => amount > 0)) continue;
      // Nothing but a create is known to raise a count, unless something else was seen to.
      const isCount =
        !hasWord(field, VOCABULARY.versions) &&
        rises.every(({ between }) => between.every(({ kind }) => kind === 'create'));
      const raising = changes.filter((change) => raises(change) && (!isCount || change.kind === 'create'));
      for (const { write } of unique(raising.map(({ operation }) => operation.route)))
        if (write)
          (write.touches ??= []).push({ via, sets: { [field]: { kind: 'add', of: fieldOf(field), amount: 1 } } });
    }
  }
}
