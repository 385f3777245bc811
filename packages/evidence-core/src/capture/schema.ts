import { type Static, Type } from '@sinclair/typebox';
import {
  CountSchema,
  JsonObjectSchema,
  JsonValueSchema,
  Nullable,
  OneOf,
  Sha256Schema,
  TextListSchema,
} from '../json/schema.ts';

export const ValidationPolicySchema = OneOf(
  ['strict', 'known-producers', 'tolerant'],
  'Which HAR schema deviations to admit: none, those of known producers (the default), or all.',
);
export type ValidationPolicy = Static<typeof ValidationPolicySchema>;

export const RecordLocationSchema = Type.Union([
  Type.Object({ kind: Type.Literal('json-pointer'), pointer: Type.String() }),
  Type.Object({ kind: Type.Literal('byte-range'), offset: CountSchema, bytes: CountSchema }),
  Type.Object({ kind: Type.Literal('archive-members'), members: TextListSchema }),
  Type.Object({ kind: Type.Literal('unknown') }),
]);
export type RecordLocation = Static<typeof RecordLocationSchema>;

/** The spelling of a number that printing the reported value would not give back. */
const NumericLiteralSchema = Type.Object({
  pointer: Type.String(),
  producer_type: Type.String(),
  literal: Type.String(),
});
export type NumericLiteral = Static<typeof NumericLiteralSchema>;

/** Exact bytes. A redacted field keeps neither its bytes, their count nor their digest. */
const BinaryFieldSchema = Type.Object({
  pointer: Type.String(),
  representation: Type.String(),
  state: OneOf(['retained', 'redacted']),
  content_base64: Nullable(Type.String()),
  bytes: Nullable(CountSchema),
  sha256: Nullable(Sha256Schema),
});
export type BinaryField = Static<typeof BinaryFieldSchema>;

const CookieFactSchema = Type.Object({ name: Type.String(), attributes: Type.Optional(TextListSchema) });
export type CookieFact = Static<typeof CookieFactSchema>;

/** What may still be said of an excluded credential: its standard scheme, or its cookies' names and attributes. */
export const CredentialFactsSchema = Type.Object({
  scheme: Type.Optional(Type.String()),
  cookies: Type.Optional(Type.Array(CookieFactSchema)),
});
export type CredentialFacts = Static<typeof CredentialFactsSchema>;

const RedactionSchema = Type.Object({
  pointer: Type.String(),
  reason: OneOf(['transport-credential', 'explicit-sensitive-value']),
  scope: Type.Optional(Type.String()),
  ...CredentialFactsSchema.properties,
});
export type Redaction = Static<typeof RedactionSchema>;

/** A producer's value with its sidecars, whose pointers are relative to `reported`. */
const ReportedSchema = Type.Object({
  reported: JsonValueSchema,
  numeric_literals: Type.Array(NumericLiteralSchema),
  binary_fields: Type.Array(BinaryFieldSchema),
  redactions: Type.Array(RedactionSchema),
});
export type Reported = Static<typeof ReportedSchema>;

export const CaptureRecordSchema = Type.Object({
  ordinal: CountSchema,
  location: RecordLocationSchema,
  ...ReportedSchema.properties,
  limitations: TextListSchema,
  /** Its schema belongs to `@rea/protobuf-wire`. */
  protobuf: Type.Optional(Type.Unknown()),
});
export type CaptureRecord = Static<typeof CaptureRecordSchema>;

/** The document around the records, with null in their place. */
const ContainerSchema = Type.Object({ ...ReportedSchema.properties, records_pointer: Nullable(Type.String()) });
export type Container = Static<typeof ContainerSchema>;

/** Admitted schema deviations of one kind at one place. `pointer` has `*` for each index. */
const DeviationSchema = Type.Object({
  kind: Type.String(),
  pointer: Type.String(),
  count: CountSchema,
  first_pointer: Type.String(),
});
export type Deviation = Static<typeof DeviationSchema>;

export const ArtifactSchema = Type.Object({ path: Type.String(), sha256: Nullable(Sha256Schema), bytes: CountSchema });
export type Artifact = Static<typeof ArtifactSchema>;

/** What a decoder knows only once it has read the whole file. */
export const CaptureFactsSchema = Type.Object({
  decoder: Type.Object({ id: Type.String(), version: Type.String(), profile: JsonObjectSchema }),
  container: ContainerSchema,
  limitations: TextListSchema,
  deviations: Type.Array(DeviationSchema),
  /** Its schema belongs to `@rea/capture-qlog`. */
  qlog: Type.Optional(Type.Unknown()),
});
export type CaptureFacts = Static<typeof CaptureFactsSchema>;

export const CaptureSchema = Type.Object({
  artifact: ArtifactSchema,
  format: Type.String(),
  ...CaptureFactsSchema.properties,
  total_records: CountSchema,
  records: Type.Array(CaptureRecordSchema),
  /** Its schema belongs to `@rea/protobuf-wire`. */
  protobuf_coverage: Type.Optional(Type.Unknown()),
});
export type Capture = Static<typeof CaptureSchema>;

/** A record's headline: an HTTP request line and its answer, or an event's name and time. Null is unknown. */
export const HeadlineSchema = Type.Object({
  method: Nullable(Type.String()),
  url: Nullable(Type.String()),
  status: Nullable(Type.Number()),
  content_type: Nullable(Type.String()),
  started: Nullable(Type.String()),
  duration_ms: Nullable(Type.Number()),
  response_bytes: Nullable(Type.Number()),
  /** An event's name, or the kind of a flow that is not HTTP. */
  name: Type.Optional(Nullable(Type.String())),
  time: Type.Optional(Nullable(Type.Number())),
});
export type Headline = Static<typeof HeadlineSchema>;
