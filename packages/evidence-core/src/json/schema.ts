import {
  type TArray,
  type TLiteral,
  type TNull,
  type TSchema,
  type TString,
  type TUnion,
  Type,
} from '@sinclair/typebox';
import type { JsonObject, JsonValue } from './value.ts';

/** Not recursive, because MCP clients fail on a recursive `$id` that is used twice. */
export const JsonValueSchema = Type.Unsafe<JsonValue>(Type.Unknown());
export const JsonObjectSchema = Type.Unsafe<JsonObject>(Type.Object({}));
export const CountSchema = Type.Integer({ minimum: 0, maximum: Number.MAX_SAFE_INTEGER });
export const Sha256Schema = Type.String({ pattern: '^[0-9a-f]{64}$' });
export const TextListSchema: TArray<TString> = Type.Array(Type.String());

/** Options for an object that refuses members it does not name. */
export const CLOSED = { additionalProperties: false } as const;

export function Nullable<Schema extends TSchema>(schema: Schema): TUnion<[Schema, TNull]> {
  return Type.Union([schema, Type.Null()]);
}

export function OneOf<const Word extends string>(
  words: readonly Word[],
  description?: string,
): TUnion<TLiteral<Word>[]> {
  const literals = words.map((word) => Type.Literal(word));
  return Type.Union(literals, description === undefined ? {} : { description }) as TUnion<TLiteral<Word>[]>;
}
