import { EffectSchema, WithheldReasonSchema } from '@rea/environment-engine/schemas';
import { ManifestSchema, ToolSelectionSchema } from '@rea/environment-manifest/schemas';
import { CLOSED, CountSchema, Nullable, TextListSchema } from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';

export const CoverageViewSchema = Type.Object(
  { kind: Type.Literal('environment-coverage'), ...ToolSelectionSchema.properties },
  {
    ...CLOSED,
    description:
      'Which reads and writes an environment would serve from this capture, why it withholds the others, and what to record next. It holds no entities.',
  },
);
export type CoverageView = Static<typeof CoverageViewSchema>;

const { artifact, origin, name, template_rules } = ManifestSchema.properties;

export const CoverageSchema = Type.Object({
  artifact,
  origin,
  name,
  template_rules,
  reads: Type.Object({
    state: CountSchema,
    recorded: CountSchema,
    recorded_reasons: Type.Record(Type.String(), CountSchema),
  }),
  writes: Type.Object({
    served: Type.Array(Type.Object({ tool: Type.String(), effect: EffectSchema })),
    withheld: Type.Array(
      Type.Object({
        tool: Type.String(),
        reason: WithheldReasonSchema,
        hint: Type.String(),
        exemplar_ordinal: Nullable(CountSchema),
        contradicted_by: Nullable(CountSchema),
      }),
    ),
  }),
  limitations: TextListSchema,
});
export type Coverage = Static<typeof CoverageSchema>;
