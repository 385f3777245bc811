import { getMember } from '@rea/evidence-core';
import type { Kin } from '../model/list-expression-schema.ts';
import { meets } from '../queries/conditions.ts';
import { sortRows } from '../queries/order.ts';
import { textOf } from '../request/terms.ts';
import type { Row } from '../state/world.ts';
import { cell, referred, sameValue } from './cells.ts';
import { type Context, type ExpressionOf, type Reader, typeNamed, type Value } from './context.ts';

export function ancestors(
  { from, via, own, upward }: Omit<ExpressionOf<'ancestors'>, 'kind'>,
  row: Row,
  context: Reader,
): Row[] {
  const line = new Set(from === undefined ? [row] : referred(context, row, from));
  // Rows may refer to each other in a ring, and an answer's row may be a copy of the stored one.
  for (const last of line) for (const parent of referred(context, last, via)) line.add(parent);
  const rows = [...line].slice(own ? 0 : 1);
  return upward ? rows : rows.reverse();
}

function neighbour({ order, per }: ExpressionOf<'neighbour'>, row: Row, context: Context): Row[] {
  if (!typeNamed(context, row.type).whole)
    context.doubts.push(`not every ${row.type} was seen, so its neighbour may be another`);
  const peers = context.world
    .all(row.type)
    .filter((one) => per === undefined || sameValue(cell(context, one, per), cell(context, row, per)));
  const sorted = sortRows(context, peers, order, { folded: true });
  const place = sorted.findIndex(({ key }) => key === row.key);
  return place < 0 ? [] : sorted.slice(place + 1, place + 2);
}

export function kinOf(kin: Kin, context: Context): Row[] {
  if (!context.row) return [];
  return kin.kind === 'ancestors' ? ancestors(kin, context.row, context) : neighbour(kin, context.row, context);
}

export function keysOfKin(kin: Kin, context: Context): Value {
  const keys = kinOf(kin, context).map(({ type, fields }) => getMember(fields, typeNamed(context, type).key) ?? null);
  return kin.kind === 'ancestors' ? keys : (keys[0] ?? null);
}

export function siblingKey({ type, via, per, where }: ExpressionOf<'sibling'>, context: Context): Value {
  const parent = context.row && cell(context, context.row, per);
  const rows = context.world.where(type, via, textOf(parent));
  const found = where ? rows.find(meets(context, where)) : rows[0];
  if (!found) context.doubts.push(`no ${type} is known that has this ${via}`);
  return found ? getMember(found.fields, typeNamed(context, type).key) : null;
}
