import { CLOSED, Nullable, OneOf } from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';
import { ExpressionSchema, ExpressionsSchema } from './expression-schema.ts';
import { Flag, OptionalText } from './schema-parts.ts';

/** The members, by name, whose packed form their JSON does not tell: a null that is undefined, a date, or an object without a prototype. */
const PackingSchema = Type.Record(Type.String(), OneOf(['undefined', 'date', 'dictionary']));
export type Packing = Static<typeof PackingSchema>;

/** How superjson annotates the `json` of the object at `at`. `kinds` go by a member's name and its JSON type, as in `createdAt string`. */
const NotesSchema = Type.Object(
  { at: Type.String(), kinds: Type.Record(Type.String(), Type.String()), version: Type.Optional(Type.Number()) },
  CLOSED,
);
export type Notes = Static<typeof NotesSchema>;

export const ReplySchema = Type.Object(
  {
    status: Type.Integer({ minimum: 100, maximum: 599 }),
    content_type: Nullable(Type.String()),
    headers: Type.Optional(ExpressionsSchema),
    body: Type.Optional(ExpressionSchema),
    /** The text before the JSON, such as `)]}'`. */
    guard: OptionalText,
    /** The members that the application puts beside those of every answer, such as a note on the request. */
    trimmings: Type.Optional(ExpressionsSchema),
    /** The objects of the list at `rows` go out as arrays: in the order of the columns at `names`, or of their members. With `headed`, a row of those names comes first. */
    table: Type.Optional(Type.Object({ rows: Type.String(), names: OptionalText, headed: Flag }, CLOSED)),
    /** Each object of the list at `rows` gets these members: its place among all rows from 1, and how many those are. */
    page_members: Type.Optional(
      Type.Object({ rows: Type.String(), number: OptionalText, total: OptionalText, as_text: Flag }, CLOSED),
    ),
    /** The body goes out as a tree of tagged nodes. */
    packing: Type.Optional(PackingSchema),
    /** The member of the body that goes out as JSON text, where it holds an object or a list. */
    as_text: OptionalText,
    notes: Type.Optional(NotesSchema),
    /** A page that is not the whole list gets 206. */
    partial: Flag,
    doubt: OptionalText,
  },
  CLOSED,
);
export type Reply = Static<typeof ReplySchema>;
