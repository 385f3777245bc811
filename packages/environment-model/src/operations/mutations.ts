import { type Operation, statelessRoute } from './operation.ts';

const UNSEEN = {
  reason: 'no mutation was seen to change a row',
  hint: 'Query what a mutation changes, just before and after it.',
};

function changesRows({ route: { write, effect }, entity }: Operation): boolean {
  const isQueried = entity?.places.some(({ reads }) => reads);
  return (
    !!write && !!isQueried && (effect !== 'update' || Object.values({ ...write.inputs, ...write.sets }).some(Boolean))
  );
}

/** Leaves GraphQL's mutations to their recordings, unless one shows that they act on the rows that the twin holds. */
export function withholdUnseenMutations(operations: readonly Operation[]): void {
  const mutations = operations.filter(({ route, reads }) => route.graphql && route.reply && !reads);
  if (mutations.some(changesRows)) return;
  for (const mutation of mutations) mutation.route = statelessRoute(mutation.route, 'withheld', UNSEEN);
}
