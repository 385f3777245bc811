import {
  CountSchema,
  JsonObjectSchema,
  JsonValueSchema,
  Nullable,
  OneOf,
  TextListSchema,
} from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';

const HeadersSchema = Type.Record(Type.String(), Type.String());

export const CallSchema = Type.Object({
  /** Upper case, and never HEAD, which a server asks as GET. */
  method: Type.String(),
  /** Still percent-encoded. */
  path: Type.String(),
  /** As sent, without its `?`. */
  query: Type.String(),
  /** Names are in lower case. Credentials are left out. */
  headers: HeadersSchema,
  body: Nullable(Type.String()),
});
export type Call = Static<typeof CallSchema>;

/** Links in it name the recorded origin. A server points them at itself. */
export const AnswerSchema = Type.Object({
  status: Type.Integer(),
  content_type: Nullable(Type.String()),
  /** The headers that follow the state, such as totals, paging links and a location. Names are in lower case. */
  headers: HeadersSchema,
  /** Absent for an answer without a body. A string is sent as it is when the content type is not JSON. */
  body: Type.Optional(JsonValueSchema),
  /** What the application sends before its JSON, such as `)]}'`. One that opens a comment is closed after it. */
  guard: Type.Optional(Type.String()),
});
export type Answer = Static<typeof AnswerSchema>;

/** One operation of the application, described well enough to list it and to build a typed tool from it. */
export const TwinOperationSchema = Type.Object({
  /** Unique, of at most 60 characters from `[a-z0-9_]`. */
  name: Type.String(),
  method: Type.String(),
  /** With `{name}` for each path parameter, in the order of `path_parameters`. */
  path_template: Type.String(),
  path_parameters: TextListSchema,
  query_parameters: Type.Array(Type.Object({ name: Type.String(), required: Type.Boolean() })),
  /** A JSON Schema of the request body, or null when it takes none. */
  body_schema: Nullable(JsonObjectSchema),
  body_content_type: Nullable(Type.String()),
  /** What it did, whatever its method: `read`, or a write's effect, such as `create`. */
  effect: Type.String(),
  /** `guess` is served from the state, with a doubt. */
  served: OneOf(['state', 'guess', 'recording', 'withheld']),
  /** Unless it is served from the state: why not, and what to record next. */
  reason: Type.Optional(Type.String()),
  hint: Type.Optional(Type.String()),
  record_ordinals: Type.Array(CountSchema),
});
export type TwinOperation = Static<typeof TwinOperationSchema>;

export const ExportedStateSchema = Type.Object(
  {
    version: Type.Literal(1),
    entities: Type.Array(
      Type.Object({
        type: Type.String(),
        collection: Type.String(),
        id: Type.Union([Type.String(), Type.Number()]),
        fields: JsonObjectSchema,
      }),
    ),
    documents: Type.Array(Type.Object({ path: Type.String(), value: JsonValueSchema })),
    /** What else an engine needs to go on exactly as before, such as its counters and doubts. */
    engine: Type.Optional(JsonObjectSchema),
  },
  { additionalProperties: false },
);
export type ExportedState = Static<typeof ExportedStateSchema>;
