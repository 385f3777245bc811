import { hasTerm, sameValue, type Term, textOf, TYPE_NAME } from '@rea/environment-engine/internal';
import type { Sample } from '../intake/sample.ts';
import { groupBy, unique, uniqueBy } from '../values/collections.ts';
import { isZero } from '../values/values.ts';
import type { Entity, Sighting } from './entity.ts';
import { type Shown, shownFields } from './sightings.ts';
import { typeNamesOf } from './type-names.ts';
import type { Members } from './views.ts';

const MANY_ROWS = 5;

const isSwitch = ({ values }: Term): boolean => values.length === 1 && /^(true|false|0|1)$/i.test(textOf(values[0]));

/** Whether some sightings all show one empty value, for rows that others showed filled at the same state. */
function areBlanked(
  field: string,
  some: readonly Sighting[],
  others: readonly Sighting[],
  epochOf: (sample: Sample) => number,
): boolean {
  const blank = some[0]?.cells.get(field);
  if (blank === undefined || !isZero(blank) || !some.every(({ cells }) => sameValue(cells.get(field), blank)))
    return false;
  const moment = ({ key, sample }: Sighting): string => `${key} ${epochOf(sample)}`;
  const filled = new Set(others.filter(({ cells }) => !isZero(cells.get(field))).map(moment));
  const rowsIn = (seen: readonly Sighting[]): number => unique(seen.map(({ key }) => key)).length;
  return rowsIn(some.filter((one) => filled.has(moment(one)))) > (rowsIn(some) >= MANY_ROWS ? 0 : 1);
}

/** Finds the members that a switch such as `minimal=true` leaves empty, or that are empty without one. */
export function separateBlanked({ sightings }: Entity, members: Members, epochOf: (sample: Sample) => number): void {
  for (const [place, own] of groupBy(sightings, ({ place }) => place)) {
    const samples = place.reads ? unique(own.map(({ sample }) => sample)) : [];
    const elsewhere = place.reads ? sightings.filter((one) => one.place !== place && one.place.reads) : [];
    for (const shown of elsewhere.length > 0 ? shownFields(members.get(place)?.values() ?? []) : []) {
      if (shown.constant !== undefined || !areBlanked(shown.field, own, elsewhere, epochOf)) continue;
      shown.constant = own[0]?.cells.get(shown.field) ?? null;
      for (const { cells } of own) cells.delete(shown.field);
    }
    const switches = uniqueBy(
      samples.flatMap(({ request }) => request.terms.filter(isSwitch)),
      ({ name, values }) => `${name} ${values}`,
    );
    // A switch that is named for emptying comes first, since others may come and go along with it.
    const empties = ({ name }: Term): number => Number(/^(no|excl|without|skip|omit|minimal|brief|lite)/i.test(name));
    for (const { name: term, values } of switches.toSorted((a, b) => empties(b) - empties(a))) {
      const token = textOf(values[0]);
      const sending = new Set(samples.filter(({ request }) => hasTerm(request, term, token)));
      const sides = groupBy(sending.size < samples.length ? own : [], ({ sample }) => sending.has(sample));
      const blank = (shown: Shown, isSent: boolean): void => {
        const [some = [], others = []] = [isSent, !isSent].map((side) => sides.get(side));
        if (shown.blanked || !areBlanked(shown.field, some, others, epochOf)) return;
        shown.blanked = { term, token, isSent, value: some[0]?.cells.get(shown.field) ?? null };
        for (const { cells } of some) cells.delete(shown.field);
      };
      for (const shown of sides.size === 2 ? shownFields(members.get(place)?.values() ?? []) : [])
        for (const isSent of [true, false]) blank(shown, isSent);
    }
  }
}

/** Where GraphQL has several types for the forms of one row, each place shows the name of its own. */
export function separateTypeNames({ places, sightings }: Entity, members: Members): void {
  const names = places.map(typeNamesOf);
  if (unique(names.flat()).length < 2 || names.some(({ length }) => length > 1)) return;
  for (const place of places)
    for (const shown of shownFields(members.get(place)?.values() ?? []))
      if (shown.field === TYPE_NAME) shown.constant = typeNamesOf(place)[0] ?? null;
  for (const { cells } of sightings) cells.delete(TYPE_NAME);
}
