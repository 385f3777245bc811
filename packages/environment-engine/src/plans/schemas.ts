import {
  CountSchema,
  JsonObjectSchema,
  JsonValueSchema,
  Nullable,
  OneOf,
  TextListSchema,
} from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';
import { OrdinalsSchema, ViewPlanSchema } from './model/view-schema.ts';
import { WritePlanSchema } from './model/write-schema.ts';

export { RecordedReasonSchema } from './model/view-schema.ts';
export { EffectSchema, WithheldReasonSchema } from './model/write-schema.ts';

/** The initial state of an application, with the plans that read and write it. */
export const PlansSchema = Type.Object({
  types: Type.Array(
    Type.Object({
      name: Type.String(),
      collection_template: Type.String(),
      id_field: Type.String(),
      id_basis: OneOf(['path-parameter', 'field-name']),
      volatile_fields: TextListSchema,
      /** Each collection that a read showed. It is `whole` when the reads show that it holds nothing more. */
      collections: Type.Array(Type.Object({ path: Type.String(), whole: Type.Boolean() })),
    }),
  ),
  entities: Type.Array(
    Type.Object({
      type: Type.String(),
      collection: Type.String(),
      id: Type.Union([Type.String(), Type.Number()]),
      fields: JsonObjectSchema,
      /** By tool, the values that its view shows in place of those in `fields`. */
      view_fields: Type.Record(Type.String(), JsonObjectSchema),
      record_ordinals: OrdinalsSchema,
    }),
  ),
  documents: Type.Array(
    Type.Object({ tool: Type.String(), path: Type.String(), value: JsonValueSchema, record_ordinals: OrdinalsSchema }),
  ),
  views: Type.Array(ViewPlanSchema),
  writes: Type.Array(WritePlanSchema),
  write_clock: Nullable(Type.String()),
});

/** The plans, with the routes that lead to them and the recorded answers that they cite. */
export const PlanModelSchema = Type.Object({
  name: Type.String(),
  origin: Type.String(),
  ...PlansSchema.properties,
  tools: Type.Array(
    Type.Object({
      name: Type.String(),
      method: Type.String(),
      path_template: Type.String(),
      params: Type.Array(Type.Object({ name: Type.String(), segment_index: CountSchema, rule: Type.String() })),
      query_parameter_names: Type.Optional(TextListSchema),
      body_shape: Nullable(Type.Record(Type.String(), Type.String())),
      record_ordinals: OrdinalsSchema,
    }),
  ),
  recordings: Type.Array(
    Type.Object({
      ordinal: CountSchema,
      path: Type.String(),
      query: Type.String(),
      status: Type.Integer(),
      content_type: Nullable(Type.String()),
      location: Nullable(Type.String()),
      body: Type.Optional(JsonValueSchema),
    }),
  ),
});
export type PlanModel = Static<typeof PlanModelSchema>;
