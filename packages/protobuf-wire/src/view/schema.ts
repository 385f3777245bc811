import { CLOSED, CountSchema, OneOf, PageRequestSchema } from '@rea/evidence-core/schemas';
import { type Static, type TArray, type TOptional, type TSchema, Type } from '@sinclair/typebox';
import { type FieldFact, FieldFactSchema } from '../facts/schema.ts';

function Filter<Item extends TSchema>(item: Item, description: string): TOptional<TArray<Item>> {
  return Type.Optional(Type.Array(item, { description })) as TOptional<TArray<Item>>;
}

export const ProtobufViewSchema = Type.Object(
  {
    kind: Type.Literal('protobuf'),
    collection: OneOf(
      ['bodies', 'frames', 'fields'],
      'What a row is. Start with bodies, which gives statuses and counts.',
    ),
    record_ordinals: Filter(CountSchema, 'Only these records. Filters intersect, and an empty one selects nothing.'),
    body_pointers: Filter(Type.String(), 'Only the bodies at these pointers.'),
    frame_indices: Filter(CountSchema, 'For frames and fields: only these frames of each body.'),
    field_ids: Filter(Type.String(), 'For fields: only these ids. An id is unique within its body.'),
    field_numbers: Filter(CountSchema, 'For fields: only these numbers, at any depth.'),
    schema_names: Filter(Type.String(), 'For fields: only those that the supplied schema names so.'),
    fields: Filter(
      OneOf(Object.keys(FieldFactSchema.properties) as (keyof FieldFact)[]),
      'For fields: the columns to return. The default is all but text, schema_value and enum_aliases.',
    ),
    ...PageRequestSchema.properties,
  },
  {
    ...CLOSED,
    description:
      'Pages the protobuf facts of a capture that was inspected with record_ordinals. The default limit is 64.',
  },
);
export type ProtobufView = Static<typeof ProtobufViewSchema>;
