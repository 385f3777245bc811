import { getMember, type JsonValue } from '@rea/evidence-core';
import type { ListExpression } from '../model/list-expression-schema.ts';
import type { Condition } from '../model/listing-schema.ts';
import { fieldsNamed } from '../names/names.ts';
import { meets } from '../queries/conditions.ts';
import { sortRows } from '../queries/order.ts';
import { PAGE_FACTS } from '../queries/page.ts';
import { argument, replaced, termValue } from '../request/request.ts';
import { textOf, tokensOf } from '../request/terms.ts';
import type { Row } from '../state/world.ts';
import { descendants, referred, valueAlong } from './cells.ts';
import { type Context, type ExpressionOf, typeNamed, type Value } from './context.ts';
import { keysOfKin, siblingKey } from './kin.ts';
import { pageLink, requestUrl } from './links.ts';
import { tally } from './tally.ts';

type Show = (row: Row, view: string, context: Context) => Value;

export function collect(rows: readonly Row[], keyed: boolean | undefined, render: (row: Row) => Value): JsonValue {
  if (keyed) return Object.fromEntries(rows.map((row) => [row.key, render(row) ?? null]));
  return rows.map((row) => render(row) ?? null);
}

function related(
  { term, fields = [], keyed, stored }: ExpressionOf<'related'>,
  context: Context,
  show: Show,
): JsonValue {
  const named = context.request.terms.filter(({ name }) => name === term).flatMap(tokensOf);
  const found = new Set<Row>();
  for (const row of context.page?.rows ?? (context.row ? [context.row] : [])) {
    const references = Object.keys(typeNamed(context, row.type).references);
    const wanted = [...fields, ...named.flatMap((token) => fieldsNamed(token, references).slice(0, 1))];
    for (const field of wanted) for (const other of referred(context, row, field)) found.add(other);
  }
  const types = stored ? new Set([...found].map(({ type }) => type)) : undefined;
  const rows = types
    ? [...types].flatMap((type) => context.world.all(type).filter((row) => found.has(row)))
    : [...found];
  return collect(rows, keyed, (row) => show(row, 'main', { ...context, selection: undefined }));
}

/** The rows that an `all` expression shows, in its order. */
export function everyRow(
  { type, via, through, beside, under, where, search, limit, order }: ExpressionOf<'all'>,
  context: Context,
): readonly Row[] {
  const { row, world } = context;
  const rows = via === undefined ? world.all(type) : row ? descendants(context, { type, via, through }, row) : [];
  const sought = context.request.terms.find(({ name }) => name === search?.term);
  const conditions: Condition[] = [
    where ?? [],
    beside === undefined
      ? []
      : { path: [beside], operator: 'eq' as const, values: [getMember(row?.fields ?? {}, beside) ?? null] },
    under
      ? { path: [under.field], operator: 'eq' as const, values: [argument(context.request, under.at) ?? null] }
      : [],
    search && sought ? { path: search.path, operator: 'contains' as const, values: sought.values } : [],
  ].flat();
  const tests = conditions.map((condition) => meets(context, condition));
  const chosen = rows.filter((one) => tests.every((test) => test(one)));
  return sortRows(context, chosen, order, { folded: true }).slice(0, limit);
}

function keyset({ listed }: ExpressionOf<'keyset'>, context: Context): Value {
  const { row, page } = context;
  if (!row) return undefined;
  const paths = [...(page?.order ?? []).map(({ path }) => path), [typeNamed(context, row.type).key]];
  const held = new Map(
    paths.filter(({ length }) => length > 0).map((path) => [path.join('.'), valueAlong(context, row, path) ?? null]),
  );
  if (listed) return [...held.values()];
  return [...held].reduce<JsonValue>((whole, [name, value]) => replaced(whole, name.split('.'), value), {});
}

export function evaluateOnList(expression: ListExpression, context: Context, show: Show): Value {
  switch (expression.kind) {
    case 'term':
      return termValue(context.request, expression.name);
    case 'related':
      return related(expression, context, show);
    case 'all':
      return collect(everyRow(expression, context), expression.keyed, (row) =>
        show(row, expression.view, { ...context, selection: undefined }),
      );
    case 'sibling':
      return siblingKey(expression, context);
    case 'exists':
      return (
        context.world.where(expression.type, expression.field, textOf(argument(context.request, expression.at)))
          .length > 0
      );
    case 'page':
      return context.page && PAGE_FACTS[expression.fact](context.page, context.row);
    case 'keyset':
      return keyset(expression, context);
    case 'tally':
      return tally(expression, context);
    case 'ancestors':
    case 'neighbour':
      return keysOfKin(expression, context);
    case 'link':
      return pageLink(expression, context);
    case 'url':
      return requestUrl(expression, context);
  }
}
