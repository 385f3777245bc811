import { fingerprint, sameValue, squash, type Value, VOCABULARY, wordsOf } from '@rea/environment-engine/internal';
import { getMember, isJsonObject, type JsonObject } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
import type { Operation } from '../operations/operation.ts';
import { namedText } from '../operations/targets.ts';
import { collectionOf } from '../routes/endpoints.ts';
import { isItemStep, occurrencesIn, type Place } from '../types/entity.ts';
import { groupBy, share, unique, uniqueBy } from '../values/collections.ts';
import { leavesOf } from '../values/values.ts';

const MOST_LEAVES = 400;
const FEWEST_MEMBERS_BESIDE = 4;

function valueAt(body: Value, steps: readonly string[]): Value {
  return steps.reduce<Value>((held, step) => (isJsonObject(held) ? getMember(held, step) : undefined), body);
}

/** The steps through the wrappers that all of the answers have. */
function stepsInside(bodies: readonly Value[]): string[] {
  const [first] = bodies;
  const names = isJsonObject(first) && Object.keys(first).length <= 4 ? Object.keys(first) : [];
  const wrapper = names.find((name) => VOCABULARY.wrappers.has(squash(name)));
  return wrapper === undefined ? [] : [wrapper, ...stepsInside(bodies.map((body) => valueAt(body, [wrapper])))];
}

function keyNamed({ route, located, changes, main }: Operation, sample: Sample): string | undefined {
  const { target = -1, scope } = route;
  const shown = main && occurrencesIn(main, sample)[0]?.key;
  const changed = changes.find((change) => change.sample === sample)?.key;
  return (
    changed ?? shown ?? located.get(sample)?.[target] ?? (scope[target] && namedText(scope[target], sample.request))
  );
}

function placeAt(operation: Operation, steps: string[], name: string): Place {
  const { endpoint, reads, entity } = operation;
  const annex = `/${wordsOf(name).join('_') || 'details'}`;
  const occurrences = endpoint.samples.flatMap((sample) => {
    const [key, value] = [keyNamed(operation, sample), valueAt(sample.body, steps)];
    if (key === undefined || value === undefined) return [];
    return [{ sample, key, object: { [annex]: value }, parent: undefined, selected: undefined }];
  });
  return { endpoint, reads, steps, keySteps: [], parent: undefined, occurrences, annex, ...(entity && { entity }) };
}

/** Whether a read's answers are small, and depend on nothing but the row that it names. */
export function describesOneRow({ endpoint: { samples } }: Operation, keyOf: (sample: Sample) => unknown): boolean {
  if (samples.some(({ body }) => body === undefined || leavesOf(body).length > MOST_LEAVES)) return false;
  return [...groupBy(samples, keyOf).values()].every((same) => {
    const firsts = [...groupBy(same, ({ request }) => fingerprint(request)).values()].map(([first]) => first?.body);
    return firsts.every((body) => sameValue(body, firsts[0]));
  });
}

/** `/projects/1/stats` shows a part of a project, and so does the answer to a write at that address. */
function wholeAnswers(operations: readonly Operation[]): Place[] {
  const keyless = operations.filter(({ main, route }) => !main && route.target !== undefined);
  const read = keyless.flatMap((operation) => {
    const { reads, endpoint } = operation;
    const steps = stepsInside(endpoint.samples.map(({ body }) => body));
    return reads && endpoint.samples.length > 0 ? [placeAt(operation, steps, endpoint.words.slice(-2).join('_'))] : [];
  });
  const membersAt = (place: Place): string[] =>
    Object.keys(valueAt(place.endpoint.samples[0]?.body, place.steps) ?? {});
  const written = keyless.flatMap((operation) => {
    const { route, endpoint, entity } = operation;
    const twin = read.find((one) => one.entity === entity && collectionOf(one.endpoint) === collectionOf(endpoint));
    const place = twin && route.effect === 'update' && placeAt(operation, twin.steps, twin.annex ?? '');
    return place && share(membersAt(twin), (name) => membersAt(place).includes(name)) > 0.7 ? [place] : [];
  });
  return [...read, ...written];
}

