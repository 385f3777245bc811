import { CLOSED, CountSchema, JsonValueSchema, OneOf, TextListSchema } from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';
import { ExpressionsSchema } from './expression-schema.ts';
import { CollationSchema, OrderSchema, ReadingSchema } from './listing-schema.ts';
import { Flag, OptionalText } from './schema-parts.ts';
import { AggregateSchema } from './aggregate-schema.ts';

const ReferenceSchema = Type.Object(
  {
    type: Type.String(),
    /** The field of the other row that this one holds, when that is not its key. */
    by: OptionalText,
    many: Flag,
    /** The order in which the list is kept, when that is not the order in which it was sent. */
    order: Type.Optional(OrderSchema),
    /** The application gave the same list in several orders. */
    unordered: Flag,
    /** How it is spelled when it leads nowhere, where that is not null: by this value, or with none by its absence. */
    none: Type.Optional(Type.Object({ value: Type.Optional(JsonValueSchema) }, CLOSED)),
    on_delete: OneOf(['cascade', 'clear', 'keep']),
    /** The recording shows what a delete does to this reference. */
    confirmed: Flag,
  },
  CLOSED,
);
export type Reference = Static<typeof ReferenceSchema>;

export const EntityTypeSchema = Type.Object(
  {
    collection: Type.String(),
    key: Type.String(),
    /** Nested members are joined with dots. A name that begins with `@` is shown by no answer. */
    fields: TextListSchema,
    /** It keeps whatever members a client sends. */
    open: Flag,
    /** Answers showed only the members that requests named, so it may have others. */
    selected_only: Flag,
    /** Every row was seen. Otherwise `unseen_rows` says how many were not, where a total tells. */
    whole: Flag,
    unseen_rows: Type.Optional(CountSchema),
    references: Type.Record(Type.String(), ReferenceSchema),
    /** Fields that are computed again when a field they use changes. */
    derived: ExpressionsSchema,
    aggregates: Type.Record(Type.String(), AggregateSchema),
    /** A field that numbers the rows, or those that share `per`, from `first`. The others make way for a row that moves. */
    ranking: Type.Optional(
      Type.Object({ field: Type.String(), per: OptionalText, first: Type.Number(), closes_on_delete: Flag }, CLOSED),
    ),
    /** Flags that only one row has, or one of those that share `per`. The others lose it to a row that gets it. */
    exclusive: Type.Optional(Type.Array(Type.Object({ field: Type.String(), per: OptionalText }, CLOSED))),
    /** What a new row holds where the request says nothing. */
    defaults: ExpressionsSchema,
    /** The ways in which answers show a row. `main` is the fullest. */
    views: ExpressionsSchema,
    /** For each query term, the readings that fit the recording, the likeliest first. So too for `collations`. */
    terms: Type.Record(Type.String(), Type.Array(ReadingSchema, { minItems: 1 })),
    collations: Type.Array(CollationSchema),
  },
  CLOSED,
);
export type EntityType = Static<typeof EntityTypeSchema>;
