import type { History } from '../history/history.ts';
import type { Entity } from '../types/entity.ts';
import { share } from '../values/collections.ts';
import type { ListCase, ShownList } from './cases.ts';

/** By key, each row's place among all that the lists showed. The earliest list to show a row settles it. */
export function listedPositions(cases: readonly ShownList[]): Map<string, number> {
  const order: string[] = [];
  for (const { keys = [] } of cases.toSorted((a, b) => a.sample.time - b.sample.time)) {
    let position = order.length;
    for (const key of keys.toReversed()) {
      const known = key === undefined ? position : order.indexOf(key);
      if (known >= 0) position = known;
      else if (key !== undefined) order.splice(position, 0, key);
    }
  }
  return new Map(order.map((key, index) => [key, index]));
}

/** Whether some rows were made, and no list showed an older row before one of them. */
export function leadsWithNewRows(history: History, entity: Entity, cases: readonly ListCase[]): boolean {
  const made = new Set(history.of(entity).flatMap(({ key, born }) => (born > -Infinity ? [key] : [])));
  const marks = cases.map(({ keys = [] }) => keys.map((key) => (made.has(key ?? '') ? 'n' : 'o')).join(''));
  return marks.some((list) => list.includes('no')) && !marks.some((list) => list.includes('on'));
}

/** Stores rows in the order in which they were listed, for a list whose order no field explains. */
export function storeAsListed(history: History, entity: Entity, cases: readonly ListCase[]): void {
  const positions = listedPositions(cases);
  const { size } = positions;
  // Rows are stored oldest first, so a list that shows new rows at its top runs against that order.
  const created = history.of(entity).flatMap(({ key, born }) => (born > -Infinity ? (positions.get(key) ?? []) : []));
  if (created.length > 0 && share(created, (position) => position < (size - 1) / 2) > 0.5)
    for (const [key, position] of positions) positions.set(key, size - 1 - position);
  history.of(entity).sort((a, b) => (positions.get(a.key) ?? size) - (positions.get(b.key) ?? size));
  history.forget();
}
