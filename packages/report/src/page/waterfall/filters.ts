import type { Row } from '../../page-data.ts';
import { html } from '../dom.ts';
import { statusClass } from '../labels.ts';

const KINDS: [string, RegExp][] = [
  ['json', /json/],
  ['html', /html/],
  ['script', /script/],
  ['css', /css/],
  ['image', /^image/],
  ['font', /font/],
  ['xml', /xml/],
  ['protobuf', /proto|grpc/],
  ['text', /^text/],
];

export const kindOf = ({ type }: Row): string =>
  KINDS.find(([, pattern]) => pattern.test(type))?.[0] ?? (type ? 'other' : 'none');

export const hostOf = ({ url }: Row): string => /^\w+:\/\/([^/?#]*)/.exec(url)?.[1] ?? 'none';

const FACETS: Record<string, (row: Row) => string> = {
  Method: ({ method }) => method || 'none',
  Status: ({ status }) => statusClass(status),
  Type: kindOf,
  Host: hostOf,
};

/** The controls that narrow the waterfall. What they compare is worked out once, so that typing stays quick. */
export class Filters {
  readonly search = html('input', {
    type: 'search',
    'aria-label': 'Filter',
    placeholder: 'Filter by URL, method or status. -word excludes. Press /',
  });
  readonly controls: HTMLElement[];
  readonly #texts: string[];
  readonly #facets: { select: HTMLSelectElement; values: string[] }[];

  constructor(rows: Row[]) {
    this.#texts = rows.map(({ method, url, status, type }) => `${method} ${url} ${status ?? ''} ${type}`.toLowerCase());
    this.#facets = Object.entries(FACETS).map(([name, valueOf]) => {
      const values = rows.map(valueOf);
      const options = [...new Set(values)].sort().map((value) => html('option', { value }, value));
      return {
        values,
        select: html(
          'select',
          { 'aria-label': name },
          html('option', { value: '' }, `Any ${name.toLowerCase()}`),
          options,
        ),
      };
    });
    this.controls = [this.search, ...this.#facets.map(({ select }) => select)];
  }

  clear(): void {
    for (const control of [this.search, ...this.#facets.map(({ select }) => select)]) control.value = '';
  }

  /** The indexes of the rows that pass. */
  matches(): number[] {
    const words = this.search.value
      .toLowerCase()
      .split(/\s+/)
      .filter((word) => word !== '' && word !== '-');
    const chosen = this.#facets
      .map(({ select, values }) => ({ value: select.value, values }))
      .filter(({ value }) => value !== '');
    return this.#texts.flatMap((text, index) => {
      const hasWords = words.every((word) =>
        word.startsWith('-') ? !text.includes(word.slice(1)) : text.includes(word),
      );
      return hasWords && chosen.every(({ value, values }) => values[index] === value) ? index : [];
    });
  }
}
