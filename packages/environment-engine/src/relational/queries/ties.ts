import { valueAlong } from '../expressions/cells.ts';
import type { Reader } from '../expressions/context.ts';
import type { Row } from '../state/world.ts';
import type { Page } from './page.ts';
import { orderOf, type Query } from './query.ts';

/** Gives what a query sorts each row by, where the application orders equal rows as it pleases. */
export function looseLevels(reader: Reader, query: Query): ((row: Row) => string) | undefined {
  const isSorted = query.terms.some(({ reading }) => reading.kind === 'sort' || reading.kind === 'sort_by');
  const order = query.collation.loose_ties && isSorted ? orderOf(reader, { ...query, collation: {} }) : [];
  if (order.length === 0 || order.some(({ path }) => path.length === 0)) return undefined;
  return (row) => JSON.stringify(order.map(({ path }) => valueAlong(reader, row, path)));
}

/** Whether a row of a page could change places with another, on that page or beside it. */
export function showsTie({ matches = [], offset, rows }: Page, levelOf: (row: Row) => string): boolean {
  const levels = rows.length === 0 ? [] : matches.slice(Math.max(offset - 1, 0), offset + rows.length + 1).map(levelOf);
  return new Set(levels).size < levels.length;
}
