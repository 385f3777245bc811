import { pointerSteps } from '@rea/evidence-core';
import type { Context } from '../expressions/context.ts';
import type { Route } from '../model/route-schema.ts';
import { type ReadTerm, runQuery } from '../queries/query.ts';
import { resolveScope, rowsWithin } from '../queries/scope.ts';
import type { Request } from '../request/request.ts';
import type { Term } from '../request/terms.ts';

export const MATCHED = '/path/matched';

export function withMatched(request: Request, keys: string[]): Request {
  return { ...request, args: { ...request.args, path: { ...request.args.path, matched: keys } } };
}

/** The terms by which a write chooses its rows. Those in its body are named as a list's are, from their member on. */
export function choosingTerms({ queryTerms, terms }: Request, filterAt: string): Term[] {
  const above = pointerSteps(filterAt).slice(1, -1).join('.');
  const sent = terms.filter(({ at }) => at.startsWith(`${filterAt}/`));
  return [
    ...queryTerms,
    ...sent.map((term) => ({ ...term, name: term.name.slice(above === '' ? 0 : above.length + 1) })),
  ];
}

/** The keys of the rows that a write's filters choose. With no filter that is understood, it touches none. */
export function matchedKeys(
  context: Context,
  { type = '', scope, listing }: Route,
  terms: readonly ReadTerm[],
): string[] {
  const parents = resolveScope(context, scope.slice(0, -1));
  const isChosen = listing?.filter !== undefined || terms.some(({ reading }) => reading.kind === 'filter');
  if (!isChosen || parents.length < scope.length - 1) return [];
  const query = { type, terms, listing: listing ?? {}, order: [], collation: {} };
  return runQuery(context, query, rowsWithin(context, type, listing?.within, parents)).rows.map(({ key }) => key);
}
