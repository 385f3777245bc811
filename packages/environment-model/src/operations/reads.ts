import { hasWord, squash, stemOf, type Value, VOCABULARY } from '@rea/environment-engine/internal';
import { isJsonObject } from '@rea/evidence-core';
import { describesOneRow } from '../annexes/find.ts';
import type { Sample } from '../intake/sample.ts';
import { namesEntity } from '../references/bare.ts';
import { type Endpoint, endsInRow } from '../routes/endpoints.ts';
import { isDryRun } from '../routes/reading.ts';
import { isRpcEnvelope } from '../routes/rpc.ts';
import { constant } from '../rules/columns.ts';
import { sourceName } from '../rules/explain.ts';
import { isListed } from '../types/entity.ts';
import { share, unique } from '../values/collections.ts';
import { isInteger, leavesOf } from '../values/values.ts';
import type { Ledger } from './changes.ts';
import type { Operation } from './operation.ts';
import { shownRelation } from './relations.ts';
import { findTarget, namedText } from './targets.ts';

/** Lists beside an answer, which are empty when all is well. */
const REMARKS = /^(errors|warnings|messages|notices|debug)$/i;

/** The number that a counting endpoint answered with. */
export function countIn({ body }: Sample): number | undefined {
  const enveloped = isRpcEnvelope(body);
  const numbers = leavesOf(body).filter(
    ({ value, pointer, name }) =>
      isInteger(value) && !(enveloped && pointer === '/id') && !VOCABULARY.pageSizes.has(squash(name)),
  );
  const named = numbers.filter(({ pointer }) => hasWord(pointer, VOCABULARY.counts));
  const carried = numbers.filter(({ pointer }) => !VOCABULARY.outcomes.has(squash(pointer.slice(1))));
  const [count] = [numbers, named, carried].find((some) => some.length === 1) ?? [];
  return count && Number(count.value);
}

function stepsToEmptyList(value: Value, depth: number): string[] | undefined {
  if (Array.isArray(value)) return value.length === 0 ? ['*'] : undefined;
  for (const [name, inner] of isJsonObject(value) && depth > 0 ? Object.entries(value) : []) {
    const steps = REMARKS.test(name) ? undefined : stepsToEmptyList(inner, depth - 1);
    if (steps) return [name, ...steps];
  }
  return undefined;
}

/** The steps to the list of an endpoint whose every answer was an empty one. */
export function emptyListSteps({ endpoint }: Operation): string[] | undefined {
  const body = Object.values(endpoint.when).includes(null) ? undefined : endpoint.samples[0]?.body;
  return stepsToEmptyList(body, endpoint.samples[0]?.request.graphql ? 3 : 1);
}

function counts({ endpoint }: Operation): boolean {
  const named =
    endpoint.words.some((word) => VOCABULARY.counts.has(word)) ||
    endpoint.samples.some(({ body }) => leavesOf(body).some(({ name }) => hasWord(name, VOCABULARY.counts)));
  return named && endpoint.samples.every((sample) => countIn(sample) !== undefined);
}

function asksIfTaken({ samples }: Endpoint): boolean {
  const leaves = leavesOf(samples[0]?.body);
  return (
    leaves.length <= 2 &&
    leaves.some(({ name, value }) => typeof value === 'boolean' && hasWord(name, VOCABULARY.vacancies))
  );
}

function namesKnownRowLast({ endpoint, route }: Operation): boolean {
  const last = endpoint.template.findLast((segment) => 'parameter' in segment);
  return !!last && !Object.hasOwn(route.unbound ?? {}, last.parameter);
}

/** A read whose answers have no key shows a part of the row that it names. */
export function classifyKeylessRead({ directory, entities }: Ledger, operation: Operation): boolean {
  const { main, route, endpoint } = operation;
  // One tenant may be named before every row, and never be shown.
  const isOpenEnded =
    Object.values(route.unbound ?? {}).some(({ length }) => length > 1) ||
    (!!route.unbound && !namesKnownRowLast(operation));
  if (main || isOpenEnded || isDryRun(endpoint) || (route.scope.length === 0 && asksIfTaken(endpoint))) return false;
  // The arguments of an aggregate are filters, although one may hold a row's id.
  if (route.scope.length === 0 && !endpoint.words.some((word) => VOCABULARY.summaries.has(word))) {
    const named = [...entities.values()].flatMap((entity) => {
      const target = findTarget(operation, entity, directory);
      const isKnown = ({ request }: Sample): boolean =>
        !!target && directory.find(entity, target.field, namedText(target, request) ?? '').length > 0;
      const plain = endpoint.samples.every(({ request }) => !target || !isInteger(namedText(target, request)));
      const meant =
        entity === operation.entity || plain || namesEntity(sourceName(target?.value ?? constant(null)), entity) === 2;
      return target && meant && endpoint.samples.every(isKnown)
        ? [{ type: entity.name, field: target.field, value: target.value }]
        : [];
    });
    route.scope.push(...named.slice(0, 1));
  }
  const lookup = route.scope.at(-1);
  const keyOf = ({ request }: Sample): string => route.scope.map((one) => namedText(one, request)).join();
  if (!lookup || !describesOneRow(operation, keyOf)) return false;
  Object.assign(route, { effect: 'item', type: lookup.type, target: route.scope.length - 1 });
  operation.entity = entities.get(lookup.type);
  return true;
}

/** Classifies a read as one of a list or of a row. False when it is neither. */
export function classifyRead({ directory, entities }: Ledger, operation: Operation): boolean {
  const { main, route, entity, endpoint, located } = operation;
  if (!entity) return false;
  const last = route.scope.length - 1;
  const named = entities.get(route.scope[last]?.type ?? '');
  const isItemPath = named === entity && endsInRow(endpoint);
  const settle = (effect: 'item' | 'list', type: string, target?: number): true => {
    Object.assign(route, { effect, type }, target === undefined ? { listing: { orders: [] } } : { target });
    operation.entity = entities.get(type);
    return true;
  };
  if (
    main
      ? isListed(main) && !isItemPath
      : !isItemPath && (emptyListSteps(operation) || (named !== entity && counts(operation)))
  )
    return settle('list', entity.name);
  if (!main) return false;
  const shown = main.occurrences.filter(({ key }) => key !== undefined);
  if (
    named === entity &&
    share(shown, ({ sample, key }) => located.get(sample)?.[last] !== key) <= (isItemPath ? 0.5 : 0)
  )
    return settle('item', entity.name, last);
  const pairs = shown.map(({ sample, key = '' }) => ({
    sample,
    child: key,
    parent: located.get(sample)?.[last] ?? '',
  }));
  const isNamedPart = Object.entries(named?.type.references ?? {}).some(
    ([field, { type, many }]) => type === entity.name && !many && stemOf(field) === stemOf(endpoint.nouns.at(-1) ?? ''),
  );
  if (named && (isNamedPart || shownRelation(entity, named, pairs, directory, endpoint.nouns.at(-1))?.held))
    return settle('item', named.name, last);
  const [only, ...others] = unique(shown.map(({ key }) => key));
  const target = findTarget(operation, entity, directory);
  if (target) route.scope.push({ type: entity.name, field: target.field, value: target.value });
  else if (only !== undefined && others.length === 0 && !named)
    route.scope.push({ type: entity.name, field: entity.type.key, value: { kind: 'const', value: only } });
  else return false;
  return settle('item', entity.name, last + 1);
}
