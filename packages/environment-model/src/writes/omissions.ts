import { inputByName, isOmitted, type Value } from '@rea/environment-engine/internal';
import type { JsonValue } from '@rea/evidence-core';
import { type Entity, valuesOf } from '../types/entity.ts';
import type { WriteCase } from './cases.ts';

/** Whether a write sent a value of this kind, and the member was then absent. */
function wasDropped(entity: Entity, cases: readonly WriteCase[], isOfKind: (value: JsonValue) => boolean): boolean {
  return cases.some(({ members, after }) =>
    members.some(({ pointer, value }) => {
      const seen = isOfKind(value) ? after(inputByName(entity.type, pointer)?.field ?? '') : undefined;
      return seen !== undefined && seen.value === undefined;
    }),
  );
}

/** Learns that a type's answers leave out its null members, or all its blank ones, as many serialisers can. */
export function learnOmissions(entity: Entity, cases: readonly WriteCase[]): void {
  const { type, optional } = entity;
  const members = type.fields.filter((field) => !/^[@/]|\./.test(field));
  const absent = members.filter((field) => optional.has(field)).length;
  const omits = (['blank', 'null'] as const).find((kind) => {
    const isLeftOut = (value: Value): boolean => value !== undefined && isOmitted(kind, value);
    if (absent === 0 || members.some((field) => valuesOf(entity, field).some(isLeftOut))) return false;
    if (kind === 'null') return !type.open || wasDropped(entity, cases, isLeftOut);
    return wasDropped(entity, cases, (value) => value !== null && isLeftOut(value)) || (!type.open && absent > 3);
  });
  for (const view of omits ? Object.values(type.views) : []) if (view.kind === 'object' && omits) view.omits = omits;
}
