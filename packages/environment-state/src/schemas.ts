import { PlansSchema } from '@rea/environment-engine/schemas';
import { ManifestSchema, ToolSelectionSchema } from '@rea/environment-manifest/schemas';
import { CLOSED, OneOf, TextListSchema } from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';

export const StateViewSchema = Type.Object(
  { kind: Type.Literal('environment-state'), ...ToolSelectionSchema.properties },
  {
    ...CLOSED,
    description:
      "The application's initial entities and documents, with a plan for each read and write tool. It holds recorded data, and can be large: environment-coverage summarizes it.",
  },
);
export type StateView = Static<typeof StateViewSchema>;

const { artifact, origin, name, template_rules } = ManifestSchema.properties;

export const EnvironmentStateSchema = Type.Object({
  artifact,
  origin,
  name,
  template_rules,
  timeline: OneOf(['start-time', 'record-order']),
  ...PlansSchema.properties,
  unknowns: TextListSchema,
  limitations: TextListSchema,
});
export type EnvironmentState = Static<typeof EnvironmentStateSchema>;
