import { type Expression, stemOf, textOf, wordsOf } from '@rea/environment-engine/internal';
import { childPointer, getMember, isJsonObject } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
import { namesEntity } from '../references/bare.ts';
import { type Endpoint, endsInRow } from '../routes/endpoints.ts';
import { constant, fieldOf } from '../rules/columns.ts';
import { sourceName } from '../rules/explain.ts';
import { belongsTo, type Entity, isListed, listTo, type Place } from '../types/entity.ts';
import { isBlank } from '../values/values.ts';
import { deletes, type Ledger, settle, targetedChanges } from './changes.ts';
import { tiesOrUnties } from './joinings.ts';
import type { Change, Operation } from './operation.ts';
import { hiddenField } from './relations.ts';
import { findTarget, type Target } from './targets.ts';

const unties = (operation: Operation): boolean => deletes(operation) || tiesOrUnties(operation.endpoint) === 'remove';

/** A call such as `PUT /teams/1/users/2` adds one row of its path to the other's list, and its DELETE takes it out. */
function linkRows(
  operation: Operation,
  holder: number,
  member: number,
  field: string,
  ledger: Ledger,
  each?: string,
): boolean {
  const { route } = operation;
  const [entity, other] = [holder, member].map((index) => ledger.entities.get(route.scope[index]?.type ?? ''));
  if (!entity || !other) return false;
  const changes = targetedChanges(ledger, operation, entity, holder, each).map((change): Change => ({
    ...change,
    kind: 'update',
  }));
  settle(ledger, operation, entity, changes, each, holder);
  const item: Expression = {
    kind: 'field',
    path: [entity.type.references[field]?.by ?? other.type.key],
    scope: member,
  };
  const inList: Expression = { kind: unties(operation) ? 'without' : 'with', list: fieldOf(field), item };
  const alone = unties(operation) ? constant(null) : item;
  if (route.write) route.write.sets = { [field]: entity.type.references[field]?.many ? inList : alone };
  if (!unties(operation)) delete route.scope.at(-1)?.within;
  return changes.length > 0;
}

/** Rows that are also served higher up outlive a tie to one parent. */
export function standsAlone({ places }: Entity, { template }: Endpoint): boolean {
  return places.some(({ parent, endpoint }) => !parent && endpoint.template.length < template.length - 1);
}

/** So do rows that are made under a parent of another kind. */
function hasHomeElsewhere(entity: Entity, endpoint: Endpoint): boolean {
  const isMadeElsewhere = (place: Place): boolean =>
    !place.parent &&
    !place.reads &&
    !isListed(place) &&
    place.endpoint.method === 'POST' &&
    place.endpoint.nouns.at(-1) === endpoint.nouns.at(-1) &&
    !endpoint.path.startsWith(place.endpoint.path);
  return standsAlone(entity, endpoint) || entity.places.some(isMadeElsewhere);
}

/** Classifies a write that ties or unties the last two rows of its path. */
export function classifyLinkInPath(ledger: Ledger, operation: Operation): boolean {
  const { endpoint, route } = operation;
  const last = route.scope.length - 1;
  const { type = '', within } = route.scope[last] ?? {};
  const named = ledger.entities.get(type);
  const sendsNothing = deletes(operation) || endpoint.samples.every(({ request }) => isBlank(request.args.body));
  if (!named || !within || !sendsNothing || !endsInRow(endpoint) || !hasHomeElsewhere(named, endpoint)) return false;
  const [holder, member] = within.held ? [within.scope, last] : [last, within.scope];
  const isList = ledger.entities.get(route.scope[holder]?.type ?? '')?.type.references[within.field]?.many;
  // With one parent only, `DELETE /teams/1/users/2` deletes the user, and `DELETE /users/2/team/1` does not.
  const setsParent = !within.through && (within.held || (endpoint.method === 'PUT' && !unties(operation)));
  return (!!isList || setsParent) && linkRows(operation, holder, member, within.field, ledger);
}

