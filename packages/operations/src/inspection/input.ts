import { CLOSED, CountSchema, OneOf, ValidationPolicySchema } from '@rea/evidence-core/schemas';
import { ProtobufRequestSchema } from '@rea/protobuf-wire/schemas';
import { type Static, Type } from '@sinclair/typebox';
import { CapturePathSchema, PathSchema, SensitiveValuesSchema } from '../contract/inputs.ts';

export const DEFAULT_TIMEOUT_MS = 30_000;
const LONGEST_TIMEOUT_MS = 24 * 3_600_000;

export const InspectInputSchema = Type.Object(
  {
    capture_path: CapturePathSchema,
    format: Type.Optional(OneOf(['har', 'saz', 'mitmproxy', 'qlog'], 'Detected from the content when left out.')),
    record_ordinals: Type.Optional(
      Type.Array(CountSchema, {
        description: 'The records to keep, in this order, counted from 0. Their protobuf bodies are decoded.',
      }),
    ),
    protobuf: Type.Optional(ProtobufRequestSchema),
    detail: Type.Optional(
      OneOf(['complete', 'summary'], 'Prefer summary: complete, the default, returns every record.'),
    ),
    validation: Type.Optional(ValidationPolicySchema),
    sensitive_values: Type.Optional(SensitiveValuesSchema),
    capture_timeout_ms: Type.Optional(
      Type.Integer({
        minimum: 1,
        maximum: LONGEST_TIMEOUT_MS,
        description: `The decoder's time limit. ${DEFAULT_TIMEOUT_MS} by default.`,
      }),
    ),
    evidence_output: Type.Optional(PathSchema('A file to write the complete Evidence to.')),
  },
  CLOSED,
);
export type InspectInput = Static<typeof InspectInputSchema>;
