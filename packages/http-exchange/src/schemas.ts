import {
  ArtifactSchema,
  CountSchema,
  CredentialFactsSchema,
  Nullable,
  OneOf,
  TextListSchema,
} from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';

/** Why there is no value: the capture has none, rea excluded it, or it is in a form that cannot be read. */
const MissingSchema = Type.Object({
  state: OneOf(['absent', 'redacted', 'opaque']),
  reason: Type.Optional(Type.String()),
});
export type Missing = Static<typeof MissingSchema>;

const TextFieldSchema = Type.Union([
  Type.Object({ state: Type.Literal('present'), value: Type.String() }),
  MissingSchema,
]);
export type TextField = Static<typeof TextFieldSchema>;

/** A name keeps its recorded case. A null name or value was excluded, or is not text. */
const HeaderSchema = Type.Object({
  name: Nullable(Type.String()),
  value: Nullable(Type.String()),
  ...CredentialFactsSchema.properties,
});
export type Header = Static<typeof HeaderSchema>;

const StoredBodySchema = Type.Object({
  state: Type.Literal('present'),
  /** `base64` is exact bytes. `text` is what the producer decoded, and does not establish bytes. */
  form: OneOf(['text', 'base64']),
  data: Type.String(),
  /** Where the record holds it: the pointer of its reported value, and of its binary sidecar if it has one. */
  pointer: Type.String(),
  /** Declared codings that may still be on the bytes, in lower case, in the order they were applied. */
  codings: TextListSchema,
});
export type StoredBody = Static<typeof StoredBodySchema>;

/** An empty body is present. */
const BodySchema = Type.Union([StoredBodySchema, MissingSchema]);
export type Body = Static<typeof BodySchema>;

const MessageSchema = Type.Object({
  http_version: Nullable(Type.String()),
  headers: Type.Array(HeaderSchema),
  trailers: Type.Array(HeaderSchema),
  /** With its parameters, as recorded. */
  content_type: TextFieldSchema,
  body: BodySchema,
});
export type HttpMessage = Static<typeof MessageSchema>;

const RequestSchema = Type.Object({
  method: Nullable(Type.String()),
  /** As recorded, less its userinfo. It need not be absolute. */
  url: TextFieldSchema,
  ...MessageSchema.properties,
  /** A form that its producer listed field by field. The fields do not establish the body. */
  form_fields: Type.Optional(Type.Array(Type.Object({ name: Type.String(), value: Nullable(Type.String()) }))),
});
export type HttpRequest = Static<typeof RequestSchema>;

const ResponseSchema = Type.Object({
  /** Null when unknown, which includes a recorded 0. */
  status: Nullable(Type.Integer()),
  status_text: Nullable(Type.String()),
  ...MessageSchema.properties,
  /** The size of the body, as stored or as declared. */
  size: Nullable(CountSchema),
});
export type HttpResponse = Static<typeof ResponseSchema>;

const WebSocketMessageSchema = Type.Object({
  direction: OneOf(['sent', 'received']),
  /** 1 is text and 2 is binary. */
  opcode: Nullable(Type.Integer()),
  time_ms: Nullable(Type.Number()),
  body: BodySchema,
});
export type WebSocketMessage = Static<typeof WebSocketMessageSchema>;

export const HttpExchangeSchema = Type.Object({
  ordinal: CountSchema,
  /** ISO 8601, in the producer's spelling where it has one. */
  started: Nullable(Type.String()),
  duration_ms: Nullable(Type.Number()),
  request: Nullable(RequestSchema),
  response: Nullable(ResponseSchema),
  websocket: Type.Array(WebSocketMessageSchema),
  /** The failure that the producer reported. */
  error: Nullable(Type.String()),
  limitations: TextListSchema,
});
export type HttpExchange = Static<typeof HttpExchangeSchema>;

/** What two peers sent each other in a protocol other than HTTP. */
export const ConversationSchema = Type.Object({
  ordinal: CountSchema,
  /** As the producer names it, such as `tcp`, `udp` or `dns`. */
  protocol: Type.String(),
  started: Nullable(Type.String()),
  /** Each is `host:port`. */
  client: Nullable(Type.String()),
  server: Nullable(Type.String()),
  /** A message that its producer stored parsed is a text of its fields. */
  messages: Type.Array(Type.Omit(WebSocketMessageSchema, ['opcode'])),
  error: Nullable(Type.String()),
});
export type Conversation = Static<typeof ConversationSchema>;

/** The HTTP traffic of one capture or browser scenario: what every HTTP view reads. */
export const RecordingSchema = Type.Object({
  operation: OneOf(['inspect_web_network_capture', 'capture_browser_scenario']),
  artifact: ArtifactSchema,
  /** The records of the original file, and how many of them were selected. Not every record is an exchange. */
  total_records: CountSchema,
  retained_records: CountSchema,
  exchanges: Type.Array(HttpExchangeSchema),
  limitations: TextListSchema,
});
export type Recording = Static<typeof RecordingSchema>;
