import type { Value } from '../expressions/context.ts';
import type { PageFact } from '../model/list-expression-schema.ts';
import type { Order } from '../model/listing-schema.ts';
import type { Row } from '../state/world.ts';

export interface Page {
  rows: readonly Row[];
  /** The rows that match, on all pages. `total` also counts those that were never seen. */
  matches?: readonly Row[];
  total: number;
  unfilteredTotal: number;
  offset: number;
  limit: number | undefined;
  /** It is one that a pager leads to, and not the one that was asked for. */
  isOther?: boolean;
  /** The order that its rows are in. */
  order?: Order;
  /** The first row of the next page. */
  following?: Row | undefined;
}

const index = ({ offset, limit }: Page): number => (limit ? Math.floor(offset / limit) : 0);
const pages = ({ total, limit }: Page): number => Math.ceil(total / (limit || total || 1));
const hasNext = ({ offset, rows, total }: Page): boolean => offset + rows.length < total;

/** What an envelope or a header may say of a page, in the order in which a learner tries them. */
export const PAGE_FACTS: Record<PageFact, (page: Page, row?: Row) => Value> = {
  total: ({ total }) => total,
  unfiltered_total: ({ unfilteredTotal }) => unfilteredTotal,
  length: ({ rows }) => rows.length,
  limit: ({ limit }) => limit,
  offset: ({ offset }) => offset,
  page: (page) => index(page) + 1,
  page_from_zero: index,
  pages,
  pages_or_one: (page) => Math.max(pages(page), 1),
  has_next: hasNext,
  has_previous: ({ offset }) => offset > 0,
  is_last: (page) => !hasNext(page),
  is_first: ({ offset }) => offset === 0,
  next_page: (page) => (hasNext(page) ? index(page) + 2 : undefined),
  page_after: (page) => index(page) + 2,
  previous_page: (page) => (page.offset > 0 ? index(page) : undefined),
  next_offset: (page) => (hasNext(page) ? page.offset + page.rows.length : undefined),
  first_position: ({ offset, rows }) => (rows.length > 0 ? offset + 1 : undefined),
  last_position: ({ offset, rows }) => (rows.length > 0 ? offset + rows.length : undefined),
  last_index: ({ offset, rows }) => (rows.length > 0 ? offset + rows.length - 1 : undefined),
  end_index: ({ offset, rows, total }) => Math.min(offset + rows.length, total) - 1,
  row_index: ({ offset, rows }, row) => (row && rows.includes(row) ? offset + rows.indexOf(row) : undefined),
  next_key: ({ following }) => following?.key,
  last_key: (page) => (hasNext(page) ? page.rows.at(-1)?.key : undefined),
  first_key: ({ rows }) => rows[0]?.key,
  final_key: ({ rows }) => rows.at(-1)?.key,
  remaining: ({ offset, rows, total }) => Math.max(total - offset - rows.length, 0),
  end_offset: ({ offset, limit }) => (limit === undefined ? undefined : offset + limit),
  is_current: ({ isOther }) => !isOther,
};

const MOST_PAGES = 1000;

/** Each page that a pager leads to, without its rows. */
export function everyPage(page: Page): Page[] {
  return Array.from({ length: Math.min(Math.max(pages(page), 1), MOST_PAGES) }, (_, at) => ({
    ...page,
    offset: at * (page.limit ?? 0),
    isOther: at !== index(page),
  }));
}

export function rowAtEnd({ rows, following }: Page, end: 'first' | 'last' | 'next'): Row | undefined {
  return end === 'next' ? following : rows.at(end === 'first' ? 0 : -1);
}
