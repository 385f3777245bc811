import {
  fingerprint,
  hasWord,
  isIncidental,
  type Reader,
  resolveScope,
  type Row,
  rowsListed,
  squash,
  type Term,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import { type Effort } from '../effort.ts';
import type { History } from '../history/history.ts';
import type { Sample } from '../intake/sample.ts';
import { keysShown, listedKey, type Operation } from '../operations/operation.ts';
import { countIn, emptyListSteps } from '../operations/reads.ts';
import { isRpcEnvelope } from '../routes/rpc.ts';
import { countUpTo, spread, uniqueBy } from '../values/collections.ts';
import { isInteger, leavesOf } from '../values/values.ts';

/** A large collection is tested on fewer of its lists. */
const [FEWEST_CASES, MOST_CASES, ROWS_PER_ROUND] = [4, 48, 20_000];

/** One recorded list, and the rows that it was drawn from. */
export interface ListCase {
  operation: Operation;
  sample: Sample;
  reader: Reader;
  scope: Row[];
  rows: readonly Row[];
  terms: Term[];
  /** The keys that came back, in order. Undefined for an answer that only counts. */
  keys: (string | undefined)[] | undefined;
  /** The total that the answer stated. */
  total: number | undefined;
  verdicts: Map<string, boolean>;
  /** Shared by the cases of a type. */
  effort: Effort;
}

export type ShownList = Pick<ListCase, 'keys' | 'sample'>;

/** The number outside the rows whose name is one of `words`. */
export function statedNumber({ body, headers }: Sample, matches: (name: string) => boolean): number | undefined {
  const inBody = leavesOf(body).find(
    ({ name, value, listed }) => listed === 0 && isInteger(value) && matches(name),
  )?.value;
  const inHeader = [...headers].find(
    ([name, value]) => name.startsWith('x-') && isInteger(value) && matches(name),
  )?.[1];
  const stated = inBody ?? inHeader;
  return stated === undefined ? undefined : Number(stated);
}

export function statedTotal(sample: Sample, length: number): number | undefined {
  const ranged = /\/(\d+)$/.exec(sample.headers.get('content-range') ?? '')?.[1];
  const isTotal = (name: string): boolean => hasWord(name, VOCABULARY.totals) && !squash(name).includes('page');
  if (ranged !== undefined) return Number(ranged);
  if (sample.rowsTotal !== undefined) return sample.rowsTotal;
  // Beside a total, a plain `count` is that of the page.
  const countsPage = statedNumber(sample, (name) => name === 'count') === length;
  const total =
    (countsPage ? statedNumber(sample, (name) => squash(name).startsWith('total') && isTotal(name)) : undefined) ??
    statedNumber(sample, isTotal);
  // A list that was told not to count may say 0.
  return total === 0 && length > 0 ? undefined : total;
}

/** The terms of a request that do not choose its route or its envelope. */
export function queryTerms({ endpoint, reads }: Operation, { request }: Sample): Term[] {
  const enveloped = isRpcEnvelope(request.args.body);
  return (reads ? request.terms : request.queryTerms).filter(
    (term) =>
      !isIncidental(term) &&
      !Object.hasOwn(endpoint.when, term.name) &&
      !endpoint.variant[term.name] &&
      !(enveloped && VOCABULARY.protocol.has(term.name) && !VOCABULARY.positional.has(term.name)),
  );
}

export function listCases(history: History, operation: Operation, effort: Effort): ListCase[] {
  const { endpoint, route, main } = operation;
  const namesScope = (name: string): boolean =>
    route.scope.some(({ value }) => value.kind === 'term' && value.name === name);
  const counts = !main && !emptyListSteps(operation);
  // A list that stays as it was over an update tells against the orders that the update would have changed.
  const updateTimes = (history.lives.get(route.type ?? '') ?? [])
    .flatMap(({ changes }) => changes.flatMap(({ kind, sample }) => (kind === 'update' ? [sample.time] : [])))
    .sort((a, b) => a - b);
  const distinct = uniqueBy(endpoint.samples, (sample) =>
    [
      fingerprint(sample.request),
      counts ? countIn(sample) : keysShown(operation, sample),
      countUpTo(updateTimes, sample.time, (time) => time),
    ].join(' '),
  );
  // Each different request comes before any repeats of one.
  const firsts = uniqueBy(distinct, ({ request }) => fingerprint(request));
  const isFirst = new Set(firsts);
  const repeats = distinct.filter((sample) => !isFirst.has(sample));
  const most = Math.max(
    Math.min(MOST_CASES, Math.floor(ROWS_PER_ROUND / (history.lives.get(route.type ?? '')?.length ?? 1))),
    FEWEST_CASES,
  );
  return [...spread(firsts, most), ...spread(repeats, Math.ceil(most / 3))].flatMap((sample): ListCase[] => {
    const context = history.context(sample.time, sample.request);
    const scope = resolveScope(context, route.scope);
    if (scope.length < route.scope.length) return [];
    const drawn = rowsListed(context, route.type ?? '', route.listing ?? {}, scope);
    const rows = operation.kinds ? drawn.map((row) => ({ ...row, key: listedKey(route.type, row) })) : drawn;
    const keys = counts ? undefined : keysShown(operation, sample);
    return [
      {
        operation,
        sample,
        reader: context,
        scope,
        rows,
        terms: queryTerms(operation, sample).filter(({ name }) => !namesScope(name)),
        keys,
        verdicts: new Map(),
        effort,
        total: counts ? countIn(sample) : statedTotal(sample, keys?.length ?? 0),
      },
    ];
  });
}
