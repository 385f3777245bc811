import { sameValue, type Value } from '@rea/environment-engine/internal';
import type { Sample } from '../intake/sample.ts';
import { append, best, groupBy, share } from '../values/collections.ts';
import { isBlank } from '../values/values.ts';
import type { Entity, Place, Sighting } from './entity.ts';
import { rename, type Renames, sightingsByField } from './spellings.ts';

/** Whether a field was seen to differ with no write between: within one place, or only from place to place. */
function disagreement(
  field: string,
  sightings: readonly Sighting[],
  epochOf: (sample: Sample) => number,
): 'volatile' | 'by place' | undefined {
  const last = new Map<string, Sighting>();
  let found: 'by place' | undefined;
  for (const sighting of sightings) {
    const previous = last.get(sighting.key);
    last.set(sighting.key, sighting);
    if (
      !previous ||
      epochOf(previous.sample) !== epochOf(sighting.sample) ||
      sameValue(previous.cells.get(field), sighting.cells.get(field))
    )
      continue;
    if (previous.place === sighting.place) return 'volatile';
    found = 'by place';
  }
  return found;
}

export function noteVolatile(
  entity: Entity,
  sightings: readonly Sighting[],
  epochOf: (sample: Sample) => number,
): void {
  for (const [field, seen] of sightingsByField({ sightings }))
    if (disagreement(field, seen, epochOf)) entity.volatile.add(field);
}

/** Places that show one value for a member, and by row what they showed of it. */
interface Group {
  places: Place[];
  rows: Map<string, { epoch: number; value: Value }[]>;
}

const formOf = (value: Value): string => (isBlank(value) ? 'blank' : typeof value);
const valuesIn = ({ rows }: Group): Value[] => [...rows.values()].flat().map(({ value }) => value);

/** How well one place goes with a group: by what both ever showed of each row, else by what they showed in one state, or by form. */
function fit(own: Group, group: Group): number {
  const pairs = [...own.rows].flatMap(([key, seen]) => {
    const theirs = group.rows.get(key) ?? [];
    return theirs.length > 0 ? [{ seen, theirs }] : [];
  });
  const atOnce = pairs.flatMap(({ seen, theirs }) =>
    seen.flatMap(({ epoch, value }) => {
      const other = theirs.find((one) => one.epoch === epoch);
      return other ? [sameValue(other.value, value)] : [];
    }),
  );
  const everAgree = pairs.every(({ seen, theirs }) =>
    seen.some(({ value }) => theirs.some((other) => sameValue(other.value, value))),
  );
  const forms = new Set(valuesIn(group).map(formOf));
  // The answer to a write shows a value that no read had shown before.
  const isWritten = own.places.every(({ reads, parent }) => !reads && !parent);
  const isAlike = isWritten && share(valuesIn(own), (value) => forms.has(formOf(value))) === 1;
  return everAgree ? 2 : Number(atOnce.length > 0 ? !atOnce.includes(false) : isAlike);
}

function agreeingGroups(field: string, sightings: readonly Sighting[], epochOf: (sample: Sample) => number): Group[] {
  const alone = [...groupBy(sightings, ({ place }) => place)].map(([place, seen]): Group => {
    const rows: Group['rows'] = new Map();
    for (const { key, cells, sample } of seen) {
      const shown = { epoch: epochOf(sample), value: cells.get(field) };
      const last = rows.get(key)?.at(-1);
      if (last?.epoch !== shown.epoch || !sameValue(last.value, shown.value)) append(rows, key, shown);
    }
    return { places: [place], rows };
  });
  const groups: Group[] = [];
  for (const own of alone.sort((a, b) => b.rows.size - a.rows.size)) {
    const group = best(groups, (one) => fit(own, one));
    if (!group || fit(own, group) === 0) groups.push(own);
    else {
      group.places.push(...own.places);
      for (const [key, seen] of own.rows) for (const one of seen) append(group.rows, key, one);
    }
  }
  // A list that leaves a member empty in most rows does not show what writes store in it.
  const isHollow = (group: Group): number => Number(share(valuesIn(group), isBlank) > 0.5);
  return groups.sort((a, b) => isHollow(a) - isHollow(b));
}

/** A member whose value depends on where it is shown becomes a field for each group of places that agree. */
export function splitByPlace(entity: Entity, renames: Renames, epochOf: (sample: Sample) => number): void {
  for (const [field, sightings] of sightingsByField(entity)) {
    const found = field === entity.type.key ? undefined : disagreement(field, sightings, epochOf);
    if (found === 'volatile') entity.volatile.add(field);
    if (found !== 'by place') continue;
    for (const [index, { places }] of agreeingGroups(field, sightings, epochOf).entries())
      if (index > 0) rename(entity, renames, places, field, `${field}~${index + 1}`);
  }
}
