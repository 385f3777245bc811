import { type Budget, byCodePoint } from '@rea/evidence-core';
import type { MatchedSegment } from './path-template.ts';
import type { ApiGroup, FormatRule } from './schemas.ts';

const GROUP_BYTES = 1024;
const SET_BYTES = 256;
const NUMBER_BYTES = 24;

/** What one record adds to its group. */
export interface Sample {
  ordinal: number;
  matched: MatchedSegment[];
  status: number | null;
  contentType: string | null;
  queryNames: Iterable<string>;
}

export interface GroupIdentity {
  method: string;
  origin: string;
  template: string;
  /** Tells a templated segment from a literal that is spelled like its placeholder. */
  key: string;
}

/** The records of one method, origin and template. Everything it keeps is charged first, and only once. */
export class Group {
  #count = 0;
  readonly #ordinals: number[] = [];
  readonly #statuses = new Set<number>();
  readonly #contentTypes = new Set<string>();
  readonly #queryNames = new Map<string, number[]>();
  readonly #segments: { index: number; rule: FormatRule; values: Set<string> }[];

  constructor(
    readonly identity: GroupIdentity,
    matched: MatchedSegment[],
    private readonly budget: Budget,
    private readonly samples: number,
  ) {
    budget.charge(GROUP_BYTES + matched.length * SET_BYTES);
    budget.chargeText(identity.key);
    this.#segments = matched.map(({ index, rule }) => ({ index, rule, values: new Set() }));
  }

  get templated(): boolean {
    return this.#segments.length > 0;
  }

  add({ ordinal, matched, status, contentType, queryNames }: Sample): void {
    this.#count++;
    this.#keepOrdinal(this.#ordinals, ordinal);
    matched.forEach(({ value }, position) => {
      const values = this.#segments[position]?.values;
      if (values && values.size < this.samples) this.#keepText(values, value);
    });
    if (contentType !== null) this.#keepText(this.#contentTypes, contentType);
    if (status !== null && !this.#statuses.has(status)) {
      this.budget.charge(NUMBER_BYTES);
      this.#statuses.add(status);
    }
    for (const name of queryNames) this.#keepQueryName(name, ordinal);
  }

  #keepOrdinal(ordinals: number[], ordinal: number): void {
    if (ordinals.length >= this.samples) return;
    this.budget.charge(NUMBER_BYTES);
    ordinals.push(ordinal);
  }

  #keepText(texts: Set<string>, text: string): void {
    if (texts.has(text)) return;
    this.budget.chargeText(text);
    texts.add(text);
  }

  #keepQueryName(name: string, ordinal: number): void {
    let ordinals = this.#queryNames.get(name);
    if (!ordinals) {
      // A cache buster can be a new name on every request, so a sampled group stops at some point.
      if (this.#queryNames.size >= this.samples * 32) return;
      this.budget.charge(SET_BYTES);
      this.budget.chargeText(name);
      this.#queryNames.set(name, (ordinals = []));
    }
    this.#keepOrdinal(ordinals, ordinal);
  }

  describe(withQueryNames: boolean): ApiGroup {
    const { method, origin, template } = this.identity;
    const flags: ApiGroup['flags'] = [];
    if (this.#count === 1) flags.push('single-sample');
    if (this.#statuses.size > 1) flags.push('mixed-statuses');
    if (this.#contentTypes.size > 1) flags.push('mixed-content-types');
    return {
      method,
      origin,
      path_template: template,
      templated_segments: this.#segments.map(({ index, rule, values }) => ({
        segment_index: index,
        rule,
        basis: 'inferred',
        observed_values: [...values].sort(byCodePoint),
      })),
      record_ordinals: [...this.#ordinals],
      ...(this.samples < Infinity && { record_count: this.#count }),
      statuses: [...this.#statuses].sort((a, b) => a - b),
      content_types: [...this.#contentTypes].sort(byCodePoint),
      flags,
      ...(withQueryNames && {
        query_parameter_names: [...this.#queryNames]
          .sort(([a], [b]) => byCodePoint(a, b))
          .map(([name, ordinals]) => ({ name, record_ordinals: [...ordinals] })),
      }),
    };
  }
}
