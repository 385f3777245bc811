import { type Capture, type Evidence, SensitiveValues } from '@rea/evidence-core';
import { type Context, defineOperation } from '../contract/operation.ts';
import { summarize } from '../views/summary.ts';
import { viewEvidence } from '../views/view-evidence.ts';
import { type InspectInput, InspectInputSchema } from './input.ts';
import { inspectCapture } from './inspect-capture.ts';
import { renderInspection } from './render.ts';

async function deliver(evidence: Evidence<Capture>, input: InspectInput, { session }: Context): Promise<Evidence> {
  if (input.detail !== 'summary') return evidence;
  const summary = await summarize(evidence.normalized_result);
  summary.result.limitations = new SensitiveValues(input.sensitive_values).safeTexts(summary.result.limitations);
  return session.retain(viewEvidence(evidence, { kind: 'summary' }, summary));
}

export const inspect = defineOperation({
  description:
    'Reads a saved HAR, Fiddler SAZ, mitmproxy or qlog capture of up to 32 MiB, offline, into Evidence with its ' +
    'transport credentials excluded. Ask for detail: "summary" first, then page or derive views by passing ' +
    'normalized_result.parent_evidence_id to inspect_analysis_view as a retained-evidence source. For a larger ' +
    'file, use list_records and show_record.',
  readOnly: false,
  input: InspectInputSchema,
  run: async (input, context) => deliver((await inspectCapture(input, context)).evidence, input, context),
  async command(input: InspectInput, context, terminal) {
    const { evidence, texts } = await inspectCapture(input, context);
    if (terminal.json) await terminal.writeJson(await deliver(evidence, input, context), texts.printed);
    else await terminal.write(`${await renderInspection(evidence, input, terminal.style)}\n`);
    const warnings = evidence.normalized_result.limitations.filter((text) => text.includes('rea sanitize'));
    for (const warning of warnings) terminal.warn(`warning: ${warning}`);
    return 0;
  },
});
