import { lastStep, squash } from '@rea/environment-engine/internal';
import { groupBy, unique } from '../values/collections.ts';
import { isScalar, isTelling } from '../values/values.ts';
import type { Entity, Sighting } from './entity.ts';
import { rename, type Renames, sightingsByField } from './spellings.ts';

/** Two fields with one last name. `holders` are the members that they are in. */
interface Pair {
  first: string;
  other: string;
  holders: string;
  isProven: boolean;
}

/** Among more fields of one name, each is compared with the fullest alone. */
const MOST_COMPARED = 4;

/** Whether rows show the same in both fields: a value that is no accident, or in each of several rows a small one. */
function holdSameValues(first: string, other: string, byField: ReadonlyMap<string, Sighting[]>): boolean {
  const held = groupBy(byField.get(first) ?? [], ({ key }) => key);
  const rows = [...groupBy(byField.get(other) ?? [], ({ key }) => key)].filter(([key]) => held.has(key));
  const met = rows.map(([key, seen]) => {
    const values = new Set(held.get(key)?.map(({ cells }) => JSON.stringify(cells.get(first))));
    return unique(seen.map(({ cells }) => cells.get(other))).filter((value) => values.has(JSON.stringify(value)));
  });
  const common = met.flat();
  return (
    common.some(isTelling) || (met.every(({ length }) => length > 0) && unique(common.filter(isScalar)).length > 1)
  );
}

function pairsAmong(fields: readonly string[], byField: ReadonlyMap<string, Sighting[]>): Pair[] {
  return fields.slice(0, fields.length > MOST_COMPARED ? 1 : -1).flatMap((first, index) =>
    fields.slice(index + 1).map((other) => ({
      first,
      other,
      holders: [first, other]
        .map((field) => field.slice(0, -lastStep(field).length))
        .sort()
        .join(' '),
      isProven: holdSameValues(first, other, byField),
    })),
  );
}

/** Row wrappers and receipts spell a field their own way: `rev` and `value.rev` for `_rev`. */
export function joinSynonyms(entity: Entity, renames: Renames): void {
  const byField = sightingsByField(entity);
  const fullness = (field: string): number =>
    Math.max(...unique((byField.get(field) ?? []).map(({ cells }) => cells.size)));
  const rank = (a: string, b: string): number =>
    Number(b === entity.type.key) - Number(a === entity.type.key) || fullness(b) - fullness(a);
  const pairs = [...groupBy(byField.keys(), (field) => squash(lastStep(field))).values()].flatMap((fields) =>
    pairsAmong(fields.toSorted(rank), byField),
  );
  // A field that proves nothing goes with one beside it that does.
  const alike = new Set(pairs.flatMap(({ holders, isProven }) => (isProven ? [holders] : [])));
  const joined = new Map<string, string>();
  for (const { first, other, holders } of pairs) {
    const target = joined.get(first) ?? first;
    const isSame = alike.has(holders) || squash(other) === squash(first);
    if (!isSame || joined.has(other) || byField.get(other)?.some(({ cells }) => cells.has(target))) continue;
    rename(entity, renames, entity.places, other, target);
    joined.set(other, target);
  }
}
