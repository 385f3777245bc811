import {
  type Expression,
  hasWord,
  sameValue,
  squash,
  stemOf,
  textOf,
  type Value,
  VOCABULARY,
  wordsOf,
  type Write,
} from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import type { SideEffect } from '../history/side-effects.ts';
import type { Change } from '../operations/operation.ts';
import { constant, fieldOf, unsure } from '../rules/columns.ts';
import { best, groupBy, unique } from '../values/collections.ts';
import { isTelling } from '../values/values.ts';

type Spawn = NonNullable<Write['spawns']>[number];

/** The fields to which a write gave other values, each with the one before and the one after. */
function movesOf(history: History, change: Change): Map<string, Value[]> {
  const life = history.lifeChangedBy(change);
  const [before = {}, after = {}] = [0, 1].map((step) => life?.at(change.sample.time + step).fields);
  const moved = [...(life?.sent.get(change) ?? [])].filter(
    (field) => !sameValue(getMember(before, field), getMember(after, field)),
  );
  return new Map(moved.map((field) => [field, [getMember(before, field), getMember(after, field)]]));
}

const cellsOf = ({ life }: SideEffect): string[] => Object.values(life.at(life.born).fields).map(textOf);

/** The changed field that a row names, or else whose values it holds. */
function fieldToldOf(effect: SideEffect, moves: ReadonlyMap<string, Value[]>): string | undefined {
  const cells = cellsOf(effect);
  const { fields } = effect.life.at(effect.life.born);
  // Its `post_status` or `new_status` holds what the `status` became.
  const holdsNew = (field: string, value: Value): boolean =>
    hasWord(field, VOCABULARY.states) &&
    Object.entries(fields).some(([name, held]) => squash(name).endsWith(squash(field)) && sameValue(held, value));
  const signs = ([field, values]: [string, Value[]]): number =>
    2 * Number(holdsNew(field, values[1])) +
    3 * Number(cells.some((cell) => stemOf(cell) === stemOf(field) || wordsOf(cell).includes(field))) +
    values.filter((value) => isTelling(value) && cells.includes(textOf(value))).length;
  return best(
    [...moves].filter((move) => signs(move) > 0),
    signs,
  )?.[0];
}

/**
 * Sorts the rows of a log by the field whose change each tells of, in the order in which a call makes them. Undefined
 * unless each of the `watched` calls made one row for each of those fields that it changed.
 */
export function byChangedField(
  history: History,
  effects: readonly SideEffect[],
  watched: readonly Change[],
): Map<string, SideEffect[]> | undefined {
  if (watched.some(({ kind }) => kind !== 'update')) return undefined;
  const groups = groupBy(effects, (effect) => fieldToldOf(effect, movesOf(history, effect.cause)) ?? '');
  const isLogged = (change: Change): boolean => {
    const moves = movesOf(history, change);
    return [...groups].every(
      ([field, own]) => own.filter(({ cause }) => cause === change).length === Number(moves.has(field)),
    );
  };
  if (groups.has('') || !watched.every(isLogged)) return undefined;
  const placeOf = (effect: SideEffect): number => effects.filter(({ cause }) => cause === effect.cause).indexOf(effect);
  const latest = (own: readonly SideEffect[]): number => Math.max(...own.map(placeOf));
  return new Map([...groups].sort(([, a], [, b]) => latest(a) - latest(b)));
}

/** What a row of a log may show of a field: its new value and its former one, also as texts. */
export function valuesAround(field: string): Expression[] {
  const both: Expression[] = [fieldOf(field), { kind: 'former', of: fieldOf(field) }];
  return [...both, ...both.map((of): Expression => ({ kind: 'transform', name: 'to_text', of }))];
}

/** A log that names each of several fields most likely has rows for those too that no recorded call changed. */
export function presumedSpawns(
  history: History,
  learned: readonly Spawn[],
  { inputs }: Write,
  watched: readonly Change[],
): Spawn[] {
  const [model] = learned;
  const field = model?.if_changed;
  if (!model || field === undefined || learned.length < 2) return [];
  const tried = new Set(watched.flatMap((change) => [...movesOf(history, change).keys()]));
  const untried = unique(Object.values(inputs).flatMap((input) => input?.field ?? [])).filter((one) => !tried.has(one));
  return untried
    .map((other) => {
      const recast = (rule: Expression): Expression =>
        sameValue(rule, constant(field))
          ? unsure(constant(other))
          : (valuesAround(other)[valuesAround(field).findIndex((one) => sameValue(one, rule))] ?? rule);
      const fills = Object.entries(model.fills).map(([name, rule]) => [name, recast(rule)]);
      return { ...model, if_changed: other, fills: Object.fromEntries(fills) };
    })
    .filter(({ fills }) => !sameValue(fills, model.fills));
}
