import { ReaError } from '@rea/evidence-core';
import type { Engine } from '../contract/engine.ts';
import { evaluatorOf } from './evaluate.ts';
import { operationsOf } from './operations.ts';
import type { RecordingOf } from './reads/result.ts';
import type { PlanModel } from './schemas.ts';
import { initialState, type PlanState } from './state/store.ts';
import { exportState, loadState } from './state/transfer.ts';

function citedRecordings({ recordings }: PlanModel): RecordingOf {
  const byOrdinal = new Map(recordings.map((recording) => [recording.ordinal, recording]));
  return (ordinal) => {
    const recording = byOrdinal.get(ordinal);
    if (recording) return recording;
    const message = `A plan cites record ${ordinal}, which the model lacks.`;
    throw new ReaError('invalid_request', message, 'Derive the model again.', { pointer: '/recordings' });
  };
}

/** Serves the plans that `@rea/environment-state` learns. */
export function planEngine(model: PlanModel): Engine {
  const evaluate = evaluatorOf(model, citedRecordings(model));
  const engine: Engine<PlanState> = {
    name: model.name,
    origin: model.origin,
    clockStartMs: model.write_clock === null ? null : Date.parse(model.write_clock),
    operations: operationsOf(model),
    initialState: initialState(model),
    answer(state, call, moment) {
      const { covers, applied, ...outcome } = evaluate(state, call, moment);
      return outcome;
    },
    exportState,
    loadState: (exported) => loadState(model, exported),
  };
  return engine;
}
