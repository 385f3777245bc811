import { setImmediate as nextTurn } from 'node:timers/promises';
import { throwIfCancelled } from './rea-error.ts';

/**
 * For the end of long synchronous work. An interrupt or a cancelling message that came meanwhile has not aborted the
 * signal yet, since that waits for the event loop.
 */
export async function throwIfCancelledMeanwhile(signal: AbortSignal | undefined): Promise<void> {
  if (!signal) return;
  // The loop's poll for events is sure to come only between two turns.
  await nextTurn();
  await nextTurn();
  throwIfCancelled(signal);
}
