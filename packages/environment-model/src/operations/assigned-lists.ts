import {
  isIncidental,
  type Lookup,
  type Reference,
  sameValue,
  stemOf,
  type Term,
  textOf,
  type Value,
} from '@rea/environment-engine/internal';
import { getMember, isJsonObject, setMember } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
import { namesEntity } from '../references/bare.ts';
import { type Endpoint, endsInRow, isDeletion } from '../routes/endpoints.ts';
import { noteFields } from '../types/entities.ts';
import { addSightings, type Entity, isReadList, occurrencesIn, type Place, type Sighting } from '../types/entity.ts';
import { isKey } from '../types/keys.ts';
import { commonest, spread } from '../values/collections.ts';
import { isRandom, leavesOf } from '../values/values.ts';
import type { Directory } from './directory.ts';
import { standsAlone } from './links.ts';
import type { Operation } from './operation.ts';
import { parentLookup } from './parent-lookup.ts';
import { type Known, shownRelation } from './relations.ts';
import { namedText } from './targets.ts';
import { gainsByTie } from './tied-rosters.ts';

const [MOST_READS, MOST_DEPTH] = [40, 3];

/** What one read listed under one parent. */
export interface Roster {
  sample: Sample;
  /** The parent's key, and the text by which the path names it. */
  parent: string;
  named: string;
  keys: string[];
}

/** The lists of ids in a request, each with the name of its member. Its items are keys, or rows with their keys. */
function idListsIn(value: Value, name: string, depth: number): { name: string; keys: string[] }[] {
  if (isJsonObject(value) && depth < MOST_DEPTH)
    return Object.entries(value).flatMap(([member, inner]) => idListsIn(inner, member, depth + 1));
  const joined = typeof value === 'string' && /(ids|[^d]s)$/i.test(name) ? value.split(',') : [];
  const keys = Array.isArray(value) ? value.map((item) => (isJsonObject(item) ? getMember(item, 'id') : item)) : joined;
  return keys.length > 0 && keys.every(isKey) ? [{ name, keys: keys.map(String) }] : [];
}

const setOf = (keys: readonly string[]): string => keys.toSorted().join();

/** Whether a write sent just the rows that the list then had, and did more than add them. */
function assigns(write: Sample, before: Roster | undefined, after: Roster, { endpoint, entity }: Operation): boolean {
  const { args, segments, call } = write.request;
  const namesParent = [args, write.body].some((part) =>
    leavesOf(part).some(({ value }) => textOf(value) === after.named),
  );
  // The answer to a create may not name the new row, but random ids are not sent by chance.
  const mayMakeParent = !before && after.keys.length > 1 && after.keys.every(isRandom);
  if (!(namesParent || mayMakeParent) || (before && setOf(before.keys) === setOf(after.keys))) return false;
  const isAtList = sameValue(segments, after.sample.request.segments);
  const drops = before?.keys.some((key) => !after.keys.includes(key));
  if (isAtList && call.method !== 'PUT' && !drops) return false;
  // One small number is often the same by chance.
  const isMeant = (name: string): boolean =>
    isAtList ||
    stemOf(name) === stemOf(endpoint.nouns.at(-1) ?? '') ||
    (!!entity && namesEntity(name, entity) > 0) ||
    after.keys.every(isRandom) ||
    (after.keys.length > 1 && !!before);
  return idListsIn(args.body, '', 0).some(({ name, keys }) => setOf(keys) === setOf(after.keys) && isMeant(name));
}

function rostersOf({ endpoint, main }: Operation, lookup: Lookup, parent: Entity, directory: Directory): Roster[] {
  const isOther = (term: Term): boolean =>
    !(lookup.value.kind === 'term' && lookup.value.name === term.name) && !isIncidental(term);
  const termsOf = ({ request }: Sample): string =>
    JSON.stringify(request.terms.filter(isOther).map(({ name, values }) => [name, values]));
  const usual = commonest(endpoint.samples.map(termsOf));
  return endpoint.samples.flatMap((sample) => {
    const named = namedText(lookup, sample.request) ?? '';
    const key = directory.find(parent, lookup.field, named)[0]?.key;
    const keys = main ? occurrencesIn(main, sample).flatMap((one) => one.key ?? []) : [];
    return key === undefined || termsOf(sample) !== usual ? [] : [{ sample, parent: key, named, keys }];
  });
}

function isAssigned(operation: Operation, rosters: readonly Roster[], writes: readonly Sample[]): boolean {
  return spread(rosters, MOST_READS).some((after) => {
    const { time } = after.sample;
    const before = rosters.findLast(({ parent, sample }) => parent === after.parent && sample.time < time);
    const between = writes.filter((write) => write.time > (before?.sample.time ?? -1) && write.time < time);
    return between.slice(-MOST_READS).some((write) => assigns(write, before, after, operation));
  });
}

function holdList(parent: Entity, child: Entity, endpoint: Endpoint, rosters: readonly Roster[]): void {
  const field = `/${endpoint.nouns.at(-1)}`;
  const place: Place = {
    endpoint,
    reads: true,
    steps: [],
    keySteps: [],
    parent: undefined,
    occurrences: [],
    entity: parent,
    annex: field,
  };
  const spelled = ({ sightings, type }: Entity, key: string): string | number =>
    typeof sightings[0]?.cells.get(type.key) === 'number' ? Number(key) : key;
  const sightings = rosters.map(({ sample, parent: key, keys }): Sighting => {
    const cells = { [parent.type.key]: spelled(parent, key), [field]: keys.map((one) => spelled(child, one)) };
    return { place, sample, key, cells: new Map(Object.entries(cells)) };
  });
  setMember<Reference>(parent.type.references, field, { type: child.name, many: true, on_delete: 'clear' });
  addSightings(parent, sightings);
  noteFields(parent, sightings);
}

/**
 * Finds the lists such as `/tasks/1/watchers` that no member shows, and that a write sets whole or adds to. Each becomes a field of
 * its parent, so that the later stages learn it as any other list of references. Says whether it found any.
 */
export function noteAssignedLists(operations: readonly Operation[], { directory, entities }: Known): boolean {
  // A new task names its project and its tags, and sets no list of the project.
  const writesAbout = (parent: Entity, child: Entity): Sample[] =>
    operations
      .filter(
        ({ reads, endpoint, entity }) => !reads && !isDeletion(endpoint) && [undefined, parent, child].includes(entity),
      )
      .flatMap(({ endpoint }) => endpoint.samples)
      .sort((a, b) => a.time - b.time);
  let isFound = false;
  for (const operation of operations) {
    const { main, entity: child, endpoint, route } = operation;
    if (!main || !isReadList(main) || !child || endsInRow(endpoint)) continue;
    const lookup = parentLookup(operation, [...entities.values()]);
    const parent = entities.get(lookup?.type ?? '');
    const isListedElsewhere = child.places.some((place) => isReadList(place) && place.endpoint.path !== endpoint.path);
    if (!lookup || !parent || !(route.scope.length > 0 ? standsAlone(child, endpoint) : isListedElsewhere)) continue;
    const rosters = rostersOf(operation, lookup, parent, directory);
    const writes = writesAbout(parent, child);
    if (!isAssigned(operation, rosters, writes) && !gainsByTie(child, rosters, writes, directory)) continue;
    const pairs = rosters.flatMap(({ sample, parent, keys }) => keys.map((key) => ({ sample, parent, child: key })));
    if (shownRelation(child, parent, pairs, directory, endpoint.nouns.at(-1))) continue;
    holdList(parent, child, endpoint, rosters);
    isFound = true;
  }
  return isFound;
}
