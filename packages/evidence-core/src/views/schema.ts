import { type Static, Type } from '@sinclair/typebox';
import { CountSchema, Nullable } from '../json/schema.ts';

/** The members of a view request that choose a page. */
export const PageRequestSchema = Type.Object({
  offset: Type.Optional(Type.Integer({ minimum: 0, description: 'Rows to skip. Pass the last next_offset.' })),
  limit: Type.Optional(Type.Integer({ minimum: 1, description: 'The most rows to return.' })),
});
export type PageRequest = Static<typeof PageRequestSchema>;

export const PageCoverageSchema = Type.Object({
  examined: CountSchema,
  total: CountSchema,
  next_offset: Nullable(CountSchema),
  exhausted: Type.Boolean(),
});
export type PageCoverage = Static<typeof PageCoverageSchema>;
