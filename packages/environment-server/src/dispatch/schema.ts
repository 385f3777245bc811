import { TwinOperationSchema } from '@rea/environment-engine/schemas';
import { CountSchema, Nullable, OneOf, TextListSchema } from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';

export const SourceSchema = OneOf(['state', 'guess', 'recording', 'refused']);
export type Source = Static<typeof SourceSchema>;

export const LoggedCallSchema = Type.Object({
  method: Type.String(),
  /** The path and query, cut to 512 characters. */
  target: Type.String(),
  operation: Nullable(Type.String()),
  status: Type.Integer(),
  source: SourceSchema,
  /** The doubt of a guess, or the reason for a refusal. */
  reason: Type.Optional(Type.String()),
});
export type LoggedCall = Static<typeof LoggedCallSchema>;

/** What a twin serves, and how. */
export const TwinCoverageSchema = Type.Object({
  name: Type.String(),
  origin: Type.String(),
  operations: Type.Array(TwinOperationSchema),
  pages_and_assets: Type.Object({ replayed: CountSchema, recorded_without_body: CountSchema }),
  limitations: TextListSchema,
});
export type TwinCoverage = Static<typeof TwinCoverageSchema>;
