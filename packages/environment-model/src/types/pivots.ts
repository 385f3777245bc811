import { type Expression, textOf, type Value } from '@rea/environment-engine/internal';
import { getMember, isJsonObject } from '@rea/evidence-core';
import { constant, unsure } from '../rules/columns.ts';
import { commonest, unique, uniqueBy } from '../values/collections.ts';
import { isClock } from '../values/values.ts';
import { clockLike } from '../writes/generated.ts';
import { isListed, type Occurrence, type Place } from './entity.ts';
import { memberAt } from './keys.ts';

/** The row of a join table, or one member of it, as it came inside one of the two rows that it ties. */
export interface Pivot {
  holder: string | undefined;
  own: string | undefined;
  value: Value;
}

const MOST_TIES = 1000;

const tieOf = ({ holder, own }: Pivot): string => `${holder} ${own}`;

function holdsBothKeys({ object, key, parent }: Occurrence, member: string): boolean {
  const row = getMember(object, member);
  const texts = Object.values(isJsonObject(row) ? row : {}).map(textOf);
  const [first, second] = [texts.indexOf(parent?.key ?? ''), texts.lastIndexOf(key ?? '')];
  return first >= 0 && second >= 0 && first !== second;
}

/** Takes out of the rows of an embedded list the members that are rows of its join table. They differ with the holder. */
export function separatePivots(place: Place): void {
  const { parent, occurrences, steps } = place;
  if (!parent || !isListed(place) || steps.at(-1) !== '*') return;
  const joined = Object.keys(occurrences[0]?.object ?? {}).filter((member) =>
    occurrences.every((one) => holdsBothKeys(one, member)),
  );
  if (joined.length > 0) separateTieMembers(place, joined);
}

/** Takes out of the rows of an embedded list some members of their own that tell of the tie to their holder. */
export function separateTieMembers(place: Place, names: readonly string[]): void {
  for (const name of names.filter((one) => place.occurrences.some(({ object }) => Object.hasOwn(object, one)))) {
    const pivots = place.occurrences.map(({ object, key, parent }) => ({
      holder: parent?.key,
      own: key,
      value: getMember(object, name),
    }));
    (place.pivots ??= new Map()).set(name, uniqueBy(pivots, tieOf));
  }
  for (const one of place.occurrences)
    one.object = Object.fromEntries(Object.entries(one.object).filter(([name]) => !names.includes(name)));
}

/** What a tie shows: one of its two keys, or what it first held if it was seen. For a new tie that is a guess. */
export function expressPivot(all: readonly Pivot[], holder: Expression, own: Expression): Expression {
  const pivots = uniqueBy(all, tieOf);
  const values = pivots.map(({ value }) => value);
  if (values.every(isJsonObject)) {
    const members = unique(values.flatMap(Object.keys)).map((name) => {
      const inner = pivots.map((one) => ({ ...one, value: memberAt(one.value, [name]) }));
      return [name, expressPivot(inner, holder, own)];
    });
    return { kind: 'object', members: Object.fromEntries(members) };
  }
  if (pivots.every((one) => textOf(one.value) === one.holder)) return holder;
  if (pivots.every((one) => textOf(one.value) === one.own)) return own;
  const usual = commonest(values);
  if (!isClock(usual) && uniqueBy(values).length === 1) return constant(usual);
  const cases = pivots.slice(0, MOST_TIES).map((one) => ({ is: tieOf(one), then: constant(one.value) }));
  const seen: Expression = { kind: 'cases', on: { kind: 'text', parts: [holder, constant(' '), own] }, cases };
  return { kind: 'first', of: [seen, unsure(isClock(usual) ? clockLike(usual) : constant(usual))] };
}
