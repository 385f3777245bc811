import { CountSchema, JsonValueSchema, Nullable, OneOf, TextListSchema } from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';
import { FramingSchema } from '../facts/schema.ts';

/** A field without a declaration. Its number, wire type, offset and `unsigned` are facts, and the rest is a guess. */
const FieldNodeSchema = Type.Object({
  number: CountSchema,
  wire_type: CountSchema,
  offset: CountSchema,
  unsigned: Type.Optional(Type.String()),
  guess: Type.Optional(OneOf(['string', 'message', 'packed', 'bytes', 'signed', 'float', 'double'])),
  /** What the guess reads. Bytes are base64. */
  value: Type.Optional(JsonValueSchema),
  /** More nodes like this one: a group's members, or the fields of a guessed message. */
  fields: Type.Optional(Type.Array(Type.Unknown())),
  /** In a message with a schema, the member that holds this field. The message itself is ''. */
  path: Type.Optional(Type.String()),
});
export type FieldNode = Omit<Static<typeof FieldNodeSchema>, 'fields'> & { fields?: FieldNode[] };

const DescribedMessageSchema = Type.Object({
  offset: CountSchema,
  /** As sent, so before inflation. */
  bytes: CountSchema,
  compression: Nullable(Type.String()),
  /** With a type: proto3 JSON under the schema's own field names. */
  json: Type.Optional(JsonValueSchema),
  /** Without a type, every field. With one, those that it does not explain. */
  fields: Type.Array(Type.Unsafe<FieldNode>(FieldNodeSchema)),
  problems: TextListSchema,
});
export type DescribedMessage = Static<typeof DescribedMessageSchema>;

const GrpcStatusSchema = Type.Object({
  code: CountSchema,
  name: Nullable(Type.String()),
  message: Nullable(Type.String()),
});
export type GrpcStatus = Static<typeof GrpcStatusSchema>;

export const ProtobufDescriptionSchema = Type.Object({
  framing: FramingSchema,
  message_type: Nullable(Type.String()),
  messages: Type.Array(DescribedMessageSchema),
  /** Those in the body, as gRPC-web sends them. A credential's value is null. */
  trailers: Type.Array(Type.Object({ name: Type.String(), value: Nullable(Type.String()) })),
  grpc_status: Nullable(GrpcStatusSchema),
  notes: TextListSchema,
});
export type ProtobufDescription = Static<typeof ProtobufDescriptionSchema>;
