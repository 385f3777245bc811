import { CLOSED, CountSchema, JsonValueSchema, OneOf, TextListSchema } from '@rea/evidence-core/schemas';
import { type Static, type TLiteral, type TObject, type TProperties, type TSchema, Type } from '@sinclair/typebox';

/** One variant of a union, told from the others by its `kind`. */
export function Kind<const Name extends string, Members extends TProperties>(
  kind: Name,
  members: Members,
): TObject<{ kind: TLiteral<Name> } & Members> {
  return Type.Object({ kind: Type.Literal(kind), ...members }, CLOSED);
}

export const Flag = Type.Optional(Type.Boolean());
export const OptionalText = Type.Optional(Type.String());

export const TransformSchema = OneOf([
  'lower',
  'upper',
  'capitalize',
  'trim',
  'slug',
  'snake',
  'escape_html',
  'escape_numeric',
  'plain_text',
  'strip_mark',
  'encode_url',
  'base64',
  'to_text',
  'to_number',
  'to_boolean',
  'two_decimals',
  'to_json',
  'from_json',
  'split',
  'last_segment',
  'length',
  'not',
]);
export type Transform = Static<typeof TransformSchema>;

const PageFactSchema = OneOf([
  'total',
  'unfiltered_total',
  'length',
  'limit',
  'offset',
  'page',
  'page_from_zero',
  'pages',
  'pages_or_one',
  'has_next',
  'has_previous',
  'is_last',
  'is_first',
  'next_page',
  'previous_page',
  'next_offset',
  'first_position',
  'last_position',
  'last_index',
  'next_key',
  'last_key',
]);
export type PageFact = Static<typeof PageFactSchema>;

const PageLinkSchema = Kind('link', {
  to: OneOf(['self', 'first', 'previous', 'next', 'last']),
  /** The parameters that the link sets, and what each holds on the page it leads to. */
  sets: Type.Record(Type.String(), OneOf(['page', 'page_from_zero', 'offset', 'limit', 'last_key'])),
  sorted: Flag,
  encoded: Flag,
  relative: Flag,
  /** The link to the first page leaves its position out. */
  bare_first: Flag,
  /** `first` and `last` are given even on that page. */
  always: Flag,
});
export type PageLink = Static<typeof PageLinkSchema>;

/** The one language of views, envelopes, derived fields and write effects. An expression gives a value, or nothing. */
const RecursiveSchema = Type.Recursive(
  (Self) =>
    Type.Union([
      Kind('const', { value: JsonValueSchema }),
      Kind('nothing', {}),
      /** A pointer into `{path, query, body}` of the request. */
      Kind('arg', { at: Type.String() }),
      /** The first value of a query term, without its operator. */
      Kind('term', { name: Type.String() }),
      /** A field of the current row, or of the row at `scope`. Each step but the last follows a reference. */
      Kind('field', { path: TextListSchema, scope: Type.Optional(CountSchema) }),
      Kind('text', { parts: Type.Array(Self) }),
      Kind('transform', { name: TransformSchema, of: Self }),
      /** The present, or the time that `of` gives, spelled as `like` is. */
      Kind('clock', { like: Type.Union([Type.String(), Type.Number()]), of: Type.Optional(Self) }),
      /** A new random text of the same form as `like`. */
      Kind('fresh', { like: Type.String() }),
      /** One past the largest value of a field, and at least `from`. With `per`, among the rows of one parent. */
      Kind('next', { field: Type.String(), from: Type.Optional(Type.Number()), per: OptionalText, reuses: Flag }),
      /** The number that `of` is or begins with, plus `amount`. */
      Kind('add', { of: Self, amount: Type.Number() }),
      /** Items are the same when they are equal, or when their member `by` is. */
      Kind('with', { list: Self, item: Self, by: OptionalText }),
      Kind('without', { list: Self, item: Self, by: OptionalText }),
      /** The first that gives a value. */
      Kind('first', { of: Type.Array(Self) }),
      Kind('cases', { on: Self, cases: Type.Array(Type.Object({ is: JsonValueSchema, then: Self }, CLOSED)) }),
      /** Chooses by whether the request has a term, or has `token` among that term's values. */
      Kind('if', { term: Type.String(), token: OptionalText, then: Self, else: Type.Optional(Self) }),
      /** With `rest`, also the row's fields that its type does not list. */
      Kind('object', { members: Type.Record(Type.String(), Self), rest: Flag }),
      Kind('array', { items: Type.Array(Self) }),
      Kind('row', { view: Type.String() }),
      /** The rows of the page. `keyed` gives an object by key, not an array. */
      Kind('rows', { item: Self, keyed: Flag }),
      Kind('embed', { field: Type.String(), view: Type.String(), keyed: Flag }),
      /** The rows that the answer's rows refer to, by the references that `term` names or else by `fields`. */
      Kind('related', { term: OptionalText, fields: Type.Optional(TextListSchema), keyed: Flag }),
      Kind('page', { fact: PageFactSchema }),
      PageLinkSchema,
      /** The address that was asked for. */
      Kind('url', { query: OneOf(['none', 'as_sent', 'decoded']), relative: Flag }),
      /** A value that the recording does not settle. */
      Kind('unsure', { of: Self }),
    ]),
  { $id: 'TwinExpression' },
);
export type Expression = Static<typeof RecursiveSchema>;

/** A name for the schema's type, which is too long for the compiler to write out wherever it is used. */
export interface TExpression extends TSchema {
  static: Expression;
}
export const ExpressionSchema: TExpression = RecursiveSchema;
export const ExpressionsSchema = Type.Record(Type.String(), ExpressionSchema);
