import type { Engine } from '@rea/environment-engine';
import { servedOperations, type ServingRules } from '../operations/served.ts';
import { canReplay } from '../recordings/recordings.ts';
import type { RecordedCall } from '../recordings/schema.ts';
import { sentence } from './reply.ts';
import type { TwinCoverage } from './schema.ts';

/** All that a twin is made from, whether it came from a capture or from a bundle. */
export interface Blueprint {
  name: string;
  engine: Engine;
  /** The twin stands in for these too. */
  frontEndOrigins: string[];
  recordings: RecordedCall[];
  limitations: string[];
}

export function coverageOf({ name, engine, recordings, limitations }: Blueprint, rules: ServingRules): TwinCoverage {
  const files = recordings.filter(({ kind, status }) => (kind === 'page' || kind === 'asset') && status < 400);
  const replayed = files.filter(canReplay).length;
  return {
    name,
    origin: engine.origin,
    operations: servedOperations(engine.operations, recordings, rules).map((operation) =>
      operation.reason ? { ...operation, reason: sentence(operation.reason) } : operation,
    ),
    pages_and_assets: { replayed, recorded_without_body: files.length - replayed },
    limitations,
  };
}
