import { Budget, type Capture, type PageCoverage, pageOf, type Projection, ReaError } from '@rea/evidence-core';
import type { QlogFacts, QlogStream, QlogTrace } from '../facts/schema.ts';
import type { QlogView } from './schema.ts';

const DEFAULT_LIMIT = 64;
const SELECTORS = ['trace_index', 'stream_id', 'direction'] as const;

/** How many of the selectors each facet takes. */
const SELECTOR_COUNTS: Record<QlogView['facet'], number> = {
  traces: 0,
  streams: 1,
  'loss-declarations': 1,
  'incomplete-records': 1,
  contributions: 3,
  ranges: 3,
  'final-sizes': 3,
};

type Basis = Omit<QlogFacts, 'traces'>;

export interface QlogPage extends Basis, Pick<QlogView, 'facet' | (typeof SELECTORS)[number]> {
  items: unknown[];
  coverage: PageCoverage;
  limitations: string[];
}

export interface QlogSummary extends Basis {
  counts: {
    traces: number;
    streams: number;
    contributions: number;
    loss_declarations: number;
    incomplete_records: number;
  };
}

function selectorError(selector: string, message: string, action: string): ReaError {
  return new ReaError('invalid_request', message, action, { pointer: `/view/${selector}` });
}

function checkSelectors(view: QlogView): void {
  const needed = SELECTORS.slice(0, SELECTOR_COUNTS[view.facet]);
  const wrong = SELECTORS.find((selector) => needed.includes(selector) !== (view[selector] !== undefined));
  if (!wrong) return;
  const message = `The ${view.facet} facet ${needed.includes(wrong) ? 'needs' : 'does not take'} ${wrong}.`;
  throw selectorError(wrong, message, needed.length > 0 ? `Give exactly ${needed.join(', ')}.` : 'Give no selector.');
}

function theOnly<Row>(matches: Row[], selector: string, noun: 'trace' | 'stream'): Row {
  if (matches.length === 1) return matches[0] as Row;
  const message = `The selectors match ${matches.length === 0 ? 'no' : 'more than one'} ${noun}.`;
  throw selectorError(selector, message, `Choose one from the ${noun}s facet.`);
}

function traceRow({ streams, loss_declarations, incomplete_records, ...trace }: QlogTrace): object {
  return {
    ...trace,
    stream_count: streams.length,
    loss_declaration_count: loss_declarations.length,
    incomplete_record_count: incomplete_records.length,
  };
}

function streamRow({ contributions, ranges, final_sizes, ...stream }: QlogStream): object {
  return {
    ...stream,
    contribution_count: contributions.length,
    range_count: ranges.length,
    final_size_count: final_sizes.length,
  };
}

function facetPage(traces: QlogTrace[], view: QlogView): Pick<QlogPage, 'items' | 'coverage'> {
  function page<Row>(rows: Row[], show: (row: Row) => unknown = (row) => row): Pick<QlogPage, 'items' | 'coverage'> {
    const { items, coverage } = pageOf(rows, view, DEFAULT_LIMIT);
    return { items: items.map(show), coverage };
  }

  const { facet, trace_index, stream_id, direction } = view;
  if (facet === 'traces') return page(traces, traceRow);
  const trace = theOnly(
    traces.filter((each) => each.trace_index === trace_index),
    'trace_index',
    'trace',
  );
  if (facet === 'streams') return page(trace.streams, streamRow);
  if (facet === 'loss-declarations') return page(trace.loss_declarations);
  if (facet === 'incomplete-records') return page(trace.incomplete_records);
  const streams = trace.streams.filter((each) => each.stream_id === stream_id && each.direction === direction);
  return page<unknown>(theOnly(streams, 'stream_id', 'stream')[facet === 'final-sizes' ? 'final_sizes' : facet]);
}

/** Pages the facts that a qlog capture holds. It does not open the file. */
export function projectQlog(
  parent: Capture,
  view: QlogView,
  budget: Budget = new Budget('The qlog view', 'Ask for fewer rows.'),
): Projection<QlogPage> {
  if (parent.qlog === undefined) {
    const action = 'Use it on a qlog capture. The capture view pages the records of any format.';
    throw new ReaError('unsupported_target', 'The qlog view needs the Evidence of a qlog capture.', action, {
      reason: 'not_qlog',
    });
  }
  checkSelectors(view);
  const { traces, ...basis } = parent.qlog as QlogFacts;
  const { kind, offset, limit, ...selection } = view;
  const page = facetPage(traces, view);
  for (const item of page.items) budget.charge(JSON.stringify(item).length);
  return { result: { ...selection, ...basis, ...page, limitations: [] }, confidence: 'derived' };
}

/** The basis of a capture's qlog facts, and how many there are. Undefined for a capture of another format. */
export function summarizeQlog(capture: Capture): QlogSummary | undefined {
  if (capture.qlog === undefined) return undefined;
  const { traces, ...basis } = capture.qlog as QlogFacts;
  const streams = traces.flatMap((trace) => trace.streams);
  const total = (lists: unknown[][]): number => lists.reduce((sum, list) => sum + list.length, 0);
  const counts = {
    traces: traces.length,
    streams: streams.length,
    contributions: total(streams.map((stream) => stream.contributions)),
    loss_declarations: total(traces.map((trace) => trace.loss_declarations)),
    incomplete_records: total(traces.map((trace) => trace.incomplete_records)),
  };
  return { ...basis, counts };
}
