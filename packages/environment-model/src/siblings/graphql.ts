import { type Route, stemOf, VOCABULARY, wordsOf } from '@rea/environment-engine/internal';
import pluralize from 'pluralize';
import type { Operation } from '../operations/operation.ts';
import type { Entity } from '../types/entity.ts';
import { groupBy } from '../values/collections.ts';
import { borrow, MOST_BORROWED, type Swap } from './borrow.ts';

/** No request has it, so every selection is fitted to the type's own views. */
const NO_SELECTION = '{}';

const capitalized = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** A type's name as fields spell it: for several rows and for one, in each style. */
function spellings({ name }: Entity): string[] {
  return [pluralize.plural(name), name].flatMap((form) => {
    const [first = '', ...others] = wordsOf(form);
    const camel = first + others.map(capitalized).join('');
    return [camel, capitalized(camel), form];
  });
}

/** Puts one type's name for another's, as `createBook` and `bookPatch` give `createAuthor` and `authorPatch`. */
function swapOf(lender: Entity, borrower: Entity): Swap {
  const [from, to] = [spellings(lender), spellings(borrower)];
  const named = new RegExp(`(?:(?<![A-Za-z])|(?=[A-Z]))(?:${from.join('|')})(?![a-z])`, 'g');
  return {
    from: lender.name,
    to: borrower.name,
    isSelected: true,
    respell: (text) => text.replace(named, (word) => to[from.indexOf(word)] ?? word),
  };
}

/** Whether its field is named by its type and by words that any type's could have. */
function isPlain({ endpoint: { nouns, samples }, route }: Operation, { name }: Entity): boolean {
  const own = wordsOf(nouns.at(-1) ?? '').filter((word) => !VOCABULARY.listings.has(word) && word !== 'count');
  const isAction = wordsOf(route.path).some((word) => VOCABULARY.actionVerbs.has(word));
  return samples.length > 0 && !!route.reply && !isAction && stemOf(own.join('_')) === stemOf(name);
}

/**
 * Gives each type of a GraphQL endpoint the plain fields that were recorded for others. A client that asks for one
 * has seen it in the schema, so it is likely to exist. Their answers are guesses.
 */
export function borrowRootFields(operations: readonly Operation[]): Route[] {
  const identity = ({ method, path }: Route): string => `${method} ${path}`;
  const taken = new Set(operations.map(({ route }) => identity(route)));
  const served = groupBy(
    operations.filter(({ entity }) => entity),
    ({ entity }) => entity as Entity,
  );
  const borrowed: Route[] = [];
  for (const [lender, theirs] of served) {
    const plain = theirs.filter((operation) => isPlain(operation, lender));
    for (const [borrower, own] of plain.length > 0 ? served : []) {
      if (borrower === lender || !own.some((operation) => isPlain(operation, borrower))) continue;
      for (const operation of plain) {
        const { path, graphql: { endpoint = '' } = {} } = operation.route;
        const swap = swapOf(lender, borrower);
        const route = borrowed.length < MOST_BORROWED ? borrow(operation, swap, lender, borrower, own) : undefined;
        if (!route) continue;
        route.path = path.slice(0, endpoint.length) + swap.respell(path.slice(endpoint.length));
        route.graphql = { endpoint, selection: NO_SELECTION };
        if (taken.has(identity(route))) continue;
        taken.add(identity(route));
        borrowed.push(route);
      }
    }
  }
  return borrowed;
}
