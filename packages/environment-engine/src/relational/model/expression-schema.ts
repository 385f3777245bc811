import { CLOSED, CountSchema, JsonValueSchema, OneOf, TextListSchema } from '@rea/evidence-core/schemas';
import { type Static, type TSchema, Type } from '@sinclair/typebox';
import { KinSchema, LIST_EXPRESSIONS } from './list-expression-schema.ts';
import { NarrowingSchema } from './listing-schema.ts';
import { DecimalsSchema, Flag, Kind, OptionalText } from './schema-parts.ts';

export const TransformSchema = OneOf([
  'lower',
  'upper',
  'capitalize',
  'trim',
  'slug',
  'slug_and',
  'slug_ascii',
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
  'shortest_number',
  'to_json',
  'from_json',
  'split',
  'last_segment',
  'length',
  'not',
  'blank_to_null',
  'null_to_blank',
  'base64url',
  'local_id',
  'sorted',
  'to_list',
  'first_item',
  'md5',
  'sha1',
  'sha256',
  'sum',
  'is_filled',
  'hashtags',
  'unless_blank',
  'word_count',
  'dashed',
  'initial',
  'spaced_json',
  'underscored',
  'squashed',
  'camel',
  'byte_length',
  'line_count',
  'instant',
  'sign',
]);
export type Transform = Static<typeof TransformSchema>;

