import { CLOSED, JsonValueSchema, Nullable } from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';
import { SourceSchema } from '../dispatch/schema.ts';

export const ToolAnswerSchema = Type.Object({
  status: Type.Integer(),
  content_type: Nullable(Type.String()),
  body: JsonValueSchema,
  /** Present when the body is not text. */
  encoding: Type.Optional(Type.Literal('base64')),
  source: SourceSchema,
  doubt: Type.Optional(Type.String()),
  /** Totals, paging links and a location, when the answer has any. */
  headers: Type.Optional(Type.Record(Type.String(), Type.String())),
});
export type ToolAnswer = Static<typeof ToolAnswerSchema>;

export const RpcRequestSchema = Type.Object({
  jsonrpc: Type.Literal('2.0'),
  id: Type.Optional(Type.Union([Type.String(), Type.Number(), Type.Null()])),
  method: Type.String(),
  params: Type.Optional(Type.Unknown()),
});

const StatePartSchema = Type.Object({
  kind: Type.Literal('data'),
  data: Type.Object({ rea_state: Type.Unknown() }, CLOSED),
});

export const AddParamsSchema = Type.Object({ parts: Type.Array(StatePartSchema, { minItems: 1, maxItems: 1 }) });
