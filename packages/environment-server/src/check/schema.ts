import { CountSchema, JsonValueSchema, Nullable, TextListSchema } from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';
import { SourceSchema } from '../dispatch/schema.ts';

/** A side is absent where that answer has no such member. A long or compound value is described, not quoted. */
const DifferenceSchema = Type.Object({
  /** `/status`, `/headers/<name>`, or `/body` and the pointer within it. */
  pointer: Type.String(),
  recorded: Type.Optional(JsonValueSchema),
  served: Type.Optional(JsonValueSchema),
});
export type Difference = Static<typeof DifferenceSchema>;

const WrongCallSchema = Type.Object({
  /** In the second capture. */
  ordinal: CountSchema,
  method: Type.String(),
  target: Type.String(),
  source: SourceSchema,
  reason: Type.Optional(Type.String()),
  difference_count: CountSchema,
  differences: Type.Array(DifferenceSchema),
});
export type WrongCall = Static<typeof WrongCallSchema>;

const TallySchema = Type.Object({ calls: CountSchema, right: CountSchema });

export const CheckReportSchema = Type.Object({
  origin: Type.String(),
  ...TallySchema.properties,
  /** Null when there was no call to compare. */
  percent: Nullable(Type.Number()),
  by_source: Type.Object({ state: TallySchema, guess: TallySchema, recording: TallySchema, refused: TallySchema }),
  /** Pages, assets, other origins, preflights, calls without an answer, and 401s: a twin checks no credentials. */
  skipped: CountSchema,
  wrong: Type.Array(WrongCallSchema),
  limitations: TextListSchema,
});
export type CheckReport = Static<typeof CheckReportSchema>;
