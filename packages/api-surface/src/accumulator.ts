import { Budget, byCodePoint, type PageRequest, pageOf } from '@rea/evidence-core';
import { type HttpExchange, mediaType, textOf } from '@rea/http-exchange';
import { Group } from './group.ts';
import { templatePath } from './path-template.ts';
import { type RequestLine, requestLineOf } from './request-line.ts';
import type { ApiSurface, ExcludedRecord } from './schemas.ts';

const PAGE_SIZE = 50;
const EXCLUSION_BYTES = 96;
/** At worst, every two characters of a URL are a matched segment or a query pair, each an object with its strings. */
const SCRATCH_BYTES_PER_CHARACTER = 64;

export interface AccumulatorOptions {
  queryNames?: boolean | undefined;
  /**
   * Keeps only the first so many entries of each list that grows with the records, and gives every group a
   * `record_count`. Memory then follows the number of groups, whatever the length of the capture.
   */
  samples?: number | undefined;
  budget?: Budget | undefined;
}

function inViewOrder({ identity: a }: Group, { identity: b }: Group): number {
  return (
    byCodePoint(a.origin, b.origin) ||
    byCodePoint(a.template, b.template) ||
    byCodePoint(a.method, b.method) ||
    byCodePoint(a.key, b.key)
  );
}

/** Groups exchanges as they arrive, and keeps none of them. */
export class ApiSurfaceAccumulator {
  readonly #groups = new Map<string, Group>();
  readonly #excluded: ExcludedRecord[] = [];
  readonly #limitations = new Set<string>();
  readonly #queryNames: boolean;
  readonly #samples: number;
  readonly #budget: Budget;
  #examined = 0;
  #excludedCount = 0;

  constructor({ queryNames = false, samples = Infinity, budget }: AccumulatorOptions = {}) {
    this.#queryNames = queryNames;
    this.#samples = samples;
    this.#budget = budget ?? new Budget('The api-surface view', 'Select fewer records, or export a smaller capture.');
  }

  add(exchange: HttpExchange): void {
    this.#examined++;
    for (const limitation of exchange.limitations) {
      if (this.#limitations.size < this.#samples) this.note(limitation);
    }
    const line = requestLineOf(exchange);
    if (typeof line === 'string') return this.#exclude({ ordinal: exchange.ordinal, reason: line });
    const characters = line.path.length + (this.#queryNames ? line.query.length : 0);
    this.#budget.whileCharged(characters * SCRATCH_BYTES_PER_CHARACTER, () => this.#group(exchange, line));
  }

  /** Adds a limitation to the result, once. */
  note(limitation: string): void {
    if (this.#limitations.has(limitation)) return;
    this.#budget.chargeText(limitation);
    this.#limitations.add(limitation);
  }

  #exclude(record: ExcludedRecord): void {
    if (++this.#excludedCount > this.#samples) return;
    this.#budget.charge(EXCLUSION_BYTES);
    this.#excluded.push(record);
  }

  #group({ ordinal, response }: HttpExchange, { method, origin, path, query }: RequestLine): void {
    const { template, matched } = templatePath(path);
    const key = `${method.length} ${method} ${origin} ${matched.map(({ index }) => index).join()} ${template}`;
    let group = this.#groups.get(key);
    if (!group) {
      group = new Group({ method, origin, template, key }, matched, this.#budget, this.#samples);
      this.#groups.set(key, group);
    }
    group.add({
      ordinal,
      matched,
      status: response?.status ?? null,
      contentType: mediaType(textOf(response?.content_type)),
      // The parser drops one leading `?`, which would otherwise be the query's own.
      queryNames: this.#queryNames && query ? new Set(new URLSearchParams(`?${query}`).keys()) : [],
    });
  }

  /** One page of the groups so far. Pass `{ limit: Infinity }` for all of them. */
  result(page: PageRequest = {}): ApiSurface {
    const groups = [...this.#groups.values()].sort(inViewOrder);
    const { items, coverage } = pageOf(groups, page, PAGE_SIZE);
    const unlisted = this.#excludedCount - this.#excluded.length;
    return {
      groups: items.map((group) => group.describe(this.#queryNames)),
      templated_groups: groups.filter(({ templated }) => templated).length,
      coverage,
      records: { examined: this.#examined, total: this.#examined, excluded: [...this.#excluded] },
      limitations: [
        ...this.#limitations,
        ...(unlisted > 0 ? [`${unlisted} more records without a usable request line are not listed.`] : []),
      ],
    };
  }
}
