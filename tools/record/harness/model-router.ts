// What 9Router and OmniRoute have in common: their login, keys, combos and lists.
import type { Client } from './client.ts';
import type { User } from './user.ts';

export const PASSWORD = 'for-recordings-only';

const KEYS = ['Till', 'Web shop', 'Night batch', 'Help desk', 'Trial'];
export const COMBOS: Record<string, string[]> = {
  quick: ['acme/small', 'north/mini'],
  careful: ['acme/large', 'north/max', 'river/pro'],
  thrifty: ['river/lite', 'acme/small'],
  drafts: ['north/mini', 'river/lite', 'acme/medium'],
  reviews: ['river/pro', 'acme/large'],
};

export async function logInAndAddKeys(client: Client): Promise<void> {
  await client.send('POST', '/api/auth/login', { password: PASSWORD });
  client.keepCookies();
  for (const name of KEYS) await client.send('POST', '/api/keys', { name });
}

export async function enter(user: User): Promise<void> {
  await user.open('/login');
  await user.fill('input', PASSWORD);
  await user.press('Enter');
  await user.arriveAt(/dashboard/);
}

/** Clicks a control in the smallest box that has both it and the name. */
export const act = (user: User, name: string, control: string): Promise<void> =>
  user.click(user.page.locator(`main div:has(:text-is("${name}")):has(${control})`).last().locator(control).last());
