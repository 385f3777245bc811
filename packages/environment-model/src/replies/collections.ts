import {
  type Condition,
  evaluate,
  everyRow,
  type Expression,
  type ExpressionOf,
  hasWord,
  labelOf,
  lookupTexts,
  meets,
  type Order,
  sameValue,
  squash,
  stemOf,
  type Value,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import type { Operation } from '../operations/operation.ts';
import { simpleConditions } from '../queries/conditions.ts';
import { WRITTEN } from '../queries/write-order.ts';
import { constant, fieldOf, unsure } from '../rules/columns.ts';
import { type Entity, isListed, occurrencesIn, type Place } from '../types/entity.ts';
import { best, share, unique } from '../values/collections.ts';
import { isBlank, isRandom, isScalar, leavesOf } from '../values/values.ts';
import type { Example } from './fitting.ts';

const MOST_CONDITIONS = 4;

/** Which of a collection's rows a list may hold: all, those in one state, those that a search finds, or the first few. */
function partsShown(
  history: History,
  entity: Entity,
  place: Place,
  examples: readonly Example[],
): Pick<ExpressionOf<'all'>, 'where' | 'search' | 'limit'>[] {
  const lists = examples.map(({ sample, context }) => ({
    context,
    rows: occurrencesIn(place, sample).flatMap(({ key = '' }) => context.world.get(entity.name, key) ?? []),
  }));
  const holds = (condition: Condition): boolean =>
    lists.every(({ context, rows }) => rows.every(meets(context, condition)));
  const term = examples[0]?.context.request.terms.find(({ name }) => VOCABULARY.search.has(squash(name)))?.name;
  const label = labelOf(entity.type);
  const limit = Math.max(...lists.map(({ rows }) => rows.length));
  return [
    {},
    ...(term === undefined || label === undefined ? [] : [{ search: { term, path: [label] } }]),
    ...simpleConditions(history, entity)
      .filter(holds)
      .slice(0, MOST_CONDITIONS)
      .map((where) => ({ where })),
    ...(limit > 2 ? [{ limit }] : []),
  ];
}

/** The arguments that may name the parent of a list's rows, as `board_id` does for the columns that come beside its cards. */
function namedParents({ type }: Entity, [first]: readonly Example[]): Pick<ExpressionOf<'all'>, 'under'>[] {
  const sent = leavesOf(first?.context.request.args).filter(({ listed }) => listed === 0);
  return Object.entries(type.references).flatMap(([field, { type: parent, many }]) =>
    sent
      .filter(({ name, value }) => !many && (isRandom(value) || stemOf(name) === stemOf(parent)))
      .slice(0, 2)
      .map(({ pointer }) => ({ under: { field, at: pointer } })),
  );
}

/** Explains a list that comes beside an answer's own rows as all of a type, or as all the children of the answer's row. */
export function explainCollection(
  history: History,
  place: Place,
  { route }: Operation,
  examples: readonly Example[],
): Expression | undefined {
  const { entity, view = 'main' } = place;
  if (!entity) return undefined;
  const { references, fields } = entity.type;
  const links = route.effect === 'list' ? [] : Object.entries(references);
  const children = links.flatMap(([via, { type }]) => (type === route.type ? [{ via }] : []));
  const distant = links.flatMap(([via, { type }]) =>
    Object.entries(getMember(history.catalog.types, type)?.references ?? {}).flatMap(([through, onward]) =>
      onward.type === route.type ? [{ via, through }] : [],
    ),
  );
  const sortable = fields.filter((field) => hasWord(field, VOCABULARY.positions) || hasWord(field, VOCABULARY.labels));
  const orders: Order[] = [
    ...sortable.filter((field) => hasWord(field, VOCABULARY.positions)).map((field) => [{ path: [field] }]),
    [],
    ...(fields.includes(WRITTEN) ? [[{ path: [WRITTEN] }]] : []),
    ...sortable.map((field) => [{ path: [field] }]),
    [{ path: [], descending: true }],
    ...fields
      .filter((field) => hasWord(field, VOCABULARY.updated))
      .flatMap((field) => [[{ path: [field], descending: true }], [{ path: [field] }]]),
  ];
  const keyed = place.steps.at(-1) === '{}' && { keyed: true };
  const keysOf = (rows: readonly { key: string | undefined }[]): string => rows.map(({ key }) => key).join();
  const siblings = route.type === entity.name ? links.flatMap(([beside, { many }]) => (many ? [] : [{ beside }])) : [];
  const ties = [...children, ...distant, ...namedParents(entity, examples), {}, ...siblings];
  for (const part of partsShown(history, entity, place, examples)) {
    const candidates = ties.flatMap((tie) =>
      orders.map((order): ExpressionOf<'all'> => ({
        kind: 'all',
        type: entity.name,
        view,
        order,
        ...tie,
        ...part,
        ...keyed,
      })),
    );
    const found = candidates.find((all) =>
      examples.every(({ sample, context }) => keysOf(everyRow(all, context)) === keysOf(occurrencesIn(place, sample))),
    );
    if (found && !found.via && !found.beside && !found.under && isBlank(part)) entity.type.whole = true;
    if (found) return found;
  }
  return undefined;
}

/** Explains the row, or the list, that a write answers with as that of a parent which its request names. */
export function explainParent(
  place: Place,
  { route }: Operation,
  examples: readonly Example[],
): Expression | undefined {
  const view = place.view ?? 'main';
  const { field = '', held, scope: holder } = route.listing?.within ?? {};
  for (const [scope, { type }] of route.write ? route.scope.entries() : []) {
    const isShown = ({ sample, context }: Example): boolean =>
      occurrencesIn(place, sample).every(({ key }) => key === context.scope[scope]?.key);
    if (isListed(place) && held && holder === scope && place.entity?.name === route.type)
      return { kind: 'scoped', scope, type, of: { kind: 'embed', field, view } };
    if (!isListed(place) && scope !== route.target && place.entity?.name === type && examples.every(isShown))
      return { kind: 'scoped', scope, type, of: { kind: 'row', view } };
  }
  return undefined;
}

/** The reference of the operation's own row that leads to the rows which a place shows. */
export function referenceTo(place: Place, { entity }: Operation, examples: readonly Example[]): string | undefined {
  const fields = Object.entries(entity?.type.references ?? {}).flatMap(([field, { type, many = false }]) =>
    type === place.entity?.name && (many || !isListed(place)) ? [field] : [],
  );
  const agreement = (field: string): number =>
    share(examples, ({ sample, context }) => {
      const held = lookupTexts(getMember(context.row?.fields ?? {}, field));
      return occurrencesIn(place, sample).every(({ key = '' }) => held.includes(key));
    });
  return best(
    fields.filter((field) => !entity?.type.references[field]?.many || agreement(field) > 0),
    agreement,
  );
}

export function sideload(place: Place | undefined, examples: readonly Example[], keyed: boolean): Expression {
  const filled = examples.filter(({ value }) => Object.keys(value ?? {}).length > 0);
  // The one list that brought rows along may be among those that were not reproduced.
  const asking = filled[0]?.sample ?? place?.occurrences[0]?.sample ?? examples[0]?.sample;
  const term = asking?.request.terms.find(({ name }) => hasWord(name, VOCABULARY.expand))?.name;
  if (term !== undefined || !place) return { kind: 'related', term: term ?? 'include' };
  const { context } = filled[0] ?? (examples[0] as Example);
  const [row] = context.page?.rows ?? [context.row];
  const references = Object.entries(getMember(context.types, row?.type ?? '')?.references ?? {});
  const fields = references.flatMap(([field, { type }]) => (type === place.entity?.name ? [field] : []));
  const related: ExpressionOf<'related'> = { kind: 'related', fields, ...(keyed && { keyed }) };
  const options = [related, ...fields.map((field) => ({ ...related, fields: [field] }))].flatMap((one) => [
    one,
    { ...one, stored: true },
  ]);
  return (
    options.find((one) => filled.every((example) => sameValue(evaluate(one, example.context), example.value))) ??
    related
  );
}

const MOST_EXCEPTIONS = 4;

/** Explains a list in which an envelope repeats the keys of its rows, but perhaps a few, such as those that cannot be deleted. */
export function explainPageKeys({ type }: Entity, examples: readonly Example[]): Expression | undefined {
  const lists = examples.flatMap(({ value }) => (Array.isArray(value) && value.every(isScalar) ? [value] : []));
  if (lists.length < examples.length || lists.every(isBlank)) return undefined;
  const key = fieldOf(type.key);
  const item: Expression =
    typeof lists.flat()[0] === 'number' ? { kind: 'transform', name: 'to_number', of: key } : key;
  const all: Expression = examples[0]?.context.page ? { kind: 'rows', item } : { kind: 'array', items: [item] };
  const missing = unique(
    examples.flatMap(({ context }, index) =>
      [evaluate(all, context) ?? []].flat().filter((one) => !lists[index]?.includes(one as string)),
    ),
  );
  const keys = missing.reduce<Expression>((list, one) => ({ kind: 'without', list, item: constant(one) }), all);
  const isTold = missing.length <= Math.min(MOST_EXCEPTIONS, unique(lists.flat()).length);
  const agree = (spell: (list: Value) => Value): boolean =>
    isTold && examples.every(({ context, value }) => sameValue(spell(evaluate(keys, context)), spell(value)));
  // A second query may have given the same keys in an order of its own.
  return agree((list) => list) ? keys : agree((list) => lookupTexts(list).sort()) ? unsure(keys) : undefined;
}
