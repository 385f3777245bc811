import {
  argument,
  itemRequests,
  lastStep,
  lookupTexts,
  squash,
  stemOf,
  textOf,
  type Value,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import { childPointer, isJsonObject, type JsonValue } from '@rea/evidence-core';
import { type Entity } from '../types/entity.ts';
import { remember, spread } from '../values/collections.ts';
import { isScalar } from '../values/values.ts';
import { isFree, type Ledger } from './changes.ts';
import type { Change, Operation } from './operation.ts';

/** Where a request lists objects for a reference, with more than their keys. */
function listsFor(field: string, key: string, value: Value, pointer: string, depth = 0): string[] {
  if (!isJsonObject(value) || depth > 2) return [];
  return Object.entries(value).flatMap(([name, member]) => {
    const at = childPointer(pointer, name);
    if (stemOf(name.replace(/_?attributes$/i, '')) !== stemOf(lastStep(field)))
      return listsFor(field, key, member, at, depth + 1);
    const hasContent = (item: JsonValue): boolean =>
      isJsonObject(item) && Object.keys(item).some((one) => one !== key && !VOCABULARY.keys.has(squash(one)));
    return Array.isArray(member) && member.length > 0 && member.every(hasContent) ? [at] : [];
  });
}

/** Whether each row of a type was only ever seen under one parent. */
export function isOwned({ sightings }: Entity, field: string): boolean {
  const owners = new Map<string, string>();
  return sightings.every(({ key, cells }) =>
    lookupTexts(cells.get(field)).every((child) => remember(owners, child, () => key) === key),
  );
}

/** What one write did to the children that it listed. Undefined when no answer shows them, one for one. */
function childChanges(
  ledger: Ledger,
  { entity, key, sample, request }: Change,
  inner: Operation,
  root: string,
): Change[] | undefined {
  const [child, field] = [inner.entity as Entity, inner.outer?.field ?? ''];
  const seen = ledger.directory.row(entity, key).filter(({ cells }) => cells.has(field));
  const [had = [], has = []] = [
    seen.findLast((one) => one.sample.time < sample.time),
    seen.find((one) => one.sample.time >= sample.time),
  ].map((sighting) => lookupTexts(sighting?.cells.get(field)));
  const requests = itemRequests(request, root);
  if (has.length !== requests.length) return undefined;
  const named = requests.map((one) => textOf(argument(one, childPointer(root, child.type.key))));
  const unnamed = has.filter((one) => !named.includes(one));
  if (inner.outer && named.some((one) => had.includes(one) && !has.includes(one))) inner.outer.renews = true;
  const common = { operation: inner, entity: child, sample };
  return [
    ...requests.map((one, index): Change => {
      const own = has.includes(named[index] ?? '') ? (named[index] ?? '') : (unnamed.shift() ?? '');
      return { ...common, request: one, key: own, kind: isFree(ledger, child, own, sample) ? 'create' : 'update' };
    }),
    ...had.filter((one) => !has.includes(one)).map((one): Change => ({ ...common, request, key: one, kind: 'delete' })),
  ];
}

/** The write of the rows that another write lists at `root`, as yet without its changes. */
export function innerWrite(outer: NonNullable<Operation['outer']>, child: Entity, root: string): Operation {
  const { route, endpoint } = outer.operation;
  return {
    endpoint: { ...endpoint, method: 'PATCH', samples: [], failures: [] },
    reads: false,
    main: undefined,
    entity: child,
    located: new Map(),
    changes: [],
    outer,
    route: {
      ...route,
      effect: 'upsert',
      type: child.name,
      scope: [],
      write: { root, inputs: {}, sets: {}, fills: {} },
    },
  };
}

/** Whether a listed row was sent with a new value, which it then had. */
function isEdit({ directory }: Ledger, { entity, key, kind, request, sample }: Change, root: string): boolean {
  const seen = directory.row(entity, key);
  const [before, after] = [
    seen.findLast((one) => one.sample.time < sample.time),
    seen.find((one) => one.sample.time >= sample.time),
  ];
  const sent = argument(request, root);
  const isStored = ([field, value]: [string, JsonValue]): boolean =>
    isScalar(value) && after?.cells.get(field) === value && (before?.cells.get(field) ?? value) !== value;
  return kind === 'update' && isJsonObject(sent) && Object.entries(sent).some(isStored);
}

function nestedWrite(ledger: Ledger, operation: Operation, field: string, child: Entity): Operation[] {
  const { changes } = operation;
  const [root] = spread(changes, 8).flatMap(({ request }) =>
    listsFor(field, child.type.key, request.args.body, '/body'),
  );
  if (root === undefined) return [];
  const inner = innerWrite({ operation, field }, child, root);
  const listing = changes.filter(({ request }) => Array.isArray(argument(request, root)));
  inner.changes = listing.flatMap((change) => childChanges(ledger, change, inner, root) ?? []);
  return inner.changes.some((change) => change.kind === 'create' || isEdit(ledger, change, root)) ? [inner] : [];
}

/** The writes of the rows that come inside another row's request, as an invoice's lines do. They serve no route. */
export function nestedWrites(ledger: Ledger, operations: readonly Operation[]): Operation[] {
  return operations.flatMap((operation) => {
    const { entity, route } = operation;
    if (!entity || !route.write || route.effect === 'delete') return [];
    return Object.entries(entity.type.references).flatMap(([field, { type, many, by }]) => {
      const child = many && by === undefined ? ledger.entities.get(type) : undefined;
      return child && child !== entity && isOwned(entity, field) ? nestedWrite(ledger, operation, field, child) : [];
    });
  });
}
