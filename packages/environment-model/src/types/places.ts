import { squash, stemOf, textOf, type Value, VOCABULARY } from '@rea/environment-engine/internal';
import { isJsonObject, type JsonObject } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
import { type Endpoint, isDeletion } from '../routes/endpoints.ts';
import { isRead, selectedMembers } from '../routes/reading.ts';
import { append, best, groupBy, unique } from '../values/collections.ts';
import { isZero, leavesOf } from '../values/values.ts';
import { UNSHOWN } from './alignment.ts';
import { isItemStep, type Occurrence, type Place } from './entity.ts';
import { type Called, identify } from './identify.ts';
import { type Kind, kindsAmong, mixesKinds } from './kinds.ts';
import { separatePivots } from './pivots.ts';
import {
  areAddressedByName,
  areKeyedByName,
  isHollow,
  isKeyed,
  isKeyedOutside,
  isTuple,
  keysInListedOrder,
} from './shapes.ts';

interface Found {
  value: Value;
  sample: Sample;
  parent: Occurrence | undefined;
  selected: string[] | undefined;
}

const DEEPEST = 10;
/** An object with more members than this is a dictionary, such as a table of translations. */
const MOST_MEMBERS = 200;

/** A summary names its figures after fields, as in `{count: {id: 3}}`, and holds no rows. */
const FIGURES = /^_?(count|sum|avg|min|max)$/;

function narrowed(selected: string[] | undefined, member: string): string[] | undefined {
  const inner = selected
    ?.filter((token) => token.startsWith(`${member}.`))
    .map((token) => token.slice(member.length + 1));
  return inner?.length ? inner : undefined;
}

const holdsRows = (value: Value): boolean => leavesOf(value).some(({ name }) => VOCABULARY.keys.has(squash(name)));

/** Whether objects hold nothing but the keys of the rows that they are in, as `{id: 7, ref: {id: 7}}` does. */
function onlyBoxKeys(occurrences: readonly Occurrence[]): boolean {
  return (
    occurrences.every(({ object, key, parent }) => key === parent?.key && Object.keys(object).length === 1) &&
    unique(occurrences.map(({ key }) => key)).length > 3
  );
}

/**
 * Whether a delete answers with little but the id that it was sent and the rows that are left of its collection.
 * An id in the path does not count: `/cart/lines/1` may answer with cart 1.
 */
function listsRemainder(endpoint: Endpoint, occurrences: readonly Occurrence[]): boolean {
  const isRemainder = ([name, value]: [string, Value]): boolean =>
    Array.isArray(value) && stemOf(name) === stemOf(endpoint.nouns.at(-1) ?? '');
  const isReceipt = ({ object, key, sample }: Occurrence): boolean =>
    Object.keys(object).length <= 4 &&
    Object.entries(object).some(isRemainder) &&
    sample.request.terms.some(({ name, values }) => VOCABULARY.keys.has(squash(name)) && textOf(values[0]) === key);
  return isDeletion(endpoint) && occurrences.every(isReceipt);
}