/** Classifies a write that ties the row which its body names to the last row of its path, or unties it. */
export function classifyLinkInBody(ledger: Ledger, operation: Operation): boolean {
  const { endpoint, route, entity } = operation;
  const last = route.scope.length - 1;
  const parent = ledger.entities.get(route.scope[last]?.type ?? '');
  const own = listTo(entity, parent?.name);
  // A tie that no answer shows is kept at the end from which it was first read.
  const field = own ?? [listTo(parent, entity?.name)].find((held) => entity && held === hiddenField(entity));
  // A row of a tree is moved by a change to itself.
  const isTree = !!entity && entity === parent && belongsTo(entity, entity);
  const mayLink = entity && !isTree && field !== undefined && !endsInRow(endpoint) && endpoint.method !== 'PATCH';
  const target = mayLink && hasHomeElsewhere(entity, endpoint) && findTarget(operation, entity, ledger.directory);
  if (!entity || !target || field === undefined) return false;
  route.scope.push({ type: entity.name, field: target.field, value: target.value });
  const [holder, member] = own === undefined ? [last, last + 1] : [last + 1, last];
  return linkRows(operation, holder, member, field, ledger, target.each);
}

/** Classifies a procedure that names two rows, and ties or unties them. */
export function classifyLinkByIds(ledger: Ledger, operation: Operation): boolean {
  const { endpoint, route } = operation;
  // A join table is called after both of its ends, as `book_tags` is.
  const ends = wordsOf(endpoint.nouns.at(-1) ?? '').map(stemOf);
  const isJoinTable = !operation.entity && ends.length === 2 && ends.every((end) => ledger.entities.has(end));
  // `deleteUserRole` names both ends too.
  const deletesTie = deletes(operation) && endpoint.words.slice(-2).every((word) => ledger.entities.has(stemOf(word)));
  if (route.scope.length > 0 || !(tiesOrUnties(endpoint) || isJoinTable || deletesTie)) return false;
  const nameOf = (value: Expression): string =>
    value.kind === 'term' ? (value.name.split('.')[0] ?? '') : sourceName(value);
  const named = (entity: Entity | undefined): Target | undefined => {
    const target = entity && findTarget(operation, entity, ledger.directory);
    return entity && target && namesEntity(nameOf(target.value), entity) === 2 ? target : undefined;
  };
  for (const entity of ledger.entities.values()) {
    for (const [field, { type, many }] of Object.entries(entity.type.references)) {
      const [own, other] = many ? [named(entity), named(ledger.entities.get(type))] : [];
      if (!own || !other) continue;
      route.scope.push(
        { type, field: other.field, value: other.value },
        { type: entity.name, field: own.field, value: own.value },
      );
      return linkRows(operation, 1, 0, field, ledger, own.each ?? other.each);
    }
  }
  return false;
}

/** Classifies a write that adds a row to a list of another by sending all of it, as `POST /teams/1/users` may. */
export function classifyLinkByRow(ledger: Ledger, operation: Operation): boolean {
  const { endpoint, route } = operation;
  const last = route.scope.length - 1;
  const noun = stemOf(endpoint.nouns.at(-1) ?? '');
  const { references = {} } = ledger.entities.get(route.scope[last]?.type ?? '')?.type ?? {};
  const [field, reference] = Object.entries(references).find(([name, { many }]) => many && stemOf(name) === noun) ?? [];
  const member = ledger.entities.get(reference?.type ?? '');
  if (field === undefined || !member || endpoint.method !== 'POST' || endsInRow(endpoint)) return false;
  const { key, fields } = member.type;
  const sendsKnownRow = ({ request: { args }, time }: Sample): boolean =>
    isJsonObject(args.body) &&
    Object.keys(args.body).filter((name) => fields.includes(name)).length > 2 &&
    ledger.directory.row(member, textOf(getMember(args.body, key))).some(({ sample }) => sample.time < time);
  if (!endpoint.samples.every(sendsKnownRow) || !standsAlone(member, endpoint)) return false;
  route.scope.push({ type: member.name, field: key, value: { kind: 'arg', at: childPointer('/body', key) } });
  const isLinked = linkRows(operation, last, last + 1, field, ledger);
  // What it sends are the members of the other row.
  if (route.write) route.write.root = '/query';
  return isLinked;
}
