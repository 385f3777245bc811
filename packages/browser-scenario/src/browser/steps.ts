import { printableLine, ReaError } from '@rea/evidence-core';
import type { Page } from 'playwright-core';
import type { Redactor } from '../redaction/redactor.ts';
import type { Plan, PlannedStep } from '../scenario/plan.ts';

async function perform(page: Page, { step, timeoutMs: timeout }: PlannedStep, plan: Plan): Promise<unknown> {
  switch (step.action) {
    case 'goto':
      return page.goto(new URL(step.url, plan.startUrl).href, { timeout });
    case 'click':
      return page.locator(step.selector).click({ timeout });
    case 'fill': {
      const secret = plan.secrets.find(({ name }) => name === step.secret);
      return page.locator(step.selector).fill(secret?.value ?? step.value ?? '', { timeout });
    }
    case 'select':
      return page.locator(step.selector).selectOption(step.value, { timeout });
    case 'press':
      return step.selector ? page.locator(step.selector).press(step.key, { timeout }) : page.keyboard.press(step.key);
    case 'wait_for': {
      const shown = page.locator(step.selector).filter({ visible: true }).first();
      return shown.waitFor({ state: step.state ?? 'visible', timeout });
    }
  }
}

/** A key press has no time limit of its own, and waits for ever on a page that is stuck in a script. */
const GRACE_MS = 2000;

export async function performStep(page: Page, planned: PlannedStep, plan: Plan): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const overdue = new Promise((_resolve, reject) => {
    timer = setTimeout(reject, planned.timeoutMs + GRACE_MS, new DOMException('overdue', 'TimeoutError'));
  });
  await Promise.race([perform(page, planned, plan), overdue]).finally(() => clearTimeout(timer));
}

const CHECK_SELECTOR = 'Check the selector against the page.';

/** Playwright's own messages quote the page and what was typed, so only the kind of failure is taken from them. */
const FAILURES: [pattern: RegExp, cause: string, remedy: string][] = [
  [/strict mode violation/, 'the selector matches several elements', 'Narrow it, or end it with ` >> nth=0`.'],
  [/while parsing (?:css )?selector|not a valid selector|Unknown engine/, 'the selector is malformed', CHECK_SELECTOR],
  [/Element is not an? <|cannot be filled/, 'the element does not take this action', CHECK_SELECTOR],
  [/Malformed value|Cannot type text/, 'the field does not take this value', 'Give a value of the form it asks for.'],
  [/Unknown key/, 'the key is unknown', 'Name it as in `Enter`, `ArrowDown` or `Control+a`.'],
  [/Download is starting/, 'the URL is a download', 'Go to a page instead.'],
  [/has been closed|crashed/, 'the page closed or crashed', 'Check that the earlier steps leave the page open.'],
];

function explain(error: Error, { step, timeoutMs }: PlannedStep): [cause: string, remedy: string] {
  const [headline = ''] = error.message.split('\n');
  if (error.name === 'TimeoutError') {
    const check = step.action === 'goto' ? 'Check that the application answers.' : CHECK_SELECTOR;
    return [`it did not finish within ${timeoutMs} ms`, `${check} If the page is only slow, raise timeout_ms.`];
  }
  const networkError = /net::ERR_\w+/.exec(headline)?.[0];
  if (networkError) return [`the page did not load (${networkError})`, 'Check that the application is running there.'];
  const [, cause, remedy] = FAILURES.find(([pattern]) => pattern.test(headline)) ?? [];
  return [cause ?? 'the browser refused it', remedy ?? 'Try the step by hand, to see what the page does.'];
}

export function stepError(error: Error, planned: PlannedStep, blocked: string[], redactor: Redactor): ReaError {
  const { step, number, pointer } = planned;
  const [cause, remedy] = explain(error, planned);
  const selector = 'selector' in step && step.selector !== undefined ? redactor.text(step.selector) : null;
  const target = step.action === 'goto' ? redactor.text(step.url) : selector;
  const name = number === 0 ? `Opening ${target}` : `Step ${number} (${[step.action, target ?? []].flat().join(' ')})`;
  const timedOut = error.name === 'TimeoutError';
  const mayBeFenced = blocked.length > 0 && (timedOut || step.action === 'goto');
  const fenced = mayBeFenced ? ` If the page needs ${blocked.join(' or ')}, add it to allowed_origins.` : '';
  return new ReaError(
    timedOut ? 'provider_timeout' : 'execution_failure',
    printableLine(`${name} failed: ${cause}.`),
    printableLine(remedy + fenced),
    { pointer, step: number, action: step.action, selector },
  );
}
