import { type Engine, relationalEngine, type RelationalModel } from '@rea/environment-engine';
import { learnModel, type LearnOptions } from '@rea/environment-model';
import { toReaError } from '@rea/evidence-core';
import { asBurst } from '@rea/evidence-core/internal';
import type { Recording } from '@rea/http-exchange';
import type { Blueprint } from '../dispatch/blueprint.ts';
import { applicationOrigin } from '../recordings/origins.ts';
import { blueprintOf } from './recorded.ts';

function emptyModel(name: string, origin: string, limitation: string): RelationalModel {
  const nothing = { clock_start_ms: null, types: {}, routes: [], state: {} };
  return { format: 'rea-relational-model', version: 1, name, origin, ...nothing, limitations: [limitation] };
}

/** A twin always starts: what cannot be learned is left to the recordings. */
function learnOrReplay(recording: Recording, options: LearnOptions): [RelationalModel, Engine] {
  const origin = applicationOrigin(recording, options.origin);
  const name = options.name ?? new URL(origin).host.replace(/[^a-z\d]+/g, '-').replace(/^-|-$/g, '');
  try {
    const model = asBurst(() => learnModel(recording, { ...options, origin, name }));
    return [model, relationalEngine(model)];
  } catch (error) {
    const model = emptyModel(
      name,
      origin,
      `No model was learned, so only recordings are served: ${toReaError(error).message}`,
    );
    return [model, relationalEngine(model)];
  }
}

export function learnBlueprint(recording: Recording, options: LearnOptions): Blueprint & { model: RelationalModel } {
  const [model, engine] = learnOrReplay(recording, options);
  const limitations = [...new Set([...model.limitations, ...recording.limitations])];
  return { ...blueprintOf(engine, recording), limitations, model };
}
