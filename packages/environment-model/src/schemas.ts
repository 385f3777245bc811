import { EntityDescriptionSchema, TwinOperationSchema } from '@rea/environment-engine/schemas';
import { TemplateRuleSchema, ToolSelectionSchema } from '@rea/environment-manifest/schemas';
import { CLOSED, JsonObjectSchema, TextListSchema } from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';

export const ModelViewSchema = Type.Object(
  {
    kind: Type.Literal('environment-model'),
    origin: ToolSelectionSchema.properties.origin,
    template_rules: Type.Optional(
      Type.Array(TemplateRuleSchema, {
        uniqueItems: true,
        description: 'Limits the rules that fold paths into routes. All apply unless this is given.',
      }),
    ),
    include_model: Type.Optional(
      Type.Boolean({
        description: 'Also give the whole model, with its rules and its starting rows. It can be large.',
      }),
    ),
  },
  {
    ...CLOSED,
    description:
      "What the twin learns: the application's entity types and their relations, and for each operation its effect, whether it is served from the state, and what to record to remove a doubt.",
  },
);
export type ModelView = Static<typeof ModelViewSchema>;

export const ModelResultSchema = Type.Object({
  origin: Type.String(),
  entities: Type.Array(EntityDescriptionSchema),
  operations: Type.Array(TwinOperationSchema),
  model: Type.Optional(JsonObjectSchema),
  limitations: TextListSchema,
});
export type ModelResult = Static<typeof ModelResultSchema>;
