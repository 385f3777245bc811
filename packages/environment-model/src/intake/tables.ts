import {
  columnName,
  replaced,
  type Reply,
  squash,
  textOf,
  type Value,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import { childPointer, isJsonObject, type JsonValue, pointerSteps, valueAt } from '@rea/evidence-core';
import { isRpcEnvelope } from '../routes/rpc.ts';
import { unique } from '../values/collections.ts';
import { isClock, isInteger } from '../values/values.ts';
import type { Sample } from './sample.ts';

type Table = NonNullable<Reply['table']>;

const isRow = (value: JsonValue): value is JsonValue[] => Array.isArray(value);
const isColumn = (value: JsonValue): boolean =>
  typeof value === 'string' || (isJsonObject(value) && typeof value.name === 'string');
const isIdAndName = (row: JsonValue[]): boolean =>
  row.length === 2 && Number.isInteger(row[0]) && typeof row[1] === 'string';

/** Whether the first row names the columns of the others, one of which identifies them. */
function hasHeadRow([head = [], ...rows]: JsonValue[][]): boolean {
  const areNames = head.every((name) => typeof name === 'string' && /^[A-Za-z_][\w. ]*$/.test(name));
  const isKeyed = head.some((name) => VOCABULARY.keys.has(squash(textOf(name))));
  return (
    areNames && isKeyed && unique(head).length === head.length && rows.every(({ length }) => length === head.length)
  );
}

function beginWithIds(rows: JsonValue[][]): boolean {
  const isAlike = rows.every(
    (row) =>
      row.length > 2 &&
      row.length === rows[0]?.length &&
      isInteger(row[0]) &&
      !isClock(row[0]) &&
      row.some((cell) => typeof cell === 'string'),
  );
  return isAlike && unique(rows.map(([id]) => id)).length === rows.length;
}

function findTable(value: Value, pointer: string, depth: number): (Table & { columns: string[] }) | undefined {
  if (Array.isArray(value)) {
    const isPairs = value.length > 0 && value.every((row) => isRow(row) && isIdAndName(row));
    return isPairs && depth <= 1 ? { rows: pointer, columns: ['id', 'name'] } : undefined;
  }
  const isOneRow = isJsonObject(value) && !isRpcEnvelope(value) && Object.hasOwn(value, 'id');
  const members = isJsonObject(value) && depth <= (isOneRow ? 0 : 2) ? Object.entries(value) : [];
  for (const [name, rows] of members) {
    // `[["id", "ASC"]]` states an order.
    if (!Array.isArray(rows) || rows.length === 0 || !rows.every(isRow) || VOCABULARY.sort.has(squash(name))) continue;
    const [header, columns] =
      members.find(
        ([, list]) =>
          Array.isArray(list) &&
          list.length > 1 &&
          list.every(isColumn) &&
          rows.every((row) => row.length === list.length),
      ) ?? [];
    if (header === undefined && VOCABULARY.wrappers.has(squash(name).replace(/^aa/, '')) && beginWithIds(rows))
      return {
        rows: childPointer(pointer, name),
        columns: (rows[0] ?? []).map((_, index) => (index === 0 ? 'id' : `column_${index + 1}`)),
      };
    if (header === undefined && hasHeadRow(rows))
      return { rows: childPointer(pointer, name), headed: true, columns: (rows[0] ?? []).map(columnName) };
    if (header !== undefined && Array.isArray(columns) && !isOneRow)
      return {
        rows: childPointer(pointer, name),
        names: childPointer(pointer, header),
        columns: columns.map(columnName),
      };
  }
  return (isOneRow ? [] : members)
    .map(([name, inner]) => findTable(inner, childPointer(pointer, name), depth + 1))
    .find(Boolean);
}

/** Spells rows that came as arrays as objects, by the names of their columns, so that the stages see them as any others. */
export function withRowsAsObjects(sample: Sample): Sample {
  const found = findTable(sample.body, '', 0);
  if (!found) return sample;
  const { columns, ...table } = found;
  const rows = (valueAt(sample.body, table.rows) as JsonValue[][])
    .slice(table.headed ? 1 : 0)
    .map((row) => Object.fromEntries(columns.map((name, index) => [name, row[index] ?? null])));
  return { ...sample, body: replaced(sample.body, pointerSteps(table.rows), rows), table };
}
