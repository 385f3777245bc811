import { getMember, isJsonObject, type JsonObject, setMember } from '@rea/evidence-core';
import type { Expression } from '../model/expression-schema.ts';
import { limitIn, meets, narrowingBy, satisfies } from '../queries/conditions.ts';
import { sortRows } from '../queries/order.ts';
import { everyPage, rowAtEnd } from '../queries/page.ts';
import { argument, type Request, sentParameter } from '../request/request.ts';
import { textOf, tokensOf } from '../request/terms.ts';
import type { Row } from '../state/world.ts';
import { calculate, isHalfway, roundedTo } from './arithmetic.ts';
import { cell, referred, sameValue, valueAlong } from './cells.ts';
import { type Context, type ExpressionOf, typeNamed, type Value } from './context.ts';
import { freshAfter, freshLike, instantOf, numberedLike, respellInstant, spellInstant } from './generated.ts';
import { changedList, joinedList } from './items.ts';
import { kinOf } from './kin.ts';
import { collect, evaluateOnList } from './lists.ts';
import { isOmitted } from './omissions.ts';
import { placeBeside } from './places.ts';
import { recordedObject, selectedObject } from './selected.ts';
import { reworded } from './texts.ts';
import { AWKWARD_CHARACTERS, TRANSFORMS, withDecimals } from './transforms.ts';

/** Views may embed each other in a ring. */
const DEEPEST_EMBEDDING = 6;
/** In milliseconds. A caller's number could lead past the dates that can be spelled. */
const LONGEST_WAIT = 1e13;
const LAST_INSTANT = Date.UTC(9999, 11, 31, 23, 59, 59, 999);

/** A token such as `author.books` also asks for `author`. */
export function hasTerm(request: Request, name: string, token?: string): boolean {
  const asks = (sent: string): boolean => sent === token || sent.startsWith(`${token}.`);
  return request.terms.some((term) => term.name === name && (token === undefined || tokensOf(term).some(asks)));
}

function show(row: Row, view: string, context: Context): Value {
  const { views, selected_only } = typeNamed(context, row.type);
  if (selected_only && (context.selection?.all ?? true)) context.doubts.push(`no answer showed a whole ${row.type}`);
  const expression = getMember(views, view);
  const depth = (context.depth ?? 0) + 1;
  if (!expression || depth > DEEPEST_EMBEDDING) return null;
  // Several times as quick as a spread that adds members, and this runs for every row shown.
  return evaluate(
    expression,
    Object.assign({}, context, { row, depth, holder: row === context.row ? context.holder : context.row }),
  );
}

export function embed(
  { field, view, keyed, only = [], limit_term, kin }: Omit<ExpressionOf<'embed'>, 'kind'>,
  context: Context,
): Value {
  if (!context.row) return undefined;
  if (kin) {
    const shown = kinOf(kin, context).map((row) => show(row, view, context) ?? null);
    return kin.kind === 'ancestors' ? shown : (shown[0] ?? null);
  }
  const held = cell(context, context.row, field);
  if (held === undefined || held === null) return held;
  const rows = referred(context, context.row, field);
  const { order = [], unordered } = getMember(typeNamed(context, context.row.type).references, field) ?? {};
  if (unordered && rows.length > 1) context.doubts.push(`the application gives ${field} in no fixed order`);
  if (Array.isArray(held) && rows.length < held.length)
    context.doubts.push(`a row that ${field} refers to was never shown`);
  if (Array.isArray(held)) {
    const conditions = only.flatMap((one) => narrowingBy(context.request, one) ?? []);
    const chosen = conditions.reduce((some, condition) => some.filter(meets(context, condition)), rows);
    const sorted = sortRows(context, chosen, order, { folded: true });
    return collect(sorted.slice(0, limitIn(context.request, limit_term)), keyed, (row) => show(row, view, context));
  }
  if (rows[0]) return show(rows[0], view, context);
  context.doubts.push(`the row that ${field} refers to was never shown`);
  return null;
}

