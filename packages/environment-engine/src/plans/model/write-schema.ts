import {
  CountSchema,
  JsonObjectSchema,
  JsonValueSchema,
  Nullable,
  OneOf,
  TextListSchema,
} from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';
import { FieldRuleSchema } from './rule-schema.ts';
import { OrdinalsSchema } from './view-schema.ts';

export const WithheldReasonSchema = OneOf([
  'no-state-target',
  'no-call',
  'body-unusable',
  'no-observation',
  'unexplained-change',
  'contradicted',
  'side-effect',
  'unconfirmed',
  'incomplete-entities',
  'unknown-clock',
]);
export type WithheldReason = Static<typeof WithheldReasonSchema>;

export const EffectSchema = OneOf(['create', 'update', 'delete', 'document', 'none']);
export type Effect = Static<typeof EffectSchema>;

const BodyContractSchema = Type.Object({
  /** Where a body wraps its members. */
  envelope: Nullable(Type.String()),
  accepted: TextListSchema,
  required: TextListSchema,
  /** The one value that a member may have, since no rule says what another would do. */
  fixed: JsonObjectSchema,
  /** What was stored for a member that a call left out. */
  defaults: JsonObjectSchema,
  /** What a member that is left out counts as, where a call sent it empty. */
  blank: JsonObjectSchema,
  /** Each empty value that a member was sent as. It may always be sent so again. */
  empty_values: Type.Record(Type.String(), Type.Array(JsonValueSchema)),
  /** The JSON types that each member was sent as. They describe a tool, and are not enforced. */
  types: Type.Record(Type.String(), TextListSchema),
});
export type BodyContract = Static<typeof BodyContractSchema>;

/** How the first read of a written entity differed from the write's answer. All but `fields` are pointers. */
const LentSchema = Type.Object({
  ordinal: CountSchema,
  fields: TextListSchema,
  clocks: TextListSchema,
  unloaded: TextListSchema,
  added: TextListSchema,
});
export type Lent = Static<typeof LentSchema>;

const ObservationSchema = Type.Object({
  ordinal: CountSchema,
  source: OneOf(['response', 'read']),
  /** A create keeps from it every field that no rule writes. */
  entity: JsonObjectSchema,
  read: Type.Optional(LentSchema),
});
export type Observation = Static<typeof ObservationSchema>;

const AnswerPlanSchema = Type.Object({
  /** Where the recorded answer shows the entity, or the array of them. */
  pointer: Nullable(Type.String()),
  /** Fields of the answer that an entity need not hold. */
  optional_fields: TextListSchema,
  /** Places outside the entity that repeat one of its fields. */
  repeats: Type.Array(Type.Object({ pointer: Type.String(), field: Type.String() })),
  /** Places that count, or list the ids of, the entities that a bulk write named. */
  counts: TextListSchema,
  ids: TextListSchema,
});
export type AnswerPlan = Static<typeof AnswerPlanSchema>;

const InsertSchema = Type.Union([
  Type.Object({ position: Type.Literal('last') }),
  Type.Object({ position: Type.Literal('sorted'), field: Type.String(), direction: OneOf(['asc', 'desc']) }),
]);
export type Insert = Static<typeof InsertSchema>;

/** How a call says what it writes. */
const TargetSchema = Type.Union([
  Type.Object({ by: OneOf(['collection', 'item', 'action']) }),
  /** The member at `pointer` is an id, an array of ids, or an array of objects that each hold one. */
  Type.Object({ by: Type.Literal('body'), pointer: Type.String(), form: OneOf(['id', 'ids', 'objects']) }),
  /** A create at a path that is not its collection's. */
  Type.Object({
    by: Type.Literal('answer'),
    collection: Type.String(),
    path_values: Type.Record(Type.String(), Type.String()),
  }),
  Type.Object({ by: Type.Literal('document'), path: Type.String(), pointer: Type.String() }),
]);
export type Target = Static<typeof TargetSchema>;

/** What a plan has once it could be built, whether or not it is served. */
const MechanicsSchema = Type.Object({
  target: TargetSchema,
  query: Type.Array(Type.Object({ name: Type.String(), value: Type.String() })),
  body: BodyContractSchema,
  rules: Type.Array(FieldRuleSchema),
  observation: Nullable(ObservationSchema),
  answer: AnswerPlanSchema,
  insert: Nullable(InsertSchema),
});
export type Mechanics = Static<typeof MechanicsSchema>;

export const WritePlanSchema = Type.Object({
  tool: Type.String(),
  effect: EffectSchema,
  type: Nullable(Type.String()),
  served: Type.Boolean(),
  reason: Nullable(WithheldReasonSchema),
  exemplar_ordinal: Nullable(CountSchema),
  contradicted_by: Nullable(CountSchema),
  checked_record_ordinals: OrdinalsSchema,
  ...Type.Partial(MechanicsSchema).properties,
});
export type WritePlan = Static<typeof WritePlanSchema>;
export type BuiltPlan = WritePlan & Mechanics;
