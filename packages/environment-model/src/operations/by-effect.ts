import { hasWord, sameValue, stemOf, VOCABULARY } from '@rea/environment-engine/internal';
import type { JsonValue } from '@rea/evidence-core';
import { endsInParameter } from '../routes/endpoints.ts';
import { isDryRun } from '../routes/reading.ts';
import { type Entity, isListed, isReadList, type Sighting } from '../types/entity.ts';
import { best, share } from '../values/collections.ts';
import { isBlank, isClock, isInteger, isRandom, isTelling, leavesOf, listsIds } from '../values/values.ts';
import { leavesList } from './around.ts';
import { subjectWords } from './bystanders.ts';
import type { Ledger } from './changes.ts';
import { adopt, type Change, type Operation } from './operation.ts';
import { classifyWrite } from './writes.ts';

const [FIRST_SIGHTS, MOST_SIGHTS] = [3, 8];

export function sendsField({ entity: { type }, request }: Change): boolean {
  return leavesOf(request.args.body).some(
    ({ name, listed }) =>
      listed <= 1 && !VOCABULARY.protocol.has(name) && name !== type.key && type.fields.includes(name),
  );
}

/** Whether a row was seen before a time and never again, although its type was listed after it. */
export function vanished({ directory }: Ledger, entity: Entity, key: string, time: number): boolean {
  const last = directory.row(entity, key).at(-1);
  return (
    !!last &&
    last.sample.time < time &&
    entity.places.some((place) => isReadList(place) && place.endpoint.samples.some((read) => read.time > time))
  );
}

/** Whether the answers around a write bear out that it did this. */
export function isBorneOut(
  { directory, deletions }: Ledger,
  { entity, key, kind, operation, sample: { time } }: Change,
): boolean {
  const seen = directory.row(entity, key);
  const [earlier, later] = [
    seen.filter(({ sample }) => sample.time < time),
    seen.filter(({ sample }) => sample.time >= time),
  ];
  const isListedAfter = entity.sightings.some(
    ({ place, sample }) => sample.time > time && place.reads && isListed(place),
  );
  if (kind === 'create') return later.length > 0;
  // A client may delete what belongs to a row, and then the row.
  const isDeletedLater = deletions.get(`${entity.name} ${key}`)?.some((at) => at > time) && later.length === 0;
  if (kind === 'delete') return earlier.length > 0 && (isListedAfter || isRandom(key)) && !isDeletedLater;
  // What the answer to another write to the row shows is that write's doing.
  const next = later.findIndex(({ place, sample }) => sample.time > time && !place.reads && !place.parent);
  const near = later.slice(0, next < 0 ? MOST_SIGHTS : Math.min(next, MOST_SIGHTS));
  // The first few may be of views that leave the field out.
  const isFirstOf = (field: string, index: number): boolean =>
    index < FIRST_SIGHTS || near.findIndex(({ cells }) => cells.has(field)) === index;
  // `likePost` is what moves a `likesCount`, which no other row's write does.
  const countsDeed = (field: string): boolean =>
    operation.endpoint.words.some(
      (word) =>
        /^(un)?(like|vote|star|favou?rite)s?$/.test(word) && stemOf(field).startsWith(stemOf(word.replace(/^un/, ''))),
    );
  return near.some(({ cells }, index) =>
    [...cells].some(([field, value]) => {
      if (!isFirstOf(field, index)) return false;
      const before = earlier.findLast((sighting) => sighting.cells.has(field));
      const isIncidental =
        entity.volatile.has(field) ||
        (hasWord(field, VOCABULARY.counts) && !countsDeed(field)) ||
        (isClock(value) && isClock(before?.cells.get(field)));
      return before && !isIncidental && !sameValue(before.cells.get(field), value);
    }),
  );
}

/** Any write could be taken for one to a lone document, so it must at least send a member of it. */
function namesItsRow({ route: { scope, target }, changes }: Operation): boolean {
  return scope[target ?? -1]?.value.kind !== 'const' || changes.every(sendsField);
}

/** A row that was first listed after a write may have been there all along, and share a value with it by chance. */
function isMadeByChance({ entity, key, kind, sample, request }: Change, { directory }: Ledger): boolean {
  if (kind !== 'create' || entity.sightings.some((one) => one.sample.time <= sample.time)) return false;
  const held = directory
    .row(entity, key)
    .flatMap(({ cells }) => leavesOf([...cells.values()] as JsonValue[]).map(({ value }) => value));
  const sent = leavesOf(request.args.body).filter(({ value }) => isTelling(value));
  return sent.filter(({ value }) => held.includes(value)).length < Math.min(2, sent.length);
}

