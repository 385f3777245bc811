import { CLOSED, CountSchema, JsonObjectSchema, Nullable, TextListSchema } from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';
import { RouteSchema } from './model/route-schema.ts';
import { EntityTypeSchema } from './model/type-schema.ts';

/** `unsure` names the fields whose values the recording never showed. */
const StoredRowSchema = Type.Object({ fields: JsonObjectSchema, unsure: Type.Optional(TextListSchema) }, CLOSED);

/** Where the application's clients put what belongs in a request's method and path. */
const TunnelsSchema = Type.Object(
  {
    /** A call to `script` has its address in `term`, as `?route=/books/7` has. An empty one stands for `?/books/7`. */
    address: Type.Optional(Type.Object({ script: Type.String(), term: Type.String() }, CLOSED)),
    /** A POST may name another method in a header. */
    method: Type.Optional(Type.Boolean()),
    /** A path may carry `;jsessionid=…`. */
    session: Type.Optional(Type.Boolean()),
  },
  CLOSED,
);
export type Tunnels = Static<typeof TunnelsSchema>;

export const RelationalModelSchema = Type.Object(
  {
    format: Type.Literal('rea-relational-model'),
    version: Type.Literal(1),
    name: Type.String(),
    origin: Type.String(),
    clock_start_ms: Nullable(Type.Number()),
    types: Type.Record(Type.String(), EntityTypeSchema),
    routes: Type.Array(RouteSchema),
    /** The rows of each type before the recording's first write, in stored order. */
    state: Type.Record(Type.String(), Type.Array(StoredRowSchema)),
    /** A batch of procedure calls is answered part by part. */
    splits_batches: Type.Optional(Type.Boolean()),
    /** What each part of the answer to a batch of HTTP calls holds, beside its status and its body. */
    batch_part: Type.Optional(JsonObjectSchema),
    /** A GraphQL answer repeats an object by its type and its id alone. */
    abridges_repeats: Type.Optional(Type.Boolean()),
    tunnels: Type.Optional(TunnelsSchema),
    limitations: TextListSchema,
  },
  CLOSED,
);
export type RelationalModel = Static<typeof RelationalModelSchema>;

export const EntityDescriptionSchema = Type.Object({
  name: Type.String(),
  collection: Type.String(),
  key: Type.String(),
  /** Nested members are joined with dots. */
  fields: TextListSchema,
  /** How many rows the starting state holds. */
  rows: CountSchema,
  /** Where answers show it. `*` in a pointer stands for every item. */
  places: Type.Array(Type.Object({ operation: Type.String(), pointer: Type.String() })),
  /** `hidden` when only requests show the relation. */
  relations: Type.Array(
    Type.Object({ field: Type.String(), type: Type.String(), many: Type.Boolean(), hidden: Type.Boolean() }),
  ),
});
export type EntityDescription = Static<typeof EntityDescriptionSchema>;
