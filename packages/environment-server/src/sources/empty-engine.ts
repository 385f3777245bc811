import type { Engine, ExportedState } from '@rea/environment-engine';
import { ReaError } from '@rea/evidence-core';

/** An engine that knows nothing, for a twin whose model could not be learned. */
export function emptyEngine(origin: string): Engine<null> {
  return {
    name: new URL(origin).host.replace(/[^a-z\d]+/g, '-'),
    origin,
    clockStartMs: null,
    operations: [],
    initialState: null,
    answer: () => ({ kind: 'unknown' }),
    exportState: () => ({ version: 1, entities: [], documents: [] }),
    loadState({ entities, documents }: ExportedState) {
      if (entities.length + documents.length === 0) return null;
      const details = { pointer: entities.length > 0 ? '/entities/0' : '/documents/0' };
      const action = 'Load the state into a twin that has its model.';
      throw new ReaError('invalid_request', 'This twin serves recordings alone, and holds no state.', action, details);
    },
  };
}
