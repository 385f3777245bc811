import { labelOf, squash, textOf, tokensOf, VOCABULARY } from '@rea/environment-engine/internal';
import { isJsonObject } from '@rea/evidence-core';
import type { Sample } from '../intake/sample.ts';
import { namesEntity } from '../references/bare.ts';
import { collectionOf, type Endpoint, isDeletion } from '../routes/endpoints.ts';
import { namesListedIn, onlyList } from '../routes/name-lists.ts';
import { isRead } from '../routes/reading.ts';
import { fieldOf } from '../rules/columns.ts';
import { groupBy, share, unique } from '../values/collections.ts';
import { isRandom, leavesOf } from '../values/values.ts';
import { UNSHOWN } from './alignment.ts';
import type { Entity, Occurrence, Place } from './entity.ts';
import { isKey, memberAt, stepsInside } from './keys.ts';

/** Gives a type a place that shows one field of each row. */
function addPlace(
  entity: Entity,
  field: string,
  found: Pick<Place, 'endpoint' | 'steps' | 'keySteps' | 'occurrences'>,
): Place {
  const view = field === entity.type.key ? 'key' : `key_${field}`;
  const place: Place = { ...found, reads: true, parent: undefined, entity, view };
  entity.type.views[view] = fieldOf(field);
  entity.places.push(place);
  return place;
}

/** A place for a read that lists only the keys of a type, whose rows a client then asks for. */
export function keyListPlace(endpoint: Endpoint, entities: readonly Entity[]): Place | undefined {
  const lists = endpoint.samples.map((sample) => ({ sample, ...onlyList(sample.body) }));
  const keys = lists.flatMap(({ items = [null] }) => items);
  const steps = lists[0]?.steps;
  if (
    !steps ||
    !isRead(endpoint) ||
    keys.length === 0 ||
    !keys.every(isKey) ||
    !lists.every(({ items }) => new Set(items).size === items?.length)
  )
    return undefined;
  const found = entities.flatMap((entity) => {
    const isSameCollection = entity.places.some(
      (place) => !place.parent && collectionOf(place.endpoint) === collectionOf(endpoint),
    );
    const { key } = entity.type;
    // What a search box suggests is a list of names.
    const label = endpoint.samples.some(({ request }) => request.terms.some(({ name }) => VOCABULARY.search.has(name)))
      ? labelOf({ fields: Object.keys(entity.places[0]?.occurrences[0]?.object ?? {}) })
      : undefined;
    const isByKey = isSameCollection || keys.every(isRandom);
    const isAddressed = entity.places.some(
      ({ parent, occurrences }) =>
        !parent && occurrences.filter(({ sample }) => keys.includes(sample.request.segments.at(-1) ?? '')).length > 1,
    );
    if (key.startsWith('@') && !(key === UNSHOWN[0] && isAddressed)) return [];
    const members = unique(entity.places.flatMap(({ occurrences }) => Object.keys(occurrences[0]?.object ?? {})));
    const spelled = (words: ReadonlySet<string>): string[] =>
      [...words].flatMap((word) => [word, ...members.filter((name) => squash(name) === word)]);
    return unique([
      ...(isByKey || isAddressed ? [key, ...spelled(VOCABULARY.keys)] : []),
      ...(isAddressed ? spelled(VOCABULARY.naturalKeys) : []),
      ...(label === undefined ? [] : [label]),
    ]).flatMap((field) => {
      const rows = new Map(
        entity.places.flatMap(({ occurrences }) =>
          occurrences.map((one) => [field === key ? one.key : one.object[field], one.key]),
        ),
      );
      return keys.some((one) => rows.has(String(one))) ? [{ entity, field, rows }] : [];
    });
  });
  if (!found[0]) return undefined;
  const [{ entity, field, rows }] = found;
  const occurrences = lists.flatMap(({ sample, items = [] }) =>
    items.map((item) => ({
      sample,
      object: { [field]: item },
      key: rows.get(String(item)) ?? String(item),
      parent: undefined,
      selected: undefined,
    })),
  );
  return addPlace(entity, field, {
    endpoint,
    steps,
    keySteps: field === entity.type.key ? [field] : UNSHOWN,
    occurrences,
  });
}

