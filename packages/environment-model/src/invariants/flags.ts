import { type Expression, instantOf, TRANSFORMS, type Value } from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import { constant, fieldOf } from '../rules/columns.ts';
import { best, groupBy, unique, uniqueBy } from '../values/collections.ts';
import { isClock, isScalar } from '../values/values.ts';
import { type RowExample, holdsThroughout } from './examples.ts';
import { heldIn } from './row-search.ts';

const FEWEST_ROWS = 5;

/** A flag, or a choice of two, that says whether a count, a list or a reference is there. It must have been seen to follow it. */
export function flagRule(
  field: string,
  sources: readonly string[],
  examples: readonly RowExample[],
): Expression | undefined {
  const shown = examples.filter(({ sighting }) => sighting.cells.has(field));
  const flagOf = ({ sighting }: RowExample): Value => sighting.cells.get(field);
  const lives = [...groupBy(shown, ({ life }) => life).values()];
  if (
    lives.length < FEWEST_ROWS ||
    unique(shown.map(flagOf)).length !== 2 ||
    !lives.some((same) => unique(same.map(flagOf)).length > 1)
  )
    return undefined;
  for (const source of sources) {
    const held = shown.map((one) => getMember(one.context.row?.fields ?? {}, source));
    if (held.some((value) => value === undefined || typeof value === 'boolean')) continue;
    const cases = uniqueBy(
      shown.map((one, index) => ({ is: TRANSFORMS.is_filled(held[index] ?? null) ?? null, value: flagOf(one) })),
    );
    if (cases.length !== 2 || cases[0]?.is === cases[1]?.is) continue;
    const on: Expression = { kind: 'transform', name: 'is_filled', of: fieldOf(source) };
    return cases.every(({ is, value }) => is === value)
      ? on
      : { kind: 'cases', on, cases: cases.map(({ is, value }) => ({ is, then: constant(value) })) };
  }
  return undefined;
}

/** A flag that says whether a number or a time is past some bound, which lies somewhere between the values that were seen. */
export function boundRule(
  field: string,
  sources: readonly string[],
  examples: readonly RowExample[],
): Expression | undefined {
  const shown = examples.filter(({ sighting }) => typeof sighting.cells.get(field) === 'boolean');
  const sides = [true, false].map((wanted) => shown.filter(({ sighting }) => sighting.cells.get(field) === wanted));
  if (
    sides.some((side) => unique(side.map(({ life }) => life)).length < 3) ||
    unique(shown.map(({ life }) => life)).length < 2 * FEWEST_ROWS
  )
    return undefined;
  const size = (value: Value): number => instantOf(value) ?? Number(value);
  for (const source of sources) {
    const held = sides.map((side) =>
      side.map((one) => heldIn(one, source)).filter((value) => typeof value === 'number' || isClock(value)),
    );
    const lowest = held.map((values) => best(values, (value) => -size(value)));
    const isAbove = size(lowest[0]) > size(lowest[1]);
    const bound = lowest[isAbove ? 0 : 1];
    if (!isScalar(bound) || unique(held.flat()).length < FEWEST_ROWS) continue;
    const reaches: Expression = { kind: 'reaches', of: fieldOf(source), bound };
    const filled: Expression = { kind: 'transform', name: 'is_filled', of: fieldOf(source) };
    const below: Expression = { kind: 'transform', name: 'not', of: reaches };
    const unlessEmpty: Expression = {
      kind: 'cases',
      on: filled,
      cases: [
        { is: true, then: below },
        { is: false, then: constant(false) },
      ],
    };
    const rule = (isAbove ? [reaches] : [below, unlessEmpty]).find((one) => holdsThroughout(one, field, shown));
    if (rule) return rule;
  }
  return undefined;
}
