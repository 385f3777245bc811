import { sameValue, squash, textOf, TRANSFORMS, type Value, VOCABULARY } from '@rea/environment-engine/internal';
import { canonicalJson, getMember, isJsonObject, type JsonObject, type JsonValue } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
import { append, groupBy, unique, uniqueBy } from '../values/collections.ts';
import { isBlank, isLink, isScalar, isZero, leavesOf } from '../values/values.ts';
import { isItemStep, type Occurrence, type Place, stepsFromParent } from './entity.ts';
import { memberAt } from './keys.ts';

/** How a type's objects come apart into fields. */
export type Layout =
  | /** `apart` is for the places that show a summary, such as a count, where others embed rows. */ {
      kind: 'field';
      apart?: Layout;
    }
  | { kind: 'object' | 'tuple'; members: Map<string, Layout>; nullable: boolean };

interface Held {
  value: Value;
  place: Place;
  occurrence: Occurrence;
}

const [MOST_MEMBERS, MOST_NAMED_VALUES] = [120, 40];

/** Whether lists of `{name, value}` name the same things in the same order, as custom fields do. */
function holdsNamedValues(lists: readonly JsonValue[][]): boolean {
  const namesOf = (list: JsonValue[]): string =>
    textOf(list.map((item) => (isJsonObject(item) && Object.hasOwn(item, 'value') ? { ...item, value: null } : null)));
  return (
    !!lists[0]?.every((item) => memberAt(item, ['value']) !== undefined && Object.keys(item ?? {}).length > 1) &&
    unique(lists.map(namesOf)).length === 1 &&
    uniqueBy(lists).length > 1
  );
}

/** Whether lists such as `[{status, count}]` count the same things in the same order. */
function holdsNamedCounts(lists: readonly JsonValue[][]): boolean {
  const labelsOf = (list: JsonValue[]): string =>
    textOf(leavesOf(list).flatMap(({ value }) => (typeof value === 'number' ? [] : [value])));
  const isCount = (item: JsonValue): boolean =>
    isJsonObject(item) &&
    Object.keys(item).length === 2 &&
    Object.keys(item).some((name) => VOCABULARY.totals.has(name));
  return !!lists[0]?.every(isCount) && unique(lists.map(labelsOf)).length === 1 && uniqueBy(lists).length > 1;
}

/** A grid may show as `{value, formatted}` what other places show plain. */
function boxedIn(held: readonly Held[]): Held[] {
  const isBox = ({ value }: Held): boolean =>
    isJsonObject(value) && Object.hasOwn(value, 'value') && Object.keys(value).length > 1;
  if (held.every(({ value }) => typeof value === 'object')) return [];
  return [...groupBy(held, ({ place }) => place).values()].filter((same) => same.every(isBox)).flat();
}

const FEWEST_REGULAR = 4;

/** Whether a regular object comes back from a write with members that the application added to it, as a `spec` may. */
function isCompleted(held: readonly Held[], name: string): boolean {
  const objects = held.map(({ value }) => value).filter(isJsonObject);
  const regular = Object.keys(objects[0] ?? {}).filter((member) => objects.every((one) => Object.hasOwn(one, member)));
  if (objects.length < held.length || regular.length < FEWEST_REGULAR) return false;
  return held.some(({ place, occurrence: { sample } }) => {
    const { body } = sample.request.args;
    const holders = place.reads || place.parent ? [] : [body, ...Object.values(isJsonObject(body) ? body : {})];
    const sent = holders.map((holder) => memberAt(holder, [name])).find(isJsonObject);
    return !!sent && regular.filter((member) => !Object.hasOwn(sent, member)).length > 1;
  });
}

/** The objects that requests sent, by member name. A member that comes back as it was sent is one value. */
export function sentObjects(samples: readonly Sample[]): Set<string> {
  const sent = new Set<string>();
  function walk(value: Value, name: string): void {
    // An editor's document may be sent as the text of its JSON.
    if (typeof value === 'string' && value.startsWith('{')) {
      const parsed = TRANSFORMS.from_json(value);
      if (isJsonObject(parsed)) sent.add(`${name} ${canonicalJson(parsed)}`);
    }
    if (typeof value !== 'object' || value === null) return;
    sent.add(`${name} ${canonicalJson(value)}`);
    for (const [member, inner] of Object.entries(value)) walk(inner, member);
  }
  for (const { request } of samples) if (request.call.method !== 'GET') walk(request.args.body, '');
  return sent;
}

/** The field of a member that some places show in another form. */
export const secondForm = (name: string): string => `${name}~2`;
export const firstForm = (field: string): string => field.replace(/~\d+$/, '');

/** The member steps that lead from a place's parent to it. */
export function memberSteps(place: Place): string[] {
  const steps = stepsFromParent(place);
  const item = steps.findIndex(isItemStep);
  return item < 0 ? steps : steps.slice(0, item);
}

