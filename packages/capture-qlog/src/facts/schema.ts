import { CountSchema, Nullable, OneOf } from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';

/** An exact integer. QUIC's have 62 bits, and a JSON number keeps 53. */
const DecimalSchema = Type.String({ pattern: '^(?:0|[1-9][0-9]*)$' });

const DirectionSchema = OneOf(['sent', 'received']);
export type Direction = Static<typeof DirectionSchema>;

const ProfileSchema = OneOf([
  'aioquic-1.5.0-qlog-0.3',
  'qlog-0.3-json-seq',
  'qlog-0.4-json',
  'qlog-0.4-json-seq',
  'qlog-draft-json',
  'qlog-draft-json-seq',
]);
export type QlogProfile = Static<typeof ProfileSchema>;

/** What an event's `time` counts from. `source` says whether the file declares that, or the profile assumes it. */
const ClockSchema = Type.Object({
  unit: Type.Literal('milliseconds'),
  basis: OneOf([
    'unix-epoch-milliseconds',
    'relative-to-reference-time',
    'relative-to-previous-event',
    'per-trace',
    'unknown',
  ]),
  source: OneOf(['assumed-by-profile', 'declared', 'none']),
});
export type Clock = Static<typeof ClockSchema>;

/** One STREAM frame. A null `fin` is unknown. */
const ContributionSchema = Type.Object({
  record_ordinal: CountSchema,
  frame_index: CountSchema,
  time: Nullable(Type.Number()),
  offset: DecimalSchema,
  length: DecimalSchema,
  fin: Nullable(Type.Boolean()),
});

const StreamSchema = Type.Object({
  stream_id: DecimalSchema,
  direction: DirectionSchema,
  unique_bytes: DecimalSchema,
  frame_length_sum: DecimalSchema,
  repeated_bytes: DecimalSchema,
  contributions: Type.Array(ContributionSchema),
  /** Half-open, ascending and apart. */
  ranges: Type.Array(Type.Object({ start: DecimalSchema, end: DecimalSchema })),
  /** More than one is a conflict. */
  final_sizes: Type.Array(DecimalSchema),
});
export type QlogStream = Static<typeof StreamSchema>;

const LossDeclarationSchema = Type.Object({
  record_ordinal: CountSchema,
  time: Nullable(Type.Number()),
  packet_number: Nullable(DecimalSchema),
  packet_type: Nullable(Type.String()),
});
export type LossDeclaration = Static<typeof LossDeclarationSchema>;

const TraceSchema = Type.Object({
  trace_index: CountSchema,
  /** Of the trace in the capture's container. */
  pointer: Nullable(Type.String()),
  odcid: Nullable(Type.String()),
  group_id: Nullable(Type.String()),
  vantage_point: Nullable(Type.String()),
  clock: ClockSchema,
  event_count: CountSchema,
  streams: Type.Array(StreamSchema),
  loss_declarations: Type.Array(LossDeclarationSchema),
  /** The ordinals of events that lack something that the facts would have used. */
  incomplete_records: Type.Array(CountSchema),
});
export type QlogTrace = Static<typeof TraceSchema>;

/** A qlog capture's `qlog`. */
export const QlogFactsSchema = Type.Object({
  profile: ProfileSchema,
  scope: Type.Literal('all-recorded-events-before-selection'),
  clock: ClockSchema,
  body_bytes: Type.Literal('not-reported'),
  traces: Type.Array(TraceSchema),
});
export type QlogFacts = Static<typeof QlogFactsSchema>;
