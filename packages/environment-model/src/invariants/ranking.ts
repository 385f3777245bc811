import { hasWord, type Row, textOf, VOCABULARY, wordsOf } from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import type { Life } from '../history/life.ts';
import { type Entity, valuesOf } from '../types/entity.ts';
import { enumerations } from '../types/enumerations.ts';
import { groupBy, uniqueBy } from '../values/collections.ts';

const MOST_ROWS = 500;

/** Whether each group of rows is numbered from `first`, with no gaps and no ties. */
function isDense(rows: readonly Row[], field: string, per: string | undefined, first: number): boolean {
  return [...groupBy(rows, ({ fields }) => textOf(per && getMember(fields, per))).values()].every((group) =>
    group
      .map(({ fields }) => Number(getMember(fields, field)))
      .sort((a, b) => a - b)
      .every((place, index) => place === first + index),
  );
}

/** The times between which a row's place changed, although no write named the row. */
function shiftsOf({ observations, changes }: Life, field: string): [from: number, to: number][] {
  const seen = (observations.get(field) ?? []).filter(({ presumed }) => !presumed);
  return seen.flatMap((next, index): [number, number][] => {
    const previous = seen[index - 1];
    const isNamed = changes.some(({ sample }) => previous && sample.time >= previous.time && sample.time < next.time);
    return previous && previous.value !== next.value && !isNamed ? [[previous.time, next.time]] : [];
  });
}

/** Finds a field that numbers rows, and whose numbers shift when a neighbour moves. */
export function learnRanking(history: History, entity: Entity): void {
  const { type, name } = entity;
  const lives = history.of(entity);

  for (const field of type.fields.filter(
    (one) => hasWord(one, VOCABULARY.positions) || wordsOf(one).includes('index'),
  )) {
    const shifts =
      lives.length > 2 && lives.length <= MOST_ROWS && !entity.volatile.has(field)
        ? lives.flatMap((life) => shiftsOf(life, field))
        : [];
    if (shifts.length === 0) continue;
    const rows = history.at(-1).all(name);
    const first = Math.min(...rows.map(({ fields }) => Number(getMember(fields, field))));
    const groupings = [undefined, ...Object.keys(type.references), ...enumerations(entity).map(([one]) => one)];
    const index = groupings.findIndex((per) => per !== field && isDense(rows, field, per, first));
    if (index < 0) continue;
    const per = groupings[index];
    const deaths = lives.map(({ died }) => died).filter(Number.isFinite);
    const closes = deaths.length === 0 || deaths.some((died) => shifts.some(([from, to]) => from < died && died <= to));
    type.ranking = { field, first, ...(per !== undefined && { per }), ...(closes && { closes_on_delete: true }) };
    return;
  }
}

/** Finds the flags, such as `is_default`, that a row was seen to lose when another got them. */
export function learnExclusiveFlags(history: History, entity: Entity): void {
  const { type, name } = entity;
  const lives = history.of(entity);
  for (const field of lives.length <= MOST_ROWS
    ? type.fields.filter((one) => typeof valuesOf(entity, one)[0] === 'boolean')
    : []) {
    const losses = lives.flatMap((life) => shiftsOf(life, field).map(([, to]) => life.at(to)));
    if (
      losses.length === 0 ||
      entity.volatile.has(field) ||
      losses.some(({ fields }) => getMember(fields, field) !== false)
    )
      continue;
    const isAlone = (per: string | undefined): boolean =>
      [-1, Infinity].every((time) => {
        const flagged = history.at(time).where(name, field, 'true');
        return (
          flagged.length > 0 &&
          uniqueBy(flagged, ({ fields }) => per && getMember(fields, per)).length === flagged.length
        );
      });
    const [found] = [{ field }, ...Object.keys(type.references).map((per) => ({ field, per }))].filter((one) =>
      isAlone('per' in one ? one.per : undefined),
    );
    if (found) (type.exclusive ??= []).push(found);
  }
}
