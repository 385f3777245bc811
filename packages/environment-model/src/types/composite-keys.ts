import { type Expression, squash, stemOf, textOf, type Value, VOCABULARY } from '@rea/environment-engine/internal';
import { getMember, isJsonObject, type JsonObject, setMember } from '@rea/evidence-core';
import type { Endpoint } from '../routes/endpoints.ts';
import { listedRows } from '../routes/tables.ts';
import { spread, uniqueBy } from '../values/collections.ts';
import { type Entity, type Occurrence } from './entity.ts';
import { isKey, memberAt } from './keys.ts';
import { wholeKeyOf } from './local-keys.ts';
import { foreignIds } from './tie-receipts.ts';

/** A table whose rows have no id, and go by the two that they hold, as `book_tags` by `book_id` and `tag_id`. */
export interface JoinTable {
  noun: string;
  parts: string[];
  /** Its rows tie nothing: the second part is a row's own name or version, which holds only under the first. */
  isLocal?: true;
}

type Unkeyed = Omit<Occurrence, 'key'>;

const hasOwnId = (object: JsonObject): boolean => Object.keys(object).some((name) => VOCABULARY.keys.has(squash(name)));

const identify = (names: readonly string[], lists: readonly JsonObject[][]): boolean =>
  lists.every(
    (rows) => uniqueBy(rows, (row) => names.map((name) => textOf(row[name])).join('/')).length === rows.length,
  );

const areKeyParts = (parts: readonly string[], lists: readonly JsonObject[][]): boolean =>
  lists.flat().every((row) => parts.every((part) => isKey(row[part]))) && identify(parts, lists);

function joinTableAt({ samples, nouns, path }: Endpoint): JoinTable | undefined {
  const lists = path.includes('{') ? [] : spread(samples, 20).map(({ body }) => listedRows(body));
  const [first] = lists.flat();
  const parts = Object.keys(first ?? {}).filter((name) => /.(_id|Id|ID)$/.test(name));
  if (!first || hasOwnId(first) || parts.length !== 2) return undefined;
  if (!areKeyParts(parts, lists) || parts.some((part) => identify([part], lists))) return undefined;
  const noun = stemOf(nouns.at(-1) ?? '');
  const own = parts.find((part) => stemOf(part) === noun);
  return own === undefined
    ? { noun, parts }
    : { noun, parts: [...parts.filter((part) => part !== own), own], isLocal: true };
}

/** A list of versions has one name several times, each with another number. */
function versionTableAt({ samples, nouns }: Endpoint): JoinTable | undefined {
  const lists = spread(samples, 20).map(({ body }) => listedRows(body));
  const [first = {}] = lists.flat();
  const [noun, parts] = [stemOf(nouns.at(-1) ?? ''), ['name', 'version']];
  // In other rows, a version counts their edits.
  if (!noun.endsWith('version') || hasOwnId(first)) return undefined;
  return areKeyParts(parts, lists) && !identify(['name'], lists) ? { noun, parts, isLocal: true } : undefined;
}

/** The items of a row's list that hold that row's id and another, which the lists of other rows hold too. */
function joinTablesInside({ samples }: Endpoint): JoinTable[] {
  const rows = spread(samples, 20).flatMap(({ body }) => spread(listedRows(body), 50));
  return Object.keys(rows[0] ?? {}).flatMap((member) => {
    const ties = rows.flatMap((row) =>
      [getMember(row, member)]
        .filter(Array.isArray)
        .flat()
        .filter(isJsonObject)
        .map((item) => ({ row, item })),
    );
    const { item: first = {} } = ties[0] ?? {};
    const parts = foreignIds(first);
    const own = parts.find((part) => ties.every(({ row, item }) => item[part] === row.id));
    const other = parts.find((part) => part !== own);
    if (parts.length !== 2 || hasOwnId(first) || own === undefined || other === undefined) return [];
    const pairs = uniqueBy(ties, ({ item }) => `${item[own]} ${item[other]}`);
    const isShared = uniqueBy(pairs, ({ item }) => textOf(item[other])).length < pairs.length;
    // Two ids around the other row say no more than a list of those rows does.
    const [inner, ...more] = Object.keys(first).filter((name) => !parts.includes(name));
    const onlyWraps = inner !== undefined && more.length === 0 && isJsonObject(first[inner]);
    return isShared && !onlyWraps ? [{ noun: `${stemOf(own)}${stemOf(other)}`, parts }] : [];
  });
}

export function joinTablesAmong(reads: readonly Endpoint[]): JoinTable[] {
  return uniqueBy(
    [
      ...reads.flatMap((endpoint) => joinTableAt(endpoint) ?? versionTableAt(endpoint) ?? []),
      ...reads.flatMap(joinTablesInside),
    ],
    ({ parts }) => parts.toSorted().join(),
  );
}

/** An id that an object holds: bare, or in the row that it embeds in its place. */
function idIn(object: JsonObject, part: string): Value {
  const embedded = Object.entries(object).find(([name, value]) => isJsonObject(value) && stemOf(name) === stemOf(part));
  return getMember(object, part) ?? memberAt(embedded?.[1], ['id']);
}

/** The join table that objects are rows of, with their keys. Inside one of its two ends, a row may show only the other. */
export function compositeKeys(
  objects: readonly Unkeyed[],
  noun: string,
  tables: readonly JoinTable[],
): { table: JoinTable; keys: string[] } | undefined {
  for (const table of objects.some(({ object }) => hasOwnId(object)) ? [] : tables) {
    const isNamed = stemOf(noun).endsWith(table.noun);
    const ids = objects.map(({ object, parent }) => {
      const held = table.parts.map((part) => idIn(object, part));
      return held.map((id) => id ?? (isNamed && held.some(isKey) ? parent?.key : undefined));
    });
    const isShown = isNamed || objects.every(({ object }) => table.parts.every((part) => Object.hasOwn(object, part)));
    // A row's children may hold both parts, and a server may tell its own name and version.
    if (table.isLocal && !stemOf(noun).endsWith(stemOf(table.parts[1] ?? '')) && !isNamed) continue;
    if (isShown && ids.flat().every(isKey)) return { table, keys: ids.map((pair) => pair.join('/')) };
  }
  return undefined;
}

/** Gives each row of a join table both of its ids, and a new one the key that they make. */
export function completeJoinRows(entity: Entity): void {
  const { places, sightings, type } = entity;
  const { parts, isLocal } = places.find(({ joinTable }) => joinTable)?.joinTable ?? {};
  if (!parts) return;
  for (const [index, part] of parts.entries()) {
    const isNumbered = sightings.some(({ cells }) => typeof cells.get(part) === 'number');
    for (const { key, cells } of sightings.filter((one) => !one.cells.has(part))) {
      const id = key.split('/')[index] ?? '';
      cells.set(part, isNumbered ? Number(id) : id);
    }
  }
  const [first = '', second = ''] = parts;
  if (isLocal) Object.assign(entity, { parentMember: first, localKey: second });
  setMember<Expression>(type.defaults, type.key, wholeKeyOf(first, second));
}
