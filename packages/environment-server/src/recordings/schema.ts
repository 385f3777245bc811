import { CountSchema, OneOf, TextListSchema } from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';

/** A recorded call and its answer, less the answer's body. */
export const RecordedHeadSchema = Type.Object({
  ordinal: CountSchema,
  kind: OneOf(
    ['read', 'page', 'asset', 'graphql', 'login', 'refresh', 'logout'],
    'A login, refresh or logout matches by method and path alone.',
  ),
  method: Type.String({ pattern: '^[A-Z-]+$' }),
  path: Type.String({ pattern: '^/' }),
  query: Type.String(),
  request_body: Type.Optional(Type.String()),
  status: Type.Integer({ minimum: 200, maximum: 599 }),
  headers: Type.Record(Type.String(), Type.String()),
  cookies: Type.Optional(TextListSchema),
});

export type RecordedCall = Static<typeof RecordedHeadSchema> & {
  /** Null when the capture did not keep it. */
  body: Buffer | null;
};
