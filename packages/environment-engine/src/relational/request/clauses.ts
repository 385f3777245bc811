import { isJsonObject, type JsonObject, type JsonValue } from '@rea/evidence-core';
import { squash } from '../names/names.ts';
import { OPERATORS, VOCABULARY } from '../names/vocabulary.ts';
import type { Clause } from './filter-text.ts';
import { textOf } from './terms.ts';

function memberIn(object: JsonObject, words: ReadonlySet<string>): JsonValue | undefined {
  return Object.entries(object).find(([name]) => words.has(squash(name)))?.[1];
}

/** A field, an operator and a value. Beside an `operator` and a `value`, the field may go by any name, and have qualifiers. */
function partsOfClause(object: JsonObject): (JsonValue | undefined)[] {
  const { clauseField, clauseOperator, clauseValue } = VOCABULARY;
  const parts = [clauseField, clauseOperator, clauseValue].map((words) => memberIn(object, words));
  const { operator, value, type: _, ...rest } = object;
  const [field, ...others] = Object.values(rest);
  if (parts[0] !== undefined || typeof field !== 'string' || others.length > 0) return parts;
  return [field.slice(field.lastIndexOf(':') + 1), operator, value];
}

/** A select box sends its whole option, as `{id: 3, label: 'Rye'}`. */
function chosenIn(item: JsonValue): JsonValue {
  return isJsonObject(item) ? (item.id ?? item.value ?? item) : item;
}

/** `{field, operator, value}` or `[field, operator, value]`. */
export function asClause(value: JsonValue): Clause | undefined {
  const members = isJsonObject(value) && Object.keys(value).length <= 4;
  const parts = members ? partsOfClause(value) : value;
  // A fourth part comes first, and names the table.
  if (!Array.isArray(parts) || (parts.length !== 3 && (parts.length !== 4 || typeof parts[0] !== 'string')))
    return undefined;
  const [named, operator, operand] = parts.slice(-3);
  const field = members && typeof named === 'number' ? `field_${named}` : named;
  if (typeof field !== 'string' || typeof operator !== 'string' || operand === undefined) return undefined;
  // Applications coin operators of their own, and an object that names its parts leaves no doubt that it is one.
  const isCoined = members && Object.keys(value).some((name) => /^op/i.test(name)) && /^\w+$/.test(operator);
  if (!isCoined && !OPERATORS.has(squash(operator))) return undefined;
  const inner = isJsonObject(operand) ? asClause(operand) : undefined;
  return inner
    ? { ...inner, field: `${field}.${inner.field}` }
    : { field, operator, values: [operand].flat().map(chosenIn) };
}

/** In a list of filters, `{field, value}` needs no operator. In a map by field, `{operator, value}` needs no field. */
export function asShortClause(value: JsonValue, steps: readonly string[], at: string): Clause | undefined {
  const { clauseField, clauseOperator, clauseValue, filters } = VOCABULARY;
  const { filterTo: upTo } = isJsonObject(value) ? value : {};
  const operand =
    isJsonObject(value) && Object.keys(value).length <= (upTo === undefined ? 3 : 4)
      ? memberIn(value, clauseValue)
      : undefined;
  if (!isJsonObject(value) || operand === undefined || !steps.some((step) => filters.has(squash(step))))
    return undefined;
  const [field, operator] = [memberIn(value, clauseField), memberIn(value, clauseOperator)];
  const values = [operand, upTo ?? []].flat();
  if (typeof field === 'string')
    return /\/\d+$/.test(at) && Object.keys(value).length === 2 ? { field, operator: '', values } : undefined;
  return typeof operator === 'string' && OPERATORS.has(squash(operator)) ? { field: '', operator, values } : undefined;
}

/** `{id: 'name', desc: true}` as `name desc`. */
export function asSortKey(value: JsonValue, steps: readonly string[]): string | undefined {
  const isSorting =
    isJsonObject(value) && Object.keys(value).length === 2 && VOCABULARY.sort.has(squash(steps.at(-1) ?? ''));
  const field = isSorting ? memberIn(value, VOCABULARY.clauseField) : undefined;
  const [name, flag] = Object.entries(isSorting ? value : {}).find(([, member]) => member !== field) ?? [];
  const isFlagged = typeof flag === 'boolean' && VOCABULARY.descendingFlags.has(squash(name ?? ''));
  const isSpelled = name === 'sort' && /^(asc|desc)$/.test(textOf(flag));
  return typeof field === 'string' && (isFlagged || isSpelled)
    ? `${field} ${flag === true || flag === 'desc' ? 'desc' : 'asc'}`
    : undefined;
}
