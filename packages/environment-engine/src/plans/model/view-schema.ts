import { CountSchema, OneOf, TextListSchema } from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';

export const OrdinalsSchema = Type.Array(CountSchema);

export const RecordedReasonSchema = OneOf([
  'query-body',
  'no-init-recording',
  'body-unusable',
  'no-identity',
  'path-varies',
  'query-varies',
  'rendered-oversize',
  'envelope-varies',
  'fields-differ',
  'list-differs',
]);
export type RecordedReason = Static<typeof RecordedReasonSchema>;

const name = Type.String();

const QueryRoleSchema = Type.Union([
  Type.Object({ name, role: Type.Literal('filter'), field: Type.String() }),
  Type.Object({ name, role: Type.Literal('search'), fields: TextListSchema }),
  Type.Object({ name, role: OneOf(['sort', 'direction', 'limit', 'offset']) }),
  Type.Object({ name, role: Type.Literal('page'), first: CountSchema }),
  Type.Object({ name, role: Type.Literal('inert'), values: TextListSchema }),
]);
export type QueryRole = Static<typeof QueryRoleSchema>;

const ProjectedKeySchema = Type.Object({
  name,
  value: Type.Optional(Type.String()),
  absent: Type.Optional(Type.Literal(true)),
});
export type ProjectedKey = Static<typeof ProjectedKeySchema>;

const ofEntities = {
  tool: Type.String(),
  type: Type.String(),
  pointer: Type.String(),
  fields: TextListSchema,
  per_response_members: TextListSchema,
  checked_record_ordinals: OrdinalsSchema,
  projected_record_ordinals: OrdinalsSchema,
  projected_query_keys: Type.Array(ProjectedKeySchema),
};

const ItemViewSchema = Type.Object({
  shape: Type.Literal('item'),
  ...ofEntities,
  required_fields: TextListSchema,
  envelope_ordinal: CountSchema,
  /** The recording that shows how the application answers for an entity that it does not hold. */
  not_found_ordinal: Type.Optional(CountSchema),
  deleted_flag: Type.Optional(Type.String()),
});
export type ItemView = Static<typeof ItemViewSchema>;

const ListViewSchema = Type.Object({
  shape: Type.Literal('list'),
  ...ofEntities,
  membership: OneOf(['all', 'recorded']),
  all_record_ordinals: OrdinalsSchema,
  /** Pointers. */
  counters: TextListSchema,
  listed_ids: TextListSchema,
  query: Type.Optional(
    Type.Object({ parameters: Type.Array(QueryRoleSchema), record_ordinals: OrdinalsSchema, totals: TextListSchema }),
  ),
});
export type ListView = Static<typeof ListViewSchema>;

const DocumentViewSchema = Type.Object({
  shape: Type.Literal('document'),
  tool: Type.String(),
  path: Type.String(),
  envelope_ordinal: CountSchema,
  per_response_members: TextListSchema,
});
export type DocumentView = Static<typeof DocumentViewSchema>;

export const ViewPlanSchema = Type.Union([
  ItemViewSchema,
  ListViewSchema,
  DocumentViewSchema,
  Type.Object({ shape: Type.Literal('recorded'), tool: Type.String(), reason: RecordedReasonSchema }),
]);
export type ViewPlan = Static<typeof ViewPlanSchema>;
