import { getMember } from '@rea/evidence-core';
import { sameValue } from '../expressions/cells.ts';
import { type Reader, typeNamed } from '../expressions/context.ts';
import { rankedPeers } from '../expressions/places.ts';
import { textOf } from '../request/terms.ts';
import type { Row } from '../state/world.ts';

/** The rows whose places change when a row is added, moved or removed, each with its new place. */
export function reranked(reader: Reader, before: Row | undefined, after: Row | undefined): [Row, number][] {
  const row = after ?? before;
  const ranking = row && typeNamed(reader, row.type).ranking;
  if (!ranking || (!after && !ranking.closes_on_delete)) return [];
  const { field, per, first } = ranking;
  const placeOf = (one: Row): number => Number(getMember(one.fields, field));
  const groupOf = (one: Row): string => textOf(per === undefined ? '' : getMember(one.fields, per));
  if (before && after && placeOf(before) === placeOf(after) && groupOf(before) === groupOf(after)) return [];
  const groups = new Set([before ?? [], after ?? []].flat().map(groupOf));
  return [...groups].flatMap((group) => {
    const peers = rankedPeers(reader, row, field, per, group);
    // A new row that goes last leaves the gaps before it as they are.
    if (!before && !ranking.closes_on_delete && peers.every((one) => placeOf(one) < placeOf(row))) return [];
    if (after && groupOf(after) === group) peers.splice(Math.max(placeOf(after) - first, 0), 0, after);
    return peers.flatMap((one, index): [Row, number][] =>
      placeOf(one) === first + index ? [] : [[one, first + index]],
    );
  });
}

/** The rows that lose a flag to this one, each with the flag. */
export function unflagged(reader: Reader, row: Row): [Row, string][] {
  const flags = (typeNamed(reader, row.type).exclusive ?? []).filter(
    ({ field }) => getMember(row.fields, field) === true,
  );
  return flags.flatMap(({ field, per = '' }) =>
    reader.world
      .where(row.type, field, 'true')
      .flatMap((other): [Row, string][] =>
        other.key !== row.key && sameValue(getMember(other.fields, per), getMember(row.fields, per))
          ? [[other, field]]
          : [],
      ),
  );
}
