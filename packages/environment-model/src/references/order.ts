import { hasWord, lookupTexts, sortRows, VOCABULARY } from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import { timeOf } from '../history/life.ts';
import type { Entity } from '../types/entity.ts';
import { groupBy, spread, uniqueBy } from '../values/collections.ts';
import { childOrders } from './child-orders.ts';

/** Fewer lists than this are too often in some order by chance, unless one is long. */
const [FEWEST_LISTS, LONG_LIST] = [3, 4];

/** Finds the lists of references that the application keeps sorted. */
export function learnListOrders(history: History, { type, sightings }: Entity): void {
  for (const [field, reference] of Object.entries(type.references)) {
    const other = getMember(history.catalog.types, reference.type);
    if (!reference.many || reference.by !== undefined || !other) continue;
    const all = sightings
      .map((sighting) => ({ key: sighting.key, time: timeOf(sighting), keys: lookupTexts(sighting.cells.get(field)) }))
      .filter(({ keys }) => keys.length > 1);
    const lists = spread(
      uniqueBy(all, ({ keys }) => keys.join()),
      30,
    );
    const moments = groupBy(all, ({ key, time, keys }) => `${key} ${history.writesBefore(time)} ${keys.toSorted()}`);
    if ([...moments.values()].some((same) => uniqueBy(same, ({ keys }) => keys.join()).length > 1))
      reference.unordered = true;
    const orders = childOrders(other);
    const found = orders.find((order) =>
      lists.every(({ time, keys }) => {
        const reader = history.context(time);
        const rows = keys.flatMap((key) => reader.world.get(reference.type, key) ?? []);
        const sorted = sortRows(reader, rows.toReversed(), order, { folded: true });
        return rows.length === keys.length && sorted.every((row, index) => row === rows[index]);
      }),
    );
    // Clients mostly send keys in order anyway, so that order proves something only where whole rows are joined in.
    const isEmbedded = Object.values(type.views).some((view) =>
      JSON.stringify(view).includes(`"embed","field":${JSON.stringify(field)}`),
    );
    const positions = new Map((history.lives.get(reference.type) ?? []).map(({ key }, index) => [key, index]));
    const isAsStored = lists.every(({ keys }) =>
      keys.every((key, index) => (positions.get(key) ?? 0) >= (positions.get(keys[index - 1] ?? key) ?? 0)),
    );
    if (found !== orders[0] && isAsStored && !hasWord(found?.[0]?.path[0] ?? '', VOCABULARY.positions)) continue;
    const isProved = lists.length >= FEWEST_LISTS || lists.some(({ keys }) => keys.length >= LONG_LIST);
    if (found && isProved && (found !== orders[0] || isEmbedded)) reference.order = found;
  }
}
