import { throwIfCancelled, toReaError } from '@rea/evidence-core';
import type { Browser, Page } from 'playwright-core';
import type { Plan, PlannedStep } from '../scenario/plan.ts';
import { raiseFence } from './fence.ts';
import { launchBrowser, openPage } from './launch.ts';
import { keepSpareBodies } from './spare-bodies.ts';
import { performStep } from './steps.ts';
import { BODY_LIMITS, Traffic } from './traffic.ts';

export interface VisitOptions {
  /** Where secrets and `REA_BROWSER` are read. The default is the process's environment. */
  env: NodeJS.ProcessEnv;
  signal: AbortSignal | undefined;
  /** Called as each step begins. Opening the start URL is step 0. */
  onStep: ((step: number, total: number) => void) | undefined;
}

export interface Visit {
  browserVersion: string;
  traffic: Traffic;
  stopped: { at: PlannedStep; cause: Error } | undefined;
}

async function runSteps(page: Page, plan: Plan, traffic: Traffic, options: VisitOptions): Promise<Visit['stopped']> {
  for (const planned of plan.steps) {
    traffic.step = planned.number;
    options.onStep?.(planned.number, plan.steps.length - 1);
    try {
      await performStep(page, planned, plan).finally(() => traffic.settle(options.signal));
      throwIfCancelled(options.signal);
    } catch (cause) {
      return { at: planned, cause: cause as Error };
    }
  }
  return undefined;
}

async function visitWith(browser: Browser, plan: Plan, options: VisitOptions): Promise<Visit> {
  throwIfCancelled(options.signal);
  const page = await openPage(browser, plan.origins);
  const traffic = new Traffic(plan, await keepSpareBodies(page, { each: BODY_LIMITS.each, total: BODY_LIMITS.api }));
  traffic.watch(page);
  return { browserVersion: browser.version(), traffic, stopped: await runSteps(page, plan, traffic, options) };
}

/** Runs the steps in a browser of their own, which has exited by the time this settles. */
export async function visit(plan: Plan, options: VisitOptions): Promise<Visit> {
  const fence = await raiseFence(plan.origins);
  let browser: Browser | undefined;
  let closed: Promise<void> | undefined;
  // Only the first close waits for the process. It is also what ends a step that is waiting.
  const close = async (): Promise<void> => (closed ??= browser?.close().catch(() => undefined));
  options.signal?.addEventListener('abort', close);
  try {
    browser = await launchBrowser(plan, fence, options.env);
    return await visitWith(browser, plan, options);
  } catch (error) {
    throwIfCancelled(options.signal);
    throw toReaError(error);
  } finally {
    options.signal?.removeEventListener('abort', close);
    await close();
    fence.close();
  }
}
