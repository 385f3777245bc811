import { CLOSED, CountSchema, JsonValueSchema, OneOf, TextListSchema } from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';
import { OrderSchema } from './listing-schema.ts';
import { Flag, OptionalText } from './schema-parts.ts';

/** A field that sums up the rows of `type` that refer to this row by `via`, or to a row whose `through` does. */
export const AggregateSchema = Type.Object(
  {
    /** `keys` lists them, and `first` gives one. `share` is the part of them that meets `where`. */
    of: OneOf(['count', 'sum', 'keys', 'first', 'mean', 'share', 'any', 'none']),
    type: Type.String(),
    via: Type.String(),
    through: OptionalText,
    /** What is added up, or what stands for a row in place of its key: a field, or an object of several. */
    field: OptionalText,
    members: Type.Optional(TextListSchema),
    where: Type.Optional(Type.Object({ field: Type.String(), is: JsonValueSchema, not: Flag }, CLOSED)),
    order: Type.Optional(OrderSchema),
    limit: Type.Optional(CountSchema),
    /** A child joins at the end, wherever it is stored. */
    appends: Flag,
    /** Each value is listed once, in ascending order. */
    distinct: Flag,
    /** A figure is multiplied by `scale`, and then rounded, or cut off with `floor`, at so many decimals. */
    scale: Type.Optional(Type.Number()),
    decimals: Type.Optional(Type.Integer({ minimum: 0, maximum: 20 })),
    floor: Flag,
    /** What `first`, `mean` and `share` give for no rows, when that is not null. */
    empty: Type.Optional(JsonValueSchema),
  },
  CLOSED,
);
export type Aggregate = Static<typeof AggregateSchema>;
