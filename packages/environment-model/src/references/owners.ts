import { lookupTexts, type Reference, squash, stemOf, textOf, VOCABULARY } from '@rea/environment-engine/internal';
import { setMember } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
import { hiddenField } from '../operations/relations.ts';
import type { Endpoint } from '../routes/endpoints.ts';
import { isRead, writeSamples } from '../routes/reading.ts';
import { isBranch } from '../types/branches.ts';
import type { Catalog } from '../types/entities.ts';
import {
  addSightings,
  type Entity,
  impliedPlace,
  isPreview,
  isReadList,
  type Sighting,
  sightingsByKey,
  valuesOf,
} from '../types/entity.ts';
import { differInGroup, groupBy, share, spread, unique, uniqueBy } from '../values/collections.ts';
import { isTelling, leavesOf } from '../values/values.ts';
import { changesParent, namesRow } from './moved-rows.ts';
import { noteRoots } from './roots.ts';

const [MOST_CALLS, FEWEST_UNSHARED] = [8, 8];

/** One sight of a child in the list of one parent. */
interface Holding {
  child: string;
  holder: Sighting;
}

function holdingsOf({ sightings }: Entity, field: string): Holding[] {
  return sightings.flatMap((holder) => lookupTexts(holder.cells.get(field)).map((child) => ({ child, holder })));
}

/** Whether no child is in two lists at once: one that turns up in another is not seen in the first again, until a write. */
function hasOneOwner(holdings: readonly Holding[], { epochOf }: Catalog): boolean {
  const momentOf = ({ child, holder }: Holding): string => `${child} ${epochOf(holder.sample)}`;
  return !differInGroup(holdings, momentOf, ({ holder }) => holder.key);
}

function isMoved(
  child: Entity,
  parent: Entity,
  field: string,
  holdings: readonly Holding[],
  writes: readonly Sample[],
): boolean {
  const lists = parent.sightings.flatMap(({ key, sample, cells }) =>
    cells.has(field) ? [{ parent: key, sample }] : [],
  );
  return [...groupBy(holdings, (one) => one.child)].some(([key, own]) =>
    changesParent(
      { child, parent, lists, writes },
      key,
      own.map(({ holder }) => ({ parent: holder.key, sample: holder.sample })),
    ),
  );
}

/** Whether a write that is called after the child made one in the list of the parent that it named. */
function isMadeUnder(
  child: Entity,
  parent: Entity,
  holdings: readonly Holding[],
  writes: readonly Endpoint[],
): boolean {
  const firsts = uniqueBy(holdings, (one) => one.child);
  const [rows, births] = [sightingsByKey(child), groupBy(firsts, ({ holder }) => holder.key)];
  const madeBy = (write: Sample): boolean => {
    const sent = leavesOf(write.request.args.body).filter(({ listed }) => listed === 0);
    const echoes = ({ cells, sample }: Sighting): boolean =>
      sample.time >= write.time &&
      (sent.some(({ value }) => typeof value === 'string' && isTelling(value) && [...cells.values()].includes(value)) ||
        sent.filter(({ name, value }) => cells.has(name) && textOf(cells.get(name)) === textOf(value)).length > 1);
    const named = unique(leavesOf(write.request.args).map(({ value }) => textOf(value)));
    return named
      .filter((key) => births.has(key) && namesRow(write, parent, key))
      .some((key) => births.get(key)?.some((one) => rows.get(one.child)?.slice(0, 1).some(echoes)));
  };
  const mayBeShared = child.places.some(isReadList) && firsts.length < FEWEST_UNSHARED;
  return writes.some(
    ({ words, samples, path }) =>
      words.some((word) => stemOf(word) === stemOf(child.name)) &&
      // What is made at a parent's address may be shared with others, as a tag is.
      !(mayBeShared && path.includes('{')) &&
      spread(samples, MOST_CALLS).some(madeBy),
  );
}

function isTree({ places }: Entity, field: string): boolean {
  return VOCABULARY.branches.has(squash(field)) || places.some(isBranch);
}

function noteOwner(child: Entity, parent: Entity, holdings: readonly Holding[]): void {
  const field = hiddenField(parent);
  setMember<Reference>(child.type.references, field, { type: parent.name, on_delete: 'cascade' });
  child.type.fields.push(field);
  const seen = groupBy(child.sightings, ({ key, sample }) => `${key} ${sample.time}`);
  const known = new Set(child.sightings.map(({ key }) => key));
  const implied = holdings.flatMap(({ child: key, holder: { sample, place, cells } }): Sighting[] => {
    const owner = cells.get(parent.type.key);
    const beside = seen.get(`${key} ${sample.time}`);
    for (const one of beside ?? []) one.cells.set(field, owner);
    if (beside || !known.has(key)) return [];
    return [
      {
        place: { ...impliedPlace(place.endpoint, child), reads: place.reads },
        sample,
        key,
        cells: new Map([[field, owner]]),
      },
    ];
  });
  addSightings(child, implied);
}

/**
 * Gives rows a reference to the parent that lists them, where they do not name it. A write to such a row can then
 * move it, and its parent can count it.
 */
export function implyOwners(catalog: Catalog, endpoints: readonly Endpoint[]): void {
  const [writes, samples] = [endpoints.filter((endpoint) => !isRead(endpoint)), writeSamples(endpoints)];
  for (const parent of catalog.entities) {
    const lists = Object.entries(parent.type.references).filter(([field, { many }]) => many && !isPreview(field));
    for (const [field, { type, by }] of lists) {
      const child = catalog.entities.find(({ name }) => name === type);
      if (!child || by !== undefined) continue;
      const isOnlyTie =
        Object.values(parent.type.references).filter((one) => one.type === type).length === 1 &&
        (child === parent || Object.values(child.type.references).every((back) => back.type !== parent.name));
      const holdings = isOnlyTie ? holdingsOf(parent, field) : [];
      const isOwned =
        holdings.length > 0 &&
        hasOneOwner(holdings, catalog) &&
        (child === parent
          ? isTree(parent, field)
          : isMadeUnder(child, parent, holdings, writes) || isMoved(child, parent, field, holdings, samples));
      if (isOwned) noteOwner(child, parent, holdings);
      if (isOwned && child === parent) noteRoots(parent, hiddenField(parent), null, catalog.epochOf);
    }
  }
}

/** The versions of a thing belong to the row that goes by their name, although `name` names no type. */
export function implyNameOwners({ entities }: Catalog): void {
  for (const entity of entities.filter(({ places }) => places.some(({ joinTable }) => joinTable?.isLocal))) {
    const field = entity.parentMember ?? '';
    const names = unique(valuesOf(entity, field).map(textOf));
    const owner = entities.find((other) => {
      const rows = other.type.key === field ? sightingsByKey(other) : undefined;
      return !!rows && share(names, (name) => rows.has(name)) > 0.5;
    });
    if (owner) setMember<Reference>(entity.type.references, field, { type: owner.name, on_delete: 'cascade' });
  }
}
