import { type Request, squash, textOf, type Value, VOCABULARY } from '@rea/environment-engine/internal';
import { canonicalJson, getMember, isJsonObject, type JsonObject } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
import { collectionOf, type Endpoint } from '../routes/endpoints.ts';
import { isRead } from '../routes/reading.ts';
import { groupBy, unique } from '../values/collections.ts';
import { leavesOf } from '../values/values.ts';
import { isListed, type Place } from './entity.ts';
import { memberAt } from './keys.ts';
import { repeatPatches } from './shapes.ts';

export const DOCUMENT_KEY = 'document';

/** The steps through an answer's wrappers to the object that holds one of `members`. */
function stepsToMembers(body: Value, members: ReadonlySet<string>): string[] | undefined {
  if (!isJsonObject(body)) return undefined;
  const wrapper = Object.keys(body).find(
    (name) => isJsonObject(body[name]) && (VOCABULARY.wrappers.has(squash(name)) || Object.keys(body).length === 1),
  );
  const inner = wrapper === undefined ? undefined : stepsToMembers(body[wrapper], members);
  if (wrapper !== undefined && inner) return [wrapper, ...inner];
  return Object.keys(body).some((name) => members.has(name)) ? [] : undefined;
}

/** The collection of a document. A read such as `/settings/public` shows a part of the one above it. */
export function documentOf(endpoint: Endpoint, others: readonly Endpoint[]): string {
  const above = others.find((other) => !isRead(other) && endpoint.path.startsWith(`${other.path}/`));
  const isWritten = others.some((other) => !isRead(other) && collectionOf(other) === collectionOf(endpoint));
  return collectionOf(above && !isWritten ? above : endpoint);
}

/** The members, or their sections, that a write names in its path or beside a `value`. */
function membersNamed({ args: { path, body } }: Request): string[] {
  const sent = Object.entries(isJsonObject(body) && Object.hasOwn(body, 'value') ? body : {});
  const names = [
    ...Object.values(path),
    ...sent.flatMap(([name, value]) => (VOCABULARY.clauseField.has(squash(name)) ? [value] : [])),
  ];
  return names.map((name) => textOf(name).split('.')[0] ?? '');
}

/** The writes that seem to answer with a row, but only by a name in it, where the read of their address shows a document. */
export function answersOfDocuments(found: ReadonlyMap<Endpoint, readonly Place[]>): Endpoint[] {
  const bare = new Set(
    [...found].flatMap(([endpoint, places]) => {
      const isDocument =
        isRead(endpoint) &&
        places.length === 0 &&
        endpoint.samples.some(({ body }) => leavesOf(body).filter(({ listed }) => listed === 0).length > 2);
      return isDocument && !endpoint.path.includes('{') ? [endpoint.path] : [];
    }),
  );
  const goesByName = (place: Place): boolean =>
    !place.reads && !isListed(place) && VOCABULARY.naturalKeys.has(squash(place.keySteps.join()));
  return [...found].flatMap(([endpoint, places]) =>
    places.length > 0 && places.every(goesByName) && bare.has(endpoint.path.replace(/\/\{\w+\}$/, ''))
      ? [endpoint]
      : [],
  );
}

/** Places for the objects without a key that are both read and written at one address, such as settings. */
export function documentPlaces(endpoints: readonly Endpoint[]): Place[] {
  // A write may name one member in its path.
  const fixed = endpoints.filter((endpoint) =>
    endpoint.template.slice(0, isRead(endpoint) ? undefined : -1).every((segment) => 'literal' in segment),
  );
  return [...groupBy(fixed, (endpoint) => documentOf(endpoint, fixed)).values()].flatMap((group) => {
    const writes = group.filter((endpoint) => !isRead(endpoint) && endpoint.method !== 'DELETE');
    const sent = writes.flatMap(({ samples }) => samples.flatMap(({ request }) => leavesOf(request.args.body)));
    const named = writes.flatMap(({ samples }) => samples.flatMap(({ request }) => membersNamed(request)));
    const members = new Set(
      [...named, ...sent.flatMap(({ pointer }) => pointer.split('/').slice(1, 3))].filter(
        (name) => !VOCABULARY.protocol.has(name) && name !== 'json',
      ),
    );
    const places = group.flatMap((endpoint): Place[] => {
      const steps = endpoint.samples
        .slice(0, 5)
        .map(({ body }) => stepsToMembers(body, members))
        .find(Boolean);
      if (!steps) return [];
      // A write to one section may answer with that alone.
      const lacksNamed = ({ request, body }: Sample): boolean =>
        membersNamed(request).some((name) => memberAt(body, [...steps, name]) === undefined);
      if (!isRead(endpoint) && endpoint.samples.some(lacksNamed)) return [];
      const occurrences = endpoint.samples.flatMap((sample) => {
        const object = steps.reduce<Value>(
          (held, step) => (isJsonObject(held) ? getMember(held, step) : undefined),
          sample.body,
        );
        return isJsonObject(object)
          ? [{ sample, object: object as JsonObject, key: DOCUMENT_KEY, parent: undefined, selected: undefined }]
          : [];
      });
      // An answer that only repeats what was sent does not say that the document has nothing else.
      if (!isRead(endpoint) && repeatPatches(occurrences)) return [];
      return [{ endpoint, reads: isRead(endpoint), steps, keySteps: [], parent: undefined, occurrences }];
    });
    return places.some(({ reads }) => reads) ? places : [];
  });
}

/** The endpoints of a collection that is only read and written whole. It is then one document, and not rows. */
export function writtenWhole(endpoints: readonly Endpoint[]): Endpoint[] {
  const listsIn = (body: Value): string[] =>
    Object.entries(isJsonObject(body) ? body : {}).flatMap(([name, value]) =>
      Array.isArray(value) && value.length > 1 && value.every(isJsonObject) ? [`${name} ${canonicalJson(value)}`] : [],
    );
  return [...groupBy(endpoints, collectionOf).values()].flatMap((group) => {
    const [reads = [], writes = []] = [true, false].map((wanted) =>
      group.filter((endpoint) => isRead(endpoint) === wanted).flatMap(({ samples }) => samples),
    );
    if (writes.length === 0 || unique(group.map(({ path }) => path)).length > 1 || group[0]?.path.includes('{'))
      return [];
    const namesOf = (body: Value): string[] => listsIn(body).map((list) => list.slice(0, list.indexOf(' ')));
    const isOfWhole = ({ request, time }: Sample): boolean => {
      const after = reads.find(
        (read) => read.time > time && !writes.some((other) => other.time > time && other.time < read.time),
      );
      const sent = request.args.body;
      return after
        ? listsIn(sent).some((list) => listsIn(after.body).includes(list))
        : namesOf(sent).some((name) => namesOf(reads[0]?.body).includes(name));
    };
    const isDocument = reads.length > 0 && writes.every(isOfWhole) && !writes.some(({ status }) => status === 201);
    return isDocument ? group : [];
  });
}
