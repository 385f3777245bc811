import { isJsonObject, type JsonValue } from '@rea/evidence-core';
import { type Finder, spellingsOf, usualSpellingsOf } from './spellings.ts';

export interface Secret {
  name: string;
  value: string;
}

export const markerOf = (name: string): string => `[REDACTED:${name}]`;

export const TOKEN_MARKER = markerOf('credential');

/** Replaces secrets by their markers. It holds them privately, so that no dump or log shows them. */
export class Redactor {
  readonly #secrets: { marker: string; find: Finder }[];

  constructor(secrets: readonly Secret[], tokens: readonly string[] = []) {
    this.#secrets = [
      ...secrets.map(({ name, value }) => ({ marker: markerOf(name), find: spellingsOf(value) })),
      ...tokens.map((token) => ({ marker: TOKEN_MARKER, find: usualSpellingsOf(token) })),
    ];
  }

  /** All secrets are found before any is replaced, so overlapping ones leave no part and markers stay whole. */
  text(text: string): string {
    const found = this.#secrets
      .flatMap(({ marker, find }) => find(text).map(([start, end]) => ({ marker, start, end })))
      .sort((a, b) => a.start - b.start || b.end - a.end);
    let safe = '';
    let position = 0;
    for (const { marker, start, end } of found) {
      if (start >= position) safe += text.slice(position, start) + marker;
      position = Math.max(position, end);
    }
    return safe + text.slice(position);
  }

  /** Every string value is redacted. Member names are taken to be rea's own. */
  json(value: JsonValue): JsonValue {
    if (typeof value === 'string') return this.text(value);
    if (Array.isArray(value)) return value.map((item) => this.json(item));
    if (!isJsonObject(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, this.json(member)]));
  }

  /** Whether bytes hold a secret as UTF-8, Latin-1 or UTF-16. */
  inBytes(bytes: Buffer): boolean {
    if (this.#secrets.length === 0) return false;
    const readings = [bytes.toString(), bytes.toString('latin1')];
    if (bytes.includes(0)) readings.push(bytes.toString('utf16le'), bytes.toString('utf16le', 1));
    return readings.some((text) => this.#secrets.some(({ find }) => find(text).length > 0));
  }
}
