import {
  DELETED_FLAGS,
  type Entity,
  type EntityId,
  isRandomName,
  namedRole,
  omit,
  sameJson,
} from '@rea/environment-engine/plans/learning';
import { groupBy } from '@rea/environment-manifest/learning';
import { byCodePoint, getMember, type JsonObject } from '@rea/evidence-core';
import { latestPerLine } from '../timeline/entries.ts';
import type { Showing, Source } from './source.ts';

interface Sighted {
  id: EntityId;
  ordinals: number[];
  /** The latest values of each source, and those that only other representations showed. */
  bySource: Map<Source, JsonObject>;
  projected: JsonObject;
}

interface Sighting extends Showing {
  source: Source;
  isProjected: boolean;
}

function sightedIn(sightings: readonly Sighting[]): Map<string, Sighted> {
  const entities = new Map<string, Sighted>();
  for (const { read, rows = [], source, isProjected } of sightings) {
    for (const { id, fields } of rows) {
      const entity: Sighted = entities.get(String(id)) ?? { id, ordinals: [], bySource: new Map(), projected: {} };
      entities.set(String(id), entity);
      entity.ordinals.push(read.ordinal);
      if (isProjected) entity.projected = { ...entity.projected, ...fields };
      else entity.bySource.set(source, { ...entity.bySource.get(source), ...fields });
    }
  }
  return entities;
}

/** The order of the first line that lists every entity without asking for an order. */
function stateOrder(sightings: readonly Sighting[], entities: Map<string, Sighted>): Sighted[] {
  const asksForOrder = ({ read }: Showing): boolean =>
    read.pairs.some(
      ([name, value]) => isRandomName(name) || ['sort', 'direction'].includes(namedRole(name, value) ?? ''),
    );
  const complete = latestPerLine(sightings, ({ read }) => read).find(
    (line) => line.kind === 'list' && line.rows?.length === entities.size && !asksForOrder(line),
  );
  return complete?.rows?.flatMap(({ id }) => entities.get(String(id)) ?? []) ?? [...entities.values()];
}

/** `usualFields` are not taken from another representation, which would make the usual one show them. */
function merge(
  { id, ordinals, bySource, projected }: Sighted,
  usualFields: string[],
): Omit<Entity, 'type' | 'collection'> {
  const views = [...bySource].sort(([a], [b]) => Number(a.kind === 'item') - Number(b.kind === 'item'));
  const usual = views.reduce<JsonObject>((merged, [, values]) => ({ ...merged, ...values }), {});
  const fields = views.length === 0 ? projected : { ...usual, ...omit(projected, usualFields) };
  const differing = views.flatMap(([{ tool }, values]) => {
    const own = Object.entries(values).filter(([name, value]) => !sameJson(value, getMember(fields, name)));
    return own.length > 0 ? [[tool.name, Object.fromEntries(own)] as const] : [];
  });
  return { id, fields, view_fields: Object.fromEntries(differing), record_ordinals: ordinals.sort((a, b) => a - b) };
}

export function fieldsShownBy(showings: readonly Showing[]): string[] {
  const names = new Set<string>();
  for (const { rows = [] } of showings)
    for (const { fields } of rows) for (const name of Object.keys(fields)) names.add(name);
  return [...names];
}

/** Every initial observation of one identity in one collection, merged: an item view's values win over a list's. */
export function entitiesOf(type: string, sources: readonly Source[]): Entity[] {
  const sightings = sources
    .flatMap((source) => [
      ...source.usual.map((showing) => ({ ...showing, source, isProjected: false })),
      ...source.projected.map((showing) => ({ ...showing, source, isProjected: true })),
    ])
    .sort((a, b) => a.read.position - b.read.position);
  const usualFields = [...fieldsShownBy(sources.flatMap(({ usual }) => usual)), ...DELETED_FLAGS];
  return [...groupBy(sightings, ({ collection }) => collection)]
    .sort(([a], [b]) => byCodePoint(a, b))
    .flatMap(([collection, own]) =>
      stateOrder(own, sightedIn(own)).map((sighted) => ({ type, collection, ...merge(sighted, usualFields) })),
    );
}
