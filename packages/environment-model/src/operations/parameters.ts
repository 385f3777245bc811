import {
  hasWord,
  isAnnexed,
  isUuid,
  lastStep,
  squash,
  stemOf,
  textOf,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import { namesEntity } from '../references/bare.ts';
import { collectionOf, type Endpoint, endsInRow } from '../routes/endpoints.ts';
import { isPaging, literalsOf, spellTemplate, templateAbove } from '../routes/templates.ts';
import type { Catalog } from '../types/entities.ts';
import { type Entity, isListed, type Occurrence, type Place, typeListedAs } from '../types/entity.ts';
import { isForeignId } from '../types/tie-receipts.ts';
import { append, best, share, spread, unique } from '../values/collections.ts';
import { isInteger, isRandom } from '../values/values.ts';
import { isBystander } from './bystanders.ts';
import type { Directory } from './directory.ts';

export interface Binding {
  entity: Entity;
  field: string;
  /** The other fields by which the same parameter was seen to name a row. */
  or?: string[];
}

/** The same for every route that shares a parameter, whatever follows it. */
export function prefixOf({ template }: Endpoint, index: number): string {
  return spellTemplate(template.slice(0, index + 1)).replace(/\}(?:[.:]\w+)$/, '}');
}

/** The fields, whatever they are called, in which one row holds the random value that a path has. */
function tokenFields(entity: Entity, [value]: readonly string[], directory: Directory): string[] {
  const { fields, references } = entity.type;
  if (value === undefined || !isRandom(value)) return [];
  const isHeld = (field: string): boolean => entity.sightings.some(({ cells }) => cells.get(field) === value);
  return fields.filter(
    (field) =>
      !/[./]|id$/i.test(field) &&
      !Object.hasOwn(references, field) &&
      isHeld(field) &&
      unique(directory.find(entity, field, value).map(({ key }) => key)).length === 1,
  );
}

function identityFields({ type, localKey }: Entity, mayBeLink: boolean): string[] {
  const identifies = (field: string): boolean =>
    [VOCABULARY.keys, VOCABULARY.naturalKeys, VOCABULARY.numberings].some((words) => hasWord(field, words));
  return unique([
    localKey ?? type.key,
    ...type.fields.filter((field) => identifies(field) && (mayBeLink || !Object.hasOwn(type.references, field))),
  ]);
}

/** One position in the paths, with what is known of the rows that it names. */
interface Position {
  name: string;
  values: readonly string[];
  /** The literals before it, and the address of the collection that they spell. */
  literals: string[];
  above: string;
  collections: string[];
  /** The places that answer the paths which end in it. */
  items: Place[];
  /** See `isBystander`. */
  bystanders: ReadonlySet<Place>;
  pages: boolean;
  /** The type that the row before it in the path lists under the word between them. */
  listed?: string | undefined;
}

function positionOf(
  endpoints: Endpoint[],
  index: number,
  { mains }: Catalog,
  bystanders: ReadonlySet<Place>,
): Position {
  const { template } = endpoints[0] as Endpoint;
  const segment = template[index];
  const name = segment && 'parameter' in segment ? segment.parameter : '';
  const sent = endpoints.flatMap(({ samples }) =>
    samples.flatMap(({ request }) => textOf(request.args.path[name]).split(',')),
  );
  const ending = endpoints.filter(
    (endpoint) => endsInRow(endpoint) && endpoint.template.findLastIndex((one) => 'parameter' in one) === index,
  );
  return {
    name,
    values: spread(unique(sent), 40),
    literals: literalsOf(templateAbove(template, index)),
    above: spellTemplate(templateAbove(template, index)),
    collections: ending.map(collectionOf),
    items: ending.flatMap((endpoint) => mains.get(endpoint) ?? []).filter((place) => !bystanders.has(place)),
    bystanders,
    pages: isPaging(segment),
  };
}

function isServedAt({ places }: Entity, { above, bystanders }: Position): boolean {
  return places.some(
    (place) => !place.parent && !bystanders.has(place) && place.endpoint.path.replace(/(\.\w+|\/)$/, '') === above,
  );
}

