// Loaded on demand, since it brings in TypeBox.
import type { ExportedState } from '@rea/environment-engine';
import { ExportedStateSchema } from '@rea/environment-engine/schemas';
import { isJsonObject, LIMITS, nestsDeeperThan, ReaError } from '@rea/evidence-core';
import { checkShape } from '@rea/evidence-core/schemas';

const REMEDY = 'Start from a state that this twin exported.';

export function checkedState(value: unknown): ExportedState {
  if (isJsonObject(value) && typeof value.version === 'number' && value.version > 1) {
    const message = `The state has version ${value.version}, and this rea reads version 1.`;
    throw new ReaError('invalid_request', message, 'Upgrade rea.', { pointer: '/version' });
  }
  if (nestsDeeperThan(value, 2 * LIMITS.nesting)) {
    throw new ReaError('invalid_request', 'The state nests too deeply.', REMEDY, { pointer: '' });
  }
  return checkShape(ExportedStateSchema, value, 'The state', REMEDY);
}
