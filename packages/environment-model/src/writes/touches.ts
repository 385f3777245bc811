import {
  hasWord,
  instantOf,
  parentsBy,
  sameValue,
  shareOf,
  VOCABULARY,
  wordsOf,
  type Write,
} from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import type { Life } from '../history/life.ts';
import { type Sample } from '../intake/sample.ts';
import { isOwned } from '../operations/nested.ts';
import type { Operation } from '../operations/operation.ts';
import type { Entity } from '../types/entity.ts';
import { best, countUpTo, groupBy, unique } from '../values/collections.ts';
import { isClock } from '../values/values.ts';
import type { WriteCase } from './cases.ts';
import { clockLike, isTimeOf } from './generated.ts';

interface Contact {
  operation: Operation;
  /** Undefined when no answer tells whether this write moved the parent's clock. */
  touched: boolean | undefined;
  /** The write changed one of the parent's aggregates. */
  counted: boolean;
}

const MOST_BETWEEN = 200;

function writesBetween({ writes }: History, from: number, to: number): Sample[] {
  const [start, end] = [from - 1, to - 1].map((time) => countUpTo(writes, time, (sample) => sample.time));
  return writes.slice(start, end).slice(0, MOST_BETWEEN);
}

/** Leads from a row to its parents: by its own reference, or by that of the `holder` type which holds it. */
type Tie = Pick<NonNullable<Write['touches']>[number], 'via' | 'holder'>;

function tiesOf({ catalog }: History, entity: Entity): [Tie, Entity | undefined][] {
  const own = Object.entries(entity.type.references).map(([via, { type }]): [Tie, Entity | undefined] => [
    { via },
    catalog.entities.find(({ name }) => name === type),
  ]);
  const holders = catalog.entities.filter((other) => other !== entity && !own.some(([, parent]) => parent === other));
  const held = holders.flatMap((holder) =>
    Object.entries(holder.type.references).flatMap(([via, { type }]): [Tie, Entity][] =>
      type === entity.name && isOwned(holder, via) ? [[{ via, holder: holder.name }, holder]] : [],
    ),
  );
  return [...own, ...held];
}

function contactsOf(history: History, writeCase: WriteCase, tie: Tie, clock: string): Contact[] {
  const { change, life } = writeCase;
  const { time } = change.sample;
  const sides = [time, time + 1].map((moment) => {
    const row = life.born <= moment && moment < life.died ? life.at(moment) : undefined;
    return { row, parents: row ? parentsBy(history.context(moment), row, tie) : [] };
  });
  const parents = unique(
    sides.flatMap((side) => side.parents.flatMap(({ type, key }) => history.life(type, key, time + 1) ?? [])),
  );
  return parents.map((parent: Life) => {
    const aggregates = Object.values(parent.entity.type.aggregates).filter(
      (aggregate) => aggregate.type === change.entity.name && aggregate.via === tie.via,
    );
    const shares = sides.map((side) =>
      aggregates.map((aggregate) =>
        side.parents.some(({ key }) => key === parent.key) ? shareOf(aggregate, side.row) : 0,
      ),
    );
    const seen = parent.observations.get(clock) ?? [];
    const past = countUpTo(seen, time, (observation) => observation.time);
    const [before, after] = [seen[past - 1], seen[past]];
    const own = parent.changes.some(
      ({ sample }) => sample.time >= (before?.time ?? time) && sample.time < (after?.time ?? 0),
    );
    const same = before && after && sameValue(before.value, after.value);
    // Of the writes between two sights of the clock, the last to move it is the one nearest to what it then shows.
    const between = writesBetween(history, before?.time ?? -1, after?.time ?? 0);
    const distance = ({ clockMs }: Sample): number => -Math.abs((clockMs ?? 0) - (instantOf(after?.value) ?? 0));
    const cause =
      before && between.length === 1
        ? between[0]
        : best(
            between.filter((sample) => isTimeOf(sample, after?.value)),
            distance,
          );
    const unmoved = (same && !isTimeOf(change.sample, after?.value, 1000)) || (!same && cause && cause.time < time);
    const touched = !after ? undefined : unmoved ? false : !same && !own && cause === change.sample ? true : undefined;
    return { operation: change.operation, touched, counted: !sameValue(shares[0], shares[1]) };
  });
}

/** Learns which writes move the clock of a row that the written one refers to, or that holds it. */
export function learnTouches(history: History, entity: Entity, cases: readonly WriteCase[]): void {
  for (const [tie, parent] of cases.length > 0 ? tiesOf(history, entity) : []) {
    for (const clock of parent?.type.fields.filter(
      (field) => hasWord(field, VOCABULARY.updated) || wordsOf(field).includes('last'),
    ) ?? []) {
      const like = parent?.sightings.find(({ cells }) => isClock(cells.get(clock)))?.cells.get(clock);
      if (like === undefined || (!tie.holder && getMember(entity.type.aggregates, tie.via))) continue;
      const contacts = cases.flatMap((writeCase) => contactsOf(history, writeCase, tie, clock));
      const told = contacts.filter(({ touched }) => touched !== undefined);
      if (!told.some(({ touched }) => touched)) continue;
      const followsCounts = told.every(({ touched, counted }) => touched === counted);
      const byOperation = groupBy(told, ({ operation }) => operation);
      for (const operation of unique(cases.map(({ change }) => change.operation))) {
        const own = byOperation.get(operation) ?? [];
        const always = own.length > 0 && own.every(({ touched }) => touched) && !followsCounts;
        const whenCounted =
          own.every(({ touched, counted }) => touched === counted) &&
          (own.length === 0 ? followsCounts : own.some(({ touched }) => touched) || followsCounts);
        const { write } = operation.route;
        if (write && (always || whenCounted))
          (write.touches ??= []).push({
            ...tie,
            sets: { [clock]: clockLike(like) },
            ...(!always && { when_counted: true }),
          });
      }
    }
  }
}
