import {
  CLOSED,
  CountSchema,
  JsonObjectSchema,
  JsonValueSchema,
  Nullable,
  OneOf,
  TextListSchema,
} from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';
import { ExpressionSchema, ExpressionsSchema, Flag, OptionalText, TransformSchema } from './expression-schema.ts';
import { ConditionSchema, OrderSchema } from './type-schema.ts';

const ReplySchema = Type.Object(
  {
    status: Type.Integer({ minimum: 100, maximum: 599 }),
    content_type: Nullable(Type.String()),
    headers: Type.Optional(ExpressionsSchema),
    body: Type.Optional(ExpressionSchema),
    doubt: OptionalText,
  },
  CLOSED,
);
export type Reply = Static<typeof ReplySchema>;

/** Ties rows to an earlier row of the scope: by their `field`, or by its `field` when `held` is set. */
const WithinSchema = Type.Object({ scope: CountSchema, field: Type.String(), held: Flag }, CLOSED);
export type Within = Static<typeof WithinSchema>;

/** Finds the row of `type` whose `field` has `value`. */
const LookupSchema = Type.Object(
  { type: Type.String(), field: Type.String(), value: ExpressionSchema, within: Type.Optional(WithinSchema) },
  CLOSED,
);
export type Lookup = Static<typeof LookupSchema>;

const ListingSchema = Type.Object(
  {
    within: Type.Optional(WithinSchema),
    /** The parents whose rows were all seen, when the type was not seen whole. */
    whole_under: Type.Optional(TextListSchema),
    /** Holds unless the request filters by the same field. */
    filter: Type.Optional(ConditionSchema),
    /** The default orders that fit the recording, the likeliest first. */
    orders: Type.Array(OrderSchema),
    page_size: Type.Optional(CountSchema),
    largest_page: Type.Optional(CountSchema),
  },
  CLOSED,
);
export type Listing = Static<typeof ListingSchema>;

const InputSchema = Type.Object(
  {
    field: Type.String(),
    transform: Type.Optional(TransformSchema),
    /** For a list or a reference: the value is added or removed, and does not replace it. */
    mode: Type.Optional(OneOf(['add', 'remove'])),
  },
  CLOSED,
);
export type Input = Static<typeof InputSchema>;

const WriteSchema = Type.Object(
  {
    /** Where the request holds the row's members. */
    root: Type.String(),
    /** An array in the request, for each of whose items the write is done once. */
    each: OptionalText,
    /** By pointer below the root. Null for a member that is not stored. Others go to the field of their name. */
    inputs: Type.Record(Type.String(), Nullable(InputSchema)),
    /** What it does to a row that exists, and what it gives a new one, in the fields that the request leaves out. */
    sets: ExpressionsSchema,
    fills: ExpressionsSchema,
    /** The status of an upsert that makes its row. */
    created_status: Type.Optional(Type.Integer({ minimum: 200, maximum: 299 })),
    /** The fields that go back to their defaults when the request leaves them out. */
    resets: Type.Optional(TextListSchema),
    /** Effects on the rows that this row refers to: on every call, or when one of their aggregates moves. */
    touches: Type.Optional(
      Type.Array(Type.Object({ via: Type.String(), sets: ExpressionsSchema, when_counted: Flag }, CLOSED)),
    ),
  },
  CLOSED,
);
export type Write = Static<typeof WriteSchema>;

/** A way in which the application refuses a call. `at` points into the request. */
const FailureSchema = Type.Object(
  {
    when: OneOf(['not_found', 'past_end', 'missing', 'duplicate', 'stale', 'dangling', 'referenced', 'equal']),
    at: OptionalText,
    field: OptionalText,
    value: Type.Optional(JsonValueSchema),
    reply: ReplySchema,
  },
  CLOSED,
);
export type Failure = Static<typeof FailureSchema>;

export const RouteSchema = Type.Object(
  {
    name: Type.String({ pattern: '^[a-z0-9_]{1,60}$' }),
    method: Type.String(),
    path: Type.String({ pattern: '^/' }),
    /** Tells apart the operations of one path: a term with this value, or with any when null. */
    when: Type.Optional(Type.Record(Type.String(), Nullable(Type.String()))),
    /** `fixed` and `acknowledge` touch no state, `recorded` is left to the recordings, and `withheld` is refused. */
    effect: OneOf([
      'item',
      'list',
      'create',
      'update',
      'upsert',
      'delete',
      'fixed',
      'acknowledge',
      'recorded',
      'withheld',
    ]),
    type: OptionalText,
    /** The rows that the request names, outermost first. `target` is the one it acts on. */
    scope: Type.Array(LookupSchema),
    target: Type.Optional(CountSchema),
    /** Path parameters that name no known row, with their recorded values. */
    unbound: Type.Optional(Type.Record(Type.String(), TextListSchema)),
    /** The query terms that were recorded: with the values that need no reading, or null when any will do. */
    terms: Type.Record(Type.String(), Nullable(TextListSchema)),
    listing: Type.Optional(ListingSchema),
    write: Type.Optional(WriteSchema),
    reply: Type.Optional(ReplySchema),
    failures: Type.Array(FailureSchema),
    /** Calls that their recording answers better than the model does, until a write changes the type. */
    replays: Type.Optional(TextListSchema),
    /** Why its answers are guesses or recordings, and what to record to change that. */
    doubt: Type.Optional(Type.Object({ reason: Type.String(), hint: Type.String() }, CLOSED)),
    query_parameters: TextListSchema,
    body: Type.Optional(Type.Object({ content_type: Type.String(), schema: JsonObjectSchema }, CLOSED)),
    record_ordinals: Type.Array(CountSchema),
  },
  CLOSED,
);
export type Route = Static<typeof RouteSchema>;
