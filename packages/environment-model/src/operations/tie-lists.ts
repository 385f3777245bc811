import { lookupTexts, squash, textOf, type Value, VOCABULARY } from '@rea/environment-engine/internal';
import { getMember, isJsonObject, valueAt } from '@rea/evidence-core';
import type { Observation } from '../history/life.ts';
import { belongsTo, type Entity, isPreview, listTo } from '../types/entity.ts';
import { isForeignId } from '../types/tie-receipts.ts';
import { differInGroup, spread, unique } from '../values/collections.ts';
import { leavesOf } from '../values/values.ts';
import { keysShown, type Operation } from './operation.ts';
import { hiddenField, type Known } from './relations.ts';

const [MOST_FIELDS, MOST_SIGHTS] = [10, 400];

/** A join table, with its field that leads to the other end. */
export interface TieLink {
  entity: Entity;
  to: string;
}

/** A list in which a row shows the rows that it is tied to. */
export interface TieList {
  holder: Entity;
  field: string;
  /** The type at the other end, if any answer showed it, and its field that the list goes by. */
  member: Entity | undefined;
  by: string;
  /** Set where the list holds the rows of a join table. */
  link?: TieLink;
  /** Set where it holds plain objects: the pointer at which each names the other end. */
  inside?: string;
  /** Set where no field holds it, and this read lists it under the holder. */
  listedBy?: Operation;
}

/** The rows at the other end that a value of the list names, each with the item that does so. */
function tiesIn({ link, inside }: TieList, list: Value, { directory }: Known): Map<string, string> {
  const items =
    inside === undefined ? lookupTexts(list) : [list ?? []].flat().map((item) => textOf(valueAt(item, inside)));
  return new Map(
    items.flatMap((item): [string, string][] =>
      link
        ? directory
            .held(link.entity, item, link.to)
            .slice(0, 1)
            .map((end) => [end, item])
        : [[item, item]],
    ),
  );
}

function sightsOf({ holder, field, listedBy }: TieList, key: string, { directory }: Known): Observation[] {
  if (listedBy)
    return [...listedBy.located].flatMap(([sample, keys]) =>
      keys.at(-1) === key
        ? [{ time: sample.time, value: keysShown(listedBy, sample).flatMap((one) => one ?? []) }]
        : [],
    );
  return directory
    .row(holder, key)
    .flatMap(({ sample: { time }, cells }) => (cells.has(field) ? [{ time, value: cells.get(field) }] : []));
}

/** A holder's ties when it was last seen before a time, and when it was next seen. */
export function tiesAround(
  list: TieList,
  key: string,
  time: number,
  known: Known,
): (Map<string, string> | undefined)[] {
  const seen = sightsOf(list, key, known);
  return [seen.findLast((one) => one.time < time), seen.find((one) => one.time >= time)].map(
    (one) => one && tiesIn(list, one.value, known),
  );
}

/** The rows that an item of a request may name: by its key, by its name, or in an object. */
export function endsNamed({ member, by, link }: TieList, item: Value, { directory }: Known): string[] {
  const own = isJsonObject(item) ? (getMember(item, link?.to ?? by) ?? item) : item;
  const texts = leavesOf(own).map(({ value }) => textOf(value));
  const names = member?.type.fields.filter((field) => VOCABULARY.naturalKeys.has(squash(field))) ?? [];
  const named = texts.flatMap((text) => names.flatMap((name) => (member ? directory.find(member, name, text) : [])));
  return unique([...texts.slice(0, 1), ...named.map(({ key }) => key)]);
}

/** Whether some row at the other end is in the lists of several holders, and so belongs to none of them. */
export function isShared(list: TieList, known: Known): boolean {
  const ties = spread(list.holder.sightings, MOST_SIGHTS).flatMap(({ key, cells }) =>
    [...tiesIn(list, cells.get(list.field), known).keys()].map((end) => ({ key, end })),
  );
  return differInGroup(
    ties,
    ({ end }) => end,
    ({ key }) => key,
  );
}

/** The fields by which a request may name the row at the other end. */
export function handlesOf({ member, by }: TieList): string[] {
  const { key = by, fields = [] } = member?.type ?? {};
  return unique([by, key, ...fields.filter((field) => VOCABULARY.naturalKeys.has(squash(field)))]);
}

function linkLists(holder: Entity, field: string, entity: Entity, { entities }: Known): TieList[] {
  const { fields, references, key } = entity.type;
  if (fields.length > MOST_FIELDS || fields.some((one) => VOCABULARY.labels.has(squash(one)))) return [];
  return fields.flatMap((to): TieList[] => {
    const { type = '', many, by } = getMember(references, to) ?? {};
    const member = entities.get(type);
    const leadsOn = member ? !many && by === undefined && member !== holder : isForeignId(to);
    // Lists under either end may have shown more of the ties than these rows do.
    if (member && (hiddenField(holder) in member.type.references || hiddenField(member) in holder.type.references))
      return [];
    return leadsOn && to !== key && !to.startsWith('@')
      ? [{ holder, field, member, by: textOf(member?.type.key ?? to), link: { entity, to } }]
      : [];
  });
}

function referenceLists(holder: Entity, known: Known): TieList[] {
  return Object.entries(holder.type.references).flatMap(([field, { type, by, many }]): TieList[] => {
    const member = known.entities.get(type);
    if (!many || !member || field.startsWith('@') || isPreview(field)) return [];
    // A row that names its one holder is moved by a change to itself.
    const hasHolder = belongsTo(member, holder);
    const own = { holder, field, member, by: by ?? member.type.key };
    return [...(hasHolder ? [] : [own]), ...(isShared(own, known) ? [] : linkLists(holder, field, member, known))];
  });
}

function plainLists(holder: Entity, { entities }: Known): TieList[] {
  return holder.type.fields.flatMap((field) => {
    const { type = '', by: inside } = holder.innerRows?.get(field) ?? {};
    const member = entities.get(type);
    return member && inside !== undefined ? [{ holder, field, member, by: member.type.key, inside }] : [];
  });
}

export function tieLists(known: Known): TieList[] {
  return [...known.entities.values()].flatMap((holder) => [
    ...referenceLists(holder, known),
    ...plainLists(holder, known),
  ]);
}

/** The join tables that reads list under one of their ends, as `/projects/1/members` does, and that no row embeds. */
export function listedTies(operations: readonly Operation[], known: Known): TieList[] {
  return operations.flatMap((listedBy) => {
    const { route, entity, endpoint } = listedBy;
    const { scope = -1, held, link, through } = route.listing?.within ?? {};
    const holder = known.entities.get(route.scope[scope]?.type ?? '');
    if (route.effect !== 'list' || !entity || !holder || held || link || through || listTo(holder, entity.name))
      return [];
    const field = endpoint.nouns.at(-1) ?? '';
    return linkLists(holder, field, entity, known).map((list) => ({ ...list, listedBy }));
  });
}
