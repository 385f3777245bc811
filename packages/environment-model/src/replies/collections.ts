import {
  everyRow,
  type Expression,
  type ExpressionOf,
  hasWord,
  lookupTexts,
  type Order,
  referred,
  sameValue,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import type { History } from '../history/history.ts';
import type { Operation } from '../operations/operation.ts';
import { isListed, occurrencesIn, type Place } from '../types/entity.ts';
import { best, share } from '../values/collections.ts';
import { isBlank } from '../values/values.ts';
import type { Example } from './fitting.ts';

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
    ...sortable.map((field) => [{ path: [field] }]),
    [{ path: [], descending: true }],
  ];
  const keyed = place.steps.at(-1) === '{}' && { keyed: true };
  const candidates = [...children, ...distant, {}].flatMap((tie) =>
    orders.map((order): ExpressionOf<'all'> => ({ kind: 'all', type: entity.name, view, order, ...tie, ...keyed })),
  );
  const keys = (rows: readonly { key: string | undefined }[]): string => rows.map(({ key }) => key).join();
  const found = candidates.find((all) =>
    examples.every(({ sample, context }) => keys(everyRow(all, context)) === keys(occurrencesIn(place, sample))),
  );
  if (found && found.via === undefined) entity.type.whole = true;
  return found;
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
  const fields = Object.entries(entity?.type.references ?? {}).flatMap(([field, { type }]) =>
    type === place.entity?.name ? [field] : [],
  );
  return best(fields, (field) =>
    share(examples, ({ sample, context }) => {
      const held = lookupTexts(getMember(context.row?.fields ?? {}, field));
      return occurrencesIn(place, sample).every(({ key = '' }) => held.includes(key));
    }),
  );
}

export function sideload(place: Place | undefined, examples: readonly Example[], keyed: boolean): Expression {
  const filled = examples.filter(({ value }) => Object.keys(value ?? {}).length > 0);
  const term = (filled[0] ?? examples[0])?.context.request.terms.find(({ name }) =>
    hasWord(name, VOCABULARY.expand),
  )?.name;
  if (term !== undefined || !place) return { kind: 'related', term: term ?? 'include' };
  const { context } = filled[0] ?? (examples[0] as Example);
  const [row] = context.page?.rows ?? [context.row];
  const references = Object.keys(getMember(context.types, row?.type ?? '')?.references ?? {});
  const fields = references.filter(
    (field) => row && referred(context, row, field).some(({ type }) => type === place.entity?.name),
  );
  return { kind: 'related', fields, ...(keyed && { keyed }) };
}

/** Whether an envelope repeats the keys of the page's rows, in a list of their own. */
export function listsPageKeys(examples: readonly Example[]): boolean {
  const repeats = ({ value, context: { page, types } }: Example): boolean =>
    sameValue(
      value,
      page?.rows.map(({ type, fields }) => getMember(fields, types[type]?.key ?? '') ?? null),
    );
  return examples.every(repeats) && examples.some(({ value }) => !isBlank(value));
}
