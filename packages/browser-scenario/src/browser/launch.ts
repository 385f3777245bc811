import { ReaError } from '@rea/evidence-core';
import type { Browser, Page } from 'playwright-core';
import type { Plan } from '../scenario/plan.ts';
import { type Fence, originOf } from './fence.ts';
import { findBrowser, HOW_TO_GET_A_BROWSER, loadChromium } from './find.ts';

const LAUNCH_TIMEOUT_MS = 60_000;

function missingBrowser(env: NodeJS.ProcessEnv): ReaError {
  const message = env.REA_BROWSER
    ? `REA_BROWSER names ${env.REA_BROWSER}, which is not a program.`
    : 'No Chrome or Chromium was found.';
  return new ReaError('capability_unavailable', message, HOW_TO_GET_A_BROWSER);
}

function failedLaunch(path: string, error: unknown): ReaError {
  const action = /no usable sandbox|sandboxing failed/i.test(String(error))
    ? 'Its sandbox does not work here. If you trust the application, set REA_BROWSER_SANDBOX=0.'
    : `Check that it starts by itself. ${HOW_TO_GET_A_BROWSER}`;
  return new ReaError('capability_unavailable', `The browser ${path} did not start.`, action, { path });
}

export async function launchBrowser(plan: Plan, fence: Fence, env: NodeJS.ProcessEnv): Promise<Browser> {
  const executablePath = await findBrowser(env);
  if (!executablePath) throw missingBrowser(env);
  const chromium = await loadChromium();
  const isSecret = (variable: string): boolean => plan.secrets.some(({ name }) => name === variable);
  return chromium
    .launch({
      executablePath,
      args: fence.chromiumArguments,
      env: Object.fromEntries(Object.entries(env).filter(([variable]) => !isSecret(variable))),
      // Chromium refuses to run its sandbox as root.
      chromiumSandbox: process.getuid?.() !== 0 && env.REA_BROWSER_SANDBOX !== '0',
      // Signals are the caller's. Should this process die, Chromium exits when its control pipe closes.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
      timeout: LAUNCH_TIMEOUT_MS,
    })
    .catch((error) => {
      throw failedLaunch(executablePath, error);
    });
}

/** A page in a fresh profile. Nothing answers from a cache or a service worker, so every call is seen whole. */
export async function openPage(browser: Browser, origins: readonly string[]): Promise<Page> {
  const context = await browser.newContext({ serviceWorkers: 'block', acceptDownloads: false });
  // Any route also turns the HTTP cache off.
  await context.route(
    (url) => !origins.includes(originOf(url.href)),
    (route) => route.abort('blockedbyclient'),
  );
  context.on('dialog', (dialog) => void dialog.accept().catch(() => undefined));
  return context.newPage();
}
