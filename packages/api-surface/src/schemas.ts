import {
  CLOSED,
  CountSchema,
  OneOf,
  PageCoverageSchema,
  PageRequestSchema,
  TextListSchema,
} from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';

export const ApiSurfaceViewSchema = Type.Object(
  {
    kind: Type.Literal('api-surface'),
    ...PageRequestSchema.properties,
    include_query_parameter_names: Type.Optional(
      Type.Boolean({ description: 'Also list the query names that each group was called with. Never their values.' }),
    ),
  },
  { ...CLOSED, description: 'The endpoints: requests grouped by method, origin and path template, 50 to a page.' },
);
export type ApiSurfaceView = Static<typeof ApiSurfaceViewSchema>;

export const FormatRuleSchema = OneOf(['numeric', 'uuid', 'hex', 'iso-date']);
export type FormatRule = Static<typeof FormatRuleSchema>;

const OrdinalsSchema = Type.Array(CountSchema);

export const ApiGroupSchema = Type.Object({
  method: Type.String(),
  origin: Type.String(),
  path_template: Type.String(),
  templated_segments: Type.Array(
    Type.Object({
      /** From zero, after the leading slash. */
      segment_index: CountSchema,
      rule: FormatRuleSchema,
      basis: Type.Literal('inferred'),
      observed_values: TextListSchema,
    }),
  ),
  record_ordinals: OrdinalsSchema,
  /** Only where the lists hold samples, so that their length does not tell it. */
  record_count: Type.Optional(CountSchema),
  statuses: Type.Array(Type.Integer()),
  content_types: TextListSchema,
  flags: Type.Array(OneOf(['single-sample', 'mixed-statuses', 'mixed-content-types'])),
  query_parameter_names: Type.Optional(
    Type.Array(Type.Object({ name: Type.String(), record_ordinals: OrdinalsSchema })),
  ),
});
export type ApiGroup = Static<typeof ApiGroupSchema>;

const ExcludedRecordSchema = Type.Object({
  ordinal: CountSchema,
  reason: OneOf(['request-unavailable', 'method-unavailable', 'url-redacted', 'url-unparseable']),
});
export type ExcludedRecord = Static<typeof ExcludedRecordSchema>;

export const ApiSurfaceSchema = Type.Object({
  groups: Type.Array(ApiGroupSchema),
  /** Across every page. */
  templated_groups: CountSchema,
  coverage: PageCoverageSchema,
  records: Type.Object({ examined: CountSchema, total: CountSchema, excluded: Type.Array(ExcludedRecordSchema) }),
  limitations: TextListSchema,
});
export type ApiSurface = Static<typeof ApiSurfaceSchema>;
