import { type Expression, textOf, type Value } from '@rea/environment-engine/internal';
import { getMember, isJsonObject, type JsonObject } from '@rea/evidence-core';
import { constant, unsure } from '../rules/columns.ts';
import { commonest, uniqueBy } from '../values/collections.ts';
import { isClock } from '../values/values.ts';
import { clockLike } from '../writes/generated.ts';
import { isListed, type Occurrence, type Place } from './entity.ts';

/** The row of a join table, as it came inside one of the two rows that it ties. */
export interface Pivot {
  holder: string | undefined;
  own: string | undefined;
  row: JsonObject;
}

const MOST_TIES = 1000;

function pivotIn({ object, key, parent }: Occurrence, member: string): Pivot | undefined {
  const row = getMember(object, member);
  const texts = Object.values(isJsonObject(row) ? row : {}).map(textOf);
  const [first, second] = [texts.indexOf(parent?.key ?? ''), texts.lastIndexOf(key ?? '')];
  return isJsonObject(row) && first >= 0 && second >= 0 && first !== second
    ? { holder: parent?.key, own: key, row }
    : undefined;
}

/** Takes out of the rows of an embedded list the members that are rows of its join table. They differ with the holder. */
export function separatePivots(place: Place): void {
  const { parent, occurrences, steps } = place;
  if (!parent || !isListed(place) || steps.at(-1) !== '*') return;
  for (const member of Object.keys(occurrences[0]?.object ?? {})) {
    if (!occurrences.every((one) => pivotIn(one, member))) continue;
    const pivots = occurrences.flatMap((one) => pivotIn(one, member) ?? []);
    (place.pivots ??= new Map()).set(
      member,
      uniqueBy(pivots, ({ holder, own }) => `${holder} ${own}`),
    );
    for (const one of occurrences)
      one.object = Object.fromEntries(Object.entries(one.object).filter(([name]) => name !== member));
  }
}

/** A join row: the two keys, and what else it held for the ties that were seen. For a new tie that is a guess. */
export function expressPivot(pivots: readonly Pivot[], holder: Expression, own: Expression): Expression {
  const members = Object.keys(pivots[0]?.row ?? {}).map((name): [string, Expression] => {
    const valueOf = ({ row }: Pivot): Value => getMember(row, name);
    if (pivots.every((one) => textOf(valueOf(one)) === one.holder)) return [name, holder];
    if (pivots.every((one) => textOf(valueOf(one)) === one.own)) return [name, own];
    const usual = commonest(pivots.map(valueOf));
    if (!isClock(usual) && uniqueBy(pivots, valueOf).length === 1) return [name, constant(usual)];
    const cases = pivots
      .slice(0, MOST_TIES)
      .map((one) => ({ is: `${one.holder} ${one.own}`, then: constant(valueOf(one)) }));
    const seen: Expression = { kind: 'cases', on: { kind: 'text', parts: [holder, constant(' '), own] }, cases };
    return [name, { kind: 'first', of: [seen, unsure(isClock(usual) ? clockLike(usual) : constant(usual))] }];
  });
  return { kind: 'object', members: Object.fromEntries(members) };
}
