import type { Deviation } from '@rea/evidence-core';

/** Each kind of deviation, as the end of a sentence that starts with its pointer. */
export const DEVIATION_KINDS = {
  missing: 'is missing',
  null: 'is null',
  'wrong-type': 'has the wrong type',
  negative: 'is negative',
  'invalid-date-time': 'is not an ISO 8601 date and time',
  'bracketed-ipv6': 'is an IPv6 address in brackets',
  'invalid-address': 'is not an IP address',
  'browser-url': 'is a URL that browsers send, but not an RFC 3986 URI',
  'unescaped-url': 'is a URL with a space or a control character',
  'relative-url': 'is a path, not an absolute URL',
  'invalid-url': 'is not a URL',
  'wrapped-base64': 'is base64 with line breaks',
  'invalid-base64': 'is declared base64, but is not',
  'har-1.1': 'says HAR 1.1',
  'unknown-version': 'says neither HAR 1.1 nor 1.2',
} as const;

export type DeviationKind = keyof typeof DEVIATION_KINDS;

export interface HarDeviation extends Deviation {
  kind: DeviationKind;
}

/** Counts deviations by kind and place. The schema has few places, so this stays small for a file of any size. */
export class DeviationLog {
  readonly #groups = new Map<string, HarDeviation>();

  add(kind: DeviationKind, first_pointer: string): void {
    const pointer = first_pointer.replace(/\/\d+/g, '/*');
    const group = this.#groups.get(kind + pointer);
    if (group) group.count++;
    else this.#groups.set(kind + pointer, { kind, pointer, count: 1, first_pointer });
  }

  /** In the order they were first met. */
  get groups(): HarDeviation[] {
    return [...this.#groups.values()];
  }
}
