import { type EntityType, isIncidental, type Reference, stemOf, wordsOf } from '@rea/environment-engine/internal';
import { setMember } from '@rea/evidence-core';
import { fieldOf } from '../rules/columns.ts';
import { separateBlanked, separateTypeNames } from './blanked.ts';
import { splitByPlace } from './by-place.ts';
import { completeJoinRows } from './composite-keys.ts';
import { unwrapLoneLists } from './lone-lists.ts';
import { joinNilLists } from './nil-lists.ts';
import { nounOf } from './place-nouns.ts';
import { separateSecrets } from './secrets.ts';
import { joinSynonyms } from './synonyms.ts';
import { repeatedTieLists, tieReceipts } from './tie-receipts.ts';
import { typeNamesOf, withoutForm } from './type-names.ts';
import pluralize from 'pluralize';
import type { Sample } from '../intake/sample.ts';
import { collectionOf, type Endpoint } from '../routes/endpoints.ts';
import { isDryRun, isSessionCall, writeSamples } from '../routes/reading.ts';
import { best, commonest, countUpTo, groupBy, unique } from '../values/collections.ts';
import { alignKeys, isLackedBySome } from './alignment.ts';
import { separateAnnotations, separateFlags } from './constants.ts';
import { answersOfDocuments, documentPlaces, writtenWhole } from './documents.ts';
import { type Entity, isListed, type Place, type Sighting, stepsFromParent } from './entity.ts';
import { calledBy } from './identify.ts';
import { figureMapPlace, keyListPlace, labelMapPlace, nameListPlace } from './key-lists.ts';
import { layoutOf, memberSteps, sentObjects } from './layout.ts';
import { qualifyLocalKeys, WHOLE_KEY } from './local-keys.ts';
import { mergePlaces } from './merge.ts';
import {
  isDriverDetail,
  isEmbeddable,
  isIdEcho,
  isLinkReceipt,
  isPart,
  listsOutcomes,
  sentBy,
  ticketPlaces,
} from './parts.ts';
import { findPlaces, mainPlace } from './places.ts';
import { joinClockSpellings, joinRespellings } from './respellings.ts';
import { isSelf, readPlace } from './sightings.ts';
import { joinEmbeddings, joinLabels, type Renames } from './spellings.ts';
import { parentBoundPlaces, separateTies } from './ties.ts';
import { separateEmptyForms, separateUnloadedLists } from './unloaded.ts';
import { buildViews, type Members } from './views.ts';
import { separateWriteAnswers } from './write-answers.ts';

export interface Catalog {
  entities: Entity[];
  /** The place that each endpoint's answers are about. */
  mains: Map<Endpoint, Place>;
  /** The model's types, which the stages fill in. */
  types: Record<string, EntityType>;
  /** See `sentObjects`. */
  sent: ReadonlySet<string>;
  /** How many writes had begun by a call. */
  epochOf(sample: Sample): number;
}

