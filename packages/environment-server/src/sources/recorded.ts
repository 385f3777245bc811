import type { Engine } from '@rea/environment-engine';
import type { Recording } from '@rea/http-exchange';
import type { Blueprint } from '../dispatch/blueprint.ts';
import { keepRecordings } from '../recordings/keep.ts';
import { frontEndOrigins } from '../recordings/origins.ts';

/** An engine, with the recordings that stand in where it has no answer. */
export function blueprintOf(engine: Engine, recording: Recording): Blueprint {
  const frontEnds = frontEndOrigins(recording, engine.origin);
  return {
    name: engine.name,
    engine,
    frontEndOrigins: frontEnds,
    recordings: keepRecordings(recording, [engine.origin, ...frontEnds], engine),
    limitations: [],
  };
}