/** The share of some changes that the recording bears out. Two to one row, with no sight of it between, may cancel out. */
function supportOf(ledger: Ledger, changes: readonly Change[]): number {
  const nextSight = ({ entity, key, sample }: Change): Sighting | undefined =>
    ledger.directory.row(entity, key).find((one) => one.sample.time >= sample.time);
  const mayCancel = (change: Change): boolean =>
    changes.every(({ kind }) => kind === 'update') &&
    changes.some((other) => other !== change && other.key === change.key && nextSight(other) === nextSight(change));
  const own = new Set(changes[0]?.operation.endpoint.samples);
  const otherWrites = ledger.directory.writes.filter((write) => !own.has(write));
  // `revokeKey` may show nothing but that its row is no longer listed.
  const takesOut = ({ kind, entity, key, sample }: Change): boolean =>
    kind === 'update' && leavesList(entity, key, sample, otherWrites);
  const others = changes.filter(
    (change) => (!isBorneOut(ledger, change) && !takesOut(change)) || isMadeByChance(change, ledger),
  );
  const borne = changes.length - others.length;
  return borne && borne / (borne + others.filter((change) => !mayCancel(change)).length);
}

/** The classification as a write to one of these types that the recording bears out best. */
export function bestTrial(ledger: Ledger, operation: Operation, entities: readonly Entity[]): Operation | undefined {
  const trials = entities
    .filter(({ places }) => places.some(({ reads }) => reads))
    .map((entity) => {
      const trial = { ...operation, entity, route: structuredClone(operation.route) };
      const isClassified =
        classifyWrite({ ...ledger, deletions: new Map() }, trial) && trial.entity === entity && namesItsRow(trial);
      return { trial, support: isClassified ? supportOf(ledger, trial.changes) : 0 };
    });
  // Rows of several types may have one number, and then the address tells.
  const subjects = subjectWords(operation.endpoint);
  return best(
    trials.filter(({ support }) => support >= 0.5),
    ({ trial, support }) => support + Number(subjects.includes(stemOf(trial.entity.name))) / 4,
  )?.trial;
}

/** Whether the rows that an update seems to name were seen afterwards, and as they were before. */
export function seemsIdle(ledger: Ledger, { route, changes }: Operation): boolean {
  const isSeenAround = ({ entity, key, sample: { time } }: Change): boolean => {
    const seen = ledger.directory.row(entity, key);
    return (seen[0]?.sample.time ?? time) < time && (seen.at(-1)?.sample.time ?? -1) >= time;
  };
  // A tie that only the lists under a row show changes no row's members.
  const tiesUnseen = Object.keys(route.write?.sets ?? {}).some((field) => field.startsWith('@'));
  return (
    route.effect === 'update' &&
    !tiesUnseen &&
    changes.every((change) => !isBorneOut(ledger, change) && (isSeenAround(change) || !sendsField(change)))
  );
}

function deletesUnknown({ directory }: Ledger, { route, changes, endpoint }: Operation): boolean {
  const mayBeUnseen = (key: string): boolean => isInteger(key) && endpoint.method === 'DELETE';
  return (
    route.effect === 'delete' &&
    changes.every(({ entity, key }) => !mayBeUnseen(key) && directory.row(entity, key).length === 0)
  );
}

/** `/tasks/remove-tag` seems to delete its tag, and is sent the tasks that it takes the tag from. */
function deletesForOthers(ledger: Ledger, { route, endpoint, changes }: Operation): boolean {
  const deletesOne = route.effect === 'delete' && route.write?.each === undefined && endpoint.method !== 'DELETE';
  return (
    deletesOne &&
    listsIds(endpoint.samples[0]?.request.args) &&
    !changes.some(({ entity, key, sample }) => vanished(ledger, entity, key, sample.time))
  );
}

/** Classifies a write as its address suggests, unless the recording shows that it changed rows of another type. */
export function classifyByEffect(ledger: Ledger, operation: Operation): boolean {
  const untried = { ...operation, route: structuredClone(operation.route) };
  const isClassified = classifyWrite(ledger, operation);
  const isPlainUpdate =
    isClassified &&
    operation.main?.entity === operation.entity &&
    /PUT|PATCH/.test(operation.endpoint.method) &&
    endsInParameter(operation.endpoint);
  if (
    isDryRun(operation.endpoint) ||
    isPlainUpdate ||
    (isClassified &&
      !seemsIdle(ledger, operation) &&
      !deletesUnknown(ledger, operation) &&
      !deletesForOthers(ledger, operation))
  )
    return isClassified;
  const others = [...ledger.entities.values()].filter((entity) => !isClassified || entity !== operation.entity);
  const found = bestTrial(ledger, untried, others);
  if (!found) return isClassified;
  adopt(operation, { ...untried, entity: found.entity });
  return classifyWrite(ledger, operation);
}

/** A procedure that only names a row, has no verb, and is never followed by a change in it, only asks about that row. */
export function onlyAsks(ledger: Ledger, { endpoint, route, changes, main }: Operation): boolean {
  const isVague =
    route.effect === 'update' &&
    !main &&
    endpoint.method === 'POST' &&
    endpoint.verb === undefined &&
    !isBlank(endpoint.when);
  return (
    isVague &&
    changes.length > 2 &&
    !changes.some(sendsField) &&
    share(changes, (change) => isBorneOut(ledger, change)) < 0.3
  );
}
