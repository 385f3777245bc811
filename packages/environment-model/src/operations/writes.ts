import { itemRequests, stemOf } from '@rea/environment-engine/internal';
import type { Sample } from '../intake/sample.ts';
import { endsInParameter, endsInRow } from '../routes/endpoints.ts';
import { constant } from '../rules/columns.ts';
import { sourceName } from '../rules/explain.ts';
import { leadsDown } from '../types/branches.ts';
import { belongsTo, type Entity, isListed, occurrencesIn } from '../types/entity.ts';
import { unique } from '../values/collections.ts';
import { isBlank, isInteger, isRandom } from '../values/values.ts';
import { deletes, type Ledger, settle, targetedChanges } from './changes.ts';
import { isCopying } from './creations.ts';
import { classifyLinkByIds, classifyLinkInBody, classifyLinkInPath } from './links.ts';
import { creations } from './new-rows.ts';
import { type Change, doubt, type Operation } from './operation.ts';
import { hiddenField } from './relations.ts';
import { findTarget, namedText, namesFormer, type Target } from './targets.ts';

/** A write to the last row that the path names, or to each of those that it lists there. */
function classifyOnPath(ledger: Ledger, operation: Operation): boolean {
  const { endpoint, route } = operation;
  const last = route.scope.length - 1;
  const { type = '', value } = route.scope[last] ?? {};
  const entity = ledger.entities.get(type);
  if (!entity) return false;
  const isList = (text = ''): boolean =>
    text.includes(',') && text.split(',').every((one) => isInteger(one) || isRandom(one));
  const each =
    value?.kind === 'arg' && endpoint.samples.some(({ request }) => isList(namedText({ value }, request)))
      ? value.at
      : undefined;
  return settle(ledger, operation, entity, targetedChanges(ledger, operation, entity, last, each), each, last);
}

/** `POST /issues/1/labels` changes the list, unless it makes a label. A row that has one parent is changed itself. */
function changesListOf(named: Entity, subject: Entity, ledger: Ledger, operation: Operation): boolean {
  const noun = stemOf(operation.endpoint.nouns.at(-1) ?? '');
  const ownsList = Object.entries(named.type.references).some(
    ([field, { type }]) => stemOf(field) === noun && type === subject.name && field !== hiddenField(subject),
  );
  const namesChild = (): boolean => belongsTo(subject, named) && !!findTarget(operation, subject, ledger.directory);
  return (
    ownsList && !namesChild() && (deletes(operation) || creations(ledger, operation, subject).changes.length === 0)
  );
}

/** The rows that a write made, unless it can only change those that exist. */
function madeBy(
  ledger: Ledger,
  operation: Operation,
  subject: Entity,
  target: Target | undefined,
): ReturnType<typeof creations> | undefined {
  const { endpoint, route, main } = operation;
  const { verb, method, samples, words } = endpoint;
  const namesKnownRow = (sample: Sample): boolean => {
    const requests = itemRequests(sample.request, target?.each);
    const texts = requests.map((request) => (target && namedText(target, request)) ?? '0');
    // A front end may give a row that is not saved yet a name of its own, which the answer then replaces.
    const shown = main?.entity === subject && target?.field === subject.type.key ? occurrencesIn(main, sample) : [];
    return (
      texts.length > 0 &&
      texts.every((text) => text !== '0' && (shown.length === 0 || shown.some(({ key }) => key === text)))
    );
  };
  const namesEach = samples.every(namesKnownRow);
  const namesSeenRows = ({ request, time }: Sample): boolean =>
    itemRequests(request, target?.each).every((one) =>
      ledger.directory.row(subject, (target && namedText(target, one)) ?? '').some(({ sample }) => sample.time < time),
    );
  const putsSeenRows =
    (method === 'PUT' || (target?.each !== undefined && verb === undefined)) &&
    !main &&
    namesEach &&
    samples.every(namesSeenRows);
  const updates = verb === 'update' ? namesEach : deletes(operation) || method === 'PATCH' || putsSeenRows;
  const isAction =
    route.scope.at(-1)?.type === subject.name && main?.entity !== subject && verb !== 'create' && !leadsDown(endpoint);
  const isOwnProfile = method === 'PUT' && !target && words.includes('me');
  const renames = !!target && namesFormer(sourceName(target.value)) && samples.every(namesSeenRows);
  // The parent that it answers with may list rows that no answer showed yet.
  const movesSeenRows =
    !!main?.entity &&
    main.entity !== subject &&
    belongsTo(subject, main.entity) &&
    verb !== 'create' &&
    !!target &&
    samples.every(namesSeenRows);
  if (movesSeenRows || updates || renames || isAction || isOwnProfile || subject.type.key === '@key') return undefined;
  const made = creations(ledger, operation, subject);
  return made.changes.length > 0 ? made : undefined;
}