/** In `{meta: {…}, page: {id: …}}`, the `meta` tells of the page too. */
function membersBeside(operation: Operation, taken: readonly Place[], siblings: readonly Operation[]): Place[] {
  const { main, route, endpoint, entity } = operation;
  const lists = siblings.filter((other) => other.route.effect === 'list');
  const isSent = (name: string): boolean =>
    !entity?.type.fields.includes(name) &&
    !VOCABULARY.outcomes.has(name) &&
    siblings.some(({ changes: [first] }) => valueAt(first?.request.args.body, [name]) !== undefined);
  if (route.effect !== 'item' || !main || main.entity !== entity || main.steps.some(isItemStep)) return [];
  return main.steps.flatMap((_, depth) => {
    const above = main.steps.slice(0, depth);
    const names = unique(endpoint.samples.flatMap(({ body }) => Object.keys(valueAt(body, above) ?? {})));
    return names.flatMap((name) => {
      const steps = [...above, name];
      const holdsRows = taken.some((place) => steps.every((step, index) => place.steps[index] === step));
      const isBesideLists = lists.some(({ endpoint: { samples } }) => isJsonObject(valueAt(samples[0]?.body, steps)));
      if (holdsRows || isBesideLists || VOCABULARY.protocol.has(name) || VOCABULARY.sideloads.has(squash(name)))
        return [];
      const values = endpoint.samples.map(({ body }) => valueAt(body, steps));
      const isRich = values.every((value) => isJsonObject(value) && Object.keys(value).length >= FEWEST_MEMBERS_BESIDE);
      const byRow = [...groupBy(endpoint.samples, (sample) => keyNamed(operation, sample)).values()];
      const firsts = byRow.map(([first]) => valueAt(first?.body, steps));
      const differs = firsts.some((value) => !sameValue(value, firsts[0]));
      const isOfCall = /request|trace|took|time|duration|elapsed|links/i.test(name);
      return isRich || isSent(name) || (differs && !isOfCall) ? [placeAt(operation, steps, name)] : [];
    });
  });
}

/** In a list of `{job: {id: …}, running: true}`, what stands beside each row tells of it. */
function membersOfWrappers({ main, route, endpoint, entity }: Operation, taken: readonly Place[]): Place[] {
  const at = main?.steps.indexOf('*') ?? -1;
  if (route.effect !== 'list' || !main || main.entity !== entity || !entity || at < 0 || at !== main.steps.length - 2)
    return [];
  const above = main.steps.slice(0, -1);
  const wrapperOf = new Map<Value, JsonObject>();
  for (const { body } of endpoint.samples) {
    const list = valueAt(body, above.slice(0, -1));
    for (const wrapper of Array.isArray(list) ? list.filter(isJsonObject) : [])
      wrapperOf.set(getMember(wrapper, main.steps.at(-1) ?? ''), wrapper);
  }
  const names = unique([...wrapperOf.values()].flatMap((wrapper) => Object.keys(wrapper)));
  return names.flatMap((name): Place[] => {
    const [steps, annex] = [[...above, name], `/${name}`];
    const occurrences = main.occurrences.map((one) => {
      const value = getMember(wrapperOf.get(one.object) ?? {}, name);
      return { ...one, selected: undefined, object: value === undefined ? {} : { [annex]: value } };
    });
    const isSteady =
      uniqueBy(occurrences, ({ object }) => JSON.stringify(object)).length === 1 &&
      typeof occurrences[0]?.object[annex] !== 'boolean';
    const holdsRows = taken.some((place) => steps.every((step, index) => place.steps[index] === step));
    const isOfQuery = /score|rank|match|highlight|cursor|^(key|sort)$/i.test(name);
    return holdsRows || isSteady || isOfQuery
      ? []
      : [{ endpoint, reads: true, steps, keySteps: [], parent: undefined, occurrences, annex, entity }];
  });
}

/** The parts of rows that answers show without their keys. */
export function findAnnexes(operations: readonly Operation[], places: readonly Place[]): Place[] {
  const taken = groupBy(places, ({ endpoint }) => endpoint);
  const siblings = groupBy(operations, ({ entity }) => entity);
  const beside = operations.flatMap((operation) =>
    membersBeside(operation, taken.get(operation.endpoint) ?? [], siblings.get(operation.entity) ?? []),
  );
  const wrapping = operations.flatMap((operation) => membersOfWrappers(operation, taken.get(operation.endpoint) ?? []));
  return [...wholeAnswers(operations), ...beside, ...wrapping].filter(({ occurrences }) => occurrences.length > 0);
}
