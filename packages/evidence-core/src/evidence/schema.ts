import { type Static, Type } from '@sinclair/typebox';
import { CLOSED, JsonObjectSchema, Nullable, OneOf, Sha256Schema, TextListSchema } from '../json/schema.ts';

export const EvidenceIdSchema = Type.String({ pattern: '^ev_[0-9a-f]{64}$' });

const ConfidenceSchema = OneOf(['observed', 'derived', 'inferred']);
export type Confidence = Static<typeof ConfidenceSchema>;

export const EvidenceSchema = Type.Object(
  {
    format_version: Type.Literal(1),
    evidence_id: EvidenceIdSchema,
    subject: Nullable(
      Type.Object({ name: Type.String(), digest: Type.Object({ sha256: Sha256Schema }), local_path: Type.String() }),
    ),
    provider: Type.Object({ id: Type.String(), name: Type.String(), version: Type.String() }),
    analysis_profile: JsonObjectSchema,
    operation: Type.String(),
    parameters: JsonObjectSchema,
    normalized_result: Type.Unsafe<object>(Type.Object({})),
    confidence: ConfidenceSchema,
    limitations: TextListSchema,
    locations: Type.Array(Type.Object({ kind: Type.Literal('artifact-path'), path: Type.String() })),
    evidence_links: Type.Array(EvidenceIdSchema),
  },
  CLOSED,
);

/** An envelope, with the type of the result that its operation gives. */
export type Evidence<Result extends object = object> = Omit<Static<typeof EvidenceSchema>, 'normalized_result'> & {
  normalized_result: Result;
};
