import { type Order, sameValue } from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import type { Operation } from '../operations/operation.ts';
import { occurrencesIn } from '../types/entity.ts';
import { commonest, groupBy } from '../values/collections.ts';

const isOrdered = ({ main, endpoint, entity }: Operation): boolean =>
  !!main &&
  endpoint.samples.some(
    (sample) =>
      occurrencesIn(main, sample).length > 1 &&
      !sample.request.terms.some(({ name }) =>
        /^(sort|direction)/.test(getMember(entity?.type.terms ?? {}, name)?.[0]?.kind ?? ''),
      ),
  );

/** A list that never showed two rows unsorted is guessed to come in the order that most of the others do. */
export function shareOrders(operations: readonly Operation[]): void {
  const lists = operations.filter(({ route, main }) => route.effect === 'list' && main);
  const groups = groupBy(lists, isOrdered);
  const shown = (groups.get(true) ?? []).flatMap(({ route }) => route.listing?.orders.slice(0, 1) ?? []);
  for (const {
    route: { listing },
    entity,
  } of groups.get(false) ?? []) {
    const possible = shown.filter((order) =>
      order.every(({ path: [field] }) => field === undefined || entity?.type.fields.includes(field)),
    );
    const usual = commonest(possible);
    const isUsual = (order: Order): boolean => sameValue(order, usual);
    if (listing && usual && 2 * possible.filter(isUsual).length > shown.length)
      listing.orders = [usual, ...listing.orders.filter((order) => !isUsual(order))].slice(0, 3);
  }
}