function newEntity(places: Place[], mains: Catalog['mains'], taken: Record<string, EntityType>): Entity {
  const outer = places.filter(({ parent }) => !parent);
  const read = outer.filter(({ reads }) => reads);
  // A write to a child may answer with its parent.
  const own = outer.filter(
    (place) =>
      place.reads ||
      !read.some(
        ({ endpoint }) =>
          place.endpoint.path.startsWith(`${endpoint.path}/`) &&
          collectionOf(endpoint) !== collectionOf(place.endpoint),
      ),
  );
  // `/tags/cloud` lists what `/tags` does, so the shorter address breaks a tie.
  const lists = outer
    .filter((place) => place.reads && isListed(place) && mains.get(place.endpoint) === place)
    .sort((a, b) => a.endpoint.template.length - b.endpoint.template.length);
  const nounsIn = (some: Place[]): string[] => some.map(nounOf).filter((one) => one !== 'item');
  const nouns = [lists, own, places].map(nounsIn).find((some) => some.length > 0) ?? [];
  // `/pages/recent` lists pages, if the rows' other addresses say so.
  const above = lists.flatMap(({ endpoint }) => (endpoint.path.includes('{') ? [] : endpoint.nouns.slice(-2, -1)));
  const wider = nounsIn(own).filter((one) => above.some((name) => stemOf(name) === stemOf(one)));
  const declared = unique(places.flatMap(typeNamesOf).map(withoutForm));
  const noun =
    (declared.length === 1
      ? declared[0]
      : commonest([...wider, ...nouns, ...nounsIn(own).filter((one) => nouns.includes(one))])) ?? '';
  const spelled = pluralize.singular(wordsOf(noun).join('_').replace(/\W/g, '').slice(0, 40) || 'item');
  let name = spelled;
  for (let count = 2; name in taken; count++) name = `${spelled}_${count}`;
  const fullest = best(
    places,
    ({ occurrences, reads, keySteps }) =>
      Object.keys(occurrences[0]?.object ?? {}).length +
      5 * Number(reads) +
      1000 * Number(/id$/i.test(keySteps.at(-1) ?? '') && !isLackedBySome(places, keySteps)),
  );
  const key = fullest?.joinTable ? WHOLE_KEY : fullest?.keySteps.join('.') || '@key';
  const type = {
    collection: pluralize.plural(spelled),
    key,
    fields: [],
    references: {},
    derived: {},
    aggregates: {},
    defaults: {},
    views: {},
    terms: {},
    collations: [],
  };
  const entity: Entity = {
    name,
    places,
    sightings: [],
    optional: new Set(),
    volatile: new Set(),
    marked: new Set(),
    type,
  };
  taken[name] = type;
  if (fullest) alignKeys(places, fullest);
  qualifyLocalKeys(entity);
  for (const place of places) place.entity = entity;
  if (places.some(({ view }) => view === 'key')) entity.type.views.key = fieldOf(key);
  return entity;
}

/** The types that the most routes serve choose their names first. Those that are only embedded come last. */
function namedEntities(groups: readonly Place[][], mains: Catalog['mains']): Entity[] {
  const served = (places: readonly Place[]): number => places.filter(({ parent }) => !parent).length;
  const taken: Record<string, EntityType> = {};
  const named = new Map(
    groups.toSorted((a, b) => served(b) - served(a)).map((places) => [places, newEntity(places, mains, taken)]),
  );
  return groups
    .toSorted((a, b) => Math.sign(served(b)) - Math.sign(served(a)))
    .flatMap((places) => named.get(places) ?? []);
}

function groupPlaces(endpoints: readonly Endpoint[]): { groups: Place[][]; mains: Map<Endpoint, Place> } {
  const called = calledBy(endpoints);
  const documents = new Set(writtenWhole(endpoints));
  const found = new Map(
    endpoints.map((endpoint) => [
      endpoint,
      documents.has(endpoint)
        ? []
        : findPlaces(endpoint, called).filter(
            (place) => !isDriverDetail(place, called.subjects) && !listsOutcomes(place),
          ),
    ]),
  );
  for (const { endpoint } of tieReceipts([...found.values()].flat())) found.set(endpoint, []);
  for (const endpoint of answersOfDocuments(found)) found.set(endpoint, []);
  const bare = endpoints.filter((endpoint) => found.get(endpoint)?.length === 0);
  const shown = new Set(
    [...found.values()]
      .flat()
      .flatMap(({ occurrences }) => occurrences.flatMap(({ key, object }) => [key, object.name])),
  );
  for (const place of bare.flatMap((endpoint) => nameListPlace(endpoint, endpoints) ?? []))
    if (!place.occurrences.some(({ key }) => shown.has(key))) found.set(place.endpoint, [place]);
  const named = new Set(bare.filter((one) => found.get(one)?.length).map(collectionOf));
  for (const place of documentPlaces(bare.filter((one) => !named.has(collectionOf(one)))))
    found.set(place.endpoint, [place]);
  const mainsOf = (kept: (place: Place) => boolean): Map<Endpoint, Place> =>
    new Map(
      [...found].flatMap(([endpoint, places]) =>
        [mainPlace(places.filter(kept)) ?? []].flat().map((main) => [endpoint, main]),
      ),
    );
  const sent = sentBy(endpoints);
  const groups = mergePlaces([...found.values()].flat(), new Set(mainsOf(() => true).values()));
  const holderOf = ({ parent }: Place): number => groups.findIndex((places) => parent && places.includes(parent));
  const dropped = new Set([
    ...groups.filter((places) => isPart(places, sent) || isLinkReceipt(places) || isIdEcho(places)).flat(),
    ...ticketPlaces(groups),
    ...groups.flatMap((places) => parentBoundPlaces(places, holderOf, sent)),
  ]);
  // An answer that shows few items of a list may not show how they differ, which another answer does.
  const positionOf = (place: Place): string => `${holderOf(place)} ${stepsFromParent(place)}`;
  const plain = new Set(groups.flat().flatMap((place) => (isEmbeddable(place) ? [] : [positionOf(place)])));
  const isPlain = (place: Place): boolean => dropped.has(place) || plain.has(positionOf(place));
  for (const place of repeatedTieLists(groups.flat(), isPlain)) dropped.add(place);
  const kept = (place: Place): boolean =>
    !dropped.has(place) && (!place.parent || (!plain.has(positionOf(place)) && kept(place.parent)));
  return {
    groups: groups.map((places) => places.filter(kept)).filter((places) => places.length > 0),
    mains: mainsOf(kept),
  };
}

