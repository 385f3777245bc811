import {
  lookupTexts,
  type Reference,
  sameValue,
  squash,
  stemOf,
  VOCABULARY,
  type Within,
} from '@rea/environment-engine/internal';
import { getMember, setMember } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
import { namesEntity } from '../references/bare.ts';
import { changesParent } from '../references/moved-rows.ts';
import { noteRoots } from '../references/roots.ts';
import { type Entity, isPreview, valuesOf } from '../types/entity.ts';
import { best, countUpTo, groupBy, share, spread, unique, uniqueBy } from '../values/collections.ts';
import type { Ledger } from './changes.ts';
import type { Directory } from './directory.ts';
import { pairName } from './joinings.ts';
import { linkName } from './link-rows.ts';

/** A row that a call showed or named under a parent. */
export interface Pair {
  sample: Sample;
  child: string;
  parent: string;
}

export type Known = Pick<Ledger, 'directory' | 'entities' | 'links'>;

export const hiddenField = ({ name }: Entity): string => `@${name}`;

/** Gives the rows that went from one parent to another the parent that they had at each sight, and tells their keys. */
function noteMovers(child: Entity, parent: Entity, pairs: readonly Pair[], directory: Directory): Set<string> {
  const field = hiddenField(parent);
  const lists = pairs.toSorted((a, b) => a.sample.time - b.sample.time);
  const holders = { child, parent, lists, writes: directory.writes };
  const movers = [...groupBy(lists, (pair) => pair.child)].filter(
    ([key, seen]) => unique(directory.held(child, key, field)).length > 1 || changesParent(holders, key, seen),
  );
  for (const pair of movers.flatMap(([, seen]) => seen)) {
    const cells = directory
      .row(child, pair.child)
      .find(({ sample, place }) => sample === pair.sample && place.reads)?.cells;
    cells?.set(field, directory.row(parent, pair.parent)[0]?.cells.get(parent.type.key) ?? pair.parent);
  }
  return new Set(movers.map(([key]) => key));
}

/** Gives rows a reference to a parent that only requests name. */
export function noteParents(child: Entity, parent: Entity, pairs: readonly Pair[], directory: Directory): string {
  const field = hiddenField(parent);
  const { references, fields } = child.type;
  const reference: Reference = (references[field] ??= { type: parent.name, on_delete: 'cascade' });
  if (!fields.includes(field)) fields.push(field);
  const movers = reference.many ? new Set() : noteMovers(child, parent, pairs, directory);
  const stayers = pairs.filter((pair) => !movers.has(pair.child));
  // The cells hold the ties that there were at the start.
  const original = stayers.filter(
    (pair) => pair.sample.time < (directory.joinings.get(pairName(pair.child, pair.parent)) ?? Infinity),
  );
  if (original.length < stayers.length) reference.many = true;
  for (const [key, seen] of groupBy(original, (pair) => pair.child)) {
    const sightings = directory.row(child, key);
    const keys = unique([...lookupTexts(sightings[0]?.cells.get(field)), ...seen.map((pair) => pair.parent)]);
    const moved = seen.every(({ sample }) => sample.request.call.method !== 'GET');
    if (keys.length > 1 && !moved) reference.many = true;
    const handles = keys.map((text) => directory.row(parent, text)[0]?.cells.get(parent.type.key) ?? text);
    for (const { cells } of sightings) cells.set(field, handles.length > 1 ? handles : handles[0]);
  }
  if (reference.many)
    for (const { cells } of child.sightings) if (cells.has(field)) cells.set(field, [cells.get(field) ?? []].flat());
  return field;
}

/** Adds the pairs to a hidden relation that was first seen from its other side, if there is one. */
export function noteFromOtherSide(
  child: Entity,
  parent: Entity,
  pairs: readonly Pair[],
  directory: Directory,
): Omit<Within, 'scope'> | undefined {
  if (!getMember(parent.type.references, hiddenField(child))) return undefined;
  const mirrored = pairs.map((pair) => ({ ...pair, child: pair.parent, parent: pair.child }));
  return { field: noteParents(parent, child, mirrored, directory), held: true };
}

/** The reference, in either direction, by which the pairs belong together. */
export function shownRelation(
  child: Entity,
  parent: Entity,
  allPairs: readonly Pair[],
  directory: Directory,
  noun = '',
): Omit<Within, 'scope'> | undefined {
  const pairs = spread(
    uniqueBy(allPairs, (pair) => `${pair.child} ${pair.parent}`),
    40,
  );
  // A reference to one row cannot account for several, whether these calls or others showed them.
  const listsSeveral =
    (getMember(child.type.references, hiddenField(parent))?.many === true && stemOf(noun) !== squash(noun)) ||
    [...groupBy(allPairs, ({ sample }) => sample).values()].some(
      (some) => unique(some.map((pair) => pair.child)).length > unique(some.map((pair) => pair.parent)).length,
    );
  const options = [false, true].flatMap((held) => {
    const [holder, other] = held ? [parent, child] : [child, parent];
    return Object.entries(holder.type.references).flatMap(([field, { type, by, many }]) => {
      if (type !== other.name || field.startsWith('@') || (held && !many && listsSeveral)) return [];
      if (many && isPreview(field) && stemOf(field) !== stemOf(noun)) return [];
      const told = pairs.filter((pair) =>
        directory.row(holder, held ? pair.parent : pair.child).some(({ cells }) => cells.has(field)),
      );
      const agreeing = share(told, (pair) => {
        const [from, to] = held ? [pair.parent, pair.child] : [pair.child, pair.parent];
        const handles = by === undefined ? [to] : directory.held(other, to, by);
        return directory.held(holder, from, field).some((text) => handles.includes(text));
      });
      const named = held ? Number(stemOf(field) === stemOf(noun)) : Math.sign(namesEntity(field, parent));
      const score = told.length === 0 ? 0.6 + named / 10 : agreeing + named / 10;
      return [
        {
          field,
          held,
          score:
            held && named && told.length > 0 && !valuesOf(holder, field).every((value) => value === null)
              ? Math.max(score, 0.65)
              : score - Number(held) / 5,
        },
      ];
    });
  });
  const found = best(
    options.filter(({ score }) => score >= 0.5),
    ({ score }) => score,
  );
  return found && { field: found.field, ...(found.held && { held: true }) };
}

