import type { Value } from '@rea/environment-engine/internal';
import { getMember, isJsonObject, type JsonObject } from '@rea/evidence-core';
import type { Operation } from '../operations/operation.ts';
import { endsInRow } from '../routes/endpoints.ts';
import type { Entity, Place } from '../types/entity.ts';
import { memberAt } from '../types/keys.ts';
import { unique, uniqueBy } from '../values/collections.ts';

/** In a list of `{job: {id: …}, running: true}`, what stands beside each row tells of it. */
export function membersOfWrappers({ main, route, endpoint, entity }: Operation, taken: readonly Place[]): Place[] {
  const at = main?.steps.indexOf('*') ?? -1;
  if (route.effect !== 'list' || !main || main.entity !== entity || !entity || at < 0 || at !== main.steps.length - 2)
    return [];
  const above = main.steps.slice(0, -1);
  const wrapperOf = new Map<Value, JsonObject>();
  for (const { body } of endpoint.samples) {
    const list = memberAt(body, above.slice(0, -1));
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

/** In `/studies/1`, what stands beside the study's trials tells of the study. */
export function membersOfParent(operation: Operation, taken: readonly Place[], entities: readonly Entity[]): Place[] {
  const { main, route, endpoint, located } = operation;
  const scope = route.listing?.within?.scope ?? -1;
  const entity = entities.find(({ name }) => name === route.scope[scope]?.type);
  if (route.effect !== 'list' || !main || !entity || main.steps.length < 2 || !endsInRow(endpoint)) return [];
  const above = main.steps.slice(0, -2);
  const names = unique(endpoint.samples.flatMap(({ body }) => Object.keys(memberAt(body, above) ?? {})));
  return names.flatMap((name): Place[] => {
    const [steps, annex] = [[...above, name], `/${name}`];
    const occurrences = endpoint.samples.flatMap((sample) => {
      const [key, value] = [located.get(sample)?.[scope], memberAt(sample.body, steps)];
      return key === undefined || value === undefined
        ? []
        : [{ sample, key, object: { [annex]: value }, parent: undefined, selected: undefined }];
    });
    const holdsRows = taken.some((place) => steps.every((step, index) => place.steps[index] === step));
    const isOfPage = /total|count|page|next|prev|more|cursor|offset|limit|link|meta/i.test(name);
    const varies = uniqueBy(occurrences, ({ object }) => JSON.stringify(object)).length > 1;
    return holdsRows || isOfPage || !varies
      ? []
      : [{ endpoint, reads: true, steps, keySteps: [], parent: undefined, occurrences, annex, entity }];
  });
}
