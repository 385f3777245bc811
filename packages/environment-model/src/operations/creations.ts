import {
  fieldsNamed,
  fingerprint,
  itemRequests,
  type Request,
  squash,
  stemOf,
  textOf,
  TRANSFORMS,
  type Value,
  VOCABULARY,
} from '@rea/environment-engine/internal';
import type { JsonValue } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
import { namesEntity } from '../references/bare.ts';
import { collectionOf, type Endpoint, endsInRow } from '../routes/endpoints.ts';
import { isRpcEnvelope } from '../routes/rpc.ts';
import { isBranch } from '../types/branches.ts';
import { type Entity, isListed, isReadList, occurrencesIn, type Place } from '../types/entity.ts';
import { countUpTo, unique } from '../values/collections.ts';
import { isClock, isInteger, isLink, isScalar, isTelling, leavesOf } from '../values/values.ts';
import { joinsList } from './around.ts';
import type { Directory } from './directory.ts';
import type { Operation } from './operation.ts';

/** How many later sightings are searched for a row that a silent write made. */
const LOOK_AHEAD = 2000;

function sightingsAfter({ sightings }: Entity, time: number): Entity['sightings'] {
  const from = countUpTo(sightings, time, ({ sample }) => sample.time);
  return sightings.slice(from, from + LOOK_AHEAD);
}