/** A field that holds the key of the parent under which its row was seen, although its name does not say so. */
function fieldHoldingParent(child: Entity, allPairs: readonly Pair[], directory: Directory): string | undefined {
  const { fields, key, references } = child.type;
  const pairs = spread(allPairs, 40);
  const isNoAccident =
    unique(pairs.map(({ parent }) => parent)).length > 1 || pairs.some(({ parent }) => !/^\d{1,2}$/.test(parent));
  const mayHold = (field: string): boolean =>
    field !== key &&
    !Object.hasOwn(references, field) &&
    !field.includes('.') &&
    (isNoAccident || /parent|owner|able_?id$/i.test(field));
  return fields.find(
    (field) =>
      pairs.length > 0 &&
      mayHold(field) &&
      pairs.every((pair) => directory.held(child, pair.child, field).includes(pair.parent)),
  );
}

/** The two references by which the pairs belong together, when a row of a third type stands between them. */
function relationThrough(
  child: Entity,
  parent: Entity,
  allPairs: readonly Pair[],
  { directory, entities }: Known,
): Omit<Within, 'scope'> | undefined {
  const pairs = spread(allPairs, 40);
  const steps = (from: Entity | undefined): [string, Entity | undefined][] =>
    Object.entries(from?.type.references ?? {}).flatMap(([field, { type, by, many }]) =>
      by === undefined && !many ? [[field, entities.get(type)]] : [],
    );
  for (const [field, middle] of pairs.length > 0 ? steps(child) : []) {
    const holds = ([through, end]: [string, Entity | undefined]): boolean =>
      end === parent &&
      !!middle &&
      pairs.every((pair) =>
        directory
          .held(child, pair.child, field)
          .some((key) => directory.held(middle, key, through).includes(pair.parent)),
      );
    const [through] = steps(middle).find(holds) ?? [];
    if (through !== undefined && middle !== child && middle !== parent) return { field, through };
  }
  return undefined;
}

/** A row that is listed under a parent has that parent, even if no answer shows the field which says so. */
export function noteImplied(
  child: Entity,
  parent: Entity,
  field: string,
  pairs: readonly Pair[],
  directory: Directory,
): void {
  const { many, by = parent.type.key } = getMember(child.type.references, field) ?? {};
  for (const pair of many ? [] : pairs) {
    const sightings = directory.row(child, pair.child);
    const handle = directory
      .row(parent, pair.parent)
      .find(({ cells }) => cells.has(by))
      ?.cells.get(by);
    if (handle !== undefined && !sightings.some(({ cells }) => cells.has(field)))
      sightings.find(({ sample }) => sample === pair.sample)?.cells.set(field, handle);
  }
}

/** Several rows that come under every parent alike belong to none of them. */
export function isSameUnderAll(pairs: readonly Pair[]): boolean {
  const lists = [...groupBy(pairs, ({ parent }) => parent).values()].map((some) =>
    unique(some.map(({ child }) => child)).sort(),
  );
  return lists.length > 1 && lists.every((keys) => keys.length > 1 && sameValue(keys, lists[0]));
}

export function relate(
  child: Entity,
  parent: Entity,
  pairs: readonly Pair[],
  known: Known,
  noun?: string,
): Omit<Within, 'scope'> | undefined {
  const { directory, links } = known;
  const linked = links.get(linkName(child, parent));
  if (linked) return linked;
  const shown = shownRelation(child, parent, pairs, directory, noun);
  if (shown && !shown.held) noteImplied(child, parent, shown.field, pairs, directory);
  // A row that its parent's list never showed has that parent all the same.
  if (
    shown?.held &&
    child !== parent &&
    getMember(child.type.references, hiddenField(parent))?.many === undefined &&
    child.type.fields.includes(hiddenField(parent))
  )
    noteImplied(child, parent, hiddenField(parent), pairs, directory);
  if (!shown && child === parent && VOCABULARY.branches.has(squash(noun ?? ''))) {
    const field = noteParents(child, parent, pairs, directory);
    noteRoots(child, field, null, ({ time }) => countUpTo(directory.writes, time, (write) => write.time));
    return { field };
  }
  if (shown || child === parent || isSameUnderAll(pairs)) return shown;
  const unnamed = fieldHoldingParent(child, pairs, directory);
  if (unnamed !== undefined) {
    setMember<Reference>(child.type.references, unnamed, { type: parent.name, on_delete: 'cascade' });
    return { field: unnamed };
  }
  const indirect = relationThrough(child, parent, pairs, known);
  if (indirect) return indirect;
  return noteFromOtherSide(child, parent, pairs, directory) ?? { field: noteParents(child, parent, pairs, directory) };
}