export function noteFields({ type, optional }: Entity, sightings: readonly Sighting[]): void {
  const fields = new Set([type.key, ...type.fields]);
  for (const { cells } of sightings)
    for (const [field, value] of cells) (value === undefined ? optional : fields).add(field);
  type.fields = [...fields];
}

/** `GET /links/check?url=…` may answer with the row that has that address. */
const looksUp = ({ method, samples }: Endpoint): boolean =>
  method === 'GET' && samples.every(({ request }) => request.terms.some((term) => !isIncidental(term)));

/** Finds the entity types, what each answer showed of each row, and the views that show it again. */
export function findEntities(allEndpoints: readonly Endpoint[]): Catalog {
  const endpoints = allEndpoints.filter(
    (one) => one.method !== 'OPTIONS' && !isSessionCall(one) && (!isDryRun(one) || looksUp(one)),
  );
  const { groups, mains } = groupPlaces(endpoints);
  const entities = namedEntities(groups, mains);
  const types = Object.fromEntries(entities.map(({ name, type }) => [name, type]));
  for (const endpoint of endpoints.filter((one) => !mains.has(one))) {
    const place =
      keyListPlace(endpoint, entities) ?? labelMapPlace(endpoint, entities) ?? figureMapPlace(endpoint, entities);
    if (place) mains.set(endpoint, place);
  }
  const inner = groupBy(groups.flat(), ({ parent }) => parent?.entity);
  const writes = writeSamples(endpoints);
  const sent = sentObjects(writes);
  const epochOf = ({ time }: Sample): number => countUpTo(writes, time, (write) => write.time);
  const members: Members = new Map();
  const renames: Renames = new Map();
  for (const entity of entities) {
    const embedded = inner.get(entity) ?? [];
    const layout = layoutOf(entity.places, embedded, sent);
    for (const place of entity.places) {
      const read = readPlace(entity, place, layout, embedded);
      members.set(place, read.members);
      entity.sightings = entity.sightings.concat(read.sightings);
    }
    entity.sightings.sort((a, b) => a.sample.time - b.sample.time);
    separateFlags(entity, members);
    separateTies(entity, members);
    separateAnnotations(entity, members);
    const references = embedded.filter((place) => !isSelf(place));
    const referring = unique(references.map((place) => memberSteps(place).join('.')));
    separateEmptyForms(entity, members, referring);
    separateBlanked(entity, members, epochOf);
    separateUnloadedLists(
      entity,
      members,
      unique(references.filter(isListed).map((place) => memberSteps(place).join('.'))),
    );
    separateTypeNames(entity, members);
    separateWriteAnswers(entity, members, epochOf);
    joinRespellings(entity, members);
    joinClockSpellings(entity, members);
    joinNilLists(entity, members, sent);
    const lone = unwrapLoneLists(entity, members, references);
    joinEmbeddings(entity, members, renames, referring);
    completeJoinRows(entity);
    joinSynonyms(entity, renames);
    joinLabels(entity, renames);
    separateSecrets(entity, renames);
    splitByPlace(entity, renames, epochOf);
    noteFields(entity, entity.sightings);
    for (const place of references) {
      const path = memberSteps(place).join('.');
      const reference: Reference = {
        type: place.entity?.name ?? '',
        ...(isListed(place) && !lone.has(path) && { many: true }),
        on_delete: 'clear',
      };
      setMember(entity.type.references, (place.parent && renames.get(place.parent)?.get(path)) ?? path, reference);
    }
  }
  buildViews(entities, members, renames);
  return { entities, mains, types, sent, epochOf };
}
