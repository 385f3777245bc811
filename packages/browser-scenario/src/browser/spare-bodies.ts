import type { Page, Response } from 'playwright-core';

/** Gives a response's body when the page no longer has it. */
export type SpareBodies = (response: Response) => Promise<Buffer | undefined>;

/**
 * A page forgets its bodies when it navigates, which it often does right after a login or a save. Chromium can keep
 * copies outside the page, but only for a debugging session that asks. An older one keeps none.
 */
export async function keepSpareBodies(page: Page, limits: { each: number; total: number }): Promise<SpareBodies> {
  const session = await page.context().newCDPSession(page);
  // Playwright hides the browser's request ids, so a response is known by its URL and its timing to the microsecond.
  const requestIds = new Map<string, string>();
  session.on('Network.responseReceived', ({ requestId, response }) => {
    requestIds.set(`${response.timing?.receiveHeadersEnd} ${response.url}`, requestId);
  });
  const buffers = { maxTotalBufferSize: limits.total, maxResourceBufferSize: limits.each };
  await session.send('Network.enable', buffers);
  await session.send('Network.configureDurableMessages', buffers).catch(() => undefined);

  return async (response) => {
    const requestId = requestIds.get(`${response.request().timing().responseStart} ${response.url()}`);
    if (!requestId) return undefined;
    const kept = await session.send('Network.getResponseBody', { requestId }).catch(() => undefined);
    return kept && Buffer.from(kept.body, kept.base64Encoded ? 'base64' : 'utf8');
  };
}
