import { textOf } from '../request/terms.ts';
import type { Row } from '../state/world.ts';

/** The text inside a page token that is base64, if it is. */
export function unwrapToken(token: string): string | undefined {
  const text = /^[\w+/-]{2,1000}={0,2}$/.test(token) ? Buffer.from(token, 'base64').toString('latin1') : '';
  return /^[ -~]+$/.test(text) ? text : undefined;
}

/** The numbers and ids in such a token. */
export function wordsInToken(token: string): string[] {
  return unwrapToken(token)?.match(/[\w-]+/g) ?? [];
}

/** The place of the row that a token names. Beside its key it may hold a sort value, which may be another row's key. */
export function placeInToken(rows: readonly Row[], token: string): number {
  const words = new Map(wordsInToken(token).map((word, place) => [word, place]));
  const wordsHeld = ({ fields }: Row): number =>
    new Set(
      Object.values(fields)
        .map(textOf)
        .filter((text) => words.has(text)),
    ).size;
  // The key breaks ties in an order, and so tends to come last.
  const [named] = rows
    .filter(({ key }) => words.has(key))
    .sort((a, b) => wordsHeld(b) - wordsHeld(a) || (words.get(b.key) ?? 0) - (words.get(a.key) ?? 0));
  return named ? rows.indexOf(named) : -1;
}

/** A global id is base64 of a type's name, a colon and the row's own id. This gives the text before that id, and the id. */
export function partsOfGlobalId(value: unknown): [prefix: string, own: string] | undefined {
  const isPadded = typeof value === 'string' && value.length % 4 === 0;
  const [, prefix, own] = (isPadded && /^([A-Za-z]\w{2,}:)([\w-]+)$/.exec(unwrapToken(value) ?? '')) || [];
  return prefix === undefined || own === undefined ? undefined : [prefix, own];
}

export const globalId = (prefix: string, own: string | number): string => Buffer.from(prefix + own).toString('base64');
