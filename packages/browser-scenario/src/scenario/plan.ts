import { ReaError } from '@rea/evidence-core';
import { markerOf, type Secret } from '../redaction/redactor.ts';
import type { Keep, Scenario, Step } from './schema.ts';

export interface PlannedStep {
  step: Step;
  /** Counted from 1. Opening the start URL is step 0. */
  number: number;
  /** Its place in the scenario. */
  pointer: string;
  timeoutMs: number;
}

/** A scenario with its defaults filled in and its secrets read, known to be runnable before a browser starts. */
export interface Plan {
  startUrl: string;
  origins: string[];
  secrets: Secret[];
  steps: PlannedStep[];
  keep: Keep;
  settleMs: number;
}

const DEFAULT_KEEP: Keep = { request_bodies: true, response_bodies: 'all', header_values: true };
const DEFAULT_TIMEOUT_MS = 10_000;
const DEFAULT_SETTLE_MS = 100;

/** Shorter text turns up by chance, and its markers would wreck the recording. */
const SHORTEST_SECRET = 4;

function invalid(pointer: string, fault: string, remedy: string): ReaError {
  return new ReaError('invalid_request', `The scenario is not valid at ${pointer}: ${fault}.`, remedy, { pointer });
}

function webUrl(text: string, pointer: string, base?: string): URL {
  const url = URL.canParse(text, base) ? new URL(text, base) : undefined;
  // Origins go into one of Chromium's own lists, where `*`, `,` and `;` have a meaning.
  if (!url || !/^https?:$/.test(url.protocol) || /[^\w.:[\]-]/.test(url.host)) {
    throw invalid(pointer, 'it is not an http or https URL', 'Write it as in http://localhost:3000, with no wildcard.');
  }
  if (url.username || url.password) {
    throw invalid(pointer, 'it holds a user name or password', 'Log in with a fill step that names a secret.');
  }
  return url;
}

function allowedOrigin(text: string, pointer: string): string {
  const url = webUrl(text, pointer);
  if (url.href === `${url.origin}/`) return url.origin;
  throw invalid(pointer, 'it is more than an origin', 'Give the scheme, host and port only.');
}

function checkStep(step: Step, pointer: string, startUrl: string, origins: string[]): void {
  if (step.action === 'goto' && !origins.includes(webUrl(step.url, `${pointer}/url`, startUrl).origin)) {
    throw invalid(`${pointer}/url`, 'its origin is not allowed', 'Add the origin to allowed_origins.');
  }
  if (step.action === 'fill' && (step.value === undefined) === (step.secret === undefined)) {
    const remedy = 'Give the text as `value`, or the name of an environment variable as `secret`.';
    throw invalid(pointer, 'a fill step needs either a value or a secret', remedy);
  }
}

function readSecret(name: string, env: NodeJS.ProcessEnv): Secret {
  const refuse = (fault: string, remedy: string): ReaError =>
    new ReaError('configuration_invalid', `The scenario's secret ${name} ${fault}.`, remedy, { variable: name });
  const value = Object.hasOwn(env, name) ? env[name] : undefined;
  if (!value) throw refuse('is not set', `Set the environment variable ${name} for the process that runs rea.`);
  if (value.length < SHORTEST_SECRET) {
    throw refuse(`has fewer than ${SHORTEST_SECRET} characters`, 'Use a longer one: this would match unrelated text.');
  }
  if (markerOf(name).includes(value)) {
    const message = 'The value of a secret is part of the marker that would replace it.';
    throw new ReaError('configuration_invalid', message, 'Rename its variable, or use another value.');
  }
  return { name, value };
}

export function planScenario(scenario: Scenario, env: NodeJS.ProcessEnv): Plan {
  const start = webUrl(scenario.start_url, '/start_url');
  const others = (scenario.allowed_origins ?? []).map((text, at) => allowedOrigin(text, `/allowed_origins/${at}`));
  const origins = [...new Set([start.origin, ...others])];

  const opening: Step = { action: 'goto', url: start.href };
  const steps = [opening, ...scenario.steps].map((step, number) => ({
    step,
    number,
    pointer: number === 0 ? '/start_url' : `/steps/${number - 1}`,
    timeoutMs: step.timeout_ms ?? scenario.timeout_ms ?? DEFAULT_TIMEOUT_MS,
  }));
  for (const { step, pointer } of steps) checkStep(step, pointer, start.href, origins);

  const filled = scenario.steps.flatMap((step) => (step.action === 'fill' ? (step.secret ?? []) : []));
  return {
    startUrl: start.href,
    origins,
    secrets: [...new Set([...filled, ...(scenario.secrets ?? [])])].map((name) => readSecret(name, env)),
    steps,
    keep: { ...DEFAULT_KEEP, ...scenario.keep },
    settleMs: scenario.settle_ms ?? DEFAULT_SETTLE_MS,
  };
}
