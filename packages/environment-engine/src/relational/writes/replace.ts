import type { Context } from '../expressions/context.ts';
import type { Route } from '../model/route-schema.ts';
import { resolveScope, rowsWithin } from '../queries/scope.ts';
import type { Store } from '../state/store.ts';
import type { Row } from '../state/world.ts';
import { Transaction } from './transaction.ts';

/** The state once a write that sent a whole collection has deleted the rows that it left out. */
export function withoutOthers(
  context: Context & { world: Store },
  { type = '', scope, listing }: Route,
  kept: readonly Row[],
): Store {
  const parents = resolveScope(context, scope.slice(0, -1));
  if (parents.length < scope.length - 1) return context.world;
  const [transaction, keys] = [new Transaction(context.world, context), new Set(kept.map(({ key }) => key))];
  for (const row of rowsWithin(context, type, listing?.within, parents))
    if (!keys.has(row.key)) transaction.remove(row);
  return transaction.store;
}
