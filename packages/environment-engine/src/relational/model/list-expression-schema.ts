import { CLOSED, CountSchema, JsonValueSchema, OneOf, TextListSchema } from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';
import { ConditionSchema, OrderSchema } from './listing-schema.ts';
import { Flag, Kind, OptionalText } from './schema-parts.ts';

/** How many segments a link's path lacks at the start, as when the application does not know where it is mounted. */
const Unmounted = Type.Optional(Type.Integer({ minimum: 0 }));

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
  'end_index',
  'row_index',
  'page_after',
  'next_key',
  'last_key',
  'first_key',
  'final_key',
  'remaining',
  'is_current',
  'end_offset',
]);
export type PageFact = Static<typeof PageFactSchema>;

const PageLinkSchema = Kind('link', {
  to: OneOf(['self', 'first', 'previous', 'next', 'last']),
  /** The parameters that the link sets, and what each holds on the page it leads to. */
  sets: Type.Record(Type.String(), OneOf(['page', 'page_from_zero', 'offset', 'limit', 'last_key'])),
  sorted: Flag,
  encoded: Flag,
  relative: Flag,
  /** It lacks even the first slash. */
  rootless: Flag,
  /** It has none of the request's other parameters. */
  alone: Flag,
  /** The parameters that it always starts with, each with what it holds where the request leaves it out. */
  leading: Type.Optional(Type.Array(Type.Tuple([Type.String(), Type.String()]))),
  /** The parameters that it sets go last. */
  appended: Flag,
  unmounted: Unmounted,
  /** The link to the first page leaves its position out. */
  bare_first: Flag,
  /** It is given only when there are several pages. */
  if_paged: Flag,
  /** `first` and `last` are given even on that page. */
  always: Flag,
});
export type PageLink = Static<typeof PageLinkSchema>;

/** A figure over all the rows of `type`, or with `matching` over those that the query matched on any page. */
const TallySchema = Kind('tally', {
  /** `values` lists what `field` holds, sorted and once each. `counts` says how many rows hold each. */
  of: OneOf(['count', 'sum', 'mean', 'largest', 'smallest', 'values', 'counts']),
  type: Type.String(),
  matching: Flag,
  /** It is over the rows that the request's filters choose, although the route lists none. */
  asked: Flag,
  /** That leaves out one term, as the tabs of a list count what the other filters chose. */
  except: OptionalText,
  field: OptionalText,
  where: Type.Optional(ConditionSchema),
  /** What the rows of its group meet besides. */
  among: Type.Optional(Type.Array(ConditionSchema)),
  /** A term whose value names the field, where the request has it. */
  field_term: OptionalText,
  /** A date counts as its first `length` characters, followed by `rest`: `2026-03`, or `2026-03-01`. */
  period: Type.Optional(Type.Object({ length: CountSchema, rest: Type.String() }, CLOSED)),
  descending: Flag,
  /** The values that come first, in this order. */
  ranks: Type.Optional(Type.Array(JsonValueSchema)),
  /** The values of `ranks` are taken to be counted even where no row holds them. */
  zeros: Flag,
  /** The values come in the order in which rows first hold them. */
  unsorted: Flag,
  /** Gives `counts` as a list of objects with these members, by value or with the commonest first. Each of `sums` adds up a field. */
  listed: Type.Optional(
    Type.Object(
      {
        value: Type.String(),
        count: OptionalText,
        by_count: Flag,
        as_text: Flag,
        sums: Type.Optional(Type.Record(Type.String(), Type.String())),
      },
      CLOSED,
    ),
  ),
});
export type Tally = Static<typeof TallySchema>;

/** The keys of the rows that stand in some relation to the current one, worked out when they are shown. */
export const KinSchema = Type.Union([
  /** Its ancestors by `via`, from the root down or `upward`. With `own`, they include the row, or the one that `from` leads to. */
  Kind('ancestors', { from: OptionalText, via: Type.String(), own: Flag, upward: Flag }),
  /** The row after it in an order, among those that share `per`. */
  Kind('neighbour', { order: OrderSchema, per: OptionalText }),
]);
export type Kin = Static<typeof KinSchema>;

/** The expressions about a query and the page that it chose. */
export const LIST_EXPRESSIONS = [
  /** The first value of a query term, without its operator. */
  Kind('term', { name: Type.String() }),
  /** The rows that the answer's rows refer to, by the references that `term` names or else by `fields`. */
  Kind('related', {
    term: OptionalText,
    fields: Type.Optional(TextListSchema),
    keyed: Flag,
    /** They come as they are stored, and not as they are first referred to. */
    stored: Flag,
  }),
  /** Every row of a type, or with `via` those that refer to the current row by that field, or to a row whose `through` does. */
  Kind('all', {
    type: Type.String(),
    view: Type.String(),
    via: OptionalText,
    through: OptionalText,
    /** Only the rows that hold in this field what the current row does. */
    beside: OptionalText,
    /** Only the rows that refer by this field to the row which an argument names. */
    under: Type.Optional(Type.Object({ field: Type.String(), at: Type.String() }, CLOSED)),
    where: Type.Optional(ConditionSchema),
    /** Only the rows that hold the text of a term, at this path. */
    search: Type.Optional(Type.Object({ term: Type.String(), path: TextListSchema }, CLOSED)),
    limit: Type.Optional(CountSchema),
    order: OrderSchema,
    keyed: Flag,
  }),
  /** Whether a row of `type` holds in `field` what the request has at a pointer. */
  Kind('exists', { type: Type.String(), field: Type.String(), at: Type.String() }),
  /** The key of the first row of `type` that meets `where`, and holds in `via` what the current row does in `per`. */
  Kind('sibling', {
    type: Type.String(),
    via: Type.String(),
    per: Type.String(),
    where: Type.Optional(ConditionSchema),
  }),
  Kind('page', { fact: PageFactSchema }),
  /** What the current row holds in the fields that its page is sorted by, and then its key: by their names, or `listed`. */
  Kind('keyset', { listed: Flag }),
  PageLinkSchema,
  TallySchema,
  ...KinSchema.anyOf,
  /** The address that was asked for. */
  Kind('url', {
    query: OneOf(['none', 'as_sent', 'decoded', 'encoded', 'strictly_encoded']),
    relative: Flag,
    rootless: Flag,
    unmounted: Unmounted,
  }),
] as const;
export type ListExpression = Static<(typeof LIST_EXPRESSIONS)[number]>;
