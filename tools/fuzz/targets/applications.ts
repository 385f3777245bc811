import { loadRecording } from '../../../packages/capture-formats/src/index.ts';
import type { Call } from '../../../packages/environment-engine/src/index.ts';
import { callOf } from '../../../packages/environment-server/src/recordings/recorded-call.ts';
import { learnBlueprint } from '../../../packages/environment-server/src/sources/learned.ts';
import type { Recording } from '../../../packages/http-exchange/src/index.ts';
import { generateApplication } from '../../generated-apps/index.ts';
import { graphqlStory, graphqlVisit } from '../../test-kit/graphql-app.ts';
import { fixtures } from '../target.ts';

const GENERATED = 12;

export interface Application {
  blueprint: ReturnType<typeof learnBlueprint>;
  calls: Call[];
}

function learn(recording: Recording): Application {
  const calls = recording.exchanges.flatMap((exchange) => callOf(exchange) ?? []);
  return {
    blueprint: learnBlueprint(recording, {}),
    calls: calls.map((call) => ({ ...call, headers: { 'content-type': call.headers['content-type'] ?? '' } })),
  };
}

/** Twins in many dialects, each with the calls that it was learned from. */
export async function applications(captures: Buffer[]): Promise<Application[]> {
  const saved = await Promise.all([...fixtures(/^sample\.har$/), ...captures].map((bytes) => loadRecording(bytes)));
  const generated = Array.from({ length: GENERATED }, (_, seed) => generateApplication(seed).recording);
  return [...generated, graphqlStory(graphqlVisit()).build(), ...saved].map(learn);
}