export function layoutOf(places: readonly Place[], embedded: readonly Place[], sent: ReadonlySet<string>): Layout {
  const references = unique(embedded.map((place) => memberSteps(place).join('\n')));
  const sentNames = new Set([...sent].map((entry) => entry.slice(0, entry.indexOf(' '))));

  function isStructure(held: Held[], steps: string[]): boolean {
    const [path, name = ''] = [steps.join('\n'), steps.at(-1)];
    if (references.includes(path)) return false;
    if (references.some((reference) => reference.startsWith(`${path}\n`))) return true;
    // A place that shows a member only as `{}` says nothing of what is in it.
    const filled = new Set(
      held.filter(({ value }) => !isJsonObject(value) || !isBlank(value)).map(({ place }) => place),
    );
    const told = held.filter(({ place }) => filled.has(place) || filled.size === 0);
    // Nor does one that shows a plain value in its place, as the answer to a write may for a time that reads spell in several ways.
    const rich = new Set(told.filter(({ value }) => !isScalar(value)).map(({ place }) => place));
    const values = told.filter(({ place }) => rich.has(place) || place.reads).map(({ value }) => value);
    if (places.some(({ keySteps }) => keySteps.length > 1 && keySteps[0] === path)) return true;
    if (VOCABULARY.wrappers.has(squash(name)) && name !== 'data' && values.every(isJsonObject)) return true;
    const isAsSent = (value: Value): boolean => value !== undefined && sent.has(`${name} ${canonicalJson(value)}`);
    // A form may send the counts back with the rest of a row.
    if (/^_?counts?$/.test(name) && values.every((value) => isJsonObject(value) && !isBlank(value))) return true;
    if (steps.length === 1 && isCompleted(held, name)) return true;
    // One that clients send, and that may be empty, is a dictionary.
    if (sentNames.has(name) && (values.some(isAsSent) || held.some(({ value }) => sameValue(value, {})))) return false;
    const [first] = values;
    if (Array.isArray(first)) {
      const alike = values.every(
        (value) => Array.isArray(value) && value.length === first.length && value.every(isJsonObject),
      );
      const isCount = first.length === 1 && leavesOf(first).every((leaf) => VOCABULARY.totals.has(leaf.name));
      const mayBeNamed = alike && first.length <= MOST_NAMED_VALUES && values.length > 2;
      if (mayBeNamed && [holdsNamedValues, holdsNamedCounts].some((holds) => holds(values as JsonValue[][])))
        return true;
      return alike && first.length <= 3 && (isCount || leavesOf(first).some(({ value }) => isLink(value)));
    }
    if (
      !isJsonObject(first) ||
      Object.hasOwn(first, '') ||
      !values.every(isJsonObject) ||
      Object.keys(first).length > MOST_MEMBERS
    )
      return false;
    return Object.keys(first).some((member) => values.every((value) => Object.hasOwn(value, member)));
  }

  function asField(held: Held[], steps: string[]): Layout {
    const path = steps.join('\n');
    if (!references.includes(path)) return { kind: 'field' };
    const embedding = new Set(
      embedded.flatMap((place) => (memberSteps(place).join('\n') === path ? [place.parent] : [])),
    );
    const summaries = held.filter(({ place, value }) => !embedding.has(place) && [value].flat().some(isJsonObject));
    const own = [...steps.slice(0, -1), secondForm(steps.at(-1) ?? '')];
    if (summaries.length === 0 || summaries.some(({ value }) => isZero(value))) return { kind: 'field' };
    return { kind: 'field', apart: isStructure(summaries, own) ? divide(summaries, own) : { kind: 'field' } };
  }

  function divide(held: Held[], steps: string[]): Layout {
    const members = new Map<string, Held[]>();
    const holders = held.filter(({ value }) => typeof value === 'object' && value !== null);
    for (const one of holders)
      for (const [name, value] of Object.entries(one.value as JsonObject)) append(members, name, { ...one, value });
    const wholes = groupBy(
      holders.filter(({ occurrence }) => !occurrence.selected),
      ({ place }) => place,
    );
    const layouts = [...members].map(([name, inner]): [string, Layout] => {
      if (inner.every(({ value }) => typeof value !== 'object' || value === null)) return [name, { kind: 'field' }];
      const boxed = boxedIn(inner);
      if (boxed.length > 0) return [name, { kind: 'field', apart: divide(boxed, [...steps, secondForm(name)]) }];
      // A member that some rows of a place lack is kept whole, so that it can be absent as a whole.
      const lacking = unique(inner.map(({ place }) => place)).flatMap((place) =>
        (wholes.get(place) ?? []).filter(({ value }) => getMember(value as JsonObject, name) === undefined),
      );
      const all = [...inner, ...lacking.slice(0, 1).map((one) => ({ ...one, value: undefined }))];
      return [
        name,
        isStructure(all, [...steps, name]) ? divide(inner, [...steps, name]) : asField(inner, [...steps, name]),
      ];
    });
    return {
      kind: Array.isArray(holders[0]?.value) ? 'tuple' : 'object',
      members: new Map(layouts),
      nullable: holders.length < held.length,
    };
  }

  return divide(
    places.flatMap((place) => place.occurrences.map((occurrence) => ({ value: occurrence.object, place, occurrence }))),
    [],
  );
}
