import { CountSchema, JsonValueSchema, OneOf, TextListSchema } from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';

const ClockFormatSchema = Type.Object({
  layout: OneOf(['iso', 'iso-spaced', 'http', 'epoch', 'epoch-text']),
  /** Digits after the second. An epoch in milliseconds has 3. */
  fraction: CountSchema,
  /** As spelled: `Z`, `+02:00`, or empty. */
  zone: Type.String(),
  /** Trailing zeros of the fraction are dropped, and the point with them. */
  trimmed: Type.Optional(Type.Boolean()),
});
export type ClockFormat = Static<typeof ClockFormatSchema>;

const ScopeSchema = OneOf(['collection', 'type']);
export type Scope = Static<typeof ScopeSchema>;

const RandomShapeSchema = Type.Union([
  Type.Object({ generator: Type.Literal('uuid'), upper: Type.Boolean() }),
  Type.Object({
    generator: Type.Literal('token'),
    prefix: Type.String(),
    length: CountSchema,
    alphabet: Type.String(),
  }),
]);
export type RandomShape = Static<typeof RandomShapeSchema>;

const CounterShapeSchema = Type.Object({
  generator: Type.Literal('sequence'),
  scope: ScopeSchema,
  start: Type.Integer(),
  /** For a number that is held as text, such as `note-007`. */
  text: Type.Optional(Type.Object({ prefix: Type.String(), width: CountSchema })),
});

const CalendarSchema = OneOf(['YYYYMMDDhhmmss', 'YYYYMMDD', 'YYYY-MM-DD', 'YYYY/MM/DD']);
export type Calendar = Static<typeof CalendarSchema>;

const ampersand = Type.Optional(Type.Literal('and'));

const PartSchema = Type.Union([
  Type.Object({ text: Type.String() }),
  Type.Object({ field: Type.String(), as: Type.Union([OneOf(['value', 'slug']), CalendarSchema]), ampersand }),
]);
export type Part = Static<typeof PartSchema>;

const field = Type.String();
const member = Type.String();
const clocks = Type.Array(Type.Object({ pointer: Type.String(), format: ClockFormatSchema }));

/** How a write computes one field. A rule that reads a member does nothing when the call leaves the member out. */
export const FieldRuleSchema = Type.Union([
  Type.Object({ field, kind: Type.Literal('identity'), shape: Type.Union([CounterShapeSchema, RandomShapeSchema]) }),
  Type.Object({ field, kind: Type.Literal('echo'), member, sorted: Type.Optional(Type.Boolean()) }),
  Type.Object({ field, kind: Type.Literal('copy'), member, pointer: Type.String() }),
  Type.Object({ field, kind: Type.Literal('path'), parameter: Type.String(), numeric: Type.Boolean() }),
  Type.Object({ field, kind: Type.Literal('slug'), member, ampersand }),
  Type.Object({ field, kind: Type.Literal('clock'), format: ClockFormatSchema }),
  Type.Object({ field, kind: Type.Literal('sequence'), scope: ScopeSchema, start: Type.Optional(Type.Integer()) }),
  Type.Object({ field, kind: Type.Literal('unique'), shape: Type.Union([CounterShapeSchema, RandomShapeSchema]) }),
  Type.Object({ field, kind: Type.Literal('nested-clock'), clocks }),
  Type.Object({
    field,
    kind: Type.Literal('made-object'),
    clocks,
    own: TextListSchema,
    counts: Type.Array(Type.Object({ pointer: Type.String(), start: Type.Integer() })),
  }),
  Type.Object({ field, kind: Type.Literal('template'), parts: Type.Array(PartSchema) }),
  Type.Object({ field, kind: Type.Literal('composed'), parts: Type.Array(PartSchema) }),
  Type.Object({
    field,
    kind: Type.Literal('reference'),
    member,
    type: Type.String(),
    fields: TextListSchema,
    /** A member that is sent empty gives null, where it would otherwise give no field. */
    nullable: Type.Optional(Type.Boolean()),
  }),
  Type.Object({ field, kind: Type.Literal('constant'), member, value: JsonValueSchema }),
  Type.Object({ field, kind: Type.Literal('increment'), by: Type.Integer() }),
  Type.Object({ field, kind: Type.Literal('stamp'), value: JsonValueSchema }),
  Type.Object({ field, kind: Type.Literal('set'), value: JsonValueSchema }),
  Type.Object({
    field,
    kind: Type.Literal('derived'),
    member,
    /** With neither of these, the field holds the member as it is. */
    around: Type.Optional(Type.Object({ before: Type.String(), after: Type.String() })),
    cases: Type.Optional(Type.Array(Type.Object({ sent: JsonValueSchema, stored: JsonValueSchema }))),
  }),
]);
export type FieldRule = Static<typeof FieldRuleSchema>;
export type RuleOf<Kind extends FieldRule['kind']> = Extract<FieldRule, { kind: Kind }>;