function object(expression: ExpressionOf<'object'>, context: Context): JsonObject {
  const { row, selection, depth } = context;
  if (selection && depth) return (selection.recorded ? recordedObject : selectedObject)(expression, selection, context);
  const echoed = expression.echo === undefined ? undefined : argument(context.request, expression.echo);
  const built: JsonObject = isJsonObject(echoed) ? { ...echoed } : {};
  for (const name in expression.members) {
    const value = evaluate(expression.members[name] as Expression, context);
    if (value !== undefined && !isOmitted(expression.omits, value)) setMember(built, name, value);
  }
  if (expression.rest && row) {
    const { fields } = typeNamed(context, row.type);
    for (const [name, value] of Object.entries(row.fields)) if (!fields.includes(name)) setMember(built, name, value);
  }
  return built;
}

function text({ parts }: ExpressionOf<'text'>, context: Context): Value {
  const values = parts.map((part) => evaluate(part, context));
  return values.includes(undefined) ? undefined : values.includes(null) ? null : values.map(textOf).join('');
}

function pager({ item, before, after }: ExpressionOf<'pages'>, context: Context): Value {
  const [first = [], last = []] = [before, after].map((items) => items.map((one) => evaluate(one, context)));
  const numbered = (context.page ? everyPage(context.page) : []).map((page) => evaluate(item, { ...context, page }));
  return [...first, ...numbered, ...last].filter((value) => value !== undefined);
}

function randomLike(like: string, { generator, madeOnce }: Context): string {
  const made = madeOnce?.get(like) ?? freshLike(like, generator.random);
  madeOnce?.set(like, made);
  return made;
}

function recordedKey({ first }: ExpressionOf<'fresh'>, { row, generator, world }: Context): string | undefined {
  const key = first && row ? first[generator.next({ kind: 'next', field: '@fresh' }, row) - 1] : undefined;
  return key === undefined || world.get(row?.type ?? '', key) ? undefined : key;
}

function risingKey({ like, rising }: ExpressionOf<'fresh'>, { row, generator, world }: Context): string | undefined {
  if (!rising || !row) return undefined;
  const last = world
    .all(row.type)
    .reduce((most, { key }) => (key.length === like.length && key > most ? key : most), like);
  return freshAfter(last, generator.random);
}

function clock({ like, of, ahead: fixed = 0, later }: ExpressionOf<'clock'>, context: Context): Value {
  const wait = later ? evaluate(later, context) : 0;
  if (typeof wait !== 'number') return wait === undefined ? undefined : null;
  const ahead = fixed + Math.max(-LONGEST_WAIT, Math.min(wait, LONGEST_WAIT));
  if (!of) return spellInstant(context.generator.now + ahead, like);
  const given = evaluate(of, context);
  const instant = instantOf(given);
  if (instant === undefined) return given;
  return ahead > 0 && instant + ahead > LAST_INSTANT ? null : respellInstant(given, instant + ahead, like);
}

function round({ of, decimals, toward }: ExpressionOf<'round'>, context: Context): Value {
  const value = evaluate(of, context);
  if (typeof value !== 'number') return value;
  if (!toward && isHalfway(value, decimals)) context.doubts.push('applications round a half in different ways');
  return roundedTo(value, decimals, toward);
}

