import { CLOSED, JsonObjectSchema, Nullable, TextListSchema } from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';
import { RouteSchema } from './model/route-schema.ts';
import { EntityTypeSchema } from './model/type-schema.ts';

/** `unsure` names the fields whose values the recording never showed. */
const StoredRowSchema = Type.Object({ fields: JsonObjectSchema, unsure: Type.Optional(TextListSchema) }, CLOSED);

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
    limitations: TextListSchema,
  },
  CLOSED,
);
export type RelationalModel = Static<typeof RelationalModelSchema>;