/** The one language of views, envelopes, derived fields and write effects. An expression gives a value, or nothing. */
const RecursiveSchema = Type.Recursive(
  (Self) =>
    Type.Union([
      Kind('const', { value: JsonValueSchema }),
      /** As the effect of a write it changes nothing, or with `removes` takes the member away. */
      Kind('nothing', { removes: Flag }),
      /** A pointer into `{path, query, body}` of the request. */
      Kind('arg', { at: Type.String() }),
      /** A query parameter's text as it was sent, or without a `name` all of them. With `prefix`, those that have it, by the rest of their names. */
      Kind('parameter', { name: OptionalText, prefix: OptionalText }),
      /** A field of the current row, of the row at `scope`, or of the `holder` that embeds it. Each step but the last follows a reference. */
      Kind('field', { path: TextListSchema, scope: Type.Optional(CountSchema), holder: Flag }),
      Kind('text', { parts: Type.Array(Self) }),
      /** `untried` are the kinds of character that it was never seen to meet, and on which applications differ. */
      Kind('transform', {
        name: TransformSchema,
        of: Self,
        untried: Type.Optional(Type.Array(OneOf(['ampersand', 'accent']))),
      }),
      /** A text of more than `over` characters is cut to `length`, and ends in `mark`. */
      Kind('cut', { of: Self, over: CountSchema, length: CountSchema, mark: Type.String() }),
      /** What a text has before or after the first `mark` in it, or with `last` the last. One without the mark is all `before` the first, and all `after` the last. */
      Kind('piece', { of: Self, mark: Type.String({ minLength: 1 }), side: OneOf(['before', 'after']), last: Flag }),
      /** Whether a number or a time is at least `bound`. One that is null is not. */
      Kind('reaches', { of: Self, bound: Type.Union([Type.Number(), Type.String()]) }),
      /** A number as a text with so many decimals. */
      Kind('decimal', { of: Self, decimals: DecimalsSchema }),
      /** A number rounded to so many decimals: to the nearest, or `toward` one side. */
      Kind('round', { of: Self, decimals: DecimalsSchema, toward: Type.Optional(OneOf(['down', 'up'])) }),
      /** The characters of a text from `start`, which counts from the end when it is negative, up to `end`. */
      Kind('slice', { of: Self, start: Type.Integer(), end: Type.Optional(CountSchema) }),
      /** With `filled`, it leaves out the items that are null or empty. */
      Kind('join', { of: Self, joint: Type.String(), filled: Flag }),
      /** A text that another row holds in `field` gets `joint` and the first free number, counting from `from`, or `always` does. `after` follows that number, and but for a bracket also a text without one. */
      Kind('unique', {
        of: Self,
        field: Type.String(),
        joint: Type.String(),
        from: CountSchema,
        after: OptionalText,
        always: Flag,
      }),
      /** The present, or the time that `of` gives, spelled as `like` is. It is `ahead` by so many milliseconds, and by those that `later` gives. */
      Kind('clock', {
        like: Type.Union([Type.String(), Type.Number()]),
        of: Type.Optional(Self),
        ahead: Type.Optional(Type.Integer({ minimum: 0, maximum: 1e13 })),
        later: Type.Optional(Self),
      }),
      /** A new random text of the same form as `like`. A type's first new rows get the keys in `first`, as those of the recording did. */
      Kind('fresh', {
        like: Type.String(),
        first: Type.Optional(TextListSchema),
        /** It sorts after every key of the row's type, as ids that begin with the time do. */
        rising: Flag,
      }),
      /**
       * One, or `step`, past the largest value of a field, and at least `from`, which is the first. With `per`, among the rows of one parent.
       * With `like`, it takes the place of the number that ends that text, or that global id.
       */
      Kind('next', {
        field: Type.String(),
        from: Type.Optional(Type.Number()),
        per: OptionalText,
        reuses: Flag,
        step: Type.Optional(Type.Number({ exclusiveMinimum: 0 })),
        like: OptionalText,
      }),
      /** The place in its type's ranking that puts the row beside the one whose key `of` gives. With an empty one, it is at the far end. */
      Kind('place', { of: Self, side: OneOf(['before', 'after']), per: OptionalText }),
      /** The number that `of` is or begins with, plus `amount`. */
      Kind('add', { of: Self, amount: Type.Number() }),
      Kind('arithmetic', { operator: OneOf(['plus', 'minus', 'times', 'over']), left: Self, right: Self }),
      /** `from`, plus the number of calls so far to the routes that are `counted`. */
      Kind('serial', { from: Type.Number() }),
      /** Evaluates `of` with the row at `scope`, which is of this `type`, as the current row. */
      Kind('scoped', { scope: CountSchema, type: Type.String(), of: Self }),
      /** Evaluates `of` with the page's first or last row, or the `next` one past it, which is of this `type`, as the current row. */
      Kind('page_end', { end: OneOf(['first', 'last', 'next']), type: Type.String(), of: Self }),
      /** Items are the same when they are equal, or when their member `by` is, which may be a dotted path. A new one goes last, or `first`. With `toggles`, one that is there is taken out. */
      Kind('with', { list: Self, item: Self, by: OptionalText, first: Flag, toggles: Flag }),
      Kind('without', { list: Self, item: Self, by: OptionalText }),
      /** A list whose items name a row of `type` at the pointer `by`. Each gets that row's fields, at the pointers of `copies`. */
      Kind('joined', {
        of: Self,
        type: Type.String(),
        by: Type.String(),
        copies: Type.Record(Type.String(), Type.String()),
      }),
      /** The object that `of` gives, with these members set. */
      Kind('amended', { of: Self, members: Type.Record(Type.String(), Self) }),
      /** The first that gives a value. */
      Kind('first', { of: Type.Array(Self) }),
      Kind('cases', { on: Self, cases: Type.Array(Type.Object({ is: JsonValueSchema, then: Self }, CLOSED)) }),
      /** Chooses by the type of the current row, in a list that mixes several. */
      Kind('by_type', { of: Type.Record(Type.String(), Self) }),
      /** Chooses by whether the request has a term, or has `token` among that term's values. */
      Kind('if', { term: Type.String(), token: OptionalText, then: Self, else: Type.Optional(Self) }),
      /** With `rest`, also the row's fields that its type does not list. With `echo`, the request's members there. */
      Kind('object', {
        members: Type.Record(Type.String(), Self),
        rest: Flag,
        echo: OptionalText,
        /** It leaves out the members that are null, or also those that are false, zero or empty. */
        omits: Type.Optional(OneOf(['null', 'blank'])),
      }),
      Kind('array', { items: Type.Array(Self) }),
      Kind('row', { view: Type.String() }),
      /** The rows of the page. `keyed` gives an object by key, not an array. */
      Kind('rows', { item: Self, keyed: Flag }),
      /** A pager: `item` for each page, between the items of `before` and `after`. */
      Kind('pages', { item: Self, before: Type.Array(Self), after: Type.Array(Self) }),
      /** The rows that the reference `field` leads to, or those that `kin` gives in its place. */
      Kind('embed', {
        field: Type.String(),
        view: Type.String(),
        keyed: Flag,
        only: Type.Optional(Type.Array(NarrowingSchema)),
        /** The term that says how many rows of the list are shown. */
        limit_term: OptionalText,
        kin: Type.Optional(KinSchema),
      }),
      /** A value of the row as it was before the write that is being answered. */
      Kind('former', { of: Self }),
      ...LIST_EXPRESSIONS,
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
