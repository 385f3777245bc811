import type { ExportedState } from '@rea/environment-engine';
import { isJsonObject, LIMITS, nestsDeeperThan, ReaError } from '@rea/evidence-core';

const REMEDY = 'Start from a state that this twin exported.';

/** TypeBox is loaded only here, since it costs more than starting a small twin. */
export async function checkedState(value: unknown): Promise<ExportedState> {
  if (isJsonObject(value) && typeof value.version === 'number' && value.version > 1) {
    const message = `The state has version ${value.version}, and this rea reads version 1.`;
    throw new ReaError('invalid_request', message, 'Upgrade rea.', { pointer: '/version' });
  }
  if (nestsDeeperThan(value, 2 * LIMITS.nesting)) {
    throw new ReaError('invalid_request', 'The state nests too deeply.', REMEDY, { pointer: '' });
  }
  const { ExportedStateSchema } = await import('@rea/environment-engine/schemas');
  const { checkShape } = await import('@rea/evidence-core/schemas');
  return checkShape(ExportedStateSchema, value, 'The state', REMEDY);
}
