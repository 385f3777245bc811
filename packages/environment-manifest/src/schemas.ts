import { FormatRuleSchema } from '@rea/api-surface/schemas';
import { ArtifactSchema, CLOSED, CountSchema, Nullable, OneOf, TextListSchema } from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';

export const TemplateRuleSchema = OneOf([
  'after-uid-literal',
  'opaque-token',
  'sibling-pair-variance',
  'sibling-variance',
  'prefix-variance',
]);
export type TemplateRule = Static<typeof TemplateRuleSchema>;

/** The members that decide the tools. Every environment view takes them, so that tool names agree. */
export const ToolSelectionSchema = Type.Object({
  template_rules: Type.Optional(
    Type.Array(TemplateRuleSchema, {
      uniqueItems: true,
      description:
        'Extra rules that turn path segments into parameters, for ids that are not numbers, UUIDs, long hex or dates. Pass the same rules to every environment view.',
    }),
  ),
  origin: Type.Optional(
    Type.String({ description: "The application's origin. By default, the one with the most JSON-like responses." }),
  ),
});
export type ToolSelection = Static<typeof ToolSelectionSchema>;

export const ManifestViewSchema = Type.Object(
  {
    kind: Type.Literal('environment-manifest'),
    ...ToolSelectionSchema.properties,
    include_query_parameter_names: Type.Optional(
      Type.Boolean({ description: 'Also list the query names that each tool was called with. Never their values.' }),
    ),
  },
  { ...CLOSED, description: "One application's operations, as named tools with their parameters and records." },
);
export type ManifestView = Static<typeof ManifestViewSchema>;

const ToolSchema = Type.Object({
  name: Type.String(),
  method: Type.String(),
  path_template: Type.String(),
  api_surface_template: Type.String(),
  params: Type.Array(
    Type.Object({
      name: Type.String(),
      segment_index: CountSchema,
      rule: Type.Union([FormatRuleSchema, TemplateRuleSchema]),
      basis: Type.Literal('inferred'),
      observed_values: TextListSchema,
    }),
  ),
  query_parameter_names: Type.Optional(TextListSchema),
  /** The JSON type of each top-level member of the earliest record's request body. */
  body_shape: Nullable(Type.Record(Type.String(), Type.String())),
  statuses: Type.Array(Type.Integer()),
  content_types: TextListSchema,
  record_ordinals: Type.Array(CountSchema),
});
export type Tool = Static<typeof ToolSchema>;

const ExcludedGroupSchema = Type.Object({
  method: Type.String(),
  origin: Type.String(),
  path_template: Type.String(),
  reason: OneOf(['other-origin', 'ui-page-or-asset', 'non-json']),
  record_ordinals: Type.Array(CountSchema),
});
export type ExcludedGroup = Static<typeof ExcludedGroupSchema>;

export const ManifestSchema = Type.Object({
  artifact: ArtifactSchema,
  /** Null when no record has a usable request line. */
  origin: Nullable(Type.String()),
  name: Type.String(),
  template_rules: Type.Array(TemplateRuleSchema),
  tools: Type.Array(ToolSchema),
  records: Type.Array(
    Type.Object({
      ordinal: CountSchema,
      method: Type.String(),
      path: Type.String(),
      status: Nullable(Type.Integer()),
      content_type: Nullable(Type.String()),
    }),
  ),
  excluded: Type.Array(ExcludedGroupSchema),
  templated_groups: CountSchema,
  unknowns: TextListSchema,
  limitations: TextListSchema,
});
export type Manifest = Static<typeof ManifestSchema>;
