import type { Engine, ExportedState, Moment } from '@rea/environment-engine';
import { ReaError } from '@rea/evidence-core';

/** A state, and the number of writes that led to it, which sets the clock and the next ids. */
export interface Snapshot {
  state: unknown;
  writes: number;
}

/** For a recording that has no times. */
const DEFAULT_CLOCK_START = Date.UTC(2026, 0, 1);
const TICK_MS = 1000;
const MOST_WRITES = 2 ** 32;

export function nextMoment(engine: Engine, { writes }: Snapshot): Moment {
  return { now_ms: (engine.clockStartMs ?? DEFAULT_CLOCK_START) + (writes + 1) * TICK_MS, seed: writes + 1 };
}

/** The count of writes goes with the state, or a twin that loaded it would generate the same ids again. */
export function exportSnapshot(engine: Engine, { state, writes }: Snapshot): ExportedState {
  const exported = engine.exportState(state);
  return writes === 0 ? exported : { ...exported, engine: { ...exported.engine, twin_writes: writes } };
}

export function loadSnapshot(engine: Engine, { engine: extras = {}, ...exported }: ExportedState): Snapshot {
  const { twin_writes: writes = 0, ...own } = extras;
  if (typeof writes !== 'number' || !Number.isInteger(writes) || writes < 0 || writes > MOST_WRITES) {
    const pointer = '/engine/twin_writes';
    const message = `The state is not valid at ${pointer}: expected a count.`;
    throw new ReaError('invalid_request', message, 'Remove that member, or load a state as it was exported.', {
      pointer,
    });
  }
  return { state: engine.loadState(Object.keys(own).length > 0 ? { ...exported, engine: own } : exported), writes };
}