/** Undefined stands for nothing: an absent member, or no change. */
export function evaluate(expression: Expression, context: Context): Value {
  switch (expression.kind) {
    case 'field': {
      const row = expression.holder
        ? context.holder
        : expression.scope === undefined
          ? context.row
          : context.scope[expression.scope];
      return row && valueAlong(context, row, expression.path);
    }
    case 'const':
      return expression.value;
    case 'nothing':
      return undefined;
    case 'arg':
      return argument(context.request, expression.at);
    case 'parameter':
      return sentParameter(context.request, expression.name, expression.prefix);
    case 'object':
      return object(expression, context);
    case 'array':
      return expression.items.map((item) => evaluate(item, context)).filter((item) => item !== undefined);
    case 'row':
      return context.row && show(context.row, expression.view, context);
    case 'rows':
      return collect(context.page?.rows ?? [], expression.keyed, (row) =>
        evaluate(expression.item, { ...context, row }),
      );
    case 'pages':
      return pager(expression, context);
    case 'embed':
      return embed(expression, context);
    case 'text':
      return text(expression, context);
    case 'transform': {
      const value = evaluate(expression.of, context);
      const untried = expression.untried?.find((kind) => AWKWARD_CHARACTERS[kind].test(textOf(value)));
      if (untried) context.doubts.push(`no recorded slug was made of a text with an ${untried}`);
      return value === undefined ? undefined : TRANSFORMS[expression.name](value);
    }
    case 'cut':
    case 'piece':
    case 'slice':
    case 'join':
    case 'unique':
      return reworded(expression, evaluate(expression.of, context), context);
    case 'clock':
      return clock(expression, context);
    case 'fresh':
      return recordedKey(expression, context) ?? risingKey(expression, context) ?? randomLike(expression.like, context);
    case 'next':
      return context.row && numberedLike(expression.like, context.generator.next(expression, context.row));
    case 'add':
      return (Number.parseFloat(textOf(evaluate(expression.of, context))) || 0) + expression.amount;
    case 'place':
      return placeBeside(expression, evaluate(expression.of, context), context);
    case 'reaches': {
      const value = evaluate(expression.of, context);
      return value === undefined ? undefined : satisfies(value, 'gte', [expression.bound]);
    }
    case 'arithmetic':
      return calculate(expression.operator, evaluate(expression.left, context), evaluate(expression.right, context));
    case 'serial':
      return expression.from + context.generator.serial;
    case 'scoped': {
      const named = context.scope[expression.scope];
      return evaluate(expression.of, { ...context, row: named && context.world.get(expression.type, named.key) });
    }
    case 'with':
    case 'without':
      return changedList(expression, evaluate(expression.list, context), evaluate(expression.item, context));
    case 'joined':
      return joinedList(expression, evaluate(expression.of, context), context);
    case 'amended': {
      const held = evaluate(expression.of, context);
      const members = object({ kind: 'object', members: expression.members }, { ...context, selection: undefined });
      return isJsonObject(held) ? { ...held, ...members } : members;
    }
    case 'first':
      for (const option of expression.of) {
        const value = evaluate(option, context);
        if (value !== undefined) return value;
      }
      return undefined;
    case 'cases': {
      const value = evaluate(expression.on, context);
      const chosen = expression.cases.find(({ is }) => sameValue(is, value));
      return chosen && evaluate(chosen.then, context);
    }
    case 'by_type': {
      const chosen = getMember(expression.of, context.row?.type ?? '');
      return chosen && evaluate(chosen, context);
    }
    case 'if': {
      const chosen = hasTerm(context.request, expression.term, expression.token) ? expression.then : expression.else;
      return chosen && evaluate(chosen, context);
    }
    case 'decimal': {
      const value = evaluate(expression.of, context);
      return value === undefined ? value : withDecimals(value, expression.decimals);
    }
    case 'round':
      return round(expression, context);
    case 'page_end': {
      const row = context.page && rowAtEnd(context.page, expression.end);
      return row?.type === expression.type ? evaluate(expression.of, { ...context, row }) : undefined;
    }
    case 'former': {
      const { row, scope } = context;
      const former = scope.find(({ type, key }) => type === row?.type && key === row.key);
      return evaluate(expression.of, { ...context, row: former ?? row });
    }
    case 'unsure':
      context.doubts.push('the recording does not explain one of its values');
      return evaluate(expression.of, context);
    default:
      return evaluateOnList(expression, context, show);
  }
}