/** Whether a value is a link to one row of the collection that was written to. */
function isAddressBelow(value: Value, { call }: Request): boolean {
  return (
    isLink(value) &&
    textOf(value)
      .replace(/\/[^/?#]+$/, '')
      .endsWith(call.path)
  );
}

/** The keys that an answer hands back without the rows: `{id: 7}`, `{result: 7}`, links to them, or a Location. */
function receiptKeys(
  { body, headers, request }: Sample,
  entity: Entity,
  main: Place | undefined,
): { text: string; named: boolean }[] {
  const enveloped = isRpcEnvelope(body);
  const leaves = leavesOf(body).filter(
    ({ pointer, value }) => isScalar(value) && !(enveloped && /^\/(id|jsonrpc)$/.test(pointer)),
  );
  const located = /([^/?#]+?)(\.json)?\/?(\?.*)?$/.exec(headers.get('location') ?? '')?.[1];
  // The ids in a whole row of another type are that row's own, or its references.
  const isOtherRow = !!main?.entity?.places.some(({ reads }) => reads) && main.entity !== entity;
  const isId = (name: string): boolean =>
    isOtherRow
      ? namesEntity(name, entity) > 0
      : name === '' ||
        VOCABULARY.keys.has(squash(name)) ||
        VOCABULARY.wrappers.has(squash(name)) ||
        /ids?$/i.test(name) ||
        namesEntity(name, entity) === 2;
  const sent = new Set(leavesOf(request.args.path).map(({ value }) => value));
  return [
    ...leaves
      .slice(0, 50)
      .filter(({ value }) => !sent.has(String(value)) || isInteger(value))
      .map(({ name, value }) =>
        isAddressBelow(value, request)
          ? { text: textOf(TRANSFORMS.last_segment(value ?? null)), named: true }
          : { text: String(value), named: isId(name) },
      ),
    ...(located && (!sent.has(located) || isInteger(located)) ? [{ text: located, named: true }] : []),
  ];
}

/** The row, first seen after a write, that repeats the most of what the write sent. */
function echoingKey(
  request: Request,
  time: number,
  entity: Entity,
  isNew: (key: string) => boolean,
): string | undefined {
  const leaves = leavesOf([request.args.body, request.args.query]);
  const sent = new Set(leaves.map(({ value }) => value).filter((value) => isTelling(value) && !isClock(value)));
  let [found, most] = [undefined as string | undefined, 0];
  const echoing = new Set<string>();
  for (const { key, cells } of sightingsAfter(entity, time)) {
    const echoes = isNew(key)
      ? leavesOf([...cells.values()] as JsonValue[]).filter(({ value }) => sent.has(value)).length
      : 0;
    if (echoes > 0) echoing.add(key);
    if (echoes > most) [found, most] = [key, echoes];
  }
  // One value that many rows hold, in a call that names none of their fields, is what they belong to.
  const isShared = most === 1 && echoing.size > 2;
  return isShared && leaves.every(({ name }) => fieldsNamed(name, entity.type.fields).length === 0) ? undefined : found;
}

export const isCopying = ({ words }: Endpoint): boolean =>
  words.some((word) => /^(copy|clone|duplicate|fork)$/.test(word));

/** A copy sends nothing that it could be known by, but may be the one row that a list gains. */
function loneNewcomer(entity: Entity, write: Sample, isNew: (key: string) => boolean): string[] {
  const later = unique(sightingsAfter(entity, write.time).map(({ key }) => key));
  const joined = later.filter((key) => isNew(key) && joinsList(entity, key, write));
  return joined.length === 1 ? joined : [];
}

/** An invitation may show only whom it names, as an embedded row. It is the one row that the list at its address gained. */
function nextNewcomer({ places }: Entity, { request, time }: Sample, isNew: (key: string) => boolean): string[] {
  const place = places.find(
    (one) => isReadList(one) && one.endpoint.samples.some((read) => read.request.call.path === request.call.path),
  );
  const reads = place?.endpoint.samples.filter((read) => read.request.call.path === request.call.path) ?? [];
  const after = reads.find((read) => read.time > time);
  const wasRead = reads.some(
    (read) => read.time < time && after && fingerprint(read.request) === fingerprint(after.request),
  );
  const sent = leavesOf(request.args.body).filter(({ value }) => isTelling(value));
  const gained = (place && after && wasRead ? occurrencesIn(place, after) : []).filter(
    ({ key }) => key !== undefined && isNew(key),
  );
  const holdsSent = leavesOf(gained[0]?.object).some(({ value }) => sent.some((one) => one.value === value));
  return gained.length === 1 && holdsSent ? [gained[0]?.key ?? ''] : [];
}

/** The new rows that have each of several members as it was sent, where a write sent only ids and amounts. */
function holdersOfSent(entity: Entity, { request, time }: Sample, isNew: (key: string) => boolean): string[] {
  const sent = leavesOf(request.args.body).filter(
    ({ name, listed }) => listed === 0 && entity.type.fields.includes(name),
  );
  const wasListed = entity.sightings.some(({ place, sample }) => sample.time < time && isListed(place));
  return (sent.length > 1 && wasListed ? sightingsAfter(entity, time) : []).flatMap(({ key, cells }) =>
    isNew(key) && sent.every(({ name, value }) => textOf(cells.get(name)) === textOf(value)) ? [key] : [],
  );
}

/** The whole key of a row whose name under its parent the request gives. */
function sentLocalKey({ args }: Request, { localKey }: Entity): string | undefined {
  const sent =
    localKey === undefined ? undefined : leavesOf(args.body).find(({ name }) => squash(name) === squash(localKey));
  return sent && [...Object.values(args.path), sent.value].map(String).join('/');
}

/** The keys of the rows that a call made, if it made any. `isNew` says whether a key was free until then. */
export function createdKeys(
  { main, endpoint }: Operation,
  sample: Sample,
  each: string | undefined,
  entity: Entity,
  isNew: (key: string) => boolean,
  directory: Directory,
): string[] {
  if (main?.entity === entity && !sample.isLost) {
    // A tree may hold the new row at any depth.
    const places = isListed(main)
      ? entity.places.filter((place) => place.endpoint === endpoint && isBranch(place))
      : [];
    const shown = unique(
      [main, ...places].flatMap((place) => occurrencesIn(place, sample)).flatMap(({ key }) => key ?? []),
    );
    return shown.filter(isNew);
  }
  const requests = itemRequests(sample.request, each);
  const sentKeys = requests.flatMap((request) => sentLocalKey(request, entity) ?? []).filter(isNew);
  if (sentKeys.length > 0 && endpoint.method === 'POST') return sentKeys;
  const handed = receiptKeys(sample, entity, main).filter(({ text }) => isNew(text));
  const seenLater = handed.filter(
    ({ text, named }) => (named || !isInteger(text)) && directory.row(entity, text).length > 0,
  );
  if (seenLater.length > 0) return unique(seenLater.map(({ text }) => text)).slice(0, requests.length);
  const echoing = requests.flatMap((request) => echoingKey(request, sample.time, entity, isNew) ?? []);
  const creating = endpoint.verb === 'create' || (endpoint.verb === undefined && endpoint.method === 'POST');
  const mayMake = creating || endpoint.method === 'PUT' || (endpoint.words.at(-1) === 'save' && !endsInRow(endpoint));
  if (echoing.length > 0 && mayMake) return unique(echoing);
  const [holding] =
    creating && requests.length === 1 && !endsInRow(endpoint) ? holdersOfSent(entity, sample, isNew) : [];
  if (holding !== undefined && handed.length === 0) return [holding];
  const alike = handed.filter(({ text, named }) => named && isInteger(text) === isInteger(entity.sightings[0]?.key));
  const isListedHere = entity.places.some((place) => isReadList(place) && place.endpoint.path === endpoint.path);
  if (alike.length === 0 && isCopying(endpoint)) return loneNewcomer(entity, sample, isNew);
  if (alike.length === 0 && creating && isListedHere) return nextNewcomer(entity, sample, isNew);
  return creating ? alike.slice(0, requests.length).map(({ text }) => text) : [];
}

/** The number that a row must have got, when its create gave none back and no read showed it. */
export function presumedKey(
  { endpoint }: Operation,
  { request, time }: Sample,
  entity: Entity,
  made: ReadonlySet<string>,
  directory: Directory,
): string | undefined {
  const { places, sightings, type } = entity;
  // `/boards/1/cards` makes a card, although only boards were seen to list them.
  const isNamed = stemOf(endpoint.nouns.at(-1) ?? '') === stemOf(entity.name);
  const isCollection = places.some(
    (place) => place.reads && isListed(place) && (isNamed || collectionOf(place.endpoint) === collectionOf(endpoint)),
  );
  const creates =
    endpoint.verb === 'create' || (endpoint.verb === undefined && endpoint.method === 'POST' && !endsInRow(endpoint));
  const sendsField = leavesOf(request.args.body).some(
    ({ name, value }) => isTelling(value) && fieldsNamed(name, type.fields).length > 0,
  );
  if (!isCollection || !creates || !sendsField || !sightings.every(({ key }) => isInteger(key))) return undefined;
  const earlier = [...made, ...sightings.filter(({ sample }) => sample.time < time).map(({ key }) => key)];
  const key = String(earlier.reduce((largest, one) => Math.max(largest, Number(one)), 0) + 1);
  return directory.row(entity, key).length === 0 ? key : undefined;
}
