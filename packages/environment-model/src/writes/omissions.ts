import { inputByName, isOmitted, leavesOutBlanks, type Value } from '@rea/environment-engine/internal';
import type { JsonValue } from '@rea/evidence-core';
import { type Entity, valuesOf } from '../types/entity.ts';
import type { WriteCase } from './cases.ts';

type Omits = 'blank' | 'null';

const ownMembers = ({ type }: Entity): string[] => type.fields.filter((field) => !/^[@/]|\./.test(field));

function neverShows(entity: Entity, kind: Omits): boolean {
  const isOfKind = (value: Value): boolean => value !== undefined && isOmitted(kind, value);
  return !ownMembers(entity).some((field) => valuesOf(entity, field).some(isOfKind));
}

/** Whether a write sent a value of this kind, and the member was then absent. */
function wasDropped(entity: Entity, cases: readonly WriteCase[], isOfKind: (value: JsonValue) => boolean): boolean {
  return cases.some(({ members, after }) =>
    members.some(({ pointer, value }) => {
      const seen = isOfKind(value) ? after(inputByName(entity.type, pointer)?.field ?? '') : undefined;
      return seen !== undefined && seen.value === undefined;
    }),
  );
}

/** A count or a list of children has a value in every row, so where it is absent it was left out. */
function lacksTally({ type, optional }: Entity): boolean {
  return Object.entries(type.aggregates).some(
    ([field, { of }]) => (of === 'count' || of === 'keys') && optional.has(field),
  );
}

function omitFromViews({ type }: Entity, omits: Omits): void {
  for (const view of Object.values(type.views)) if (view.kind === 'object') view.omits = omits;
}

/** Learns that a type's answers leave out its null members, or all its blank ones, as many serialisers can. */
export function learnOmissions(entity: Entity, cases: readonly WriteCase[]): void {
  const { type, optional } = entity;
  const absent = ownMembers(entity).filter((field) => optional.has(field)).length;
  const omits = (['blank', 'null'] as const).find((kind) => {
    if (absent === 0 || !neverShows(entity, kind)) return false;
    if (kind === 'null') return !type.open || wasDropped(entity, cases, (value) => value === null);
    const isBlankSent = (value: JsonValue): boolean => value !== null && isOmitted(kind, value);
    return wasDropped(entity, cases, isBlankSent) || lacksTally(entity) || (!type.open && absent > 3);
  });
  if (omits) omitFromViews(entity, omits);
}

/** One serialiser writes all answers, so if no type shows a blank and one leaves them out, they all do. */
export function shareOmissions(entities: readonly Entity[]): void {
  if (entities.some(({ type }) => leavesOutBlanks(type)) && entities.every((entity) => neverShows(entity, 'blank')))
    for (const entity of entities) omitFromViews(entity, 'blank');
}
