import { CLOSED, CountSchema, JsonValueSchema, OneOf, TextListSchema } from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';
import { ExpressionsSchema, Flag, Kind, OptionalText } from './expression-schema.ts';

const OperatorSchema = OneOf([
  'eq',
  'eq_folded',
  'ne',
  'all',
  'gt',
  'gte',
  'lt',
  'lte',
  'between',
  'contains',
  'contains_exactly',
  'lacks',
  'starts',
  'ends',
  'is_null',
  'not_null',
]);
export type Operator = Static<typeof OperatorSchema>;

export const ConditionSchema = Type.Object(
  { path: TextListSchema, operator: OperatorSchema, values: Type.Array(JsonValueSchema) },
  CLOSED,
);
export type Condition = Static<typeof ConditionSchema>;

/** An empty path is the order in which rows were stored. */
export const OrderSchema = Type.Array(Type.Object({ path: TextListSchema, descending: Flag }, CLOSED));
export type Order = Static<typeof OrderSchema>;

/** What a term of a query means. */
const ReadingSchema = Type.Union([
  Kind('filter', { path: TextListSchema, operator: OperatorSchema }),
  Kind('search', { paths: Type.Array(TextListSchema), words: Flag, exact_case: Flag }),
  /** Each value stands for conditions of its own, as in `view=unread`. */
  Kind('choice', {
    choices: Type.Record(Type.String(), Type.Array(ConditionSchema)),
    otherwise: Type.Optional(Type.Object({ path: TextListSchema, operator: OperatorSchema }, CLOSED)),
  }),
  /** `named` holds the values whose order their spelling does not give. */
  Kind('sort', { descending: Flag, named: Type.Optional(Type.Record(Type.String(), OrderSchema)) }),
  Kind('sort_by', { path: TextListSchema }),
  Kind('direction', { inverted: Flag }),
  Kind('limit', {}),
  Kind('offset', {}),
  Kind('end', {}),
  Kind('range', {}),
  Kind('page', { first: CountSchema }),
  /** The page begins after the row with this key, or at it. */
  Kind('cursor', { inclusive: Flag }),
  Kind('select', { always: Type.Optional(TextListSchema) }),
  Kind('expand', {}),
  /** These values made no difference to which rows came back. */
  Kind('inert', { values: TextListSchema }),
]);
export type Reading = Static<typeof ReadingSchema>;

const CollationSchema = Type.Object(
  {
    folded: Flag,
    nulls_high: Flag,
    /** What orders the rows that a sort leaves level. `mirrored` is stored order, turned with the sort. */
    ties: Type.Optional(OneOf(['stored', 'default', 'mirrored', 'key', 'key_descending'])),
  },
  CLOSED,
);
export type Collation = Static<typeof CollationSchema>;

const ReferenceSchema = Type.Object(
  {
    type: Type.String(),
    /** The field of the other row that this one holds, when that is not its key. */
    by: OptionalText,
    many: Flag,
    /** The order in which the list is kept, when that is not the order in which it was sent. */
    order: Type.Optional(OrderSchema),
    on_delete: OneOf(['cascade', 'clear', 'keep']),
    /** The recording shows what a delete does to this reference. */
    confirmed: Flag,
  },
  CLOSED,
);
export type Reference = Static<typeof ReferenceSchema>;

/** A field that counts, sums or lists the rows of `type` that refer to this row through `via`. */
const AggregateSchema = Type.Object(
  {
    of: OneOf(['count', 'sum', 'keys']),
    type: Type.String(),
    via: Type.String(),
    field: OptionalText,
    where: Type.Optional(Type.Object({ field: Type.String(), is: JsonValueSchema }, CLOSED)),
  },
  CLOSED,
);
export type Aggregate = Static<typeof AggregateSchema>;

export const EntityTypeSchema = Type.Object(
  {
    collection: Type.String(),
    key: Type.String(),
    /** Nested members are joined with dots. A name that begins with `@` is shown by no answer. */
    fields: TextListSchema,
    /** It keeps whatever members a client sends. */
    open: Flag,
    /** Every row was seen. Otherwise `unseen_rows` says how many were not, where a total tells. */
    whole: Flag,
    unseen_rows: Type.Optional(CountSchema),
    references: Type.Record(Type.String(), ReferenceSchema),
    /** Fields that are computed again when a field they use changes. */
    derived: ExpressionsSchema,
    aggregates: Type.Record(Type.String(), AggregateSchema),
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