/** The fields that hold the values which `field` does not: a row may go by its id in one call, and by its slug in the next. */
function otherIdentities({ entity, field }: Binding, { values }: Position, directory: Directory): string[] {
  const unknown = values.filter((value) => !isInteger(value) && directory.find(entity, field, value).length === 0);
  if (unknown.length === 0 || unknown.length === values.length) return [];
  const isOwn = (other: string, value: string): boolean =>
    unique(directory.find(entity, other, value).map(({ key }) => key)).length === 1;
  const fields = entity.type.fields.filter(
    (other) => !Object.hasOwn(entity.type.references, other) && !isAnnexed(other),
  );
  return unique(unknown.slice(0, 8).flatMap((value) => fields.find((other) => isOwn(other, value)) ?? []));
}

const haveOneForm = (a: string, b: string): boolean => isInteger(a) === isInteger(b) && isUuid(a) === isUuid(b);

function scoreOf({ entity, field, or = [] }: Binding, position: Position, directory: Directory): number {
  const { name, values, above, collections, items, bystanders } = position;
  const covered = share(values, (value) => [field, ...or].some((one) => directory.find(entity, one, value).length > 0));
  const shown = items.filter((place) => place.entity === entity && !isListed(place));
  const echoes = ({ key = '', sample }: Occurrence): boolean =>
    [field, ...or].some((one) => directory.held(entity, key, one).includes(textOf(sample.request.args.path[name])));
  // A write may have renamed the row that it answers with.
  const [read = [], written = []] = [true, false].map((wanted) =>
    shown
      .flatMap(({ occurrences, reads }) => (reads === wanted ? spread(occurrences, 20) : []))
      .filter(({ key }) => key !== undefined),
  );
  if (
    read.length > 0
      ? share(read, echoes) < (values.every(isRandom) ? 0.5 : 0.9)
      : written.length > 1 && share(written, echoes) <= 0.5 && (covered < 1 || values.every(isInteger))
  )
    return 0;
  const [last, beforeLast] = position.literals
    .filter((literal, index, all) => index === all.length - 1 || !VOCABULARY.fillers.has(squash(literal)))
    .toReversed()
    .map(stemOf);
  // A link row goes by the row that it leads to.
  if (Object.hasOwn(entity.type.references, field))
    return covered === 1 &&
      above.includes('{') &&
      (stemOf(field) === last || (field === entity.localKey && isServedAt(entity, position)))
      ? 12
      : 0;
  const named =
    last === stemOf(entity.name) ||
    position.listed === entity.name ||
    (VOCABULARY.fillers.has(squash(position.literals.at(-1) ?? '')) && beforeLast === stemOf(entity.name))
      ? 3
      : Number(beforeLast === stemOf(entity.name));
  const isServed =
    isServedAt(entity, position) ||
    entity.places.some(
      (place) =>
        !place.parent &&
        !bystanders.has(place) &&
        collections.includes(collectionOf(place.endpoint)) &&
        (place.reads || !items.includes(place)),
    );
  const isKey = field === entity.type.key;
  // A tenant's id is in most of its rows, and names none of them.
  const rowsAmong = (seen: readonly { key: string }[]): number => unique(seen.map(({ key }) => key)).length;
  const holdersOf = (value: string): number => rowsAmong(directory.find(entity, field, value));
  const isShared = (value: string): boolean => {
    const holders = holdersOf(value);
    return holders > 1 && 2 * holders > rowsAmong(entity.sightings.filter(({ cells }) => cells.has(field)));
  };
  const isOthersId = !isKey && field !== entity.localKey && isForeignId(lastStep(field));
  if ((isOthersId || (!named && !isServed && shown.length === 0)) && values.every(isShared)) return 0;
  const listsHolders = items.some((place) => place.entity === entity && place.reads && isListed(place));
  if (listsHolders && shown.length === 0 && !above.includes('{') && values.some((value) => holdersOf(value) > 1))
    return 0;
  const telling = values.every(isRandom) ? 3 : values.some(isInteger) ? 0 : 2;
  const evidence =
    5 * Number(share([...read, ...written], echoes) > 0.5 || (shown.length > 0 && read.length + written.length === 0)) +
    named +
    3 * Number(isServed) +
    (covered >= 0.5 ? telling : 0);
  if (covered === 0)
    return Number(
      isKey &&
        !listsHolders &&
        evidence >= 3 &&
        values.every((value) => haveOneForm(value, entity.sightings[0]?.key ?? '')),
    );
  const preference = Number(isKey) / 2 + Number(VOCABULARY.naturalKeys.has(squash(field))) / 4 - or.length / 8;
  return evidence >= 2 ? evidence + 2 * covered + preference : 0;
}

