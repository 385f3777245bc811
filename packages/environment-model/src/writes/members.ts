import {
  argument,
  type EntityType,
  holdsInputs,
  inputByName,
  modeOf,
  squash,
  textOf,
  type Value,
  VOCABULARY,
  type Write,
} from '@rea/environment-engine/internal';
import { childPointer, isJsonObject, type JsonValue } from '@rea/evidence-core';
import type { Operation } from '../operations/operation.ts';
import { best, spread } from '../values/collections.ts';
import { leavesOf } from '../values/values.ts';

export interface SentMember {
  /** Below the root. */
  pointer: string;
  value: JsonValue;
}

/** The members that a request sends for a row, as the engine will take them. */
export function sentMembers(type: EntityType, value: Value, pointer = ''): SentMember[] {
  if (isJsonObject(value) && holdsInputs(type, pointer, value)) {
    return Object.entries(value).flatMap(([name, member]) => sentMembers(type, member, childPointer(pointer, name)));
  }
  return value === undefined || (pointer === '' && value === null) ? [] : [{ pointer, value }];
}

function objectPointers(value: Value, pointer: string, depth: number): string[] {
  if (typeof value !== 'object' || value === null || depth > 4) return [];
  const inner = Object.entries(value)
    .slice(0, 40)
    .flatMap(([name, member]) => (modeOf(name) ? [] : objectPointers(member, childPointer(pointer, name), depth + 1)));
  return isJsonObject(value) ? [pointer, ...inner] : inner;
}

/** A request that sends one member as a name and a value, in its path or its body. */
function namedMember({ changes, entity }: Operation): Pick<Write, 'root' | 'member_at'> | undefined {
  const requests = spread(changes, 8).map(({ request }) => request);
  const fields = entity?.type.fields ?? [];
  const leaves = leavesOf(requests[0]?.args).filter(({ listed }) => listed === 0);
  const isPathOfDocument = (pointer: string): boolean => pointer.startsWith('/path/') && entity?.type.key === '@key';
  const name = leaves.find(
    (leaf) =>
      (isPathOfDocument(leaf.pointer) ||
        (VOCABULARY.clauseField.has(squash(leaf.name)) && !fields.includes(leaf.name))) &&
      requests.every((request) => fields.includes(textOf(argument(request, leaf.pointer)))),
  );
  if (!name) return undefined;
  const holder = isPathOfDocument(name.pointer) ? '/body' : name.pointer.slice(0, name.pointer.lastIndexOf('/'));
  const hasValue = requests.every((request) => argument(request, `${holder}/value`) !== undefined);
  return hasValue || isPathOfDocument(name.pointer)
    ? { root: hasValue ? `${holder}/value` : holder, member_at: name.pointer }
    : undefined;
}

/** Finds where a write's requests hold the row's members: the object that has the most which are named like fields. */
export function findRoot(operation: Operation): void {
  const { changes, entity, route } = operation;
  if (!route.write || !entity) return;
  const { type } = entity;
  const requests = spread(changes, 8).map(({ request }) => request);
  const { body = null, query = {} } = requests[0]?.args ?? {};
  // With no name to go by, the members are beside the one that names the row, or inside a lone wrapper.
  const { value: naming } = route.scope[route.target ?? -1] ?? {};
  const beside =
    naming?.kind === 'arg' && naming.at.startsWith('/body/')
      ? naming.at.slice(0, naming.at.lastIndexOf('/'))
      : undefined;
  const [lone, ...others] = Object.keys(isJsonObject(body) ? body : {});
  const wrapped =
    lone !== undefined && others.length === 0 && VOCABULARY.wrappers.has(lone) && !type.fields.includes(lone)
      ? childPointer('/body', lone)
      : undefined;
  const candidates = [
    ...[beside, wrapped].flatMap((root) =>
      root !== undefined && requests.every((request) => isJsonObject(argument(request, root))) ? [root] : [],
    ),
    '/body',
    ...objectPointers(body, '/body', 0),
    ...(body === null && !route.write.filtered ? objectPointers(query, '/query', 0) : []),
  ];
  const named = (root: string): number =>
    requests
      .flatMap((request) => sentMembers(type, argument(request, root)))
      .filter(({ pointer, value }) => {
        const field = inputByName(type, pointer)?.field;
        // A selection of members has their names, and no values.
        const isSelection = isJsonObject(value) && leavesOf(value).length === 0;
        return field !== undefined && field !== type.key && !isSelection && !(pointer === '/data' && root === '/body');
      }).length;
  const member = namedMember(operation);
  Object.assign(route.write, member ?? { root: best(candidates, named) ?? '/body' });
  if (member?.member_at?.startsWith('/path/')) delete route.unbound;
}
