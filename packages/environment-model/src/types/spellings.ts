import {
  hasWord,
  lastStep,
  lookupTexts,
  sameValue,
  stemOf,
  textOf,
  type Value,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import { append, best, groupBy, share, unique } from '../values/collections.ts';
import { isBlank, isTelling } from '../values/values.ts';
import type { Entity, Place, Sighting } from './entity.ts';
import { noteUnloaded } from './unloaded.ts';
import type { Members } from './views.ts';

/** For each place, the fields that it is to call by another name. */
export type Renames = Map<Place, Map<string, string>>;

export function rename(entity: Entity, renames: Renames, places: readonly Place[], from: string, to: string): void {
  for (const place of places) {
    const names = renames.get(place) ?? new Map<string, string>();
    renames.set(place, names.set([...names].find(([, name]) => name === from)?.[0] ?? from, to));
  }
  for (const { place, cells } of entity.sightings) {
    if (!places.includes(place) || !cells.has(from)) continue;
    cells.set(to, cells.get(from));
    cells.delete(from);
  }
}

export function sightingsByField({ sightings }: { sightings: readonly Sighting[] }): Map<string, Sighting[]> {
  const byField = new Map<string, Sighting[]>();
  for (const sighting of sightings) for (const field of sighting.cells.keys()) append(byField, field, sighting);
  return byField;
}

/** The member in which some places give only the key of the row that others embed: `author_id` there, and `author` here. */
function bareForm(
  byField: ReadonlyMap<string, Sighting[]>,
  field: string,
  embedded: readonly string[],
): string | undefined {
  const held = groupBy(byField.get(field) ?? [], ({ key }) => key);
  return [...byField].find(([other, seen]) => {
    if (embedded.includes(other) || !/ids?$/i.test(other) || stemOf(other) !== stemOf(field)) return false;
    const told = seen.filter(({ key }) => held.has(key));
    const agrees = ({ key, cells }: Sighting): boolean =>
      !!held.get(key)?.some((one) => sameValue(one.cells.get(field), cells.get(other)));
    return !seen.some(({ cells }) => cells.has(field)) && share(told, agrees) > 0.5;
  })?.[0];
}

const EMBEDDING_SUFFIX = /(?<=..)_?((extra_?)?info|details?|obj|object|expanded)$/i;

/** An embedded row is often a second face of a field that holds its key: `author` beside `author_id`. */
export function joinEmbeddings(entity: Entity, members: Members, renames: Renames, embedded: readonly string[]): void {
  if (embedded.length === 0) return;
  const byField = sightingsByField(entity);
  for (const field of embedded) {
    const filled = (byField.get(field) ?? []).filter(({ cells }) => !isBlank(cells.get(field)));
    const texts = (value: Value): string => lookupTexts(value).sort().join();
    const agree = (other: string, { cells }: Sighting): boolean =>
      texts(cells.get(other)) === texts(cells.get(field)) &&
      Array.isArray(cells.get(other)) === Array.isArray(cells.get(field));
    const holder = [...(filled[0]?.cells.keys() ?? [])].find((other) => {
      const both = filled.filter(({ cells }) => cells.has(other));
      const named = [other, lastStep(other)].some(
        (name) => stemOf(name).replace(/(?<=...)id$/, '') === stemOf(lastStep(field).replace(EMBEDDING_SUFFIX, '')),
      );
      // Whoever made a row is often also the last to have changed it.
      const areAlike = hasWord(other, VOCABULARY.updated) === hasWord(field, VOCABULARY.updated);
      const telling = named || (areAlike && unique(both.map(({ cells }) => texts(cells.get(other)))).length > 2);
      const rival = other === field || other === entity.type.key || embedded.includes(other);
      // An update may answer with the new key beside the row that was loaded for the old one.
      const read = both.filter(({ place }) => place.reads);
      return !rival && telling && (named && read.length > 0 ? read : both).every((one) => agree(other, one));
    });
    if (holder === undefined) {
      const bare = bareForm(byField, field, embedded);
      if (bare !== undefined) rename(entity, renames, entity.places, bare, field);
      continue;
    }
    noteUnloaded(members, byField.get(field) ?? [], field, holder, (one) => agree(holder, one));
    for (const { cells } of entity.sightings) if (cells.has(holder)) cells.delete(field);
    rename(entity, renames, entity.places, field, holder);
  }
}

/** A link to a row may call the row's label by a name of its own, such as `value` or `display`. */
export function joinLabels(entity: Entity, renames: Renames): void {
  if (!entity.sightings.some(({ place, cells }) => place.parent && cells.size === 2)) return;
  const byField = sightingsByField(entity);
  for (const [label, seen] of byField) {
    if (label === entity.type.key || !seen.every(({ place, cells }) => place.parent && cells.size === 2)) continue;
    const held = new Set(seen.map(({ key, cells }) => `${key} ${textOf(cells.get(label))}`));
    const agreeing = (field: string): number =>
      share(
        byField.get(field) ?? [],
        ({ key, cells }) => isTelling(cells.get(field)) && held.has(`${key} ${textOf(cells.get(field))}`),
      );
    const field = best(
      [...byField.keys()].filter((name) => name !== label),
      agreeing,
    );
    if (field !== undefined && agreeing(field) > 0.3) rename(entity, renames, entity.places, label, field);
  }
}
