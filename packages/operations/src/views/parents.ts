import { scenarioRecording, type ScenarioResult } from '@rea/browser-scenario';
import { recordingOf, requireFormat, requireHttp } from '@rea/capture-formats';
import { type Capture, type Evidence, ReaError } from '@rea/evidence-core';
import type { Recording } from '@rea/http-exchange';
import { INSPECT_OPERATION } from '../inspection/capture-evidence.ts';

export const SCENARIO_OPERATION = 'capture_browser_scenario';

export function parentCapture(parent: Evidence): Capture {
  if (parent.operation === INSPECT_OPERATION) return parent.normalized_result as Capture;
  const action = "Name the capture's complete Evidence. A summary or a view gives its id as parent_evidence_id.";
  throw new ReaError('unsupported_target', 'This view needs the Evidence of an inspected capture.', action, {
    reason: 'unsupported_parent_operation',
  });
}

/** The traffic that HTTP views read. They write text that could spell a value which the parent no longer knows. */
export async function parentRecording(parent: Evidence, needs: { responseBodies: boolean }): Promise<Recording> {
  if (parent.operation === SCENARIO_OPERATION) return scenarioRecording(parent as Evidence<ScenarioResult>, needs);
  const capture = parentCapture(parent);
  requireHttp(await requireFormat(capture.format));
  if (parent.parameters.sensitive_value_count === 0) return recordingOf(capture);
  const message =
    'This view cannot be checked against declarations that its parent does not retain: sensitive_values_unretained.';
  const action = 'Remove the values with `rea sanitize --sensitive-value`, and inspect its output with none declared.';
  throw new ReaError('unsupported_target', message, action, { reason: 'sensitive_values_unretained' });
}
