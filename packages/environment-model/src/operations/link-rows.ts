import { lookupTexts, textOf, type Within } from '@rea/environment-engine/internal';
import { getMember } from '@rea/evidence-core';
import { endsInRow } from '../routes/endpoints.ts';
import { type Entity, isReadList } from '../types/entity.ts';
import { share, unique } from '../values/collections.ts';
import { deletes, isFree, type Ledger, settle } from './changes.ts';
import { type Change, type Operation } from './operation.ts';
import { type Known, type Pair, shownRelation } from './relations.ts';
/** The rows of one type that tie a parent to a child, as memberships do. */
export type Link = Required<Pick<Within, 'field' | 'link'>>;

const LEAST_AGREEMENT = 0.8;
const MOST_FIELDS = 10;

/** A task ties its project to its assignee and its tags, but is a thing of its own, which no linking makes or ends. */
const isOnlyLink = ({ type }: Entity, to: string): boolean =>
  type.fields.length <= MOST_FIELDS && !getMember(type.references, to)?.many;

export const linkName = (child: Entity, parent: Entity): string => `${child.name} ${parent.name}`;

/** The type whose rows tie just the pairs that the lists under some parents showed. */
export function findLink(
  child: Entity,
  parent: Entity,
  pairs: readonly Pair[],
  { entities, directory }: Known,
): Link | undefined {
  const shown = new Set(pairs.map((pair) => `${pair.parent} ${pair.child}`));
  const parents = unique(pairs.map((pair) => pair.parent));
  for (const middle of shown.size > 2 && child !== parent ? entities.values() : []) {
    const leadingTo = (end: Entity): string[] =>
      Object.entries(middle.type.references).flatMap(([field, { type, by, many }]) =>
        type === end.name && by === undefined && (!many || end === child) && !field.startsWith('@') ? [field] : [],
      );
    const [[field], [to]] = [leadingTo(parent), leadingTo(child)];
    if (
      field === undefined ||
      to === undefined ||
      middle === child ||
      middle === parent ||
      !middle.places.some(isReadList)
    )
      continue;
    const tied = new Set(
      parents.flatMap((key) =>
        directory
          .find(middle, field, key)
          .flatMap(({ cells }) => lookupTexts(cells.get(to)).map((other) => `${key} ${other}`)),
      ),
    );
    const agree = (some: ReadonlySet<string>, others: ReadonlySet<string>): boolean =>
      share([...some], (one) => others.has(one)) >= LEAST_AGREEMENT;
    if (!agree(shown, tied) || !agree(tied, shown)) continue;
    if (isOnlyLink(middle, to) || !shownRelation(child, parent, pairs, directory, undefined))
      return { field, link: { type: middle.name, to } };
  }
  return undefined;
}

/** Classifies `PUT /teams/1/users/2` as the making of the row that ties the two, and its DELETE as the end of that row. */
export function classifyLinkRow(ledger: Ledger, operation: Operation): boolean {
  const { endpoint, route, located } = operation;
  const last = route.scope.length - 1;
  const named = route.scope[last];
  const { scope = -1, field = '', link } = named?.within ?? {};
  const entity = ledger.entities.get(link?.type ?? '');
  if (!named || !link || !entity || !isOnlyLink(entity, link.to) || !endsInRow(endpoint) || endpoint.method === 'PATCH')
    return false;
  const kind = deletes(operation) ? 'delete' : 'create';
  const changes = endpoint.samples.flatMap((sample): Change[] => {
    const [parent = '', child] = [scope, last].map((index) => located.get(sample)?.[index]);
    const ties = ledger.directory
      .find(entity, field, parent)
      .filter(({ cells }) => textOf(cells.get(link.to)) === child);
    const tie = ties.find(({ key, sample: { time } }) =>
      kind === 'delete'
        ? !isFree(ledger, entity, key, sample)
        : time >= sample.time && isFree(ledger, entity, key, sample),
    );
    return tie ? [{ operation, entity, sample, request: sample.request, kind, key: tie.key }] : [];
  });
  if (!settle(ledger, operation, entity, changes, undefined, kind === 'delete' ? last : undefined)) return false;
  if (kind === 'delete')
    route.scope[last] = { type: entity.name, field: link.to, value: named.value, within: { scope, field } };
  else delete named.within;
  return true;
}
