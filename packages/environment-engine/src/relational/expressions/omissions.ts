import type { JsonValue } from '@rea/evidence-core';
import type { EntityType } from '../model/type-schema.ts';
import type { ExpressionOf } from './context.ts';

export function isOmitted(omits: ExpressionOf<'object'>['omits'], value: JsonValue): boolean {
  if (omits === undefined) return false;
  return omits === 'null' ? value === null : !value || (Array.isArray(value) && value.length === 0);
}

/** In such a type, a member that no answer shows is false, zero or empty. */
export function leavesOutBlanks({ views: { main } }: EntityType): boolean {
  return main?.kind === 'object' && main.omits === 'blank';
}
