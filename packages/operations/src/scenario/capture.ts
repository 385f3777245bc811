import type { ScenarioResult } from '@rea/browser-scenario';
import { ScenarioSchema } from '@rea/browser-scenario/schemas';
import { type Evidence, printableLine } from '@rea/evidence-core';
import { CLOSED, OneOf } from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';
import { PathSchema } from '../contract/inputs.ts';
import { defineOperation } from '../contract/operation.ts';
import type { Style } from '../contract/terminal.ts';
import { counted, paragraphs, table } from '../presentation/layout.ts';
import { viewEvidence } from '../views/view-evidence.ts';
import { pathBeside, record } from './record.ts';

const scenario_path = PathSchema('The absolute path of a scenario file, in place of `scenario`.');
const evidence_output = Type.Optional(PathSchema('An absolute path to write the complete Evidence to.'));

const ToolSchema = Type.Object(
  {
    scenario: Type.Optional(ScenarioSchema),
    scenario_path: Type.Optional(scenario_path),
    evidence_output,
    detail: Type.Optional(OneOf(['complete', 'summary'], '`summary` gives counts in place of the traffic.')),
  },
  CLOSED,
);

const CommandSchema = Type.Object({ scenario_path, evidence_output }, CLOSED);

function summaryOf(evidence: Evidence<ScenarioResult>): Evidence {
  const { transactions, ...facts } = evidence.normalized_result;
  const result = { ...facts, total_records: transactions.length };
  return viewEvidence(evidence, { kind: 'summary' }, { result, confidence: 'derived' });
}

function render(
  { transactions, total_steps, blocked, limitations }: ScenarioResult,
  path: string,
  style: Style,
): string {
  const blockedRows = blocked.map(({ origin, requests }) => [origin, requests]);
  return paragraphs(
    `Recorded ${counted(transactions.length, 'request')} in ${counted(total_steps, 'step')}: ${style.bold(printableLine(path))}`,
    blocked.length > 0 && table(blockedRows, style, ['BLOCKED ORIGIN', 'REQUESTS']),
    limitations.map((limitation) => style.dim(limitation)).join('\n'),
    'Give that file to `rea list`, `rea serve` or `rea environment-build`.',
  );
}

export const capture = defineOperation({
  description:
    'Runs a scripted visit to a live web application in a headless Chromium, and records its traffic as Evidence. ' +
    'The steps really act on the application. Secrets are named environment variables of this server, and are ' +
    'stored as markers. Ask for detail: "summary", then pass normalized_result.parent_evidence_id to ' +
    'inspect_analysis_view, or give evidence_output and read that file with list_records.',
  readOnly: false,
  input: ToolSchema,
  commandInput: CommandSchema,
  async run(input, context) {
    const evidence = await record(input, context);
    return input.detail === 'summary' ? context.session.retain(summaryOf(evidence)) : evidence;
  },
  async command(input: Static<typeof CommandSchema>, context, terminal) {
    if (terminal.json) {
      await terminal.writeJson(await record(input, context));
      return 0;
    }
    const path = input.evidence_output ?? pathBeside(input.scenario_path, 'evidence');
    const evidence = await record({ ...input, evidence_output: path }, context);
    await terminal.write(`${render(evidence.normalized_result, path, terminal.style)}\n`);
    return 0;
  },
});
