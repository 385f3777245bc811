import { CountSchema, Nullable, OneOf, TextListSchema } from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';

const SecretKindSchema = OneOf([
  'declared',
  'authorization',
  'cookie',
  'userinfo',
  'password',
  'token',
  'api-key',
  'session',
  'signature',
  'csrf',
  'jwt',
  'private-key',
  'provider-key',
]);
export type SecretKind = Static<typeof SecretKindSchema>;

const PlaceSchema = OneOf([
  'url',
  'request header',
  'request body',
  'response header',
  'response body',
  'websocket message',
  'other field',
]);
export type Place = Static<typeof PlaceSchema>;

/** Why a body cannot be searched: it is not text or protobuf, or its coding cannot be undone. */
const UnsearchedKindSchema = OneOf(['binary', 'undecodable']);
export type UnsearchedKind = Static<typeof UnsearchedKindSchema>;

const occurrences = {
  place: PlaceSchema,
  count: CountSchema,
  /** The first record concerned, or null for the document around the records. */
  first_ordinal: Nullable(CountSchema),
};

/** What sanitizing found. It names kinds and places, and never a value. */
export const SanitizeSummarySchema = Type.Object({
  format: Type.String(),
  entries: CountSchema,
  /** Records that a HAR cannot hold, such as TCP flows. */
  skipped_records: CountSchema,
  /** Distinct secrets. */
  secrets: CountSchema,
  removed: Type.Array(Type.Object({ kind: SecretKindSchema, ...occurrences })),
  dropped: Type.Array(Type.Object({ kind: UnsearchedKindSchema, ...occurrences })),
  /** Bodies that could not be searched, and were kept on request. */
  unsearched: Type.Array(Type.Object({ kind: UnsearchedKindSchema, ...occurrences })),
  limitations: TextListSchema,
});
export type SanitizeSummary = Static<typeof SanitizeSummarySchema>;
