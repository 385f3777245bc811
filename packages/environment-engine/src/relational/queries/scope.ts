import { getMember } from '@rea/evidence-core';
import { descendants, handleOf, referred, referring } from '../expressions/cells.ts';
import { type Context, type Reader, typeNamed } from '../expressions/context.ts';
import { evaluate } from '../expressions/evaluate.ts';
import { ancestors } from '../expressions/kin.ts';
import type { Listing, Within } from '../model/listing-schema.ts';
import type { Lookup } from '../model/route-schema.ts';
import { textOf } from '../request/terms.ts';
import { lookupTexts, type Row } from '../state/world.ts';

function linkedRows(reader: Reader, parent: Row, field: string, { type, to }: NonNullable<Within['link']>): Row[] {
  return [...new Set(referring(reader, type, field, parent).flatMap((link) => referred(reader, link, to)))];
}

export function rowsWithin(
  reader: Reader,
  type: string,
  within: Within | undefined,
  scope: readonly Row[],
): readonly Row[] {
  const parent = within && scope[within.scope];
  if (!within || !parent) return reader.world.all(type);
  const { held, field, through, link } = within;
  if (link) return linkedRows(reader, parent, field, link);
  if (within.ancestors) return ancestors({ via: field, ...within.ancestors }, parent, reader);
  return held ? referred(reader, parent, field) : descendants(reader, { type, via: field, through }, parent);
}

/** The rows that a list draws from: those of its own type, then those of any other. */
export function rowsListed(
  reader: Reader,
  type: string,
  { within, outside, also }: Pick<Listing, 'within' | 'outside' | 'also'>,
  scope: readonly Row[],
): readonly Row[] {
  const tied = outside && new Set(rowsWithin(reader, type, outside, scope));
  const drawn = rowsWithin(reader, type, within, scope);
  const own = tied ? drawn.filter((row) => !tied.has(row)) : drawn;
  return also ? own.concat(...also.map((other) => rowsWithin(reader, other.type, other.within, scope))) : own;
}

function belongs(reader: Reader, row: Row, { scope, field, held, through, link }: Within, parent: Row): boolean {
  if (link) return linkedRows(reader, parent, field, link).some(({ key }) => key === row.key);
  if (through !== undefined)
    return referred(reader, row, field).some((between) => belongs(reader, between, { scope, field: through }, parent));
  const [holder, other] = held ? [parent, row] : [row, parent];
  return lookupTexts(getMember(holder.fields, field)).includes(String(handleOf(reader, holder.type, field, other)));
}

function lookUp(context: Context, { type, field, value, within }: Lookup, scope: readonly Row[]): Row | undefined {
  // A lookup may go by a field of a row that an earlier one found.
  const text = textOf(evaluate(value, value.kind === 'field' ? { ...context, scope: [...scope] } : context));
  const byKey = field === typeNamed(context, type).key;
  if (byKey && !within) return context.world.get(type, text);
  const rows = byKey ? [context.world.get(type, text) ?? []].flat() : context.world.where(type, field, text);
  const parent = within && scope[within.scope];
  if (!within || !parent) return rows[0];
  // A row whose parent was never shown may well belong to this one.
  return (
    rows.find((row) => belongs(context, row, within, parent)) ??
    rows.find((row) => byKey && row.unsure?.includes(within.field))
  );
}

/** The rows that a request names, up to the first that does not exist. */
export function resolveScope(context: Context, lookups: readonly Lookup[]): Row[] {
  const scope: Row[] = [];
  for (const lookup of lookups) {
    let row = lookUp(context, lookup, scope);
    if (!row) for (const field of lookup.or ?? []) row ??= lookUp(context, { ...lookup, field }, scope);
    if (!row) break;
    scope.push(row);
  }
  return scope;
}
