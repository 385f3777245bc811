import type { Random } from './random.ts';

/** Each way in which applications differ, and its variants. They combine freely. */
export const TRAITS = {
  base: ['', '/api', '/api/v2', '/rest'],
  routes: ['rest', 'trailing-slash', 'search-by-post', 'verb-in-path'],
  casing: ['camel', 'snake'],
  ids: ['integer', 'digits', 'uuid', 'object-id', 'prefixed'],
  clocks: ['none', 'iso', 'unix-seconds'],
  envelope: ['bare', 'data-and-meta', 'count-and-results', 'named', 'success'],
  filters: ['suffix', 'double-underscore', 'brackets', 'operator-in-value', 'json'],
  sorting: ['minus', 'two-parameters', 'colon', 'space'],
  paging: ['page', 'page-from-zero', 'offset', 'skip'],
  order: ['oldest-first', 'newest-first'],
  update: ['PATCH', 'PUT', 'POST'],
  receipts: ['entity', 'id'],
  deletion: ['no-content', 'entity', 'flag'],
  errors: ['error', 'detail', 'list', 'status-and-message'],
  reference: ['bare', 'embedded'],
  children: ['by-filter', 'nested-route'],
  childCount: ['shown', 'not-shown'],
  orphans: ['cascade', 'refuse'],
} as const;

export type Dialect = { -readonly [Trait in keyof typeof TRAITS]: (typeof TRAITS)[Trait][number] };

export function drawDialect(random: Random): Dialect {
  const drawn = Object.entries(TRAITS).map(([trait, variants]) => [trait, random.pick<string>(variants)]);
  return Object.fromEntries(drawn);
}