/** Whether rows of several types hold the values as the id of something that is none of them, such as their workspace. */
function namesUnseenTenant({ values }: Position, entities: readonly Entity[], directory: Directory): boolean {
  const holds = (entity: Entity, field: string): boolean =>
    values.every((value) => directory.find(entity, field, value).length > 0);
  if (values.length !== 1 || values.some(isInteger) || entities.some((entity) => holds(entity, entity.type.key)))
    return false;
  const fields = entities.flatMap((entity) =>
    entity.type.fields.filter((field) => isForeignId(field) && holds(entity, field)),
  );
  const isShared = entities.some((entity) =>
    fields.some((field) => unique(directory.find(entity, field, values[0] ?? '').map(({ key }) => key)).length > 1),
  );
  return (
    fields.length > 1 && isShared && !fields.some((field) => entities.some((entity) => namesEntity(field, entity) > 0))
  );
}

function bind(position: Position, entities: readonly Entity[], directory: Directory): Binding | undefined {
  const { above, literals, items } = position;
  if (position.pages) return undefined;
  // A page, or a list of ids to read, is a query.
  const namesPage = [VOCABULARY.page, VOCABULARY.limit, VOCABULARY.offset].some((words) =>
    words.has(literals.at(-1) ?? ''),
  );
  const listsIds = items.some(({ occurrences }) =>
    occurrences.some(({ sample }) => textOf(sample.request.args.path[position.name]).includes(',')),
  );
  // `/rows/4` may be a page size, or name the one row that it lists.
  const namesRow = ({ key, sample }: Occurrence): boolean => key === sample.request.args.path[position.name];
  const isQuery = (namesPage && !items.every(({ occurrences }) => occurrences.every(namesRow))) || listsIds;
  if (items.length > 0 && items.every((place) => place.reads && isListed(place)) && isQuery) return undefined;
  if (namesPage && literals.at(-1) === 'page' && items.length === 0) return undefined;
  if (namesUnseenTenant(position, entities, directory)) return undefined;
  // What follows `rename` is a new name, and names no row.
  if (/^rename/.test(literals.at(-1) ?? '') && above.includes('{')) return undefined;
  const scored = entities
    .filter(({ type }) => type.key !== '@key')
    .flatMap((entity) =>
      unique([
        ...identityFields(entity, above.includes('{') && isServedAt(entity, position)),
        ...tokenFields(entity, position.values, directory),
      ]).map((field) => ({ entity, field })),
    )
    .map((plain) => {
      const binding = { ...plain, or: otherIdentities(plain, position, directory) };
      return { binding, score: scoreOf(binding, position, directory) };
    });
  return best(
    scored.filter(({ score }) => score > 0),
    ({ score }) => score,
  )?.binding;
}

/** Finds the type and field that each path parameter names. */
export function bindParameters(
  endpoints: readonly Endpoint[],
  catalog: Catalog,
  directory: Directory,
): Map<string, Binding | undefined> {
  const users = new Map<string, Endpoint[]>();
  for (const endpoint of endpoints) {
    for (const [index, segment] of endpoint.template.entries())
      if ('parameter' in segment) append(users, prefixOf(endpoint, index), endpoint);
  }
  const bystanders = new Set([...catalog.mains.values()].filter((place) => isBystander(place, catalog.entities)));
  const bindings = new Map<string, Binding | undefined>();
  for (const [prefix, sharing] of users) {
    const position = positionOf(sharing, prefix.split('/').length - 2, catalog, bystanders);
    const holder = bindings.get(prefix.split('/').slice(0, -2).join('/'))?.entity;
    const listed = holder && typeListedAs(holder, position.literals.at(-1) ?? '');
    // The word between two rows says what the second is, and so it is not another of the first's type.
    const entities = catalog.entities.filter((one) => one !== holder || [undefined, one.name].includes(listed));
    const found = bind({ ...position, listed }, entities, directory);
    // In `/studies/1/4`, the word before the two numbers names only the first.
    const previous = bindings.get(prefix.slice(0, prefix.lastIndexOf('/')));
    const isRepeat = previous && previous.entity === found?.entity && previous.field === found.field;
    bindings.set(prefix, isRepeat ? undefined : found);
  }
  return bindings;
}
