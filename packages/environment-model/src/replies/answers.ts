import { getMember } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import type { Isolation } from '../isolation.ts';
import type { Operation } from '../operations/operation.ts';
import { groupBy } from '../values/collections.ts';
import { learnFailures, shareFailures } from './failures.ts';
import type { Precedents } from './fitting.ts';
import { acceptTerms, isNonce, learnReply } from './learn-replies.ts';
import { presumeLostAnswers } from './lost-answers.ts';
import { presumeRequired } from './required.ts';

/** Lists that never filled a page are taken to page as the application's others do. */
function sharePageSizes(operations: readonly Operation[]): void {
  const lists = operations.filter(({ route, main }) => route.effect === 'list' && main);
  // One row is what a tree's list of roots has, and no size of a page.
  const sizes = new Set(lists.flatMap(({ route }) => route.listing?.page_size ?? []).filter((size) => size > 1));
  const [size] = sizes;
  for (const { route, main } of size !== undefined && sizes.size === 1 ? lists : []) {
    const unlimited = (main?.occurrences ?? []).filter(
      ({ sample }) => !sample.request.terms.some(({ name }) => main?.entity?.type.terms[name]?.[0]?.kind === 'limit'),
    );
    const longest = Math.max(0, ...[...groupBy(unlimited, ({ sample }) => sample).values()].map((rows) => rows.length));
    if (route.listing && size !== undefined && longest <= size) route.listing.page_size = size;
  }
}

/** The terms that a client adds to reads and writes alike, such as its own version. */
function ambientTerms(operations: readonly Operation[]): Set<string> {
  const uses = operations.flatMap(({ endpoint, reads }) =>
    (endpoint.samples[0]?.request.terms ?? []).map(({ name, values }) => ({ name, reads, value: String(values[0]) })),
  );
  const everywhere = [...groupBy(uses, ({ name }) => name)].filter(
    ([, same]) =>
      same.length > operations.length / 2 &&
      same.some(({ reads }) => !reads) &&
      same.every(({ value }) => value === same[0]?.value),
  );
  return new Set(everywhere.map(([name]) => name));
}

/** The terms that were new on each call of some list, and chose none of its rows. */
function nonceTerms(operations: readonly Operation[]): string[] {
  return operations.flatMap(({ endpoint, entity, route }) => {
    const uses = route.effect === 'list' ? endpoint.samples.flatMap(({ request }) => request.queryTerms) : [];
    return [...groupBy(uses, ({ name }) => name)].flatMap(([name, same]) =>
      getMember(entity?.type.terms ?? {}, name)?.[0]?.kind === 'inert' && isNonce(same) && !/id$/i.test(name)
        ? [name]
        : [],
    );
  });
}

/** Learns each operation's answers: their envelopes, their headers and their refusals. */
export function learnAnswers(history: History, operations: readonly Operation[], isolation: Isolation): void {
  const places = groupBy(
    history.catalog.entities.flatMap((entity) => entity.places).filter(({ parent }) => !parent),
    ({ endpoint }) => endpoint,
  );
  const precedents: Precedents = new Map();
  sharePageSizes(operations);
  const ambient = new Set([...ambientTerms(operations), ...nonceTerms(operations)]);
  for (const operation of operations) acceptTerms(operation, ambient);
  // The routes with the most to show go first, and set the precedents for the others.
  for (const operation of operations.toSorted((a, b) => b.endpoint.samples.length - a.endpoint.samples.length)) {
    isolation.oneOperation(operation, () => {
      learnReply(history, operation, places.get(operation.endpoint) ?? [], precedents);
      if (operation.route.type !== undefined) learnFailures(history, operation);
    });
  }
  presumeLostAnswers(operations);
  shareFailures(operations);
  operations.forEach(presumeRequired);
}
