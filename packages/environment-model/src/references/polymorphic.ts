import { type Expression, partsOf, stemOf, textOf, type Value, wordsOf } from '@rea/environment-engine/internal';
import { setMember } from '@rea/evidence-core';
import { constant, fieldOf } from '../rules/columns.ts';
import { type Entity } from '../types/entity.ts';
import { best, groupBy, share, unique } from '../values/collections.ts';
import { isRandom, isScalar } from '../values/values.ts';

const MOST_KINDS = 8;

/** The field that says what an id is of: `parent_type` for `parent_id`. */
function kindField({ type }: Entity, field: string): string | undefined {
  const words = wordsOf(field);
  if (words.length < 2 || words.at(-1) !== 'id') return undefined;
  const spellings = ['type', 'kind', 'model'].map((word) => [...words.slice(0, -1), word].join());
  return type.fields.find((other) => spellings.includes(wordsOf(other).join()));
}

/** The type that a kind such as `App\\Models\\Post` names, or whose random keys its ids are. */
function typeOfKind(kind: string, ids: readonly Value[], entities: readonly Entity[]): Entity | undefined {
  const held = ({ sightings }: Entity): number => {
    const keys = new Set(sightings.map(({ key }) => key));
    return share(ids, (id) => keys.has(textOf(id)));
  };
  const named = entities.filter(({ name }) => stemOf(name) === stemOf(kind.split(/[\\:./]/).at(-1) ?? ''));
  const found = best(ids.every(isRandom) ? entities : named, held);
  return found && held(found) > 0 ? found : undefined;
}

function split(entity: Entity, field: string, kinds: string, entities: readonly Entity[]): void {
  const { type, sightings } = entity;
  const told = sightings.filter(({ cells }) => cells.has(field) && cells.has(kinds));
  const byKind = groupBy(
    told.filter(({ cells }) => isScalar(cells.get(field))),
    ({ cells }) => cells.get(kinds),
  );
  const targets = [...(byKind.size <= MOST_KINDS ? byKind : [])].flatMap(([kind, seen]) => {
    const ids = unique(seen.map(({ cells }) => cells.get(field)));
    const target = typeof kind === 'string' ? typeOfKind(kind, ids, entities) : undefined;
    return target ? [{ kind: textOf(kind), target }] : [];
  });
  if (byKind.size < 2 || targets.length === 0 || unique(targets.map(({ target }) => target)).length < targets.length)
    return;
  delete type.references[field];
  for (const { kind, target } of targets) {
    const own = `${target.name}~${field}`;
    const chosen: Expression = { kind: 'cases', on: fieldOf(kinds), cases: [{ is: kind, then: fieldOf(field) }] };
    for (const { cells } of told) cells.set(own, cells.get(kinds) === kind ? cells.get(field) : null);
    type.fields.push(own);
    setMember(type.references, own, { type: target.name, on_delete: 'clear' });
    (entity.facets ??= new Map()).set(own, { kind: 'first', of: [chosen, constant(null)] });
  }
}

/** A view that shows the row itself needs the one reference. */
function isEmbedded({ type }: Entity, field: string): boolean {
  return Object.values(type.views)
    .flatMap(partsOf)
    .some((part) => part.kind === 'embed' && part.field === field);
}

/** An id that another field gives the type of, as a comment's `commentable_id`, becomes a reference for each type. */
export function splitPolymorphicReferences(entities: readonly Entity[]): void {
  for (const entity of entities) {
    for (const field of entity.type.fields.filter((name) => name !== entity.type.key)) {
      const kinds = kindField(entity, field);
      if (kinds !== undefined && !isEmbedded(entity, field)) split(entity, field, kinds, entities);
    }
  }
}
