import { type ExpressionOf, sameValue, squash, stemOf, textOf, type Value } from '@rea/environment-engine/internal';
import { childPointer, getMember, isJsonObject, type JsonValue, pointerSteps, valueAt } from '@rea/evidence-core';
import { type Entity, type Sighting, sightingsAround, sightingsByKey, valuesOf } from '../types/entity.ts';
import { editViews, isField } from '../types/view-edits.ts';
import { spread, unique } from '../values/collections.ts';
import { isBlank, isScalar, isTelling } from '../values/values.ts';
import { namesEntity } from './bare.ts';

const MOST_ITEMS = 200;

type Joined = Omit<ExpressionOf<'joined'>, 'kind' | 'of'>;

/** One item of a list that a row holds, and when it was seen. */
interface Item {
  value: JsonValue;
  time: number;
}

/** The pointers of an object's members, and in place of each that is an object those of its own. */
function memberPointers(item: Value): string[] {
  return Object.entries(isJsonObject(item) ? item : {}).flatMap(([name, value]) => {
    const at = childPointer('', name);
    return isJsonObject(value) ? Object.keys(value).map((inner) => childPointer(at, inner)) : [at];
  });
}

/** Whether the member at a pointer is called as the key of a type would be: `id`, `user_id` or `user.id`. */
function mayName(pointer: string, target: Entity): boolean {
  const name = pointerSteps(pointer).at(-1) ?? '';
  return name === target.type.key || (/id$/i.test(name) && namesEntity(name, target) > 0);
}

/** The field that an item's member repeats: the one of its name, or of that name without the type's, as in `user_name`. */
function fieldCalled(pointer: string, { type, name: own }: Entity): string | undefined {
  const name = pointerSteps(pointer).at(-1) ?? '';
  return type.fields.find((field) => field === name || stemOf(own) + squash(field) === squash(name));
}

function joinWith(target: Entity, by: string, pointers: readonly string[], all: readonly Item[]): Joined | undefined {
  const rows = sightingsByKey(target);
  const rowOf = ({ value }: Item): Sighting[] | undefined => rows.get(textOf(valueAt(value, by)));
  if (!all.every(rowOf)) return undefined;
  const items = spread(all, MOST_ITEMS);
  const seen = items.map(rowOf);
  const repeats = (pointer: string, field: string): boolean =>
    items.every(({ value, time }, index) => {
      const showing = (seen[index] ?? []).filter(({ cells }) => cells.has(field));
      const [before] = sightingsAround(showing, time + 1);
      return [before, sightingsAround(showing, time)[1]].some(
        (one) => one && sameValue(one.cells.get(field), valueAt(value, pointer)),
      );
    });
  // A price beside a quantity is most likely that of its day, and does not follow the product.
  const mayFollow = (pointer: string): boolean =>
    pointerSteps(pointer).length > 1 || items.every(({ value }) => !/^-?[\d.]+$/.test(textOf(valueAt(value, pointer))));
  const copies = pointers.flatMap((pointer): [string, string][] => {
    const field = pointer === by ? undefined : fieldCalled(pointer, target);
    return field !== undefined && mayFollow(pointer) && repeats(pointer, field) ? [[pointer, field]] : [];
  });
  const isTold = copies.some(([pointer]) => items.every(({ value }) => isTelling(valueAt(value, pointer))));
  if (isTold) return { type: target.name, by, copies: Object.fromEntries(copies) };
  return namesEntity(pointerSteps(by).join('.'), target) === 2 ? { type: target.name, by, copies: {} } : undefined;
}

function findJoin(entity: Entity, field: string, entities: readonly Entity[]): Joined | undefined {
  const all = entity.sightings.flatMap(({ cells, sample: { time } }) =>
    [cells.get(field) ?? []].flat().map((value) => ({ value, time })),
  );
  // The plainest member that names the row is the one that clients send.
  const pointers = memberPointers(all[0]?.value).toSorted((a, b) => pointerSteps(a).length - pointerSteps(b).length);
  for (const by of pointers) {
    const keys = unique(all.map(({ value }) => valueAt(value, by)));
    for (const target of keys.length > 1 && keys.every(isScalar) ? entities : []) {
      const join = mayName(by, target) && joinWith(target, by, pointers, all);
      if (join) return join;
    }
  }
  return undefined;
}

/** An item without the members at some pointers, or an object that held only those. */
function without(item: JsonValue, pointers: ReadonlySet<string>, above = ''): JsonValue {
  if (!isJsonObject(item)) return item;
  return Object.fromEntries(
    Object.entries(item).flatMap(([name, value]) => {
      const at = childPointer(above, name);
      const rest = above === '' ? without(value, pointers, at) : value;
      return pointers.has(at) || (sameValue(rest, {}) && !sameValue(value, {})) ? [] : [[name, rest]];
    }),
  );
}

function separateCopies({ sightings, type }: Entity, field: string, join: Joined): void {
  const copied = new Set(Object.keys(join.copies));
  const strip = ({ cells }: Sighting): void => {
    const held = cells.get(field);
    if (Array.isArray(held))
      cells.set(
        field,
        held.map((item) => without(item, copied)),
      );
  };
  sightings.forEach(strip);
  editViews(type, (of) => (isField(of, field) ? { kind: 'joined', of, ...join } : undefined));
}

/**
 * Finds the lists whose items each name a row, and repeat some of it beside members of their own, as a project's
 * `members` have a user and a role. What they repeat is then read from that row, and is no longer stored.
 */
export function findInnerRows(entities: readonly Entity[]): void {
  for (const entity of entities) {
    for (const field of entity.type.fields.filter((name) => !getMember(entity.type.references, name))) {
      const lists = valuesOf(entity, field).filter((value) => value !== null && value !== undefined);
      const holdsObjects = lists.every((list) => Array.isArray(list) && list.every(isJsonObject));
      const join = holdsObjects && findJoin(entity, field, entities);
      if (!join) continue;
      (entity.innerRows ??= new Map()).set(field, join);
      if (isBlank(join.copies)) continue;
      separateCopies(entity, field, join);
      // What is known of a field's values is kept by the list of sightings.
      entity.sightings = [...entity.sightings];
    }
  }
}
