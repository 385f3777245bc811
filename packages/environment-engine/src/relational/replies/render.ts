import { getMember, isJsonObject, type JsonObject, type JsonValue, pointerSteps, valueAt } from '@rea/evidence-core';
import type { Answer } from '../../contract/schema.ts';
import type { Context } from '../expressions/context.ts';
import { evaluate } from '../expressions/evaluate.ts';
import type { Reply } from '../model/reply-schema.ts';
import { packed } from '../request/packing.ts';
import { replaced } from '../request/request.ts';
import { textOf } from '../request/terms.ts';
import { withNotes } from './notes.ts';

/** Turns the objects of a list into arrays, for an application that sends a table. */
function tabulated(body: JsonValue, { rows, names, headed }: NonNullable<Reply['table']>): JsonValue {
  const [objects, columns] = [valueAt(body, rows), names === undefined ? undefined : valueAt(body, names)];
  if (!Array.isArray(objects)) return body;
  const cellsOf = (row: JsonObject): JsonValue[] =>
    Array.isArray(columns) ? columns.map((column) => getMember(row, columnName(column)) ?? null) : Object.values(row);
  const head = headed && isJsonObject(objects[0]) ? [Object.keys(objects[0])] : [];
  return replaced(body, pointerSteps(rows), [...head, ...objects.filter(isJsonObject).map(cellsOf)]);
}

function withPageMembers(body: JsonValue, members: NonNullable<Reply['page_members']>, { page }: Context): JsonValue {
  const { rows: at, number, total, as_text } = members;
  const rows = valueAt(body, at);
  if (!Array.isArray(rows)) return body;
  const spelled = (figure: number): JsonValue => (as_text ? String(figure) : figure);
  const completed = rows.filter(isJsonObject).map((row, index) => ({
    ...row,
    ...(number && { [number]: spelled((page?.offset ?? 0) + index + 1) }),
    ...(total && { [total]: spelled(page?.total ?? rows.length) }),
  }));
  return replaced(body, pointerSteps(at), completed);
}

function withText(body: JsonValue, member: string): JsonValue {
  const held = isJsonObject(body) ? getMember(body, member) : undefined;
  return typeof held === 'object' && held !== null ? replaced(body, [member], JSON.stringify(held)) : body;
}

export function columnName(column: JsonValue): string {
  return textOf(isJsonObject(column) ? column.name : column);
}

export function render(reply: Reply, context: Context): Answer {
  const { content_type, headers: rules, body: rule, trimmings, table, packing, notes, partial, guard } = reply;
  const status = partial && context.page && context.page.rows.length < context.page.total ? 206 : reply.status;
  const headers: Record<string, string> = {};
  for (const name in rules) {
    const value = rules[name] && evaluate(rules[name], context);
    const text = Array.isArray(value) ? value.map(textOf).join(', ') : textOf(value ?? '');
    // A header holds visible ASCII only, and a row's fields may hold anything.
    if (text) headers[name] = text.replace(/[^ -~]+/g, (run) => encodeURIComponent(Buffer.from(run).toString()));
  }
  const own = rule && evaluate(rule, context);
  const added = trimmings && evaluate({ kind: 'object', members: trimmings }, { ...context, madeOnce: new Map() });
  const body = isJsonObject(own) && isJsonObject(added) ? { ...own, ...added } : own;
  if (body === undefined) return { status, content_type, headers };
  const paged = reply.page_members ? withPageMembers(body, reply.page_members, context) : body;
  const listed = table ? tabulated(paged, table) : paged;
  const noted = notes ? withNotes(listed, notes) : listed;
  const plain = reply.as_text === undefined ? noted : withText(noted, reply.as_text);
  return { status, content_type, headers, body: packing ? packed(plain, packing) : plain, ...(guard && { guard }) };
}
