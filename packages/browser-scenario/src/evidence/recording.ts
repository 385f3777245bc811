import { type Evidence, ReaError } from '@rea/evidence-core';
import type { Recording } from '@rea/http-exchange';
import { exchangeOf } from './exchange.ts';
import type { ScenarioResult } from './schema.ts';

export interface RecordingNeeds {
  /** For a view that reads what the application answered, such as the state. */
  responseBodies?: boolean;
}

function checkKept({ keep }: ScenarioResult, needs: RecordingNeeds): void {
  if (keep.response_bodies !== 'none') return;
  const keptHeaders = Array.isArray(keep.header_values) ? keep.header_values.length > 0 : keep.header_values;
  if (keptHeaders && !needs.responseBodies) return;
  throw new ReaError(
    'unsupported_target',
    `The scenario kept no response bodies${keptHeaders ? '' : ' and no header values'}, which this view needs.`,
    'Record it again with keep.response_bodies set to "api" or "all".',
    { reason: 'response_bodies_unretained' },
  );
}

/** A scenario's traffic as the HTTP views take it. Throws `unsupported_target` when the scenario kept too little. */
export function scenarioRecording(evidence: Evidence<ScenarioResult>, needs: RecordingNeeds = {}): Recording {
  const { transactions, limitations } = evidence.normalized_result;
  checkKept(evidence.normalized_result, needs);
  return {
    operation: 'capture_browser_scenario',
    artifact: { path: '', sha256: null, bytes: 0 },
    total_records: transactions.length,
    retained_records: transactions.length,
    exchanges: transactions.map(exchangeOf),
    limitations,
  };
}
