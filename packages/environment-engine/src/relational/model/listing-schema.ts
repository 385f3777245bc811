import { CLOSED, CountSchema, JsonValueSchema, OneOf, TextListSchema } from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';
import { Flag, Kind, OptionalText } from './schema-parts.ts';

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
  /** At or before, where a date stands for the whole of its day. */
  'until',
  'word_starts',
  /** A date is in the year, or the month, of that number. */
  'in_year',
  'in_month',
]);
export type Operator = Static<typeof OperatorSchema>;

export const ConditionSchema = Type.Object(
  { path: TextListSchema, operator: OperatorSchema, values: Type.Array(JsonValueSchema) },
  CLOSED,
);
export type Condition = Static<typeof ConditionSchema>;

/** How a term narrows an embedded list: to the rows that meet its values, or while it is not sent to those that meet `otherwise`. */
export const NarrowingSchema = Type.Object(
  {
    term: Type.String(),
    path: TextListSchema,
    operator: OperatorSchema,
    otherwise: Type.Optional(Type.Array(JsonValueSchema)),
  },
  CLOSED,
);
export type Narrowing = Static<typeof NarrowingSchema>;

/** An empty path is the order in which rows were stored. */
export const OrderSchema = Type.Array(Type.Object({ path: TextListSchema, descending: Flag }, CLOSED));
export type Order = Static<typeof OrderSchema>;

/** What a term of a query means. */
export const ReadingSchema = Type.Union([
  /**
   * With `as_asked`, rows come in the order of the term's values. With `below`, a value names a row of a tree, and
   * stands also for all that lead up to it by that reference. `joint` is what sets several values apart, where that is no comma.
   */
  Kind('filter', {
    path: TextListSchema,
    operator: OperatorSchema,
    as_asked: Flag,
    below: OptionalText,
    joint: OptionalText,
    /** What stands before and after the value, in a syntax that is not understood otherwise. */
    frame: Type.Optional(Type.Object({ before: Type.String(), after: Type.String() }, CLOSED)),
    /** A second test of the same values, which a row must pass too, or with `either` may pass instead. */
    also: Type.Optional(Type.Object({ path: TextListSchema, operator: OperatorSchema, either: Flag }, CLOSED)),
    /** The path leads from the rows of `type` that refer to a row by `via`, and one of them must pass. */
    children: Type.Optional(Type.Object({ type: Type.String(), via: Type.String() }, CLOSED)),
  }),
  /** With the value `all`, a row must hold every value of another `term`. With those in `any`, one is enough. */
  Kind('quantifier', { term: Type.String(), all: Type.String(), any: TextListSchema }),
  Kind('search', { paths: Type.Array(TextListSchema), words: Flag, prefixes: Flag, exact_case: Flag }),
  /** Each value stands for conditions of its own, as in `view=unread`. */
  Kind('choice', {
    choices: Type.Record(Type.String(), Type.Array(ConditionSchema)),
    /** What any other value is guessed to stand for. */
    presumed: Type.Optional(Type.Array(ConditionSchema)),
    /** The filter by any other value. It is `unsure` where few recorded values, or none, were read so. */
    otherwise: Type.Optional(Type.Object({ path: TextListSchema, operator: OperatorSchema, unsure: Flag }, CLOSED)),
  }),
  /** `named` holds the values whose order their spelling does not give. */
  Kind('sort', {
    descending: Flag,
    /** A reference is sorted by what its row is called. */
    by_label: Flag,
    named: Type.Optional(Type.Record(Type.String(), OrderSchema)),
  }),
  Kind('sort_by', { path: TextListSchema }),
  Kind('direction', { inverted: Flag }),
  /** Zero lifts the limit, unless `zero_is_none`. */
  Kind('limit', { zero_is_none: Flag }),
  /** With `wrapped`, here and for a cursor, the value is somewhere inside a base64 token. `tokens` are opaque ones. With `past`, it is the index of the last row before the page. */
  Kind('offset', {
    from_one: Flag,
    past: Flag,
    wrapped: Flag,
    tokens: Type.Optional(Type.Record(Type.String(), CountSchema)),
  }),
  Kind('end', { inclusive: Flag }),
  /** An offset and a second number: the place of the last row, unless it is a `limit`, or the `end` past that row. */
  Kind('range', { second: Type.Optional(OneOf(['limit', 'end'])) }),
  Kind('page', { first: CountSchema }),
  /** The page begins after the row with this key, or at it. */
  Kind('cursor', { inclusive: Flag, wrapped: Flag }),
  /** `shown` gives the members that a recorded selection brought, where they are not those that it names. The `absent` names were selected, and brought nothing. */
  Kind('select', {
    absent: Type.Optional(TextListSchema),
    always: Type.Optional(TextListSchema),
    shown: Type.Optional(Type.Record(Type.String(), TextListSchema)),
  }),
  Kind('expand', {}),
  /** These values made no difference to which rows came back. With `refuted`, its name says that they should have. */
  Kind('inert', { values: TextListSchema, refuted: Flag }),
]);
export type Reading = Static<typeof ReadingSchema>;
export type Filter = Extract<Reading, { kind: 'filter' }>;