/** A place for a read that gives what each row of a type is called, by its key, as the options of a select box may come. */
export function labelMapPlace(endpoint: Endpoint, entities: readonly Entity[]): Place | undefined {
  const entries = endpoint.samples.flatMap((sample) =>
    Object.entries(isJsonObject(sample.body) ? sample.body : {}).map(([key, label]) => ({ sample, key, label })),
  );
  if (!isRead(endpoint) || entries.length < 2 || !entries.every(({ label }) => typeof label === 'string'))
    return undefined;
  for (const entity of entities) {
    const rows = groupBy(
      entity.places.flatMap(({ occurrences }) => occurrences),
      ({ key }) => key,
    );
    const field = Object.keys(rows.get(entries[0]?.key)?.[0]?.object ?? {}).find(
      (name) => share(entries, ({ key, label }) => rows.get(key)?.some(({ object }) => object[name] === label)) > 0.7,
    );
    if (field === undefined) continue;
    const occurrences = entries.map(({ sample, key, label }) => ({
      sample,
      key,
      object: { [field]: label },
      parent: undefined,
      selected: undefined,
    }));
    return addPlace(entity, field, { endpoint, steps: ['{}'], keySteps: UNSHOWN, occurrences });
  }
  return undefined;
}

/** A place for a read that is sent some keys, and gives one value under each, such as a count or whether the row is a favourite. */
export function figureMapPlace(endpoint: Endpoint, entities: readonly Entity[]): Place | undefined {
  const steps = stepsInside(endpoint.samples[0]?.body);
  const field = `/${endpoint.words.slice(-2).join('_').slice(0, 40) || 'figure'}`;
  const occurrences = (isRead(endpoint) ? endpoint.samples : []).flatMap((sample) => {
    const figures = memberAt(sample.body, steps);
    return Object.entries(isJsonObject(figures) ? figures : {}).map(([key, figure]) => ({
      sample,
      key,
      object: { [field]: figure },
      parent: undefined,
      selected: undefined,
    }));
  });
  const isAsked = ({ sample, key, object }: Occurrence): boolean =>
    typeof object[field] !== 'object' && sample.request.terms.some((term) => tokensOf(term).includes(key ?? ''));
  if (occurrences.length < 2 || !occurrences.every(isAsked)) return undefined;
  const names = [...endpoint.nouns, ...(occurrences[0]?.sample.request.terms ?? []).map(({ name }) => name)];
  const entity = entities.find((one) => {
    const keys = new Set(one.places.flatMap((place) => place.occurrences.map(({ key }) => key)));
    // Rows of several types may have the same numbers.
    const isNamed = names.some((name) => namesEntity(name, one) > 0);
    return occurrences.every(({ key }) => keys.has(key) && (isNamed || isRandom(key)));
  });
  return entity && addPlace(entity, field, { endpoint, steps: [...steps, '{}'], keySteps: UNSHOWN, occurrences });
}

/** A place for a list of bare names that no rows stand behind, when a write goes to one of them, as to `/scopes/stock`. */
export function nameListPlace(endpoint: Endpoint, all: readonly Endpoint[]): Place | undefined {
  const steps = onlyList(endpoint.samples[0]?.body)?.steps;
  const occurrences = (steps ? endpoint.samples : []).flatMap((sample) =>
    namesListedIn(sample).map((key) => ({
      sample,
      key,
      object: { name: key },
      parent: undefined,
      selected: undefined,
    })),
  );
  const names = new Set(occurrences.map(({ key }) => key));
  const takesOne = (other: Endpoint): boolean => {
    const namesOne = ({ request: { args } }: Sample): boolean =>
      leavesOf(isDeletion(other) ? args : args.path).some(({ value }) => names.has(textOf(value)));
    return !isRead(other) && collectionOf(other) === collectionOf(endpoint) && other.samples.some(namesOne);
  };
  return steps && !endpoint.path.includes('{') && all.some(takesOne)
    ? { endpoint, reads: true, steps, keySteps: ['name'], parent: undefined, occurrences, view: 'key' }
    : undefined;
}
