import { isJsonObject, type JsonObject, type JsonValue, printableLine } from '@rea/evidence-core';
import type { Style } from '../contract/terminal.ts';
import { type Cell, clipped, paragraphs, table } from './layout.ts';

const MOST_ROWS = 100;
const CELL_LENGTH = 60;

function isScalar(value: JsonValue | undefined): boolean {
  return typeof value !== 'object' || value === null;
}

function fitsACell(value: JsonValue | undefined): boolean {
  return isScalar(value) || (Array.isArray(value) && value.every(isScalar));
}

function cell(value: JsonValue | undefined, length: number): Cell {
  if (typeof value === 'number' || value === null || value === undefined) return value;
  return clipped(Array.isArray(value) ? value.join(', ') : String(value), length) || null;
}

function rowsTable(rows: JsonObject[], style: Style): string {
  const shown = rows.slice(0, MOST_ROWS);
  const columns = [...new Set(shown.flatMap(Object.keys))].filter(
    (name) => shown.every((row) => fitsACell(row[name])) && shown.some((row) => cell(row[name], CELL_LENGTH) != null),
  );
  const cells = shown.map((row) => columns.map((name) => cell(row[name], CELL_LENGTH)));
  return (
    table(cells, style, columns) + (rows.length > shown.length ? `\n… and ${rows.length - shown.length} more` : '')
  );
}

function* leaves(object: JsonObject, prefix = ''): Generator<[string, JsonValue]> {
  for (const [name, value] of Object.entries(object)) {
    if (isJsonObject(value)) yield* leaves(value, `${prefix}${name}.`);
    else yield [prefix + name, value];
  }
}

/** Any view's result for people: its plain facts, then a table for each list of rows. Nested detail is left out. */
export function outline(result: JsonObject, style: Style): string {
  const facts: Cell[][] = [];
  const sections: string[] = [];
  for (const [name, value] of leaves(result)) {
    const heading = style.bold(printableLine(name));
    if (!Array.isArray(value) || value.length === 0) facts.push([name, String(cell(value, 100) ?? '-')]);
    else if (value.every(isJsonObject)) sections.push(`${heading}\n${rowsTable(value, style)}`);
    else
      sections.push(
        [heading, ...value.slice(0, MOST_ROWS).map((item) => `- ${printableLine(String(item))}`)].join('\n'),
      );
  }
  return paragraphs(table(facts, style), ...sections, style.dim('--json gives the whole result.'));
}
