import { cancelledError, type Evidence, type JsonObject, sealEvidence, throwIfCancelled } from '@rea/evidence-core';
import { stepError } from './browser/steps.ts';
import { type Visit, visit, type VisitOptions } from './browser/visit.ts';
import { limitationsOf } from './evidence/limitations.ts';
import { PROVIDER } from './evidence/provider.ts';
import type { ScenarioResult } from './evidence/schema.ts';
import { safeTransaction } from './evidence/transaction.ts';
import { Redactor } from './redaction/redactor.ts';
import { sessionTokens } from './redaction/session-tokens.ts';
import { type Plan, planScenario } from './scenario/plan.ts';
import type { Scenario } from './scenario/schema.ts';

export type ScenarioOptions = Partial<VisitOptions>;

async function checkScenario(scenario: unknown): Promise<Scenario> {
  const { checkShape } = await import('@rea/evidence-core/schemas');
  const { ScenarioSchema } = await import('./scenario/schema.ts');
  const remedy = 'Correct it. `rea capture-browser-scenario --help` has an example.';
  return checkShape(ScenarioSchema, scenario, 'The scenario', remedy);
}

function redactorFor(plan: Plan, { traffic }: Visit): Redactor {
  const headers = traffic.transactions.flatMap(({ request, response }) => [request.headers, response?.headers ?? []]);
  return new Redactor(plan.secrets, sessionTokens(headers.flat()));
}

function evidenceOf(scenario: Scenario, plan: Plan, visited: Visit, redactor: Redactor): Evidence<ScenarioResult> {
  const { traffic, browserVersion, stopped } = visited;
  const facts = {
    browser_version: browserVersion,
    keep: plan.keep,
    total_steps: scenario.steps.length,
    stopped_at_step: stopped?.at.number ?? null,
    blocked: [...traffic.blocked].map(([origin, requests]) => ({ origin: redactor.text(origin), requests })),
    transactions: traffic.transactions.map((raw) => safeTransaction(raw, plan.keep, redactor)),
  };
  const limitations = limitationsOf(facts);
  return sealEvidence({
    subject: null,
    provider: PROVIDER,
    analysis_profile: { engine: 'chromium', cache: false, service_workers: false },
    operation: 'capture_browser_scenario',
    parameters: { scenario: redactor.json(scenario) },
    normalized_result: { ...facts, limitations },
    confidence: 'observed',
    limitations,
    locations: [],
    evidence_links: [],
  });
}

/**
 * Runs a scenario in a headless Chromium, which has exited by the time this returns or throws. When a step fails or
 * the signal aborts, the error's `details.partial_evidence` holds what was recorded until then.
 */
export async function captureScenario(
  scenario: Scenario,
  { env = process.env, signal, onStep }: ScenarioOptions = {},
): Promise<Evidence<ScenarioResult>> {
  const plan = planScenario(await checkScenario(scenario), env);
  throwIfCancelled(signal);
  const visited = await visit(plan, { env, signal, onStep });
  const redactor = redactorFor(plan, visited);
  const evidence = evidenceOf(scenario, plan, visited, redactor);
  if (!visited.stopped) return evidence;

  const blocked = evidence.normalized_result.blocked.map(({ origin }) => origin);
  const error = signal?.aborted
    ? cancelledError()
    : stepError(visited.stopped.cause, visited.stopped.at, blocked, redactor);
  throw error.withDetails({ partial_evidence: evidence satisfies JsonObject });
}
