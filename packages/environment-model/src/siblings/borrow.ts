import { type Expression, type Route, stemOf, VOCABULARY } from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import pluralize from 'pluralize';
import type { Operation } from '../operations/operation.ts';
import type { Endpoint } from '../routes/endpoints.ts';
import { tablesIn } from '../routes/templates.ts';
import { constant } from '../rules/columns.ts';
import type { Entity } from '../types/entity.ts';
import { best, groupBy, uniqueBy } from '../values/collections.ts';
import { assumedEffects } from '../writes/effects.ts';

/** The one place in which two collections' addresses differ. */
interface Swap {
  from: string;
  to: string;
}

const MOST_BORROWED = 200;

function addressOf({ path, when }: Route): string[] {
  return [
    ...path.replace(/\{\w+\}/g, '{}').split(/([/.(])/),
    ...Object.values(when ?? {}).flatMap((value) => ` ${value ?? ''}`.split(/([. ])/)),
  ];
}

function swapBetween(a: Route, b: Route): Swap | undefined {
  const [first, second] = [addressOf(a), addressOf(b)];
  const swaps = uniqueBy(
    first.flatMap((from, index) => (from === second[index] ? [] : [{ from, to: second[index] ?? '' }])),
  );
  const [swap] = swaps;
  // `api::post.post` names its collection twice.
  const alike =
    swaps.length === 1 ||
    (swaps.length === 2 &&
      swaps.every(({ from, to }) => from.endsWith(swaps[1]?.from ?? '') && to.endsWith(swaps[1]?.to ?? '')));
  return swap &&
    alike &&
    a.method === b.method &&
    first.length === second.length &&
    [swap.from, swap.to].every((part) => /^[\w-]|::/.test(part))
    ? swaps.at(-1)
    : undefined;
}

function respell(text: string, { from, to }: Swap): string {
  return text
    .split(/([/.:(])/)
    .map((part) => (part === from ? to : part === pluralize.singular(from) ? pluralize.singular(to) : part))
    .join('');
}

/** A path's `proxy-pools` is `proxyPools` or `proxy_pools` in a body. */
function asMember({ from, to }: Swap, { type }: Entity): Swap {
  const isCamel = type.fields.some((field) => /[a-z][A-Z]/.test(field));
  const spell = (name: string): string =>
    name.replace(/-([a-z])/g, (_, letter: string) => (isCamel ? letter.toUpperCase() : `_${letter}`));
  return { from: spell(from), to: spell(to) };
}

/** An answer of one type, made to show another. */
function recast(expression: Expression, swap: Swap, lender: Entity, borrower: Entity): Expression {
  const again = (inner: Expression): Expression => recast(inner, swap, lender, borrower);
  switch (expression.kind) {
    case 'row': {
      const view = getMember(lender.type.views, expression.view);
      const members = view?.kind === 'object' ? Object.entries(view.members) : [];
      const namesIn = (shown: Expression): string =>
        shown.kind === 'object' ? Object.keys(shown.members).sort().join() : '';
      const [alike] =
        Object.entries(borrower.type.views).find(([, own]) => view && namesIn(own) === namesIn(view)) ?? [];
      if (alike !== undefined && members.length > 3) return { kind: 'row', view: alike };
      const receipt = members.length <= 3 && expression.view !== 'main';
      const fixed = (field: string): Expression =>
        borrower.type.fields.includes(field)
          ? { kind: 'field', path: [field] }
          : (getMember(lender.type.defaults, field) ?? constant(null));
      return receipt
        ? {
            kind: 'object',
            members: Object.fromEntries(
              members.map(([name, member]) => [
                name,
                member.kind === 'field'
                  ? fixed(member.path[0] ?? '')
                  : member.kind === 'const'
                    ? member
                    : constant(null),
              ]),
            ),
          }
        : { kind: 'row', view: 'main' };
    }
    case 'object':
      return {
        kind: 'object',
        members: Object.fromEntries(
          Object.entries(expression.members).map(([name, member]) => [
            respell(name, asMember(swap, borrower)),
            again(member),
          ]),
        ),
      };
    case 'const':
      return typeof expression.value === 'string' ? constant(respell(expression.value, swap)) : expression;
    case 'field':
      return expression.path[0] === lender.type.key ? { ...expression, path: [borrower.type.key] } : expression;
    case 'rows':
      return { ...expression, item: again(expression.item) };
    case 'array':
      return { ...expression, items: expression.items.map(again) };
    case 'text':
      return { ...expression, parts: expression.parts.map(again) };
    case 'embed':
      return constant(null);
    default:
      return expression;
  }
}

function borrow(
  { route }: Operation,
  swap: Swap,
  lender: Entity,
  borrower: Entity,
  own: readonly Operation[],
): Route | undefined {
  const { write, reply, listing } = route;
  const scope = route.scope.map((lookup) =>
    lookup.type === lender.name
      ? {
          ...lookup,
          ...(lookup.or && { or: [] }),
          type: borrower.name,
          field: lookup.field === lender.type.key ? borrower.type.key : lookup.field,
        }
      : lookup,
  );
  const tied = [
    ...scope.filter(({ type }) => type === borrower.name).map(({ within }) => within?.field),
    listing?.within?.field,
    ...scope.filter(({ type }) => type === borrower.name).map(({ field }) => field),
  ];
  if (!reply || listing?.also || tied.some((field) => field !== undefined && !borrower.type.fields.includes(field)))
    return undefined;
  const cast = (expression: Expression): Expression => recast(expression, swap, lender, borrower);
  const castEach = (rules: Record<string, Expression>): Record<string, Expression> =>
    Object.fromEntries(Object.entries(rules).map(([name, rule]) => [name, cast(rule)]));
  const shared = (rules: Record<string, Expression>): Record<string, Expression> =>
    Object.fromEntries(Object.entries(rules).filter(([field]) => borrower.type.fields.includes(field)));
  const known = own.flatMap((operation) => Object.entries(operation.route.write?.inputs ?? {}));
  const ignored = Object.entries(write?.inputs ?? {}).filter(([, input]) => input === null);
  return {
    ...structuredClone(route),
    path: respell(route.path, swap),
    ...(route.when && {
      when: Object.fromEntries(
        Object.entries(route.when).map(([name, value]) => [name, value && respell(value, swap)]),
      ),
    }),
    type: borrower.name,
    scope,
    ...(listing && {
      listing: {
        orders: [[]],
        ...(listing.within && { within: listing.within }),
        ...(listing.page_size && { page_size: listing.page_size }),
      },
    }),
    ...(write && {
      write: {
        root: respell(write.root, swap),
        ...(write.each && { each: write.each }),
        inputs: Object.fromEntries([...ignored, ...known]),
        sets: { ...(route.effect !== 'delete' && assumedEffects(borrower)), ...shared(write.sets) },
        fills: shared(write.fills),
      },
    }),
    reply: {
      ...reply,
      headers: castEach(reply.headers ?? {}),
      ...(reply.trimmings && { trimmings: castEach(reply.trimmings) }),
      ...(reply.body && { body: cast(reply.body) }),
    },
    failures: route.failures.filter(({ when }) => when === 'not_found'),
    replays: [],
    doubt: {
      reason: `it was recorded for ${lender.type.collection} only`,
      hint: `Record it for ${borrower.type.collection} too.`,
    },
    record_ordinals: [],
  };
}

/** An action, such as `/books/1/lend`, and a list such as `/books/my-books` belong to their own type. */
function isPlain({ samples, nouns, template }: Endpoint, { from }: Swap): boolean {
  const last = template.at(-1);
  const isAction = last && 'literal' in last && VOCABULARY.actionVerbs.has(last.literal);
  const [noun, above] = [stemOf(nouns.at(-1) ?? ''), stemOf(nouns.at(-2) ?? '')];
  return samples.length > 0 && !isAction && noun.endsWith(stemOf(from)) && (noun === above || above !== stemOf(from));
}

function areLikeWrites({ route: a }: Operation, { route: b }: Operation): boolean {
  return !!a.write && a.effect === b.effect && a.type !== b.type && swapBetween(a, b) !== undefined;
}

/** Collections that are served alike are taken to have each other's plain operations. Their answers are guesses. */
export function borrowFromSiblings(operations: readonly Operation[]): Route[] {
  const served = groupBy(
    operations.filter(({ entity, route }) => entity && route.reply),
    ({ entity }) => entity as Entity,
  );
  const identity = (route: Route): string =>
    `${route.method} ${addressOf(route).join('')} ${Object.keys(route.when ?? {}).join()}`;
  const taken = new Set(
    operations
      .filter(({ route }) => route.effect !== 'recorded' || route.record_ordinals.length > 0)
      .map(({ route }) => identity(route)),
  );
  const writes = [...served.values()].flat().filter(({ route }) => route.write);
  const generic = new Set(
    writes.filter(
      (one) => tablesIn(one.endpoint.template).length > 0 || writes.some((other) => areLikeWrites(one, other)),
    ),
  );
  const borrowed: Route[] = [];
  for (const [borrower, own] of served) {
    const lenders = [...served].flatMap(([lender, theirs]) => {
      const swaps =
        lender === borrower
          ? []
          : theirs.flatMap((a) =>
              own.flatMap((b) => (a.route.effect === b.route.effect ? (swapBetween(a.route, b.route) ?? []) : [])),
            );
      const swap = best(swaps, ({ from }) => Number(stemOf(from).endsWith(stemOf(lender.name))));
      // Reads look alike in any REST API. Only writes that are taken alike show that one generic API serves them.
      const writesAlike = theirs.some((a) => own.some((b) => areLikeWrites(a, b)));
      const lends = (operation: Operation): boolean => operation.reads || writesAlike || generic.has(operation);
      return swap ? [{ lender, theirs: theirs.filter(lends), swap, likeness: swaps.length }] : [];
    });
    for (const { lender, theirs, swap } of lenders.sort((a, b) => b.likeness - a.likeness)) {
      for (const operation of theirs.filter(({ endpoint }) => isPlain(endpoint, swap))) {
        const route = borrowed.length < MOST_BORROWED ? borrow(operation, swap, lender, borrower, own) : undefined;
        if (!route || taken.has(identity(route))) continue;
        taken.add(identity(route));
        borrowed.push(route);
      }
    }
  }
  return borrowed;
}
