import { getMember } from '@rea/evidence-core';
import { textOf } from '../request/terms.ts';
import type { Row } from '../state/world.ts';
import { type Context, type ExpressionOf, type Reader, typeNamed, type Value } from './context.ts';

/** The other rows of a row's type that have this value of `per`, by their places. */
export function rankedPeers(reader: Reader, row: Row, field: string, per: string | undefined, group: string): Row[] {
  const placeOf = ({ fields }: Row): number => Number(getMember(fields, field));
  const peers =
    per === undefined
      ? reader.world.all(row.type)
      : reader.world.all(row.type).filter(({ fields }) => textOf(getMember(fields, per)) === group);
  return peers.filter(({ key }) => key !== row.key).sort((a, b) => placeOf(a) - placeOf(b));
}

export function placeBeside({ side, per }: ExpressionOf<'place'>, anchor: Value, context: Context): Value {
  const { row } = context;
  const ranking = row && typeNamed(context, row.type).ranking;
  if (!ranking || anchor === undefined) return undefined;
  const peers = rankedPeers(context, row, ranking.field, per, textOf(getMember(row.fields, per ?? '')));
  if (!anchor) return ranking.first + (side === 'after' ? 0 : peers.length);
  const index = peers.findIndex(({ key }) => key === textOf(anchor));
  if (index < 0) context.doubts.push(`it puts a ${row.type} beside one that is not in its list`);
  return index < 0 ? undefined : ranking.first + index + Number(side === 'after');
}