/** The key of a document, or of the only row that an address ever shows. */
function loneKey({ endpoint, route }: Operation, { places, sightings, type }: Entity): string | undefined {
  if (type.key === '@key') return sightings[0]?.key;
  const here = places.filter((place) => place.endpoint.path === endpoint.path);
  const keys = unique(
    here.filter(({ parent }) => !parent).flatMap(({ occurrences }) => occurrences.map(({ key }) => key)),
  );
  return keys.length === 1 && route.scope.length === 0 && !here.some(isListed) ? keys[0] : undefined;
}

/** A copy may name its original in an argument. */
function noteOriginal({ directory }: Ledger, operation: Operation, subject: Entity): void {
  const { endpoint, route } = operation;
  const isCopy = isCopying(endpoint) && !route.scope.some(({ type }) => type === subject.name);
  const original = isCopy ? findTarget({ ...operation, main: undefined, reads: true }, subject, directory) : undefined;
  if (original) route.scope.push({ type: subject.name, field: original.field, value: original.value });
}

/** A write to its collection: it makes rows, changes one that an argument names, or does either. */
function classifyOnSubject(ledger: Ledger, operation: Operation, subject: Entity): boolean {
  const { endpoint, route } = operation;
  const target =
    route.scope.at(-1)?.type === subject.name ? undefined : findTarget(operation, subject, ledger.directory);
  const made = madeBy(ledger, operation, subject, target);
  const making = new Set(made?.changes.map(({ sample }) => sample));
  if (made && (!target || making.size === endpoint.samples.length)) {
    noteOriginal(ledger, operation, subject);
    return settle(ledger, operation, subject, made.changes, made.each);
  }
  const lone = loneKey(operation, subject);
  const value = target?.value ?? (lone === undefined ? undefined : constant(lone));
  if (!value) return classifyOnPath(ledger, operation);
  const isOneOfMany = !target && endpoint.method === 'POST' && subject.sightings.some(({ key }) => key !== lone);
  if (isOneOfMany && endpoint.samples.length === 1)
    doubt(
      operation,
      `one call does not show that it always writes the same ${subject.name}`,
      'Record it again with other values.',
    );
  const index = route.scope.push({ type: subject.name, field: target?.field ?? subject.type.key, value }) - 1;
  if (value.kind === 'arg' && value.at.startsWith('/path/')) delete route.unbound?.[sourceName(value)];
  const updates = targetedChanges(ledger, operation, subject, index, target?.each).filter(
    ({ sample }) => !making.has(sample),
  );
  const changes = [...(made?.changes ?? []), ...updates].sort((a, b) => a.sample.time - b.sample.time);
  const isSettled = settle(ledger, operation, subject, changes, target?.each, index);
  const isRenamed = ({ request, key }: Change): boolean =>
    ![key, '0', undefined].includes(namedText({ value }, request));
  if (route.write && target?.field === subject.type.key && made?.changes.some(isRenamed)) route.write.makes_key = true;
  return isSettled;
}

/** `/projects/1/delete` may be sent the tasks to delete, and `/projects/1?do=taskDelete` one of them. */
function sendsOwnTarget({ directory }: Ledger, operation: Operation, subject: Entity): boolean {
  const { endpoint } = operation;
  // `/teams/1?do=removeUser` only takes its user out.
  const isProcedure = !isBlank(endpoint.when) && endpoint.method !== 'DELETE' && !endpoint.words.includes('remove');
  const target = isProcedure || !endsInParameter(endpoint) ? findTarget(operation, subject, directory) : undefined;
  return !!target && (isProcedure || target.each !== undefined);
}

/** Classifies a write by what it did. False when the recording does not show that. */
export function classifyWrite(ledger: Ledger, operation: Operation): boolean {
  if (classifyLinkInPath(ledger, operation) || classifyLinkByIds(ledger, operation)) return true;
  const { endpoint, route, entity: subject } = operation;
  const named = ledger.entities.get(route.scope.at(-1)?.type ?? '');
  // The nouns of `/boards/1/items/7` name only the board.
  const isParent = !operation.main && route.scope.slice(0, -1).some(({ type }) => type === subject?.name);
  const isAboutNamed =
    named &&
    subject &&
    ((endsInRow(endpoint) &&
      (subject === named || (deletes(operation) && !sendsOwnTarget(ledger, operation, subject)) || isParent)) ||
      (subject !== named && changesListOf(named, subject, ledger, operation)));
  if (named && !subject && leadsDown(endpoint) && !deletes(operation))
    return classifyOnSubject(ledger, operation, named);
  if (!subject || isAboutNamed) return classifyOnPath(ledger, operation);
  return classifyLinkInBody(ledger, operation) || classifyOnSubject(ledger, operation, subject);
}
