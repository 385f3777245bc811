import { CountSchema, Nullable, OneOf, TextListSchema } from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';

export const EndpointSchema = Type.Object({
  method: Type.String(),
  origin: Type.String(),
  /** With `{name}` for each parameter. */
  path_template: Type.String(),
  /** `learned` is a route of the model. `grouped` rests only on segments that look like ids. */
  basis: OneOf(['learned', 'grouped']),
  /** What the model found that it does, such as `list` or `create`, and to which entity type. */
  effect: Nullable(Type.String()),
  entity: Nullable(Type.String()),
  record_count: CountSchema,
  record_ordinals: Type.Array(CountSchema),
  statuses: Type.Array(Type.Integer()),
  content_types: TextListSchema,
  query_parameter_names: TextListSchema,
});
export type Endpoint = Static<typeof EndpointSchema>;
