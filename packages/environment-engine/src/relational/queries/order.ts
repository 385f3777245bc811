import { getMember } from '@rea/evidence-core';
import { valueAlong } from '../expressions/cells.ts';
import type { Reader, Value } from '../expressions/context.ts';
import type { Collation, Order } from '../model/listing-schema.ts';
import { squash } from '../names/names.ts';
import { VOCABULARY } from '../names/vocabulary.ts';
import { textOf } from '../request/terms.ts';
import type { Row } from '../state/world.ts';
import { comparable, compare } from './conditions.ts';

/** True for descending, false for ascending, and undefined for a word that is neither. */
export function directionOf(word: string): boolean | undefined {
  const spelled = word === '-1' ? word : squash(word).replace(/(?<=^(asc|desc))nulls(first|last)$/, '');
  return VOCABULARY.descending.has(spelled) ? true : VOCABULARY.ascending.has(spelled) ? false : undefined;
}

const LONGEST_TOKEN = 200;

/** A sort key without what SQL puts around it: `nulls last`, `lower(…)`, or the one letter that stands for a table. */
function plainKey(token: string): string {
  return token
    .replace(/[ .]nulls ?(first|last)$/i, '')
    .replace(/\b(?:lower|upper)\(([\w.]+)\)/i, '$1')
    .replace(/^[a-z]\.(?!(asc|desc)$)/, '');
}

/** Reads `-name`, `name:desc`, `NAME_DESC`, `desc(name)`, `name:-1` and the like. A bare direction has an empty name. */
export function readSortToken(token: string): { name: string; descending: boolean | undefined } {
  const key = token.length > LONGEST_TOKEN ? '' : plainKey(token);
  const [, sign, signed] = /^([-+ ])(.+)$/.exec(key) ?? [];
  if (signed) return { name: signed, descending: sign === '-' };
  const [, first, inner] = /^(asc|desc)[(:_]([\w.]+)\)?$/i.exec(key) ?? [];
  if (first && inner) return { name: inner, descending: directionOf(first) };
  const [, short, mark] = /^([\w.]+):(-?1|a|d)$/.exec(key) ?? [];
  if (short) return { name: short, descending: mark === '-1' || mark === 'd' };
  const [, name = '', word] = /^(?:(.+?)[\s:._|([-]?)??(asc|desc)(?:ending)?[)\]]?$/i.exec(key) ?? [];
  return word ? { name, descending: directionOf(word) } : { name: key || token, descending: undefined };
}

/** A stable sort of rows that come in stored order. */
export function sortRows(reader: Reader, rows: readonly Row[], order: Order, collation: Collation): readonly Row[] {
  if (rows.length < 2 || order.every(({ path, descending }) => path.length === 0 && !descending)) return rows;
  const columns = order.map(({ path }) => {
    const ranks = getMember(collation.ranks ?? {}, path.join('.'));
    const valueOf = (row: Row): Value =>
      ranks ? ranks.indexOf(textOf(valueAlong(reader, row, path))) : valueAlong(reader, row, path);
    return rows.map((row, index) => (path.length === 0 ? index : comparable(valueOf(row), collation.folded)));
  });
  const nullRank = collation.nulls_high ? 1 : -1;
  const positions = rows.map((_, index) => index);
  positions.sort((left, right) => {
    for (let level = 0; level < columns.length; level++) {
      const a = columns[level]?.[left] ?? null;
      const b = columns[level]?.[right] ?? null;
      if (collation.nulls_last && (a === null) !== (b === null)) return a === null ? 1 : -1;
      const found = a === b ? 0 : a === null ? nullRank : b === null ? -nullRank : compare(a, b);
      if (found !== 0) return order[level]?.descending ? -found : found;
    }
    return 0;
  });
  return positions.map((position) => rows[position] as Row);
}
