import { type EntityType, hasWord, type Order, VOCABULARY } from '@rea/environment-engine/internal';

/** The orders in which a row may list the rows of another type, the likeliest first. */
export function childOrders({ key, fields }: EntityType): Order[] {
  const sortable = [VOCABULARY.positions, VOCABULARY.created, VOCABULARY.labels, VOCABULARY.updated].flatMap((words) =>
    fields.filter((name) => hasWord(name, words)),
  );
  return [key, ...sortable].flatMap((name): Order[] => [[{ path: [name] }], [{ path: [name], descending: true }]]);
}
