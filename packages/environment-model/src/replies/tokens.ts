import {
  type Context,
  evaluate,
  type Expression,
  textOf,
  unwrapToken,
  type Value,
} from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import { columnsOf, constant, fieldOf, matches, unsure, varies, type Wanted } from '../rules/columns.ts';
import { findEncodedTemplate, findTemplate } from '../rules/templates.ts';
import { groupBy, unique, uniqueBy } from '../values/collections.ts';
import { isBlank, isLink, isTelling } from '../values/values.ts';
import { type Example, fact, firstFitted, fitted } from './fitting.ts';

const TOKEN_FACTS = ['last_key', 'next_key', 'next_offset', 'next_page', 'last_index', 'offset'] as const;

/** A token that is base64 of a text around a place in the list, such as the next offset, or around a key. */
export function explainToken(examples: readonly Example[]): Expression | undefined {
  const wanted: Wanted = new Map(
    examples.flatMap(({ value }, index): [number, Value][] =>
      isBlank(value) ? [] : [[index, unwrapToken(textOf(value))]],
    ),
  );
  if (wanted.size === 0 || [...wanted.values()].includes(undefined)) return undefined;
  const { row, page, types = {} } = examples[0]?.context ?? {};
  const type = (row ?? page?.rows[0])?.type ?? '';
  const localId: Expression = { kind: 'transform', name: 'local_id', of: fieldOf(getMember(types, type)?.key ?? '') };
  const isGlobal = unwrapToken(page?.rows[0]?.key ?? '') !== undefined;
  const ends = isGlobal ? [{ kind: 'page_end', end: 'last', type, of: localId } as const] : [];
  const columns = columnsOf(
    row ? [fact('row_index'), localId] : [...ends, ...TOKEN_FACTS.map(fact)],
    examples.map(({ context }) => context),
  );
  const texts = columns.flatMap(
    (column) => findTemplate([column], wanted, () => true, column.expression.kind === 'page_end') ?? [],
  );
  return firstFitted(
    texts.flatMap((of): Expression[] =>
      (['base64', 'base64url'] as const).map((name) => ({ kind: 'transform', name, of })),
    ),
    examples,
  );
}

/** A cursor that is made of the page's last or first row, such as its time, or base64 of its sort value and its key. */
function endRowRule(end: 'first' | 'last', examples: readonly Example[]): Expression | undefined {
  const giving = examples.filter(({ value }) => !isBlank(value));
  const contexts = giving.map(({ context }) => ({ ...context, row: context.page?.rows.at(end === 'first' ? 0 : -1) }));
  const { types, row } = contexts[0] ?? {};
  if (!types || !row || contexts.some((context) => context.row?.type !== row.type)) return undefined;
  const { key = '', fields = [] } = getMember(types, row.type) ?? {};
  const columns = columnsOf(
    unique([key, ...fields]).map((field) => fieldOf(field)),
    contexts,
  );
  const wanted: Wanted = new Map(giving.map(({ value }, index) => [index, value]));
  const isOnlyOne = !varies(wanted);
  const of =
    (isTelling(giving[0]?.value) ? columns.find((column) => matches(column, wanted))?.expression : undefined) ??
    findEncodedTemplate(columns, wanted, isOnlyOne) ??
    findTemplate(columns, wanted, () => isOnlyOne);
  if (!of) return undefined;
  const rule: Expression = { kind: 'page_end', end, type: row.type, of: isOnlyOne ? unsure(of) : of };
  const isLeftOut = examples.some(({ context, value }) => isBlank(value) && context.page?.rows.length);
  const on = fact(end === 'first' ? 'has_previous' : 'has_next');
  return fitted(isLeftOut ? { kind: 'cases', on, cases: [{ is: true, then: rule }] } : rule, examples);
}

/** Such a cursor holds what the list is sorted by, so each recorded order may have a rule of its own. */
export function keysetCursor(name: string, examples: readonly Example[]): Expression | undefined {
  if (!/cursor|token|marker|continu|next|prev|after|before/.test(name)) return undefined;
  const end = /start|first|prev/.test(name) ? 'first' : 'last';
  const { context } = examples[0] as Example;
  const terms = getMember(context.types, context.page?.rows[0]?.type ?? '')?.terms ?? {};
  const sorts = Object.entries(terms).flatMap(([term, [reading]]): Expression[] =>
    reading?.kind === 'sort' ? [{ kind: 'first', of: [{ kind: 'term', name: term }, constant(null)] }] : [],
  );
  const [on] = sorts;
  const orders = groupBy(examples, (one) => JSON.stringify(sorts.map((sort) => evaluate(sort, one.context))));
  const everywhere = endRowRule(end, examples);
  if (!on || (everywhere && orders.size > 1)) return everywhere;
  const guessed = everywhere && unsure(everywhere);
  if (sorts.length > 1) return guessed;
  const cases = [...orders.values()].flatMap((same) => {
    const then = orders.size === 1 ? everywhere : endRowRule(end, same);
    return then ? [{ is: evaluate(on, (same[0] as Example).context) ?? null, then }] : [];
  });
  if (cases.length < orders.size) return guessed;
  return { kind: 'first', of: [{ kind: 'cases', on, cases }, guessed ?? ownCursor(context)] };
}

/** Where the application's page tokens cannot be read, the twin gives those that it saw, and otherwise tokens of its own. */
export function opaqueToken(examples: readonly Example[]): Expression | undefined {
  const offsetOf = ({ context }: Example): Value => evaluate(fact('next_offset'), context);
  const giving = examples.filter(({ value }) => !isBlank(value));
  if (
    giving.length === 0 ||
    !examples.every((one) =>
      offsetOf(one) === undefined
        ? isBlank(one.value)
        : typeof one.value === 'string' && isTelling(one.value) && !isLink(one.value),
    )
  )
    return undefined;
  const { types, page } = (giving[0] as Example).context;
  const terms = getMember(types, page?.rows[0]?.type ?? '')?.terms ?? {};
  const tokens = Object.values(terms).flatMap(([reading]) =>
    reading?.kind === 'offset' ? Object.entries(reading.tokens ?? {}) : [],
  );
  if (tokens.length === 0) return undefined;
  const cases = uniqueBy(tokens, ([, offset]) => offset).map(([token, is]) => ({ is, then: constant(token) }));
  const own: Expression = {
    kind: 'transform',
    name: 'base64url',
    of: { kind: 'text', parts: [constant('offset='), fact('next_offset')] },
  };
  const last = examples.find(({ value }) => isBlank(value));
  return { kind: 'first', of: [{ kind: 'cases', on: fact('next_offset'), cases }, own, constant(last?.value)] };
}

/** In place of a cursor that holds more than the twin can tell, one that its own lists will understand. */
export function ownCursor({ types, page }: Context): Expression {
  const [reading] = Object.values(getMember(types, page?.rows[0]?.type ?? '')?.terms ?? {}).flatMap(([first]) =>
    first?.kind === 'cursor' || (first?.kind === 'offset' && first.wrapped) ? [first] : [],
  );
  const place = fact(reading?.kind === 'offset' ? 'last_position' : 'final_key');
  const wrapped: Expression = {
    kind: 'transform',
    name: 'base64',
    of: { kind: 'text', parts: [constant('after='), place] },
  };
  return unsure({ kind: 'first', of: [reading?.wrapped ? wrapped : place, constant(null)] });
}
