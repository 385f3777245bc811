import type { Confidence } from '../evidence/schema.ts';
import type { PageCoverage, PageRequest } from './schema.ts';

/** What a view computes. The caller adds the kind and the parent's identity, and seals it as Evidence. */
export interface Projection<Result extends { limitations: string[] }> {
  result: Result;
  confidence: Confidence;
}

export function pageOf<Row>(
  rows: readonly Row[],
  request: PageRequest,
  defaultLimit: number,
): { items: Row[]; coverage: PageCoverage } {
  const { offset = 0, limit = defaultLimit } = request;
  const items = rows.slice(offset, offset + limit);
  const exhausted = offset + items.length >= rows.length;
  const next_offset = exhausted ? null : offset + items.length;
  return { items, coverage: { examined: items.length, total: rows.length, next_offset, exhausted } };
}
