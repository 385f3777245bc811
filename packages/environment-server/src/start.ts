import type { Engine } from '@rea/environment-engine';
import type { Recording } from '@rea/http-exchange';
import { blueprintOf } from './sources/recorded.ts';
import { serveBlueprint, type ServeOptions, type Twin } from './twin.ts';

/** Serves an engine of your choosing, with a recording to replay where the engine has no answer. */
export function serveEngine(engine: Engine, recording: Recording, options: ServeOptions = {}): Promise<Twin> {
  return serveBlueprint(blueprintOf(engine, recording), options);
}
