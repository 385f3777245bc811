import { getMember } from '@rea/evidence-core';
import { constant } from '../rules/columns.ts';
import type { Entity, Place } from '../types/entity.ts';
import { uniqueBy } from '../values/collections.ts';
import type { Ledger } from './changes.ts';
import type { Operation } from './operation.ts';
import { tieToScope } from './parents.ts';

/** Every row of a type is of the kind that a mixed list calls it, although no other answer says so. */
function noteKind({ type, sightings }: Entity, { kind, occurrences: [first] }: Place): void {
  if (!kind) return;
  const field = getMember(first?.object ?? {}, kind.member) === kind.value ? kind.member : `@${kind.member}`;
  if (!type.fields.includes(field)) type.fields.push(field);
  type.defaults[field] = constant(kind.value);
  for (const { cells } of sightings) cells.set(field, kind.value);
}

/** Gives a list of several kinds the other types whose rows it holds, as a folder holds both files and folders. */
export function noteOtherKinds(ledger: Ledger, operation: Operation): void {
  const { main, route, endpoint } = operation;
  if (!main?.kind || !route.listing) return;
  const all = [...ledger.entities.values()].flatMap(({ places }) => places);
  const places = [main, ...all.filter((place) => place.endpoint === endpoint && place.kind && place !== main)];
  if (uniqueBy(places, ({ entity }) => entity).length < places.length) return;
  operation.kinds = places;
  for (const place of places) noteKind(place.entity as Entity, place);
  route.listing.also = places.slice(1).map(({ entity, occurrences }) => {
    const rows = occurrences.flatMap(({ sample, key }) => (key === undefined ? [] : [{ sample, key }]));
    const within = tieToScope({ ...operation, entity }, rows, ledger);
    return { type: entity?.name ?? '', ...(within && { within }) };
  });
}