/** Every position in an endpoint's answers that holds objects with a key. */
export function findPlaces(endpoint: Endpoint, called: Called): Place[] {
  // A term turned this list into a summary.
  if (Object.values(endpoint.when).includes(null)) return [];
  const places: Place[] = [];
  const reads = isRead(endpoint);

  function visit(found: Found[], steps: string[], parent: Place | undefined, kind?: Kind): void {
    if (steps.length > DEEPEST) return;
    const tuples = parent
      ? []
      : found
          .map(({ value }) => value)
          .filter((value) => isTuple(value, !reads && !Array.isArray(endpoint.samples[0]?.request.args.body)));
    if (tuples.length === found.length && tuples.length > 0) {
      for (const index of tuples[0]?.keys() ?? [])
        visit(
          found.map((one, at) => ({ ...one, value: tuples[at]?.[index] })),
          [...steps, `${index}`],
          parent,
        );
      return;
    }
    const items = found.flatMap((one) =>
      Array.isArray(one.value) ? one.value.map((value) => ({ ...one, value })) : [],
    );
    if (items.length > 0) visit(items, [...steps, '*'], parent);
    const objects = found.flatMap(({ value, ...rest }) => (isJsonObject(value) ? [{ ...rest, object: value }] : []));
    if (!objects.some(({ object }) => Object.keys(object).length > 0)) return;
    // A related row that was not loaded may come as an empty form of one.
    if (parent && objects.every(({ object }) => isZero(object))) return;
    if (objects.every(({ object }) => isKeyed(object))) {
      return visit(
        objects.flatMap(({ object, ...rest }) =>
          keysInListedOrder(object, rest.sample.body).map((key) => ({ ...rest, value: object[key] })),
        ),
        [...steps, '{}'],
        parent,
      );
    }
    const maps = parent || steps.some(isItemStep) ? [] : objects.map(({ object }) => object);
    if (
      maps.length > 0 &&
      (maps.every(isKeyedOutside) ||
        (reads && areKeyedByName(maps)) ||
        areAddressedByName(maps, [...endpoint.nouns, ...steps], called.naming))
    ) {
      const occurrences = objects.flatMap(({ object, ...rest }) =>
        keysInListedOrder(object, rest.sample.body).map((key) => ({ ...rest, key, object: object[key] as JsonObject })),
      );
      return void places.push({ endpoint, reads, steps: [...steps, '{}'], keySteps: UNSHOWN, parent, occurrences });
    }
    // What an answer brings along can be of several types, each of which says which.
    const kinds = groupBy(found, ({ value }) =>
      isJsonObject(value) ? Object.entries(value).find(([name]) => VOCABULARY.kinds.has(squash(name)))?.[1] : undefined,
    );
    if (!parent && kinds.size > 1 && steps.some((step) => VOCABULARY.sideloads.has(squash(step)))) {
      for (const same of kinds.values()) visit(same, steps, parent);
      return;
    }
    const isOwnList = reads && !parent && !kind && steps.indexOf('*') === steps.length - 1 && steps.length > 0;
    const mixed = isOwnList ? kindsAmong(objects, called) : [];
    for (const [own, same] of mixed)
      visit(
        same.map(({ object, ...rest }) => ({ ...rest, value: object })),
        steps,
        parent,
        own,
      );
    if (mixed.length > 0) return;
    const identified = identify(objects, { endpoint, reads, steps, parent }, called);
    const { occurrences, joinTable } = identified;
    const keySteps = !parent && listsRemainder(endpoint, occurrences) ? undefined : identified.keySteps;
    if (keySteps && parent && (onlyBoxKeys(occurrences) || mixesKinds(occurrences, called.subjects))) return;
    const place = keySteps && { endpoint, reads, steps, keySteps, parent, occurrences, kind, joinTable };
    if (place) {
      separatePivots(place);
      places.push(place);
    }
    const members = new Map<string, Found[]>();
    for (const occurrence of occurrences) {
      const { object, sample, selected } = occurrence;
      for (const [name, value] of Object.entries(object)) {
        if (typeof value !== 'object' || value === null || (keySteps?.length === 2 && name === keySteps[0])) continue;
        if (
          name === '_links' ||
          (!place && !parent && isJsonObject(value) && FIGURES.test(name)) ||
          (!place && !parent && (VOCABULARY.pagings.has(squash(name)) || (name === 'links' && !holdsRows(value))))
        )
          continue;
        const inner = (place ?? parent) && !VOCABULARY.wrappers.has(squash(name)) ? narrowed(selected, name) : selected;
        append(members, name, { value, sample, parent: place ? occurrence : occurrence.parent, selected: inner });
      }
    }
    if (members.size <= MOST_MEMBERS)
      for (const [name, inner] of members) visit(inner, [...steps, name], place ?? parent, place ? undefined : kind);
  }

  const answers = endpoint.samples
    .filter((sample) => !reads || !isHollow(sample))
    .map((sample) => ({
      value: sample.body,
      sample,
      parent: undefined,
      selected: selectedMembers(sample, reads),
    }));
  visit(answers, [], undefined);
  return places;
}

/** The place that an answer is about, as opposed to what it brings along. */
export function mainPlace(places: readonly Place[]): Place | undefined {
  return best(
    places.filter(({ parent }) => !parent),
    ({ steps, occurrences, keySteps, reads, endpoint }) => {
      const aside = steps.some(
        (step) => VOCABULARY.sideloads.has(squash(step)) || VOCABULARY.headers.has(squash(step)),
      );
      const natural = !VOCABULARY.keys.has(squash(keySteps.at(-1) ?? ''));
      const wrapped = steps.some((step) => VOCABULARY.wrappers.has(squash(step)));
      const listed = reads && steps.some(isItemStep);
      // A page's data may bring lists to choose from, beside the row that its address names.
      const isNamed =
        places.filter(({ parent }) => !parent).length > 2 &&
        !listed &&
        occurrences.every(
          ({ key, sample: { request } }) =>
            request.terms.length === 0 && key === Object.values(request.args.path).at(-1),
        );
      return (
        -100 * Number(aside) -
        3 * Number(natural) +
        2 * Number(wrapped) +
        Number(listed) +
        4 * Number(isNamed) +
        Number(steps.some((step) => stemOf(step) === stemOf(endpoint.nouns.at(-1) ?? ''))) / 2 -
        steps.length +
        Math.min(occurrences.length, 99) / 1000
      );
    },
  );
}