export const CollationSchema = Type.Object(
  {
    folded: Flag,
    nulls_high: Flag,
    /** Rows without a value come last in either direction. */
    nulls_last: Flag,
    /** The order of a field's values, where it is not that of their spelling. */
    ranks: Type.Optional(Type.Record(Type.String(), TextListSchema)),
    /** What orders the rows that a sort leaves level. `mirrored` is stored order, turned with the sort. */
    ties: Type.Optional(OneOf(['stored', 'default', 'mirrored', 'key', 'key_descending'])),
    /** No rule gave such rows as they were recorded, so `ties` is a guess. */
    loose_ties: Flag,
  },
  CLOSED,
);
export type Collation = Static<typeof CollationSchema>;

/**
 * Ties rows to an earlier row of the scope: by their `field`, or by its `field` when `held` is set. With `through`,
 * their `field` leads to a row between the two, which has that reference.
 */
export const WithinSchema = Type.Object(
  {
    scope: CountSchema,
    field: Type.String(),
    held: Flag,
    through: OptionalText,
    /** The rows are the named one's ancestors by `field`, from the root down or `upward`. With `own`, it is among them. */
    ancestors: Type.Optional(Type.Object({ own: Flag, upward: Flag }, CLOSED)),
    /** Rows of `type` make the tie: their `field` is the parent, and their `to` the row. */
    link: Type.Optional(Type.Object({ type: Type.String(), to: Type.String() }, CLOSED)),
  },
  CLOSED,
);
export type Within = Static<typeof WithinSchema>;

export const ListingSchema = Type.Object(
  {
    within: Type.Optional(WithinSchema),
    /** It lists the rows that are not tied so, as a picker of members to add does. */
    outside: Type.Optional(WithinSchema),
    /** The other types whose rows it lists too, after those of the route's own. */
    also: Type.Optional(Type.Array(Type.Object({ type: Type.String(), within: Type.Optional(WithinSchema) }, CLOSED))),
    /** The parents whose rows were all seen, when the type was not seen whole. */
    whole_under: Type.Optional(TextListSchema),
    /** The filters, each as terms with their values, whose rows were all seen. */
    whole_with: Type.Optional(Type.Array(Type.Record(Type.String(), Type.String()))),
    /** How many rows a total counted that no page showed: under one parent, or with exactly these filters. */
    unseen: Type.Optional(
      Type.Array(
        Type.Object(
          { parent: OptionalText, filters: Type.Record(Type.String(), Type.String()), rows: CountSchema },
          CLOSED,
        ),
      ),
    ),
    /** Holds unless the request filters by the same field. */
    filter: Type.Optional(ConditionSchema),
    /** No list showed all the rows that `filter` leaves out. */
    hides_unseen: Flag,
    /** Hold as `filter` does. */
    more_filters: Type.Optional(Type.Array(ConditionSchema)),
    /** The default orders that fit the recording, the likeliest first. */
    orders: Type.Array(OrderSchema),
    page_size: Type.Optional(CountSchema),
    largest_page: Type.Optional(CountSchema),
  },
  CLOSED,
);
export type Listing = Static<typeof ListingSchema>;
